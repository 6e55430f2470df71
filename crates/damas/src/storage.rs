//! Opening the data folder's database, and wording what is wrong with it.

use std::path::Path;

use damas_store::rescue::Damage;
use damas_store::{DATABASE_FILE, Error, SCHEMA_VERSION, Store};
use damas_text::Value;

use crate::context::Context;
use crate::failure::{Failure, io_cause};

/// For a command that keeps things in the folder, which is made if it is missing.
pub fn open_store(context: &Context) -> Result<Store, Failure> {
    Store::open(&context.data_folder()?).map_err(|error| store_failure(context, &error))
}

/// A folder that cannot be looked into may well have some.
pub fn has_no_data(folder: &Path) -> bool {
    folder.join(DATABASE_FILE).try_exists().is_ok_and(|exists| !exists)
}

/// For a command that keeps things in the folder.
pub fn store_failure(context: &Context, error: &Error) -> Failure {
    let folder = folder(context);
    match error {
        Error::Newer { found } => context.refuse(
            "store-newer",
            &[folder, ("found", (*found).into()), ("known", SCHEMA_VERSION.into())],
        ),
        Error::DiskFull => context.refuse("store-disk-full", &[folder]),
        Error::Conflict => context.refuse("store-conflict", &[]),
        Error::Empty => context.refuse("store-empty", &[folder]),
        Error::Damaged(cause) => {
            context.refuse("store-damaged", &[folder, ("cause", cause.into())])
        }
        Error::Io(_) | Error::Sqlite(_) => {
            context.refuse("store-unusable", &[folder, ("cause", cause(context, error).into())])
        }
    }
}

/// For a command that only reads it.
pub fn read_failure(context: &Context, error: &Error) -> Failure {
    let folder = folder(context);
    match error {
        Error::Damaged(cause) => context.refuse("store-ruined", &[folder, ("cause", cause.into())]),
        Error::Io(_) | Error::Sqlite(_) => {
            context.refuse("store-unreadable", &[folder, ("cause", cause(context, error).into())])
        }
        error => store_failure(context, error),
    }
}

/// Once all that could be read has been written: fails if something could not.
pub fn tell_damage(context: &Context, damage: Option<Damage>) -> Result<(), Failure> {
    match damage {
        None => {}
        Some(Damage { tables }) if tables.is_empty() => {
            context.warn(&context.language.format("store-rescued-all", &[folder(context)]));
        }
        Some(Damage { tables }) => {
            let tables = ("tables", tables.join(", ").into());
            return Err(context.refuse("store-rescued-part", &[folder(context), tables]));
        }
    }
    Ok(())
}

pub fn cause(context: &Context, error: &Error) -> String {
    match error {
        Error::Io(error) => io_cause(error, context.language),
        Error::DiskFull => context.language.text("cli-io-full"),
        error => error.to_string(),
    }
}

fn folder(context: &Context) -> (&'static str, Value<'static>) {
    let folder = context.data_folder().unwrap_or_default();
    ("folder", folder.to_string_lossy().into_owned().into())
}

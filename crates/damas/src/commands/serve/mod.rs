//! `damas serve` and `damas backup`.

mod backup;
mod greeting;
mod launch;
mod logging;

use damas_store::{Error, SCHEMA_VERSION};

use crate::context::Context;
use crate::failure::{Failure, io_cause};

#[derive(clap::Subcommand)]
pub enum Command {
    Serve(launch::Arguments),
    Backup(backup::Arguments),
}

impl Command {
    pub fn run(self, context: &Context) -> Result<(), Failure> {
        match self {
            Self::Serve(arguments) => arguments.run(context),
            Self::Backup(arguments) => arguments.run(context),
        }
    }
}

/// `damas` with no command.
pub fn run_default(context: &Context) -> Result<(), Failure> {
    launch::Arguments::default().run(context)
}

/// Words a failure of the data folder's database.
pub fn store_failure(context: &Context, error: &Error) -> Failure {
    let folder = context.data_folder().unwrap_or_default();
    let folder = ("folder", folder.to_string_lossy().into());
    match error {
        Error::Newer { found } => context.refuse(
            "store-newer",
            &[folder, ("found", (*found).into()), ("known", SCHEMA_VERSION.into())],
        ),
        Error::DiskFull => context.refuse("store-disk-full", &[folder]),
        Error::Conflict => context.refuse("store-conflict", &[]),
        Error::Damaged(cause) => {
            context.refuse("store-damaged", &[folder, ("cause", cause.into())])
        }
        Error::Io(_) | Error::Sqlite(_) => {
            context.refuse("store-unusable", &[folder, ("cause", cause(context, error).into())])
        }
    }
}

fn cause(context: &Context, error: &Error) -> String {
    match error {
        Error::Io(error) => io_cause(error, context.language),
        Error::DiskFull => context.language.text("cli-io-full"),
        error => error.to_string(),
    }
}

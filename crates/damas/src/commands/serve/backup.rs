//! `damas backup`.

use std::path::PathBuf;

use damas_store::{DATABASE_FILE, Error, Store};

use super::{cause, store_failure};
use crate::context::Context;
use crate::failure::Failure;
use crate::output;

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(value_name = "FILE")]
    file: PathBuf,
}

impl Arguments {
    pub fn run(self, context: &Context) -> Result<(), Failure> {
        let folder = context.data_folder()?;
        // A folder then serves as a data folder just as it is.
        let file = if self.file.is_dir() { self.file.join(DATABASE_FILE) } else { self.file };
        let path = || ("path", file.to_string_lossy().into());
        if !folder.join(DATABASE_FILE).exists() {
            return Err(
                context.refuse("backup-nothing", &[("folder", folder.to_string_lossy().into())])
            );
        }
        if file.exists() {
            return Err(context.refuse("backup-exists", &[path()]));
        }
        Store::back_up(&folder, &file).map_err(|error| match error {
            Error::Newer { .. } | Error::Damaged(_) => store_failure(context, &error),
            _ => context
                .refuse("cli-file-failed", &[path(), ("cause", cause(context, &error).into())]),
        })?;
        Ok(output::line(&output::printable(&file.to_string_lossy()))?)
    }
}

//! `damas backup`.

use std::path::PathBuf;

use damas_store::DATABASE_FILE;
use damas_store::rescue::Source;

use crate::context::Context;
use crate::failure::Failure;
use crate::new_file::{NewFile, Readers};
use crate::output;
use crate::storage::{cause, has_no_data, read_failure, tell_damage};

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(value_name = "FILE")]
    file: PathBuf,
}

impl Arguments {
    pub fn run(self, context: &Context) -> Result<(), Failure> {
        let folder = context.data_folder()?;
        // A folder then serves as a data folder just as it is.
        let path = if self.file.is_dir() { self.file.join(DATABASE_FILE) } else { self.file };
        if has_no_data(&folder) {
            return Err(
                context.refuse("backup-nothing", &[("folder", folder.to_string_lossy().into())])
            );
        }
        let file = NewFile::create(context, &path, Readers::OwnerAlone)?;
        let source = Source::open(&folder).map_err(|error| read_failure(context, &error))?;
        let path = path.to_string_lossy();
        let damage = source.copy_to(file.partial_path()).map_err(|error| {
            let cause = ("cause", cause(context, &error).into());
            context.refuse("cli-file-failed", &[("path", path.as_ref().into()), cause])
        })?;
        file.finish()?;
        output::line(&output::printable(&path))?;
        tell_damage(context, damage)
    }
}

//! What every command is given: the language and the data folder.

use std::io;
use std::path::{Path, PathBuf};

use damas_engine::Tables;
use damas_text::{Language, Value};
use etcetera::base_strategy::{BaseStrategy, choose_native_strategy};

use crate::failure::{Failure, io_cause};
use crate::output;

#[derive(Clone)]
pub struct Context {
    pub language: Language,
    /// Whether `--lang` named it.
    pub language_was_chosen: bool,
    /// The folder named by `--data` or `DAMAS_DATA`.
    pub chosen_data_folder: Option<PathBuf>,
}

impl Context {
    /// Where games and tables are kept. The folder may not exist yet.
    pub fn data_folder(&self) -> Result<PathBuf, Failure> {
        self.chosen_data_folder
            .clone()
            .or_else(|| Some(choose_native_strategy().ok()?.data_dir().join("damas")))
            .ok_or_else(|| self.refuse("cli-no-data-folder", &[]))
    }

    /// The data folder's endgame tables, which are built in the background when first needed.
    pub fn tables(&self) -> Result<Tables, Failure> {
        Ok(Tables::in_folder(self.data_folder()?.join("tables")))
    }

    /// Bad input, explained by a message from the catalogue.
    pub fn refuse(&self, id: &str, arguments: &[(&str, Value<'_>)]) -> Failure {
        Failure::Input(self.language.format(id, arguments))
    }

    /// A file or folder that cannot be read or written.
    pub fn file_failure(&self, path: &Path, error: &io::Error) -> Failure {
        let cause = io_cause(error, self.language);
        self.refuse(
            "cli-file-failed",
            &[("path", path.to_string_lossy().into()), ("cause", cause.into())],
        )
    }

    /// Tells of a problem that does not stop the command.
    pub fn warn(&self, message: &str) {
        output::note(&format!("{}: {message}", self.language.text("usage-warning")));
    }
}

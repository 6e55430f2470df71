//! The PDN of a match. Each game is written as it ends, so a match that is cut short keeps its games.

use std::fs::File;
use std::io::{ErrorKind, Write};
use std::path::Path;

use damas_pdn::Record;
use damas_rules::ByColor;

use crate::context::Context;
use crate::failure::Failure;

pub struct GameFile<'a> {
    context: &'a Context,
    open: Option<(&'a Path, File)>,
    is_empty: bool,
}

impl<'a> GameFile<'a> {
    /// With no path, games go nowhere.
    pub fn create(context: &'a Context, path: Option<&'a Path>) -> Result<Self, Failure> {
        let create = |path: &'a Path| match File::create_new(path) {
            Ok(file) => Ok((path, file)),
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {
                Err(context.refuse("file-exists", &[("path", path.to_string_lossy().into())]))
            }
            Err(error) => Err(context.file_failure(path, &error)),
        };
        Ok(Self { context, open: path.map(create).transpose()?, is_empty: true })
    }

    pub fn add(
        &mut self,
        mut record: Record,
        round: String,
        names: ByColor<&str>,
        termination: &str,
    ) -> Result<(), Failure> {
        let Some((path, file)) = &mut self.open else { return Ok(()) };
        let tags = [
            ("Round", round.as_str()),
            ("White", names.white),
            ("Black", names.black),
            ("WhiteType", "program"),
            ("BlackType", "program"),
            ("Termination", termination),
        ];
        tags.into_iter().for_each(|(name, value)| record.tags.set(name, value));
        self.is_empty = false;
        let written = file.write_all(format!("{record}\n").as_bytes());
        written.map_err(|error| self.context.file_failure(path, &error))
    }
}

/// A match that could not begin leaves nothing in the way of the next try.
impl Drop for GameFile<'_> {
    fn drop(&mut self) {
        if let Some((path, file)) = self.open.take().filter(|_| self.is_empty) {
            drop(file);
            let _ = std::fs::remove_file(path);
        }
    }
}

//! Where finished tables are kept from one run to the next.

use std::fs::File;
use std::io::{self, BufReader};
use std::path::PathBuf;

use super::file;
use super::folder::Folder;
use super::key::Key;
use super::set::{Matchup, Set, Turns};

/// Keeps the tables' bytes where there are no files, as in a browser: see [`Tables::in_storage`](super::Tables::in_storage).
///
/// Names are those of [`Tables::file_names`](super::Tables::file_names). The bytes carry a
/// checksum, so any that come back cut or altered are only solved again.
pub trait Storage: Send + Sync {
    /// What was last saved under a name, if anything.
    fn load(&self, name: &str) -> io::Result<Option<Vec<u8>>>;

    /// Keeps bytes under a name, in place of any earlier ones.
    fn save(&self, name: &str, bytes: &[u8]) -> io::Result<()>;
}

pub(super) enum Home {
    Folder(Folder),
    Storage(Box<dyn Storage>),
}

pub(super) fn name_in_storage(key: &Key, matchup: Matchup) -> String {
    format!("{}/{}", key.name(), file::name(matchup))
}

impl Home {
    pub fn path(&self, key: &Key, matchup: Matchup) -> PathBuf {
        match self {
            Home::Folder(folder) => folder.path(key, matchup),
            Home::Storage(_) => name_in_storage(key, matchup).into(),
        }
    }

    /// Fails for a file that is unreadable, altered, or of other rules or another version.
    pub fn read(&self, set: &Set, matchup: Matchup) -> io::Result<Option<Turns>> {
        match self {
            Home::Folder(folder) => Some(folder.path(&set.key, matchup))
                .filter(|path| path.exists())
                .map(|path| file::read(BufReader::new(File::open(path)?), set, matchup)),
            Home::Storage(storage) => storage
                .load(&name_in_storage(&set.key, matchup))?
                .map(|bytes| file::read(&bytes[..], set, matchup)),
        }
        .transpose()
    }

    pub fn write(&self, key: &Key, matchup: Matchup, tables: &Turns) -> io::Result<()> {
        match self {
            Home::Folder(folder) => {
                let written = folder.write(key, matchup, tables);
                folder.tidy();
                written
            }
            Home::Storage(storage) => {
                const FRAMING: usize = 256;
                let size: usize = tables.iter().map(|table| table.bytes().len()).sum();
                let mut bytes = Vec::with_capacity(size + FRAMING);
                file::write(&mut bytes, key, matchup, tables)?;
                storage.save(&name_in_storage(key, matchup), &bytes)
            }
        }
    }

    /// Past this many bytes in memory, the sets that were used longest ago are dropped.
    pub fn memory_budget(&self) -> usize {
        match self {
            Home::Folder(_) => 256 << 20,
            Home::Storage(_) => 64 << 20,
        }
    }
}

//! Where finished tables are kept from one run to the next.

use std::io::{self, Write};
use std::path::PathBuf;

use super::folder::Folder;
use super::key::Key;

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

/// Writes a file's contents.
pub(super) type Fill<'a> = &'a dyn Fn(&mut dyn Write) -> io::Result<()>;

pub(super) fn name_in_storage(key: &Key, name: &str) -> String {
    format!("{}/{name}", key.name())
}

impl Home {
    pub fn path(&self, key: &Key, name: &str) -> PathBuf {
        match self {
            Home::Folder(folder) => folder.path(key, name),
            Home::Storage(_) => name_in_storage(key, name).into(),
        }
    }

    /// `None` if there is no such file. Fails for one that is unreadable, altered, or of other rules or another version.
    pub fn read<T>(
        &self,
        key: &Key,
        name: &str,
        from_file: impl FnOnce(PathBuf) -> io::Result<T>,
        from_bytes: impl FnOnce(&[u8]) -> io::Result<T>,
    ) -> io::Result<Option<T>> {
        match self {
            Home::Folder(folder) => {
                Some(folder.path(key, name)).filter(|path| path.exists()).map(from_file)
            }
            Home::Storage(storage) => {
                storage.load(&name_in_storage(key, name))?.map(|bytes| from_bytes(&bytes))
            }
        }
        .transpose()
    }

    /// `size` is about how many bytes `fill` gives.
    pub fn write(&self, key: &Key, name: &str, size: usize, fill: Fill<'_>) -> io::Result<()> {
        match self {
            Home::Folder(folder) => {
                let written = folder.write(key, name, fill);
                folder.tidy();
                written
            }
            Home::Storage(storage) => {
                const FRAMING: usize = 256;
                let mut bytes = Vec::with_capacity(size + FRAMING);
                fill(&mut bytes)?;
                storage.save(&name_in_storage(key, name), &bytes)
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

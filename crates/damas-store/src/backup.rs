//! Copying a database that may be in use.

use std::path::Path;

use tempfile::NamedTempFile;

use crate::{DATABASE_FILE, Result, Store};

impl Store {
    /// Writes the folder's database, as it stands at one moment, to a file that must not exist.
    /// The file appears whole or not at all.
    pub fn back_up(folder: &Path, destination: &Path) -> Result<()> {
        // Connecting would create a missing database.
        std::fs::metadata(folder.join(DATABASE_FILE))?;
        let store = Self::connect(folder)?;

        let destination = std::path::absolute(destination)?;
        let copy = NamedTempFile::new_in(destination.parent().unwrap_or(&destination))?;
        let path = copy.path().as_os_str().as_encoded_bytes();
        store.execute("VACUUM INTO CAST(? AS TEXT)", [path])?;
        copy.as_file().sync_all()?;
        copy.persist_noclobber(destination).map_err(|failure| failure.error)?;
        Ok(())
    }
}

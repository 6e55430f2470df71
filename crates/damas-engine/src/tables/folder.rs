//! Tables on disk: a folder for each key, and in it a file for each matchup or slice.

use std::cmp::Reverse;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use super::file::WITH_DISTANCE;
use super::key::Key;
use super::results::SCRATCH;
use super::storage::Fill;

const UNFINISHED: &str = "unfinished";
/// The most bytes that tables with distances may take on disk, over all rules.
const DISK_BUDGET: u64 = 512 << 20;

pub(super) struct Folder(pub PathBuf);

impl Folder {
    pub fn of(&self, key: &Key) -> PathBuf {
        self.0.join(key.name())
    }

    pub fn path(&self, key: &Key, name: &str) -> PathBuf {
        self.of(key).join(name)
    }

    /// Readers see the old file or the whole new one, whenever the program is ended.
    pub fn write(&self, key: &Key, name: &str, fill: Fill<'_>) -> io::Result<()> {
        let folder = self.of(key);
        fs::create_dir_all(&folder)?;
        // As readable as any other file: a server may not run as whoever built its tables.
        let create = |path: &Path| File::create_new(path);
        let mut file =
            tempfile::Builder::new().suffix(&format!(".{UNFINISHED}")).make_in(folder, create)?;
        fill(file.as_file_mut())?;
        file.as_file().sync_all()?;
        file.persist(self.path(key, name)).map(drop).map_err(|failure| failure.error)
    }

    /// Deletes what an ended program left half done, and the oldest tables with distances
    /// beyond the budget: those take only seconds to build again.
    pub fn tidy(&self) {
        const ABANDONED_AFTER: Duration = Duration::from_secs(3600);
        const NEVER_RESUMED_AFTER: Duration = Duration::from_secs(7 * 24 * 3600);
        let list = |folder: &Path| fs::read_dir(folder).into_iter().flatten().flatten();
        let mut files: Vec<_> = list(&self.0)
            .flat_map(|folder| list(&folder.path()))
            .filter_map(|file| Some((file.path(), file.metadata().ok()?)))
            .map(|(path, facts)| {
                (path, facts.len(), facts.modified().unwrap_or(SystemTime::UNIX_EPOCH))
            })
            .collect();
        files.sort_by_key(|&(.., written)| Reverse(written));
        let mut used = 0;
        for (path, bytes, written) in files {
            let is_unwanted = match path.extension().and_then(|kind| kind.to_str()) {
                Some(UNFINISHED) => written.elapsed().is_ok_and(|age| age > ABANDONED_AFTER),
                Some(SCRATCH) => written.elapsed().is_ok_and(|age| age > NEVER_RESUMED_AFTER),
                Some(WITH_DISTANCE) => {
                    used += bytes;
                    used > DISK_BUDGET
                }
                _ => false,
            };
            if is_unwanted {
                // Another program may have tidied first.
                let _ = fs::remove_file(path);
            }
        }
    }
}

//! Tables on disk: a folder for each key, and in it a file for each matchup.
//!
//! A file is a line of text that says what it is, then each table as its length in bytes (64 bits)
//! and the bytes, then a CRC-32 of all that. Numbers are little-endian.

use std::cmp::Reverse;
use std::fs::{self, File};
use std::io::{self, BufReader, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use super::key::Key;
use super::set::{Matchup, Set, Table, Turns};

const VERSION: u32 = 1;
const WITH_DISTANCE: &str = "distances";
const WITHOUT_DISTANCE: &str = "results";
const UNFINISHED: &str = "unfinished";

pub(super) enum Found {
    Tables(Turns),
    Nothing,
    /// Unreadable, altered, or of other rules or another version.
    Damaged,
}

#[derive(Debug)]
pub(super) struct Folder(pub PathBuf);

impl Folder {
    pub fn of(&self, key: &Key) -> PathBuf {
        self.0.join(key.name())
    }

    pub fn path(&self, key: &Key, matchup: Matchup) -> PathBuf {
        let kind = if matchup.has_distances() { WITH_DISTANCE } else { WITHOUT_DISTANCE };
        self.of(key).join(format!("{}v{}.{kind}", matchup.mover, matchup.enemy))
    }

    pub fn read(&self, set: &Set, matchup: Matchup) -> Found {
        let path = self.path(&set.key, matchup);
        if !path.exists() {
            return Found::Nothing;
        }
        read_tables(&path, set, matchup).map_or(Found::Damaged, Found::Tables)
    }

    /// Readers see the old file or the whole new one, whenever the program is ended.
    pub fn write(&self, key: &Key, matchup: Matchup, tables: &Turns) -> io::Result<()> {
        let folder = self.of(key);
        fs::create_dir_all(&folder)?;
        // As readable as any other file: a server may not run as whoever built its tables.
        let create = |path: &Path| File::create_new(path);
        let mut file =
            tempfile::Builder::new().suffix(&format!(".{UNFINISHED}")).make_in(folder, create)?;
        let mut checksum = crc32fast::Hasher::new();
        let mut put = |bytes: &[u8]| {
            checksum.update(bytes);
            file.as_file_mut().write_all(bytes)
        };
        put(heading(key, matchup).as_bytes())?;
        for table in tables {
            put(&(table.bytes().len() as u64).to_le_bytes())?;
            put(table.bytes())?;
        }
        file.as_file_mut().write_all(&checksum.finalize().to_le_bytes())?;
        file.as_file().sync_all()?;
        file.persist(self.path(key, matchup)).map(drop).map_err(|failure| failure.error)
    }

    /// Deletes what an ended program left half written, and the oldest tables with distances
    /// beyond `budget` bytes: those take only seconds to build again.
    pub fn tidy(&self, budget: u64) {
        const ABANDONED_AFTER: Duration = Duration::from_secs(3600);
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
                Some(WITH_DISTANCE) => {
                    used += bytes;
                    used > budget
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

fn heading(key: &Key, Matchup { mover, enemy }: Matchup) -> String {
    format!("damas-tables {VERSION} {} {mover}v{enemy}\n", key.name())
}

fn read_tables(path: &Path, set: &Set, matchup: Matchup) -> io::Result<Turns> {
    let mut file =
        CheckedFile { file: BufReader::new(File::open(path)?), checksum: crc32fast::Hasher::new() };
    let heading = heading(&set.key, matchup);
    ensure(file.bytes(heading.len())? == heading.as_bytes())?;
    let mut contents = Vec::new();
    for turn in matchup.both_turns() {
        let length = u64::from_le_bytes(file.array()?);
        ensure(length <= turn.size(&set.numbering) as u64)?;
        contents.push((turn, file.bytes(length as usize)?));
    }
    let checksum = file.checksum.clone().finalize();
    ensure(u32::from_le_bytes(file.array()?) == checksum && file.array::<1>().is_err())?;
    let table = |(turn, bytes)| Table::from_bytes(bytes, turn, &set.numbering).map(Arc::new);
    contents.into_iter().map(table).collect::<Option<_>>().ok_or(ErrorKind::InvalidData.into())
}

fn ensure(is_sound: bool) -> io::Result<()> {
    if is_sound { Ok(()) } else { Err(ErrorKind::InvalidData.into()) }
}

/// A file, and the checksum of what has been read from it.
struct CheckedFile {
    file: BufReader<File>,
    checksum: crc32fast::Hasher,
}

impl CheckedFile {
    fn fill<T: AsMut<[u8]>>(&mut self, mut buffer: T) -> io::Result<T> {
        self.file.read_exact(buffer.as_mut())?;
        self.checksum.update(buffer.as_mut());
        Ok(buffer)
    }

    fn bytes(&mut self, length: usize) -> io::Result<Vec<u8>> {
        self.fill(vec![0; length])
    }

    fn array<const N: usize>(&mut self) -> io::Result<[u8; N]> {
        self.fill([0; N])
    }
}

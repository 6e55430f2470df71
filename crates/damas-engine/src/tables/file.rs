//! A matchup's tables with distances as bytes.
//!
//! A file is a line of text that says what it is, then each table as its length in bytes (64 bits)
//! and the bytes, then a CRC-32 of all that. Numbers are little-endian.

use std::io::{self, ErrorKind, Read, Write};
use std::sync::Arc;

use super::distances::Distances;
use super::key::Key;
use super::set::{Matchup, Set, Turns};

const VERSION: u32 = 1;
pub(super) const WITH_DISTANCE: &str = "distances";

/// Such as `2v2.distances`.
pub(super) fn name(matchup: Matchup) -> String {
    format!("{}v{}.{WITH_DISTANCE}", matchup.mover, matchup.enemy)
}

pub(super) fn write(
    mut file: impl Write,
    key: &Key,
    matchup: Matchup,
    tables: &Turns,
) -> io::Result<()> {
    let mut checksum = crc32fast::Hasher::new();
    let mut put = |bytes: &[u8]| {
        checksum.update(bytes);
        file.write_all(bytes)
    };
    put(heading(key, matchup).as_bytes())?;
    for table in tables {
        put(&(table.bytes().len() as u64).to_le_bytes())?;
        put(table.bytes())?;
    }
    file.write_all(&checksum.finalize().to_le_bytes())
}

pub(super) fn read(file: impl Read, set: &Set, matchup: Matchup) -> io::Result<Turns> {
    let mut file = Checked::new(file);
    let heading = heading(&set.key, matchup);
    ensure(file.bytes(heading.len())? == heading.as_bytes())?;
    let mut contents = Vec::new();
    for turn in matchup.both_turns() {
        let length = u64::from_le_bytes(file.array()?);
        ensure(length <= turn.size(&set.numbering) as u64)?;
        contents.push((turn, file.bytes(length as usize)?));
    }
    file.verify()?;
    ensure(file.array::<1>().is_err())?;
    let table = |(turn, bytes): (Matchup, _)| {
        let [movers, enemies] = [turn.mover, turn.enemy].map(|size| set.numbering.count(size));
        Distances::from_bytes(bytes, movers, enemies).map(Arc::new)
    };
    contents.into_iter().map(table).collect::<Option<_>>().ok_or(ErrorKind::InvalidData.into())
}

fn heading(key: &Key, Matchup { mover, enemy }: Matchup) -> String {
    format!("damas-tables {VERSION} {} {mover}v{enemy}\n", key.name())
}

pub(super) fn ensure(is_sound: bool) -> io::Result<()> {
    if is_sound { Ok(()) } else { Err(ErrorKind::InvalidData.into()) }
}

/// A file, and the checksum of what has been read from it.
pub(super) struct Checked<R> {
    file: R,
    checksum: crc32fast::Hasher,
}

impl<R: Read> Checked<R> {
    pub fn new(file: R) -> Self {
        Checked { file, checksum: crc32fast::Hasher::new() }
    }

    /// Reads the checksum that follows, and gives it if it is right.
    pub fn verify(&mut self) -> io::Result<u32> {
        let checksum = self.checksum.clone().finalize();
        ensure(u32::from_le_bytes(self.array()?) == checksum).map(|()| checksum)
    }

    fn fill<T: AsMut<[u8]>>(&mut self, mut buffer: T) -> io::Result<T> {
        self.file.read_exact(buffer.as_mut())?;
        self.checksum.update(buffer.as_mut());
        Ok(buffer)
    }

    pub fn bytes(&mut self, length: usize) -> io::Result<Vec<u8>> {
        self.fill(vec![0; length])
    }

    pub fn array<const N: usize>(&mut self) -> io::Result<[u8; N]> {
        self.fill([0; N])
    }
}

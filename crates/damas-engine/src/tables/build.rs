//! Getting a set of tables: each is read from its file, or else solved and saved.

use std::collections::HashSet;
use std::fs::File;
use std::io::{self, BufReader};
use std::path::{Path, PathBuf};

use super::crew::Crew;
use super::file;
use super::key::Key;
use super::results::{self, Atlas, Compressed, LargeTables, Slice};
use super::set::{Matchup, PIECES_WITH_DISTANCE, Set, Turns};
use super::shelf::Shelf;
use super::solver::solve;
use super::storage::Fill;
use crate::Stop;

/// News from [`Tables::build`](super::Tables::build).
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Progress<'a> {
    /// About this share of the work is done, from 0 to 1. Not sent while files are only read.
    Solving(f64),
    /// This file is damaged or of another version, and will be built again.
    Damaged(&'a Path),
    /// This file is finished. A build that is interrupted later will not repeat it.
    Saved(&'a Path),
}

/// Why tables were not built.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message explains its fields")]
pub enum TablesError {
    #[error("tables for these rules have at most {most} pieces")]
    TooManyPieces { most: u32 },
    #[error("the build was stopped")]
    Stopped,
    #[error("cannot write {}: {source}", .path.display())]
    Write { path: PathBuf, source: io::Error },
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Purpose {
    /// Solves nothing.
    Reading,
    /// Solves only the small tables, and keeps them in memory if they cannot be saved.
    Automatic,
    Requested,
    /// As requested, and reads every page of the large files.
    Mending,
}

pub(super) struct Build<'a> {
    pub shelf: &'a Shelf,
    pub pieces: u32,
    pub purpose: Purpose,
    pub threads: usize,
    pub stop: &'a Stop,
    pub report: &'a mut dyn FnMut(Progress<'_>),
}

impl Build<'_> {
    /// Puts the tables on the shelf, each number of pieces as soon as it is whole.
    pub fn run(mut self, key: Key) -> Result<(), TablesError> {
        let _workshop = self.shelf.enter_workshop();
        let mut set = Set::clone(&self.shelf.get(key));
        for pieces in set.pieces + 1..=self.pieces.min(PIECES_WITH_DISTANCE) {
            let may_solve = match self.purpose {
                Purpose::Reading => false,
                Purpose::Automatic => pieces <= key.automatic_pieces(),
                Purpose::Requested | Purpose::Mending => true,
            };
            for matchup in Matchup::all_of(pieces) {
                let tables = match self.read_matchup(&set, matchup) {
                    Some(tables) => tables,
                    None if may_solve => self.make_matchup(&set, matchup)?,
                    None => return Ok(()),
                };
                set.insert(matchup, &tables);
            }
            set.pieces = pieces;
            self.shelf.put(set.clone());
        }
        if self.pieces > PIECES_WITH_DISTANCE { self.add_large_tables(set) } else { Ok(()) }
    }

    fn add_large_tables(&mut self, mut set: Set) -> Result<(), TablesError> {
        let (atlas, shelf) = (Atlas::new(set.key), self.shelf);
        let is_mending = self.purpose == Purpose::Mending && shelf.folder().is_some();
        let mut large = set.large.take().unwrap_or_else(|| LargeTables::empty(&atlas));
        let sizes = || PIECES_WITH_DISTANCE + 1..=set.key.most_pieces();
        let shelve = |large: &LargeTables| {
            let whole =
                sizes().take_while(|&pieces| Slice::all_of(pieces).all(|slice| large.has(slice)));
            let pieces = whole.last().unwrap_or(PIECES_WITH_DISTANCE);
            let mut set = set.clone();
            (set.pieces, set.large) = (pieces, Some(large.clone()));
            shelf.put(set);
        };

        let mut missing = HashSet::new();
        for slice in (PIECES_WITH_DISTANCE + 1..=self.pieces).flat_map(Slice::all_of) {
            if is_mending || !large.has(slice) {
                large.set(slice, self.read_slice(&atlas, slice, is_mending));
                missing.extend((!large.has(slice)).then_some(slice));
            }
        }
        shelve(&large);
        if missing.is_empty() || !matches!(self.purpose, Purpose::Requested | Purpose::Mending) {
            return Ok(());
        }
        results::make(self, &atlas, &missing, |slice, table| {
            large.set(slice, Some(table));
            shelve(&large);
        })
    }

    fn read_matchup(&mut self, set: &Set, matchup: Matchup) -> Option<Turns> {
        let from_file = |path| file::read(BufReader::new(File::open(path)?), set, matchup);
        self.read(&set.key, &file::name(matchup), from_file, |bytes| {
            file::read(bytes, set, matchup)
        })
    }

    fn read_slice(
        &mut self,
        atlas: &Atlas,
        slice: Slice,
        checks_pages: bool,
    ) -> Option<Compressed> {
        let from_file = |path| {
            let table = Compressed::open(path, atlas, slice)?;
            if checks_pages { table.check().map(|()| table) } else { Ok(table) }
        };
        let from_bytes = |bytes: &[u8]| Compressed::from_bytes(bytes, atlas, slice);
        self.read(&atlas.key, &results::file_name(slice), from_file, from_bytes)
    }

    fn read<T>(
        &mut self,
        key: &Key,
        name: &str,
        from_file: impl FnOnce(PathBuf) -> io::Result<T>,
        from_bytes: impl FnOnce(&[u8]) -> io::Result<T>,
    ) -> Option<T> {
        let home = self.shelf.home.as_ref()?;
        home.read(key, name, from_file, from_bytes).unwrap_or_else(|_| {
            (self.report)(Progress::Damaged(&home.path(key, name)));
            None
        })
    }

    fn make_matchup(&mut self, smaller: &Set, matchup: Matchup) -> Result<Turns, TablesError> {
        let work = |matchup: Matchup| matchup.work(&smaller.numbering);
        let all = || Matchup::up_to(self.pieces.min(PIECES_WITH_DISTANCE));
        let before: f64 = all().take_while(|&other| other != matchup).map(work).sum();
        // Beside large tables, the small ones take no time worth showing.
        let total =
            if self.pieces > PIECES_WITH_DISTANCE { f64::INFINITY } else { all().map(work).sum() };
        let report =
            &mut |share| (self.report)(Progress::Solving((before + share * work(matchup)) / total));
        let tables =
            solve(smaller, matchup, &mut Crew { threads: self.threads, stop: self.stop, report })?;
        let (key, size) = (&smaller.key, tables.iter().map(|table| table.bytes().len()).sum());
        self.save(key, &file::name(matchup), size, &|out| file::write(out, key, matchup, &tables))?;
        Ok(tables)
    }

    /// The table of a slice's bytes, which stays on disk if there is a folder.
    pub fn save_slice(
        &mut self,
        atlas: &Atlas,
        slice: Slice,
        bytes: Vec<u8>,
    ) -> Result<Compressed, TablesError> {
        let name = results::file_name(slice);
        self.save(&atlas.key, &name, bytes.len(), &|out| out.write_all(&bytes))?;
        let Some(path) = self.shelf.folder().map(|folder| folder.path(&atlas.key, &name)) else {
            return Ok(
                Compressed::from_bytes(&bytes, atlas, slice).expect("it was written just now")
            );
        };
        Compressed::open(path.clone(), atlas, slice)
            .map_err(|source| TablesError::Write { path, source })
    }

    fn save(
        &mut self,
        key: &Key,
        name: &str,
        size: usize,
        fill: Fill<'_>,
    ) -> Result<(), TablesError> {
        let Some(home) = &self.shelf.home else { return Ok(()) };
        let path = home.path(key, name);
        match home.write(key, name, size, fill) {
            Ok(()) => (self.report)(Progress::Saved(&path)),
            Err(_) if self.purpose == Purpose::Automatic => {}
            Err(source) => return Err(TablesError::Write { path, source }),
        }
        Ok(())
    }
}

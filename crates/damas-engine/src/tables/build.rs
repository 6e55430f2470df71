//! Getting a set of tables: each is read from its file, or else solved and saved.

use std::io;
use std::path::{Path, PathBuf};

use super::crew::Crew;
use super::key::Key;
use super::set::{Matchup, Set, Table, Turns};
use super::shelf::Shelf;
use super::solver::solve;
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
        // The solver needs the positions that compressed tables leave out.
        let mut uncompressed = set.without_compressed();
        for pieces in set.pieces + 1..=self.pieces {
            let may_solve = match self.purpose {
                Purpose::Reading => false,
                Purpose::Automatic => pieces <= key.automatic_pieces(),
                Purpose::Requested => true,
            };
            for matchup in Matchup::all_of(pieces) {
                let tables = match self.read(&set, matchup) {
                    Some(tables) => tables,
                    None if may_solve => self.make(&mut uncompressed, matchup)?,
                    None => return Ok(()),
                };
                set.insert(matchup, &tables);
                if matchup.has_distances() {
                    uncompressed.insert(matchup, &tables);
                }
            }
            set.pieces = pieces;
            self.shelf.put(set.clone());
        }
        Ok(())
    }

    fn read(&mut self, set: &Set, matchup: Matchup) -> Option<Turns> {
        let home = self.shelf.home.as_ref()?;
        home.read(set, matchup).unwrap_or_else(|_| {
            (self.report)(Progress::Damaged(&home.path(&set.key, matchup)));
            None
        })
    }

    fn make(&mut self, uncompressed: &mut Set, matchup: Matchup) -> Result<Turns, TablesError> {
        for smaller in Matchup::up_to(matchup.pieces() - 1) {
            if !uncompressed.has(smaller) {
                let tables = self.solve(uncompressed, smaller)?;
                uncompressed.insert(smaller, &tables);
            }
        }
        let tables = self.solve(uncompressed, matchup)?;
        if matchup.pieces() < self.pieces {
            uncompressed.insert(matchup, &tables);
        }
        let tables: Turns = tables.into_iter().map(Table::compressed).collect();
        self.save(&uncompressed.key, matchup, &tables)?;
        Ok(tables)
    }

    fn solve(&mut self, smaller: &Set, matchup: Matchup) -> Result<Turns, TablesError> {
        let work = |matchup: Matchup| matchup.work(&smaller.numbering);
        let all = || Matchup::up_to(self.pieces);
        let before: f64 = all().take_while(|&other| other != matchup).map(work).sum();
        let total: f64 = all().map(work).sum();
        let report =
            &mut |share| (self.report)(Progress::Solving((before + share * work(matchup)) / total));
        solve(smaller, matchup, &mut Crew { threads: self.threads, stop: self.stop, report })
    }

    fn save(&mut self, key: &Key, matchup: Matchup, tables: &Turns) -> Result<(), TablesError> {
        let Some(home) = &self.shelf.home else { return Ok(()) };
        let path = home.path(key, matchup);
        match home.write(key, matchup, tables) {
            Ok(()) => (self.report)(Progress::Saved(&path)),
            Err(_) if self.purpose == Purpose::Automatic => {}
            Err(source) => return Err(TablesError::Write { path, source }),
        }
        Ok(())
    }
}

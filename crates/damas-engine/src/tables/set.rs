//! The tables of one set of rules.

use std::sync::Arc;

use damas_rules::raw::{Bits, Board};

use super::Entry;
use super::army::{Army, LARGEST_ARMY, Numbering};
use super::distances::Distances;
use super::key::Key;

/// Tables of up to this many pieces hold distances.
pub(super) const PIECES_WITH_DISTANCE: u32 = 4;

/// How many pieces each side has in a table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Matchup {
    pub mover: usize,
    pub enemy: usize,
}

impl Matchup {
    /// The matchups of so many pieces in which the mover has no fewer.
    pub fn all_of(pieces: u32) -> impl Iterator<Item = Matchup> {
        let pieces = pieces as usize;
        (pieces.div_ceil(2)..pieces).map(move |mover| Matchup { mover, enemy: pieces - mover })
    }

    pub fn pieces(self) -> u32 {
        (self.mover + self.enemy) as u32
    }

    /// This and, if it differs, the one that a step leads to. They are solved and stored together.
    pub fn both_turns(self) -> impl Iterator<Item = Matchup> {
        let other = Matchup { mover: self.enemy, enemy: self.mover };
        [self].into_iter().chain((other != self).then_some(other))
    }

    /// How many pairs of army numbers it has.
    pub fn size(self, numbering: &Numbering) -> usize {
        numbering.count(self.mover) * numbering.count(self.enemy)
    }
}

/// The results of one matchup.
#[derive(Debug)]
pub(super) enum Table {
    Distances(Distances),
}

impl Table {
    pub fn bytes(&self) -> &[u8] {
        match self {
            Table::Distances(distances) => distances.bytes(),
        }
    }
}

#[derive(Clone, Debug)]
pub(super) struct Set {
    pub key: Key,
    pub numbering: Numbering,
    /// Every table of up to this many pieces is here.
    pub pieces: u32,
    tables: [[Option<Arc<Table>>; LARGEST_ARMY + 1]; LARGEST_ARMY + 1],
}

impl Set {
    pub fn empty(key: Key) -> Set {
        let numbering = Numbering::new(key.laws.geometry);
        Set { key, numbering, pieces: 1, tables: Default::default() }
    }

    /// Takes the tables of [`Matchup::both_turns`].
    pub fn insert(&mut self, matchup: Matchup, tables: Vec<Table>) {
        for (Matchup { mover, enemy }, table) in matchup.both_turns().zip(tables) {
            self.tables[mover][enemy] = Some(Arc::new(table));
        }
    }

    pub fn memory(&self) -> usize {
        self.tables.iter().flatten().flatten().map(|table| table.bytes().len()).sum()
    }

    /// What is stored for a board of no more pieces than the set has.
    #[inline(always)]
    pub fn look_up<B: Bits>(&self, board: &Board<B>) -> Option<Entry> {
        if let Some(entry) = self.key.plainly_over(board) {
            return Some(entry);
        }
        let number = |color| self.numbering.number(Army::of(self.key.laws.geometry, board, color));
        let ((mover_size, mover), (enemy_size, enemy)) = (number(board.turn), number(!board.turn));
        Some(match self.tables[mover_size][enemy_size].as_deref()? {
            Table::Distances(distances) => distances.get(mover, enemy, self.key.when_stuck()),
        })
    }
}

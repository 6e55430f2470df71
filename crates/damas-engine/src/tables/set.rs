//! The tables of one set of rules.

use std::sync::Arc;

use damas_rules::raw::{Bits, Board};

use super::Entry;
use super::army::{Army, LARGEST_SMALL_ARMY, Numbering};
use super::distances::Distances;
use super::key::Key;
use super::results::LargeTables;

/// Tables of up to this many pieces hold distances.
pub(crate) const PIECES_WITH_DISTANCE: u32 = 4;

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

    pub fn up_to(pieces: u32) -> impl Iterator<Item = Matchup> {
        (2..=pieces).flat_map(Matchup::all_of)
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

    /// The size of both its turns, which may be past a 32-bit `usize`.
    pub fn work(self, numbering: &Numbering) -> f64 {
        let size = numbering.count(self.mover) as f64 * numbering.count(self.enemy) as f64;
        size * self.both_turns().count() as f64
    }
}

/// The tables of [`Matchup::both_turns`].
pub(super) type Turns = Vec<Arc<Distances>>;

#[derive(Clone, Debug)]
pub(super) struct Set {
    pub key: Key,
    pub numbering: Numbering,
    /// Every table of up to this many pieces is here.
    pub pieces: u32,
    small: [[Option<Arc<Distances>>; LARGEST_SMALL_ARMY + 1]; LARGEST_SMALL_ARMY + 1],
    pub large: Option<LargeTables>,
}

impl Set {
    pub fn empty(key: Key) -> Set {
        Set {
            key,
            numbering: Numbering::new(key.laws),
            pieces: 1,
            small: Default::default(),
            large: None,
        }
    }

    pub fn insert(&mut self, matchup: Matchup, tables: &Turns) {
        for (Matchup { mover, enemy }, table) in matchup.both_turns().zip(tables) {
            self.small[mover][enemy] = Some(Arc::clone(table));
        }
    }

    pub fn memory(&self) -> usize {
        let small = self.small.iter().flatten().flatten().map(|table| table.bytes().len());
        small.chain(self.large.iter().map(LargeTables::memory)).sum()
    }

    /// Whether a board's result must be found from those one move later.
    pub fn leaves_out<B: Bits>(&self, board: &Board<B>) -> bool {
        board.occupied().count() > PIECES_WITH_DISTANCE
            && self.key.plainly_over(board).is_none()
            && self.large.as_ref().is_some_and(|large| large.leave_out(board))
    }

    /// What is kept for a board of no more pieces than the set has.
    #[inline(always)]
    pub fn look_up<B: Bits>(&self, board: &Board<B>) -> Option<Entry> {
        if let Some(entry) = self.key.plainly_over(board) {
            return Some(entry);
        }
        if board.occupied().count() > PIECES_WITH_DISTANCE {
            return self.large.as_ref()?.look_up(board).map(Entry::without_distance);
        }
        let geometry = self.key.laws.geometry;
        let (mover_size, mover) = self.numbering.number(Army::of(geometry, board, board.turn));
        let (enemy_size, enemy) = self.numbering.number(Army::of(geometry, board, !board.turn));
        let distances = self.small[mover_size][enemy_size].as_ref()?;
        Some(distances.get(mover, enemy, self.key.when_stuck()))
    }
}

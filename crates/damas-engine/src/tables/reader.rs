//! A search thread's view of the tables.

use std::sync::Arc;

use damas_rules::Game;
use damas_rules::raw::{Bits, Board};

use super::set::{PIECES_WITH_DISTANCE, Set};
use super::{Entry, move_limits};

/// The tables that were ready when it was made. Reading takes no lock.
#[derive(Clone, Debug)]
pub(crate) struct Reader {
    set: Arc<Set>,
    pieces: u32,
}

impl Reader {
    pub(super) fn new(set: Arc<Set>, most_pieces: u32) -> Option<Reader> {
        let pieces = set.pieces.min(most_pieces);
        (pieces >= 2).then_some(Reader { set, pieces })
    }

    /// The most pieces of a position that it knows.
    #[inline(always)]
    pub fn pieces(&self) -> u32 {
        self.pieces
    }

    /// The most pieces of a position whose distance it knows.
    #[inline(always)]
    #[allow(dead_code)]
    pub fn pieces_with_distance(&self) -> u32 {
        self.pieces.min(PIECES_WITH_DISTANCE)
    }

    /// The stored result, without move limits.
    #[inline]
    pub fn probe<B: Bits>(&self, board: &Board<B>) -> Option<Entry> {
        if board.occupied().count() > self.pieces() { None } else { self.set.look_up(board) }
    }

    /// The result without move limits, looking ahead from positions that are not stored.
    pub(super) fn resolve(&self, board: &Board<u128>) -> Option<Entry> {
        self.probe(board)
    }

    /// The result under the game's move limits and repetitions, or `None` where that is in doubt.
    /// It has `plies` only if the quickest win is still open.
    pub fn verdict_in(&self, game: &Game) -> Option<Entry> {
        move_limits::verdict_in(self, game)
    }
}

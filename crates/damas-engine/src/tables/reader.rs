//! A search thread's view of the tables.

use std::sync::Arc;

use damas_rules::Game;
use damas_rules::raw::{Bits, Board, Generator, MoveStack};

use super::set::Set;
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

    /// The result without move limits. Tables without distances leave out compulsory captures.
    #[inline]
    pub fn probe<B: Bits>(&self, board: &Board<B>) -> Option<Entry> {
        if board.occupied().count() > self.pieces() { None } else { self.set.look_up(board) }
    }

    /// The result without move limits, looking ahead from positions that are left out.
    pub(super) fn resolve(&self, board: &Board<u128>) -> Option<Entry> {
        if board.occupied().count() > self.pieces() {
            return None;
        }
        self.set.look_up(board).or_else(|| self.best_capture(board))
    }

    fn best_capture(&self, board: &Board<u128>) -> Option<Entry> {
        let (laws, mut stack) = (self.set.key.laws, MoveStack::default());
        Generator::new(laws).push_moves(board, &mut stack);
        let worth = |&capture| self.resolve(&board.play(laws, capture)).map(Entry::a_ply_earlier);
        let entries: Vec<Entry> = stack.moves.iter().map(worth).collect::<Option<_>>()?;
        let best = entries.iter().copied().max_by(Entry::compare)?;
        // A capture of unknown length might be the quicker.
        let of_unknown_length = Entry::without_distance(best.verdict);
        Some(if entries.contains(&of_unknown_length) { of_unknown_length } else { best })
    }

    /// The result under the game's move limits and repetitions, or `None` where that is in doubt.
    /// It has `plies` only if the quickest win is still open.
    pub fn verdict_in(&self, game: &Game) -> Option<Entry> {
        move_limits::verdict_in(self, game)
    }
}

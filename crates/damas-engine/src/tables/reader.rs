//! A search thread's view of the tables.

use std::sync::Arc;

use damas_rules::Game;
use damas_rules::raw::{Bits, Board, Generate, Generator, MoveStack};

use super::set::Set;
use super::{Entry, move_limits};
use crate::Verdict;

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

    /// The result without move limits. Tables without distances leave out compulsory captures, and with short kings threats.
    #[inline]
    pub fn probe<B: Bits>(&self, board: &Board<B>) -> Option<Entry> {
        if board.occupied().count() > self.pieces() { None } else { self.set.look_up(board) }
    }

    /// The result without move limits, looking ahead from positions that are left out.
    pub(super) fn resolve(&self, board: &Board<u128>) -> Option<Entry> {
        if board.occupied().count() > self.pieces() {
            return None;
        }
        self.look_ahead(board, &mut Vec::new())
    }

    /// Threats can go round in a circle, which wins for neither side: `path` has the positions so far.
    fn look_ahead(&self, board: &Board<u128>, path: &mut Vec<Board<u128>>) -> Option<Entry> {
        if !self.set.leaves_out(board) {
            return self.set.look_up(board);
        }
        if path.contains(board) {
            return Some(Entry::DRAW);
        }
        let (laws, mut stack) = (self.set.key.laws, MoveStack::default());
        Generator::new(laws).push_moves(board, &mut stack);
        let mut entries = Vec::new();
        path.push(*board);
        for played in stack.moves {
            let entry = self.look_ahead(&board.play(laws, played), path)?.a_ply_earlier();
            entries.push(if played.captured.any() {
                entry
            } else {
                Entry::without_distance(entry.verdict)
            });
            if entries.last() == Some(&Entry::without_distance(Verdict::Win)) {
                break;
            }
        }
        path.pop();
        let stuck = Entry::without_distance(self.set.key.when_stuck());
        let best = entries.iter().copied().max_by(Entry::compare).unwrap_or(stuck);
        // A move of unknown length might be the quicker.
        let of_unknown_length = Entry::without_distance(best.verdict);
        Some(if entries.contains(&of_unknown_length) { of_unknown_length } else { best })
    }

    /// The result without move limits, unless a huff or a demand may be better than any move.
    pub fn plain_result_in(&self, game: &Game) -> Option<Entry> {
        self.resolve(game.position().board()).filter(|_| !game.can_demand())
    }

    /// The result under the game's move limits and repetitions, or `None` where that is in doubt.
    /// It has `plies` only if the quickest win is still open.
    pub fn verdict_in(&self, game: &Game) -> Option<Entry> {
        move_limits::verdict_in(self, game)
    }
}

//! One moment of a game, and how each action leads to the next.

use crate::raw::{Bits, DrawCounts, Laws, Priority};
use crate::{Move, Position, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct State {
    pub position: Position,
    pub counts: DrawCounts,
    /// The pieces that may be huffed. Any at all means that an offence awaits its answer.
    pub culprits: u128,
    /// Whether a demand obliges this move to follow the forced laws.
    pub demanded: bool,
    /// The index of the state before, while a position from there could still recur.
    pub previous: Option<u32>,
}

impl State {
    pub fn first(position: Position) -> State {
        State {
            position,
            counts: DrawCounts::default(),
            culprits: 0,
            demanded: false,
            previous: None,
        }
    }

    pub fn laws(&self) -> Laws {
        let rules = self.position.rules();
        if self.demanded { rules.forced_laws() } else { rules.laws() }
    }

    /// `own_index` is where this state stands in the game's list.
    pub fn after_move(&self, own_index: usize, played: &Move) -> State {
        let (rules, before) = (self.position.rules(), self.position.board());
        let (position, raw) = (self.position.play(played), played.raw(rules));
        // Turkish men move sideways, and can come back.
        let can_be_undone =
            before.kings.has(raw.from) || played.origin().rank() == played.end().rank();
        State {
            position,
            counts: rules.draws().count(
                rules.forced_laws().geometry,
                self.counts,
                before,
                raw,
                position.board(),
            ),
            culprits: if rules.allows_huff() && self.position.can_capture() {
                self.culprits_of(played)
            } else {
                0
            },
            demanded: false,
            previous: (can_be_undone && !played.is_capture()).then_some(own_index as u32),
        }
    }

    pub fn after_huff(&self, culprit: Square) -> State {
        let rules = self.position.rules();
        let board = self.position.board().without(u128::only(rules.index_of(culprit)));
        let turn = if rules.huff_uses_turn() { !board.turn } else { board.turn };
        State {
            counts: rules.draws().count_huff(self.counts, rules.huff_uses_turn()),
            ..State::first(self.position.with_board(board.with_turn(turn)))
        }
    }

    /// This state again, after the move made from it was taken back by a demand.
    pub fn after_demand(&self) -> State {
        State { culprits: 0, demanded: true, ..*self }
    }

    /// Where the pieces at fault stand once `played` is made, though a capture was on.
    fn culprits_of(&self, played: &Move) -> u128 {
        let rules = self.position.rules();
        let forced = rules.forced_laws();
        let allows_it = |routes: &[Move]| routes.iter().any(|route| route.is_same_move(played));
        let due = self.position.routes_under(forced);
        if allows_it(&due) {
            return 0;
        }
        let bit = |square| {
            u128::only(rules.index_of(if square == played.origin() {
                played.end()
            } else {
                square
            }))
        };
        if played.is_capture()
            && !allows_it(&self.position.routes_under(Laws { priority: Priority::Free, ..forced }))
        {
            return bit(played.origin());
        }
        due.iter().fold(0, |culprits, capture| culprits | bit(capture.origin()))
    }
}

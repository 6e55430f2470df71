//! Whether a game is over. The first rule that applies decides.

use super::{Game, Outcome, Reason};
use crate::Color;
use crate::raw::{Bits, Board, Generator, Goal, can_capture, can_step};

impl Game {
    pub(super) fn judge(&self) -> Option<Outcome> {
        let (state, rules) = (self.state(), self.rules());
        let (board, laws, goal, draws) =
            (state.position.board(), rules.laws(), rules.goal(), rules.draws());
        let draw = |reason| Some(Outcome { winner: None, reason });
        let stuck = |side: Color, reason| {
            Some(Outcome {
                winner: Some(if goal == Goal::FirstWithNoMove { side } else { !side }),
                reason,
            })
        };
        let can_move = |board: &Board<u128>| can_step(laws, board) || can_capture(laws, board);

        if let Some(side) = Color::ALL.into_iter().find(|&side| board.pieces[side].is_empty()) {
            return stuck(side, Reason::NoPieces);
        }
        if state.culprits.any() {
            return None;
        }
        if goal == Goal::FirstKing && board.kings.any() {
            let winner = if board.kings_of(!board.turn).any() { !board.turn } else { board.turn };
            return Some(Outcome { winner: Some(winner), reason: Reason::FirstKing });
        }
        if !can_move(board) {
            let both = goal == Goal::LastToMoveUnlessBothBlocked
                && !can_move(&board.with_turn(!board.turn));
            return if both {
                draw(Reason::BothBlocked)
            } else {
                stuck(board.turn, Reason::Blocked)
            };
        }
        if draws.is_bare_material(&Generator::new(rules.search_laws()), board) {
            return draw(Reason::Material);
        }
        let occurrences = || 1 + self.earlier_boards().filter(|earlier| earlier == board).count();
        if draws.repetitions.is_some_and(|limit| occurrences() >= limit.into()) {
            return draw(Reason::Repetition);
        }
        if draws.limit_reached(state.counts) {
            return draw(Reason::MoveLimit);
        }
        None
    }
}

//! Moves that capture nothing, found for all pieces at once.

use std::hint::select_unpredictable;

use super::geometry::{Directions, each_direction};
use super::{Bits, Board, Laws, RawMove};
use crate::Color;

#[inline(always)]
pub(crate) fn for_each_step<B: Bits>(
    laws: Laws,
    board: &Board<B>,
    mut visit: impl FnMut(RawMove<B>),
) {
    let (men, empty) = (board.men_of(board.turn), board.empty(laws));
    let crowning_row = laws.geometry.crowning_row::<B>(board.turn);
    let step = |to: u8, shift: i32, by_man: bool| RawMove {
        captured: B::NONE,
        from: to.wrapping_sub(shift as u8),
        to,
        crowns: by_man && crowning_row.has(to),
    };

    if laws.geometry.is_chequered() {
        // Both directions share a loop, because the end of each loop is a mispredicted branch.
        let [one_way, other_way] = if board.turn == Color::White { [6, 7] } else { [-6, -7] };
        let (mut first, mut second) = (men.shift(one_way) & empty, men.shift(other_way) & empty);
        while (first | second).any() {
            let (reached, shift) =
                select_unpredictable(first.any(), (first, one_way), (second, other_way));
            visit(step(reached.first(), shift, true));
            second = select_unpredictable(first.any(), second, second.without_first());
            first = first.without_first();
        }
    } else {
        each_direction!(shift in laws.man_steps(board.turn).without(Directions::DIAGONAL) => {
            for to in (men.shift(shift) & empty).indices() {
                visit(step(to, shift, true));
            }
        });
    }

    let kings = board.kings_free_to_step(laws);
    if kings.is_empty() {
        return;
    }
    each_direction!(shift in laws.king_steps() => {
        let (mut reached, mut distance) = (kings, 0);
        while reached.any() && (distance == 0 || laws.kings.slide()) {
            reached = reached.shift(shift) & empty;
            distance += shift;
            for to in reached.indices() {
                visit(step(to, distance, false));
            }
        }
    });
}

/// The step between two squares of the board, if there is one. Reading a game asks this at every move.
#[inline(always)]
pub(crate) fn step_between<B: Bits>(
    laws: Laws,
    board: &Board<B>,
    from: u8,
    to: u8,
) -> Option<RawMove<B>> {
    if board.men_of(board.turn).has(from) {
        let shift = i32::from(to) - i32::from(from);
        let is_step =
            shift.abs() < 16 && laws.man_steps(board.turn).has(shift) && board.empty(laws).has(to);
        let crowns = laws.geometry.crowning_row::<B>(board.turn).has(to);
        return is_step.then_some(RawMove { captured: B::NONE, from, to, crowns });
    }
    let mut found = None;
    for_each_step(laws, board, |step| {
        if (step.from, step.to) == (from, to) {
            found = Some(step);
        }
    });
    found
}

#[inline(always)]
pub(crate) fn can_step<B: Bits>(laws: Laws, board: &Board<B>) -> bool {
    let (men, kings) = (board.men_of(board.turn), board.kings_free_to_step(laws));
    let mut reached = B::NONE;
    each_direction!(shift in laws.king_steps() => {
        reached |= (if laws.man_steps(board.turn).has(shift) { men | kings } else { kings }).shift(shift);
    });
    (reached & board.empty(laws)).any()
}

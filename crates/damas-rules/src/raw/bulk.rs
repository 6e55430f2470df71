//! Counting moves without listing them, with no branches, so that many positions are counted at once in SIMD lanes.

use std::hint::select_unpredictable;

use super::geometry::{Directions, each_direction};
use super::jumps::{landings, prey_of_men};
use super::{Bits, Board, Duty, Laws, Priority};

/// Whether [`count_moves`] knows these laws: diagonal jumps, all compulsory.
pub(super) const fn knows(laws: Laws) -> bool {
    laws.geometry.is_chequered() && !laws.straight_captures && matches!(laws.duty, Duty::Forced)
}

/// The number of legal moves; and, unless empty, a sign that they must be listed instead
/// because kings or a third jump are involved.
#[inline(always)]
pub(super) fn count_moves(laws: Laws, board: &Board<u64>) -> (u64, u64) {
    let (men, prey, empty) =
        (board.men_of(board.turn), prey_of_men(laws, board), board.empty(laws));
    let jumps = laws.man_jumps(board.turn);
    let count = |squares: u64| u64::from(squares.count());
    let springboards = |shift: i32| landings(empty, prey, !0, -shift);

    let mut steps = 0;
    each_direction!(shift in laws.man_steps(board.turn) => {
        steps += count(men.shift(shift) & empty);
    });

    let (mut landed, mut singles, mut doubles) = (0, 0, 0);
    let mut goes_on = 0;
    each_direction!(shift in jumps => {
        goes_on |= springboards(shift);
    });
    each_direction!(first in jumps => {
        let after_one = landings(men, prey, empty, first);
        landed |= after_one;
        singles += count(after_one & !goes_on);
        each_direction!(second in jumps.without(Directions::of(-first)) => {
            doubles += count(after_one & springboards(second));
        });
    });

    let mut doubt = board.kings_of(board.turn);
    each_direction!(second in jumps => {
        let after_two = landings(landed, prey, empty, second);
        each_direction!(third in jumps.without(Directions::of(-second)) => {
            doubt |= after_two & springboards(third);
        });
        if laws.crowns_at_once {
            doubt |= (landed | after_two) & laws.geometry.crowning_row::<u64>(board.turn);
        }
    });
    if laws.priority.weighs_kings() {
        doubt |= select_unpredictable(landed.any(), board.kings, 0);
    }

    let is_free = matches!(laws.priority, Priority::Free | Priority::KingFirst);
    let captures = doubles + select_unpredictable(is_free | (doubles == 0), singles, 0);
    (select_unpredictable(landed.any(), captures, steps), doubt)
}

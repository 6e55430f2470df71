//! Moves that capture nothing, found for all pieces at once.

use super::geometry::each_direction;
use super::{Bits, Board, Laws, RawMove};

/// Reports each set of squares reached by stepping: the squares, the shift that led there, and whether by men.
#[inline(always)]
fn for_each_wave<B: Bits>(laws: Laws, board: &Board<B>, mut wave: impl FnMut(B, i32, bool)) {
    let empty = board.empty(laws);
    let men = board.men_of(board.turn);
    each_direction!(shift in laws.man_steps(board.turn) => {
        wave(men.shift(shift) & empty, shift, true);
    });
    let kings = board.kings_free_to_step(laws);
    if kings.is_empty() {
        return;
    }
    each_direction!(shift in laws.king_steps() => {
        let (mut reached, mut distance) = (kings, 0);
        loop {
            reached = reached.shift(shift) & empty;
            distance += shift;
            wave(reached, distance, false);
            if !laws.kings.slide() || reached.is_empty() {
                break;
            }
        }
    });
}

#[inline(always)]
pub(crate) fn for_each_step<B: Bits>(
    laws: Laws,
    board: &Board<B>,
    mut visit: impl FnMut(RawMove<B>),
) {
    let crowning_row = laws.geometry.crowning_row::<B>(board.turn);
    for_each_wave(
        laws,
        board,
        #[inline(always)]
        |reached, shift, by_men| {
            for to in reached.indices() {
                let from = to.wrapping_sub(shift as u8);
                visit(RawMove {
                    captured: B::NONE,
                    from,
                    to,
                    crowns: by_men && crowning_row.has(to),
                });
            }
        },
    );
}

#[inline(always)]
pub(super) fn count_steps<B: Bits>(laws: Laws, board: &Board<B>) -> u32 {
    let mut count = 0;
    for_each_wave(
        laws,
        board,
        #[inline(always)]
        |reached, _, _| count += reached.count(),
    );
    count
}

#[inline(always)]
pub(crate) fn can_step<B: Bits>(laws: Laws, board: &Board<B>) -> bool {
    let mut all = B::NONE;
    for_each_wave(
        laws,
        board,
        #[inline(always)]
        |reached, _, _| all |= reached,
    );
    all.any()
}

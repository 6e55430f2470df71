//! First jumps, found for all pieces at once. Most positions need no more than this.

use super::geometry::{Directions, each_direction};
use super::{Bits, Board, Laws};

/// The enemy pieces that a man may jump.
#[inline(always)]
pub(super) fn prey_of_men<B: Bits>(laws: Laws, board: &Board<B>) -> B {
    if laws.men_capture_kings { board.enemy() } else { board.enemy() & !board.kings }
}

/// Where `jumpers` land by jumping adjacent `prey` in one direction.
#[inline(always)]
pub(super) fn landings<B: Bits>(jumpers: B, prey: B, empty: B, shift: i32) -> B {
    (jumpers.shift(shift) & prey).shift(shift) & empty
}

#[inline(always)]
fn all_landings<B: Bits>(jumpers: B, prey: B, empty: B, directions: Directions) -> B {
    let mut all = B::NONE;
    each_direction!(shift in directions => {
        all |= landings(jumpers, prey, empty, shift);
    });
    all
}

/// Where men standing on `men` could land with one jump.
#[inline(always)]
pub(super) fn landings_of_men<B: Bits>(laws: Laws, board: &Board<B>, men: B) -> B {
    all_landings(men, prey_of_men(laws, board), board.empty(laws), laws.man_jumps(board.turn))
}

/// `kings` and the squares from which they could begin a jump in one direction.
#[inline(always)]
pub(super) fn run_up<B: Bits>(laws: Laws, kings: B, empty: B, shift: i32) -> B {
    if !laws.kings.capture_from_afar() {
        return kings;
    }
    // Each round doubles the distance covered, with no branch to mispredict.
    let (mut reached, mut open) = (kings, empty);
    let rounds = if laws.geometry.size() > 10 { 4 } else { 3 };
    for round in 0..rounds {
        reached |= reached.shift(shift << round) & open;
        open &= open.shift(shift << round);
    }
    reached
}

#[inline(always)]
pub(super) fn kings_can_capture<B: Bits>(laws: Laws, board: &Board<B>) -> bool {
    let kings = board.kings_of(board.turn);
    if kings.is_empty() {
        return false;
    }
    let empty = board.empty(laws);
    let mut all = B::NONE;
    each_direction!(shift in laws.king_jumps() => {
        all |= landings(run_up(laws, kings, empty, shift), board.enemy(), empty, shift);
    });
    all.any()
}

#[inline(always)]
pub(crate) fn can_capture<B: Bits>(laws: Laws, board: &Board<B>) -> bool {
    landings_of_men(laws, board, board.men_of(board.turn)).any() || kings_can_capture(laws, board)
}

/// Whether men's first jumps, which end on `landed`, are all whole moves of equal rank.
#[inline(always)]
pub(super) fn are_single_jumps<B: Bits>(laws: Laws, board: &Board<B>, landed: B) -> bool {
    let mut doubtful = landings_of_men(laws, board, landed);
    if laws.crowns_at_once {
        doubtful |= landed & laws.geometry.crowning_row(board.turn);
    }
    if laws.priority.weighs_kings() {
        let enemy_kings = prey_of_men(laws, board) & board.kings;
        doubtful |=
            all_landings(board.men_of(board.turn), enemy_kings, landed, laws.man_jumps(board.turn));
    }
    doubtful.is_empty()
}

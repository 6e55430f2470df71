use std::any::Any;

use super::laws::{AsGiven, Preset, with_preset};
use super::{Bits, Board, Duty, Laws, MoveStack, RawMove, can_capture, can_step, for_each_step};
use crate::Color;

/// Compiles an expression once for each side to move, so that the men's directions are constants.
macro_rules! for_mover {
    ($board:ident => $body:expr) => {
        match $board.turn {
            Color::White => {
                let $board = &$board.with_turn(Color::White);
                $body
            }
            Color::Black => {
                let $board = &$board.with_turn(Color::Black);
                $body
            }
        }
    };
}

pub(super) use for_mover;

/// What a search asks of the rules at every node.
pub trait Generate: Copy + Sync {
    type Bits: Bits;

    fn laws(&self) -> Laws;

    /// Adds each distinct legal move once, captures first.
    fn push_moves(&self, board: &Board<Self::Bits>, stack: &mut MoveStack<Self::Bits>);

    fn can_capture(&self, board: &Board<Self::Bits>) -> bool;

    fn can_step(&self, board: &Board<Self::Bits>) -> bool;

    #[inline(always)]
    fn can_move(&self, board: &Board<Self::Bits>) -> bool {
        self.can_step(board) || self.can_capture(board)
    }

    /// Runs `work` compiled for the instruction set that this generator is for.
    #[inline(always)]
    fn run<R>(self, work: impl FnOnce() -> R) -> R {
        work()
    }
}

/// The generator for any laws, behind function pointers, so that its callers are compiled only once.
#[derive(Clone, Copy, Debug)]
pub struct Generator<B> {
    laws: Laws,
    push_moves: fn(&Laws, &Board<B>, &mut MoveStack<B>),
    can_capture: fn(&Laws, &Board<B>) -> bool,
    can_step: fn(&Laws, &Board<B>) -> bool,
}

impl<B: Bits> Generator<B> {
    /// # Panics
    /// If `B` is too narrow for the board.
    pub fn new(laws: Laws) -> Self {
        assert!(laws.geometry.last_index() < B::WIDTH, "{:?} needs wider bitboards", laws.geometry);
        // Both are built here, so that callers do not compile the generator again.
        let (narrow, wide) = (narrow_generator(laws), wide_generator(laws));
        let chosen: &dyn Any = if B::WIDTH == 64 { &narrow } else { &wide };
        *chosen.downcast_ref().expect("bitboards are u64 or u128")
    }

    fn compiled_for<P: Preset>(laws: Laws) -> Self {
        Generator {
            laws,
            push_moves: |laws, board, stack| {
                for_mover!(board => push_moves::<B, P>(laws, board, stack));
            },
            can_capture: |laws, board| for_mover!(board => can_capture(P::laws(laws), board)),
            can_step: |laws, board| for_mover!(board => can_step(P::laws(laws), board)),
        }
    }
}

impl<B: Bits> Generate for Generator<B> {
    type Bits = B;

    #[inline(always)]
    fn laws(&self) -> Laws {
        self.laws
    }

    #[inline(always)]
    fn push_moves(&self, board: &Board<B>, stack: &mut MoveStack<B>) {
        (self.push_moves)(&self.laws, board, stack);
    }

    #[inline(always)]
    fn can_capture(&self, board: &Board<B>) -> bool {
        (self.can_capture)(&self.laws, board)
    }

    #[inline(always)]
    fn can_step(&self, board: &Board<B>) -> bool {
        (self.can_step)(&self.laws, board)
    }
}

#[inline(never)]
fn narrow_generator(laws: Laws) -> Generator<u64> {
    with_preset!(laws, P => Generator::compiled_for::<P>(laws))
}

#[inline(never)]
fn wide_generator(laws: Laws) -> Generator<u128> {
    Generator::compiled_for::<AsGiven>(laws)
}

#[inline(always)]
pub(super) fn push_moves<B: Bits, P: Preset>(
    given: &Laws,
    board: &Board<B>,
    stack: &mut MoveStack<B>,
) {
    let laws = P::laws(given);
    if can_capture(laws, board) {
        stack.push_captures::<P>(given, board);
        if laws.duty != Duty::Optional {
            return;
        }
    }
    for_each_step(laws, board, |step| stack.moves.push(step));
}

/// The moves of [`push_moves`], visited rather than left on the stack.
#[inline(always)]
pub(super) fn for_each_move<B: Bits, P: Preset>(
    given: &Laws,
    board: &Board<B>,
    stack: &mut MoveStack<B>,
    mut visit: impl FnMut(RawMove<B>),
) {
    let laws = P::laws(given);
    if can_capture(laws, board) {
        let start = stack.moves.len();
        stack.push_captures::<P>(given, board);
        for &capture in &stack.moves[start..] {
            visit(capture);
        }
        stack.moves.truncate(start);
        if laws.duty != Duty::Optional {
            return;
        }
    }
    for_each_step(laws, board, visit);
}

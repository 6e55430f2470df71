//! Counting the leaves of the move tree.

use std::marker::PhantomData;

use super::cpu::{Avx2, Baseline, Cpu};
use super::jumps::{
    are_single_jumps, count_first_jumps_of_men, kings_can_capture, landings_of_men,
};
use super::laws::{AsGiven, Preset, with_preset};
use super::steps::count_steps;
use super::{Bits, Board, Duty, Laws, MoveStack, can_capture, for_each_step};
use crate::{Color, TooManyRoutes};

pub(crate) fn perft(laws: Laws, board: &Board<u128>, depth: u32) -> Result<u64, TooManyRoutes> {
    match Avx2::detect() {
        _ if !laws.geometry.is_narrow() => count::<u128, AsGiven>(Baseline, laws, board, depth),
        Some(cpu) => with_preset!(laws, P => count::<u64, P>(cpu, laws, board, depth)),
        None => count::<u64, AsGiven>(Baseline, laws, board, depth),
    }
}

fn count<B: Bits, P: Preset>(
    cpu: impl Cpu,
    laws: Laws,
    board: &Board<u128>,
    depth: u32,
) -> Result<u64, TooManyRoutes> {
    let mut counter =
        Counter::<B, P, _> { laws, stack: MoveStack::default(), cpu, preset: PhantomData };
    let leaves = match (depth, board.turn) {
        (0, _) => 1,
        (_, Color::White) => counter.below::<true>(&board.convert(), depth),
        (_, Color::Black) => counter.below::<false>(&board.convert(), depth),
    };
    if counter.stack.incomplete { Err(TooManyRoutes) } else { Ok(leaves) }
}

struct Counter<B, P, C> {
    laws: Laws,
    stack: MoveStack<B>,
    cpu: C,
    preset: PhantomData<P>,
}

const fn mover(white: bool) -> Color {
    if white { Color::White } else { Color::Black }
}

impl<B: Bits, P: Preset, C: Cpu> Counter<B, P, C> {
    #[inline(always)]
    fn below<const WHITE: bool>(&mut self, board: &Board<B>, depth: u32) -> u64 {
        if depth == 1 {
            self.count_moves(&board.with_turn(mover(WHITE)))
        } else {
            self.expand::<WHITE>(board, depth)
        }
    }

    fn expand<const WHITE: bool>(&mut self, board: &Board<B>, depth: u32) -> u64 {
        self.cpu.run(
            #[inline(always)]
            || {
                let (laws, board) = (P::laws(&self.laws), &board.with_turn(mover(WHITE)));
                let start = self.stack.moves.len();
                let captures = can_capture(laws, board);
                if captures {
                    self.stack.push_captures::<P>(&self.laws, board);
                }
                if !captures || laws.duty == Duty::Optional {
                    for_each_step(laws, board, |step| self.stack.moves.push(step));
                }
                let mut leaves = 0;
                for index in start..self.stack.moves.len() {
                    let child = board.play(laws, self.stack.moves[index]);
                    leaves += if WHITE {
                        self.below::<false>(&child, depth - 1)
                    } else {
                        self.below::<true>(&child, depth - 1)
                    };
                }
                self.stack.moves.truncate(start);
                leaves
            },
        )
    }

    /// The number of legal moves, listing them only where a capture goes on.
    #[inline(always)]
    fn count_moves(&mut self, board: &Board<B>) -> u64 {
        let laws = P::laws(&self.laws);
        let landed = landings_of_men(laws, board, board.men_of(board.turn));
        let captures = if kings_can_capture(laws, board) || !are_single_jumps(laws, board, landed) {
            self.count_captures(board)
        } else {
            count_first_jumps_of_men(laws, board)
        };
        let steps = count_steps(laws, board);
        u64::from(captures + if captures == 0 || laws.duty == Duty::Optional { steps } else { 0 })
    }

    #[inline(never)]
    fn count_captures(&mut self, board: &Board<B>) -> u32 {
        let start = self.stack.moves.len();
        self.stack.push_captures::<P>(&self.laws, board);
        let count = self.stack.moves.len() - start;
        self.stack.moves.truncate(start);
        count as u32
    }
}

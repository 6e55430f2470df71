//! Counting the leaves of the move tree.

use std::marker::PhantomData;

use super::cpu::{Avx2, Avx512, Baseline, Cpu};
use super::generator::{for_each_move, for_mover};
use super::laws::{AsGiven, Preset, with_preset};
use super::{Bits, Board, Generate, Generator, Laws, MoveStack, bulk};
use crate::{ByColor, Color, TooManyRoutes};

pub(crate) fn perft(laws: Laws, board: &Board<u128>, depth: u8) -> Result<u64, TooManyRoutes> {
    if !laws.geometry.is_narrow() {
        return count(laws, board, depth, Listing::<u128>::new(laws));
    }
    with_preset!(laws, P => {
        if P::IS_CONSTANT {
            debug_assert!(bulk::knows(laws));
            count(laws, board, depth, Batch::<P>::new(laws))
        } else {
            count(laws, board, depth, Listing::<u64>::new(laws))
        }
    })
}

/// Counts the moves of the positions one ply above the leaves.
trait Tally {
    type Bits: Bits;
    type Preset: Preset;

    fn add(&mut self, board: &Board<Self::Bits>);
    fn total(self) -> Result<u64, TooManyRoutes>;
}

fn count<T: Tally>(
    laws: Laws,
    board: &Board<u128>,
    depth: u8,
    mut tally: T,
) -> Result<u64, TooManyRoutes> {
    match depth {
        0 => return Ok(1),
        1 => tally.add(&board.convert()),
        _ => {
            let mut walk =
                Walk { laws, generator: Generator::new(laws), stack: MoveStack::default(), tally };
            walk.descend(&board.convert(), depth);
            if walk.stack.incomplete {
                return Err(TooManyRoutes);
            }
            tally = walk.tally;
        }
    }
    tally.total()
}

struct Walk<T: Tally> {
    laws: Laws,
    generator: Generator<T::Bits>,
    stack: MoveStack<T::Bits>,
    tally: T,
}

impl<T: Tally> Walk<T> {
    fn descend(&mut self, board: &Board<T::Bits>, depth: u8) {
        let laws = T::Preset::laws(&self.laws);
        if depth == 2 {
            return for_mover!(board => for_each_move::<_, T::Preset>(
                &self.laws,
                board,
                &mut self.stack,
                #[inline(always)]
                |played| self.tally.add(&board.play(laws, played)),
            ));
        }
        let start = self.stack.moves.len();
        self.generator.push_moves(board, &mut self.stack);
        for index in start..self.stack.moves.len() {
            self.descend(&board.play(laws, self.stack.moves[index]), depth - 1);
        }
        self.stack.moves.truncate(start);
    }
}

/// Counts by listing the moves, which serves any laws.
struct Listing<B> {
    generator: Generator<B>,
    stack: MoveStack<B>,
    leaves: u64,
}

impl<B: Bits> Listing<B> {
    fn new(laws: Laws) -> Self {
        Listing { generator: Generator::new(laws), stack: MoveStack::default(), leaves: 0 }
    }
}

impl<B: Bits> Tally for Listing<B> {
    type Bits = B;
    type Preset = AsGiven;

    #[inline(never)]
    fn add(&mut self, board: &Board<B>) {
        self.generator.push_moves(board, &mut self.stack);
        self.leaves += self.stack.moves.len() as u64;
        self.stack.moves.clear();
    }

    fn total(self) -> Result<u64, TooManyRoutes> {
        if self.stack.incomplete { Err(TooManyRoutes) } else { Ok(self.leaves) }
    }
}

const BATCH: usize = 256;

/// Gathers positions, all with one side to move, and counts them in bulk.
struct Batch<P> {
    white: [u64; BATCH],
    black: [u64; BATCH],
    kings: [u64; BATCH],
    turn: Color,
    filled: usize,
    listing: Listing<u64>,
    preset: PhantomData<P>,
}

impl<P: Preset> Batch<P> {
    fn new(laws: Laws) -> Self {
        let (none, listing) = ([0; BATCH], Listing::new(laws));
        Batch {
            white: none,
            black: none,
            kings: none,
            turn: Color::White,
            filled: 0,
            listing,
            preset: PhantomData,
        }
    }

    #[inline(always)]
    fn board(&self, index: usize, turn: Color) -> Board<u64> {
        Board::new(
            ByColor { white: self.white[index], black: self.black[index] },
            self.kings[index],
            turn,
        )
    }

    #[inline(never)]
    fn count_all(&mut self) {
        let doubtful = match (Avx512::detect(), Avx2::detect()) {
            (Some(cpu), _) => self.count_in_lanes(cpu),
            (_, Some(cpu)) => self.count_in_lanes(cpu),
            _ => self.count_in_lanes(Baseline),
        };
        for (group, doubtful) in doubtful.into_iter().enumerate() {
            for index in doubtful.indices() {
                self.listing.add(&self.board(64 * group + usize::from(index), self.turn));
            }
        }
        self.filled = 0;
    }

    /// Returns a bit for each position that it could not count.
    #[inline(always)]
    fn count_in_lanes(&mut self, cpu: impl Cpu) -> [u64; BATCH / 64] {
        cpu.run(
            #[inline(always)]
            || match self.turn {
                Color::White => self.count_with_turn(Color::White),
                Color::Black => self.count_with_turn(Color::Black),
            },
        )
    }

    #[inline(always)]
    fn count_with_turn(&mut self, turn: Color) -> [u64; BATCH / 64] {
        let laws = P::laws(&self.listing.generator.laws());
        let mut groups = [0; BATCH / 64];
        for (group, doubtful) in groups.iter_mut().enumerate() {
            let (mut leaves, mut flags) = (0u64, 0u64);
            for index in 0..64 {
                let (moves, doubt) = bulk::count_moves(laws, &self.board(64 * group + index, turn));
                leaves = leaves.wrapping_add(if doubt == 0 { moves } else { 0 });
                flags |= u64::from(doubt != 0) << index;
            }
            self.listing.leaves += leaves;
            *doubtful = flags;
        }
        groups
    }
}

impl<P: Preset> Tally for Batch<P> {
    type Bits = u64;
    type Preset = P;

    #[inline(always)]
    fn add(&mut self, board: &Board<u64>) {
        let index = self.filled % BATCH;
        (self.white[index], self.black[index], self.kings[index]) =
            (board.pieces.white, board.pieces.black, board.kings);
        self.turn = board.turn;
        self.filled = index + 1;
        if self.filled == BATCH {
            self.count_all();
        }
    }

    fn total(mut self) -> Result<u64, TooManyRoutes> {
        for index in 0..self.filled {
            self.listing.add(&self.board(index, self.turn));
        }
        self.listing.total()
    }
}

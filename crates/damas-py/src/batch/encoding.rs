//! Squares and actions as numbers, seen from the side to move. `docs/programmers/python.md` has the layout.

use damas_rules::raw::Bits;
use damas_rules::{ByColor, Color, Rules, Square};

/// The widest board's side.
const EDGE: usize = 16;
pub const PLANES: usize = 6;

/// A move is a hop, or one for each piece that it captures.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Choice {
    Hop {
        from: Square,
        to: Square,
    },
    Huff(Square),
    Demand,
    /// Ends a capture that could go on.
    Stop,
}

pub struct Encoding {
    pub size: usize,
    /// From White's near left, rank by rank.
    squares: Vec<Square>,
    indices: [u8; EDGE * EDGE],
    /// The place in a plane of each bit of a bitboard, for each side.
    places: ByColor<[u8; 128]>,
}

impl Encoding {
    pub fn of(rules: &Rules) -> Self {
        let mut squares: Vec<Square> = rules.squares().collect();
        squares.sort_by_key(|square| (square.rank(), square.file()));
        let mut indices = [0; EDGE * EDGE];
        for (index, &square) in (0..).zip(&squares) {
            indices[slot(square)] = index;
        }
        let size = usize::from(rules.size());
        let places = ByColor::from_fn(|side| {
            let mut places = [0; 128];
            for &square in &squares {
                let place = usize::from(square.rank()) * size + usize::from(square.file());
                places[usize::from(rules.index_of(square))] =
                    turned(place, size * size, side) as u8;
            }
            places
        });
        Self { size, squares, indices, places }
    }

    pub fn actions(&self) -> usize {
        self.squares.len() * (self.squares.len() + 1) + 2
    }

    pub fn number(&self, choice: Choice, side: Color) -> usize {
        let count = self.squares.len();
        let index = |square| turned(self.indices[slot(square)].into(), count, side);
        match choice {
            Choice::Hop { from, to } => index(from) * count + index(to),
            Choice::Huff(square) => count * count + index(square),
            Choice::Demand => self.actions() - 2,
            Choice::Stop => self.actions() - 1,
        }
    }

    /// `number` is below [`Self::actions`].
    pub fn choice(&self, number: usize, side: Color) -> Choice {
        let count = self.squares.len();
        let square = |index| self.squares[turned(index, count, side)];
        match (number / count, number % count) {
            (from, to) if from < count => Choice::Hop { from: square(from), to: square(to) },
            (row, culprit) if row == count => Choice::Huff(square(culprit)),
            (_, 0) => Choice::Demand,
            _ => Choice::Stop,
        }
    }

    /// Draws a bitboard on each plane.
    pub fn draw(&self, sets: [u128; PLANES], side: Color, planes: &mut [u8]) {
        planes.fill(0);
        let places = &self.places[side];
        for (set, plane) in sets.into_iter().zip(planes.chunks_exact_mut(self.size * self.size)) {
            for (half, places) in [(set as u64, &places[..64]), ((set >> 64) as u64, &places[64..])]
            {
                half.indices().for_each(|bit| plane[usize::from(places[usize::from(bit)])] = 1);
            }
        }
    }
}

fn slot(square: Square) -> usize {
    usize::from(square.rank()) * EDGE + usize::from(square.file())
}

/// Counting backwards turns the board half round.
fn turned(index: usize, count: usize, side: Color) -> usize {
    if side == Color::White { index } else { count - 1 - index }
}

//! One bit layout for every board.
//!
//! Picture rows 13 squares wide, with a1 played on (boards where it is not are mirrored on the way
//! in). A chequered board keeps every other square, so a square's index is `(13 * rank + file) / 2`;
//! the full board keeps them all. Either way each direction is the same constant shift everywhere,
//! and a step off the edge lands on a bit that is no square.

use super::Bits;
use crate::Color;

const ROW: u8 = 13;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Geometry {
    Eight,
    Ten,
    Twelve,
    /// All 64 squares, played along ranks and files.
    Full,
}

/// Masks of one board, computed at compile time from its coordinates.
struct Masks {
    squares: u128,
    bottom_row: u128,
    top_row: u128,
    long_diagonal: u128,
}

impl Masks {
    const fn of(geometry: Geometry) -> Masks {
        let mut masks = Masks { squares: 0, bottom_row: 0, top_row: 0, long_diagonal: 0 };
        let size = geometry.size();
        let mut cell = 0;
        while cell < size * size {
            let (file, rank) = (cell % size, cell / size);
            if geometry.is_played_on(file, rank) {
                let bit = 1 << geometry.index(file, rank);
                masks.squares |= bit;
                masks.bottom_row |= if rank == 0 { bit } else { 0 };
                masks.top_row |= if rank == size - 1 { bit } else { 0 };
                masks.long_diagonal |= if rank == file { bit } else { 0 };
            }
            cell += 1;
        }
        masks
    }
}

impl Geometry {
    #[inline(always)]
    pub const fn size(self) -> u8 {
        match self {
            Geometry::Eight | Geometry::Full => 8,
            Geometry::Ten => 10,
            Geometry::Twelve => 12,
        }
    }

    /// Whether a `u64` holds the board.
    #[inline(always)]
    pub const fn is_narrow(self) -> bool {
        matches!(self, Geometry::Eight | Geometry::Ten)
    }

    #[inline(always)]
    pub const fn is_chequered(self) -> bool {
        !matches!(self, Geometry::Full)
    }

    pub const fn is_played_on(self, file: u8, rank: u8) -> bool {
        !self.is_chequered() || (file + rank).is_multiple_of(2)
    }

    #[inline(always)]
    pub const fn index(self, file: u8, rank: u8) -> u8 {
        (ROW * rank + file) >> self.is_chequered() as u8
    }

    /// The file and rank of a square's index.
    #[inline(always)]
    pub const fn coordinates(self, index: u8) -> (u8, u8) {
        let cell = index << self.is_chequered() as u8;
        (cell % ROW, cell / ROW)
    }

    /// The index of the last square. Turning the board round sends `index` to `last - index`.
    #[inline(always)]
    pub const fn last_index(self) -> u8 {
        self.index(self.size() - 1, self.size() - 1)
    }

    /// The same squares as the other player sees them.
    #[inline(always)]
    pub fn turned<B: Bits>(self, squares: B) -> B {
        squares.reversed().shift(i32::from(self.last_index()) + 1 - i32::from(B::WIDTH))
    }

    #[inline(always)]
    fn masks(self) -> &'static Masks {
        const MASKS: [Masks; 4] = [
            Masks::of(Geometry::Eight),
            Masks::of(Geometry::Ten),
            Masks::of(Geometry::Twelve),
            Masks::of(Geometry::Full),
        ];
        &MASKS[self as usize]
    }

    #[inline(always)]
    pub fn squares<B: Bits>(self) -> B {
        B::narrow(self.masks().squares)
    }

    #[inline(always)]
    pub fn crowning_row<B: Bits>(self, color: Color) -> B {
        B::narrow(match color {
            Color::White => self.masks().top_row,
            Color::Black => self.masks().bottom_row,
        })
    }

    #[inline(always)]
    pub fn long_diagonal<B: Bits>(self) -> B {
        B::narrow(self.masks().long_diagonal)
    }
}

/// A set of directions, each known by its shift.
#[derive(Clone, Copy)]
pub(super) struct Directions(u32);

impl Directions {
    pub const NONE: Directions = Directions(0);
    pub const DIAGONAL: Directions = Directions::of(6).or(Directions::of(7)).both_ways();
    pub const SIDEWAYS: Directions = Directions::of(1).both_ways();
    pub const STRAIGHT: Directions =
        Directions::of(ROW as i32).both_ways().or(Directions::SIDEWAYS);

    #[inline(always)]
    pub const fn of(shift: i32) -> Directions {
        Directions(1 << (15 + shift))
    }

    const fn both_ways(self) -> Directions {
        Directions(self.0 | self.0.reverse_bits() >> 1)
    }

    #[inline(always)]
    pub const fn or(self, other: Directions) -> Directions {
        Directions(self.0 | other.0)
    }

    #[inline(always)]
    pub const fn without(self, other: Directions) -> Directions {
        Directions(self.0 & !other.0)
    }

    #[inline(always)]
    pub const fn has(self, shift: i32) -> bool {
        self.0 & Directions::of(shift).0 != 0
    }

    /// Those that do not lead back towards a side's own edge.
    #[inline(always)]
    pub const fn not_backward(self, color: Color) -> Directions {
        let ahead = match color {
            Color::White => 0xffff_0000,
            Color::Black => 0x0000_7fff,
        };
        Directions(self.0 & (ahead | Directions::SIDEWAYS.0))
    }
}

/// Runs a block for each direction of a set, unrolled so that every shift is a constant.
macro_rules! each_direction {
    ($shift:ident in $set:expr => $body:block) => {{
        let set = $set;
        each_direction!(@unrolled set, $shift, $body, [6, 7, -6, -7, 1, -1, 13, -13]);
    }};
    (@unrolled $set:ident, $shift:ident, $body:block, [$($each:literal),*]) => {
        $(if $set.has($each) {
            let $shift: i32 = $each;
            $body
        })*
    };
}

pub(super) use each_direction;

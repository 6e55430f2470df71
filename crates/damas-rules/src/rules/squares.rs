//! Squares' numbers, names and places in a bitboard.

use super::Rules;
use super::rows::Notation;
use crate::raw::{Bits, Geometry};
use crate::{Square, SquareError, SquareName};

impl Rules {
    /// The squares that are played on, in the order of their numbers.
    ///
    /// ```
    /// # use damas_rules::*;
    /// assert_eq!(Rules::new(Variant::Turkish).squares().len(), 64);
    /// ```
    pub fn squares(&self) -> impl ExactSizeIterator<Item = Square> + use<> {
        let rules = *self;
        (0..self.square_count()).map(move |offset| rules.numbered(offset))
    }

    /// Whether a square is on the board and played on.
    #[inline]
    pub fn is_playable(&self, square: Square) -> bool {
        self.is_on_board(square)
            && self.forced_laws.geometry.is_played_on(self.unmirrored(square.file()), square.rank())
    }

    /// Whether squares are written as `c3` and not as numbers.
    pub fn is_algebraic(&self) -> bool {
        self.row().notation == Notation::Algebraic
    }

    /// A playable square's number, from 1. Algebraic variants count from the top left.
    pub fn square_number(&self, square: Square) -> Option<u8> {
        self.is_playable(square).then(|| {
            let (column, row) = self.seen_from_first_corner(square.file(), square.rank());
            row * self.squares_in_row() + column / (self.size() / self.squares_in_row()) + 1
        })
    }

    /// A square as this variant writes it: `14` or `c3`.
    ///
    /// ```
    /// # use damas_rules::*;
    /// let b2 = Square::new(1, 1).expect("it is on the board");
    /// assert_eq!(Rules::new(Variant::International).square_name(b2), "41");
    /// assert_eq!(Rules::new(Variant::Russian).square_name(b2), "b2");
    /// ```
    pub fn square_name(&self, square: Square) -> String {
        self.name_of(square).to_string()
    }

    /// Reads a number or an algebraic name, whichever the variant writes.
    ///
    /// ```
    /// # use damas_rules::*;
    /// let rules = Rules::default();
    /// assert_eq!(rules.parse_square("1")?, rules.parse_square("h1")?);
    /// assert!(rules.parse_square("33").is_err());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn parse_square(&self, text: &str) -> Result<Square, SquareError> {
        self.square(text.trim().parse()?)
    }

    /// The playable square that a name means on this board.
    #[inline(always)]
    pub fn square(&self, name: SquareName) -> Result<Square, SquareError> {
        match name {
            SquareName::Number(number) if (1..=self.square_count()).contains(&number) => {
                Ok(self.numbered(number - 1))
            }
            SquareName::Algebraic(square) if self.is_playable(square) => Ok(square),
            SquareName::Algebraic(square) if self.is_on_board(square) => {
                Err(SquareError::NotPlayedOn { square })
            }
            _ => Err(SquareError::OffBoard { name, last: self.square_count() }),
        }
    }

    pub(crate) fn name_of(&self, square: Square) -> SquareName {
        let number = if self.is_algebraic() { None } else { self.square_number(square) };
        number.map_or(SquareName::Algebraic(square), SquareName::Number)
    }

    #[doc(hidden)]
    #[inline]
    pub fn index_of(&self, square: Square) -> u8 {
        self.forced_laws.geometry.index(self.unmirrored(square.file()), square.rank())
    }

    #[doc(hidden)]
    #[inline]
    pub fn square_at(&self, index: u8) -> Square {
        let (file, rank) = self.forced_laws.geometry.coordinates(index);
        Square::at(self.unmirrored(file), rank)
    }

    /// A bitboard's squares, in the order of their numbers.
    pub(crate) fn squares_in(&self, set: u128) -> Vec<Square> {
        self.squares().filter(|&square| set.has(self.index_of(square))).collect()
    }

    #[inline]
    fn is_on_board(&self, square: Square) -> bool {
        square.file() < self.size() && square.rank() < self.size()
    }

    #[inline]
    fn unmirrored(&self, file: u8) -> u8 {
        if self.row().mirrored { (self.size() - 1).saturating_sub(file) } else { file }
    }

    #[inline]
    fn squares_in_row(&self) -> u8 {
        if self.forced_laws.geometry.is_chequered() { self.size() / 2 } else { self.size() }
    }

    #[inline]
    fn square_count(&self) -> u8 {
        self.size() * self.squares_in_row()
    }

    /// Swaps between (file, rank) and (column, row) counted from the corner where numbering starts.
    #[inline]
    fn seen_from_first_corner(self, across: u8, up: u8) -> (u8, u8) {
        let last = self.size() - 1;
        match self.row().notation {
            Notation::NumbersFromBottomRight => (last - across, up),
            Notation::NumbersFromTopLeft | Notation::Algebraic => (across, last - up),
        }
    }

    /// The square whose number is `offset + 1`.
    #[inline(always)]
    fn numbered(&self, offset: u8) -> Square {
        // Dividing by a constant is far quicker.
        let (row, column) = match self.forced_laws.geometry {
            Geometry::Eight => (offset / 4, offset % 4 * 2),
            Geometry::Ten => (offset / 5, offset % 5 * 2),
            Geometry::Twelve => (offset / 6, offset % 6 * 2),
            Geometry::Full => (offset / 8, offset % 8),
        };
        let at = |column| {
            let (file, rank) = self.seen_from_first_corner(column, row);
            Square::at(file, rank)
        };
        at(column + u8::from(!self.is_playable(at(column))))
    }
}

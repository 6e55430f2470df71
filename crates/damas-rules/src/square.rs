use std::fmt;
use std::str::FromStr;

use crate::excerpt;

/// A place on the board, counted from a1, White's near-left corner.
///
/// It displays algebraically. Numbers depend on the variant: see [`Rules::square_name`](crate::Rules::square_name).
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square(u8);

impl Square {
    const LARGEST_BOARD: u8 = 12;

    /// The square at a file and a rank, both from 0, or `None` beyond the largest board.
    pub const fn new(file: u8, rank: u8) -> Option<Square> {
        if file < Self::LARGEST_BOARD && rank < Self::LARGEST_BOARD {
            Some(Square::at(file, rank))
        } else {
            None
        }
    }

    pub(crate) const fn at(file: u8, rank: u8) -> Square {
        Square(rank << 4 | file)
    }

    /// The column, from 0 at White's left.
    pub const fn file(self) -> u8 {
        self.0 & 15
    }

    /// The row, from 0 on White's side.
    pub const fn rank(self) -> u8 {
        self.0 >> 4
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a' + self.file()), self.rank() + 1)
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// A square as somebody wrote it, before any board gives it a meaning.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum SquareName {
    /// `14`
    Number(u8),
    /// `f3`
    Algebraic(Square),
}

impl FromStr for SquareName {
    type Err = SquareError;

    fn from_str(text: &str) -> Result<Self, SquareError> {
        let name = match text.as_bytes() {
            [letter, digits @ ..] if letter.is_ascii_alphabetic() => small_number(digits)
                .and_then(|rank| {
                    Square::new(letter.to_ascii_lowercase() - b'a', rank.checked_sub(1)?)
                })
                .map(SquareName::Algebraic),
            digits => small_number(digits).map(SquareName::Number),
        };
        name.ok_or_else(|| SquareError::Unreadable { text: excerpt(text) })
    }
}

/// Unlike `str::parse`, takes no sign.
fn small_number(digits: &[u8]) -> Option<u8> {
    digits.first()?;
    digits.iter().try_fold(0u8, |number, digit| {
        digit.is_ascii_digit().then(|| number.checked_mul(10)?.checked_add(digit - b'0'))?
    })
}

impl fmt::Display for SquareName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            SquareName::Number(number) => number.fmt(f),
            SquareName::Algebraic(square) => square.fmt(f),
        }
    }
}

/// Why a text names no square of the board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message explains its fields")]
pub enum SquareError {
    #[error("{text:?} is not a square")]
    Unreadable { text: String },
    #[error("square {name} is not on this board, whose squares run from 1 to {last}")]
    OffBoard { name: SquareName, last: u8 },
    #[error("{square} is of the colour that is not played on")]
    NotPlayedOn { square: Square },
}

use std::fmt;
use std::str::FromStr;

use smallvec::SmallVec;

use crate::{SquareError, SquareName, excerpt};

/// A move as somebody wrote it. [`Position::resolve`](crate::Position::resolve) finds what it means.
///
/// Squares are joined by `-`, or for a capture by `x`, `×` or `:`.
///
/// ```
/// let text: damas_rules::MoveText = "C3:e5".parse()?;
/// assert_eq!(text.to_string(), "c3xe5");
/// # Ok::<(), damas_rules::MoveTextError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct MoveText {
    squares: SmallVec<[SquareName; 8]>,
    is_capture: bool,
}

/// Why a text is not a move.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message explains its fields")]
pub enum MoveTextError {
    #[error("{text:?} is not a move: write it as 10-14 or 1x10x19")]
    Unreadable { text: String },
    #[error("a move names at most {} squares", MoveText::MOST_SQUARES)]
    TooLong,
    #[error(transparent)]
    Square(#[from] SquareError),
}

impl MoveText {
    /// More squares than the longest capture on any board has.
    pub const MOST_SQUARES: usize = 80;

    /// A move through two or more squares, written as a capture or with hyphens.
    pub fn new(
        squares: impl IntoIterator<Item = SquareName>,
        is_capture: bool,
    ) -> Result<MoveText, MoveTextError> {
        let text = MoveText::naming(squares.into_iter().take(Self::MOST_SQUARES + 1), is_capture);
        match text.squares.len() {
            0 | 1 => Err(MoveTextError::Unreadable { text: text.to_string() }),
            2..=Self::MOST_SQUARES => Ok(text),
            _ => Err(MoveTextError::TooLong),
        }
    }

    /// A move written as its two ends.
    #[inline]
    pub fn between(from: SquareName, to: SquareName, is_capture: bool) -> MoveText {
        let mut squares = [to; 8];
        squares[0] = from;
        MoveText { squares: SmallVec::from_buf_and_len(squares, 2), is_capture }
    }

    pub(crate) fn naming(squares: impl Iterator<Item = SquareName>, is_capture: bool) -> MoveText {
        MoveText { squares: squares.collect(), is_capture }
    }

    /// The squares named, at least two.
    #[inline]
    pub fn squares(&self) -> &[SquareName] {
        &self.squares
    }

    /// Whether it was written with a capture sign. A hyphen may stand for a capture too.
    #[inline]
    pub fn is_capture(&self) -> bool {
        self.is_capture
    }
}

impl FromStr for MoveText {
    type Err = MoveTextError;

    fn from_str(text: &str) -> Result<Self, MoveTextError> {
        let is_capture_sign = |sign: char| matches!(sign, 'x' | 'X' | '×' | ':');
        let is_sign = |sign: char| is_capture_sign(sign) || matches!(sign, '-' | '–');
        let parts = text.split(is_sign).map(str::trim).take(Self::MOST_SQUARES + 1);
        if !text.contains(is_sign) || parts.clone().any(str::is_empty) {
            return Err(MoveTextError::Unreadable { text: excerpt(text) });
        }
        let squares: SmallVec<[SquareName; 8]> = parts.map(str::parse).collect::<Result<_, _>>()?;
        MoveText::new(squares, text.contains(is_capture_sign))
    }
}

impl fmt::Display for MoveText {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, square) in self.squares.iter().enumerate() {
            if index > 0 {
                f.write_str(if self.is_capture { "x" } else { "-" })?;
            }
            write!(f, "{square}")?;
        }
        Ok(())
    }
}

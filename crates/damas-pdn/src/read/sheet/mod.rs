//! A game as it is written, before any rules give its moves a meaning.

mod commands;
mod items;
mod margins;
mod parser;
mod prose;

use std::borrow::Cow;
use std::fmt;
use std::ops::Range;
use std::time::Duration;

use damas_rules::{ByColor, MoveText, SquareName};
pub use margins::skip_to_header;
pub use parser::parse;

use super::error::Located;
pub use super::lexer::Written;
use crate::{Glyph, Tags};

#[derive(Default)]
pub struct Sheet {
    /// Where the game begins.
    pub line: u64,
    pub tags: Tags,
    pub fen_line: Option<u64>,
    pub items: Vec<Item>,
    pub scores: Scores,
    /// Whether a score or `*` ends the moves.
    pub is_terminated: bool,
    /// The game as it is written.
    pub text: String,
    /// The first fault of syntax.
    pub fault: Option<Located>,
}

/// What is said of the result outside the tags.
#[derive(Default)]
pub struct Scores {
    /// The score of a heading such as "Ana - Luis 2-0".
    pub heading: Option<String>,
    /// "White wins", after the moves.
    pub words: Option<String>,
    /// The score that ends the moves.
    pub closing: Option<String>,
}

pub struct Item {
    pub line: u64,
    /// The latest move number that was written, or 0.
    pub number: u32,
    pub token: Token,
}

pub enum Token {
    Move(Written),
    Huff(SquareName),
    /// With the move that it undid, unless that is written as a move before it.
    Demand(Option<MoveText>),
    SetUp(String),
    /// The next `length` items are a variation, written at `span` of the sheet's text.
    Variation {
        length: usize,
        span: Range<usize>,
    },
    Glyph(Glyph),
    Clock(ByColor<Option<Duration>>),
    Comment(String),
    /// Words outside braces.
    Prose(String),
    BadTag(String),
    Unreadable(String),
    MissingMove,
}

impl Token {
    /// Whether it changes the position.
    pub fn is_step(&self) -> bool {
        matches!(self, Token::Move(_) | Token::Huff(_) | Token::Demand(_) | Token::SetUp(_))
    }

    pub fn written(&self) -> Option<&Written> {
        if let Token::Move(written) = self { Some(written) } else { None }
    }
}

impl Sheet {
    pub fn first_move(&self) -> Option<&Written> {
        line_of(&self.items).find_map(|(item, _)| item.token.written())
    }
}

/// A line's own items, each with all that comes after it. Its variations' items are passed over.
pub fn line_of(mut items: &[Item]) -> impl Iterator<Item = (&Item, &[Item])> {
    std::iter::from_fn(move || {
        let (item, after) = items.split_first()?;
        items = match item.token {
            Token::Variation { length, .. } => &after[length..],
            _ => after,
        };
        Some((item, after))
    })
}

impl Written {
    /// `None` if it names no origin.
    #[inline]
    pub fn text(&self) -> Option<Cow<'_, MoveText>> {
        match *self {
            Written::Ends { from, to, is_capture } => Some(Cow::Owned(MoveText::between(
                SquareName::Number(from),
                SquareName::Number(to),
                is_capture,
            ))),
            Written::Squares(ref text) => Some(Cow::Borrowed(text)),
            Written::FromFile { .. } => None,
        }
    }

    #[inline]
    pub fn has_capture_sign(&self) -> bool {
        match self {
            Written::Ends { is_capture, .. } => *is_capture,
            Written::Squares(text) => text.is_capture(),
            Written::FromFile { .. } => false,
        }
    }

    pub fn is_algebraic(&self) -> bool {
        match self {
            Written::Ends { .. } => false,
            Written::Squares(text) => matches!(text.squares()[0], SquareName::Algebraic(_)),
            Written::FromFile { .. } => true,
        }
    }
}

impl fmt::Display for Written {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Written::FromFile { file, end } => write!(f, "{}{end}", char::from(b'a' + file)),
            _ => self.text().map_or(Ok(()), |text| text.fmt(f)),
        }
    }
}

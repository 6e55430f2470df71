//! The messages of DXP (DamExchange), version 1, by which International programs play each other.
//!
//! Each is a letter and fields of fixed width, and on the wire ends with a zero byte.

use std::fmt;

use damas_rules::{Color, Move, Position, Rules, SetupError, Variant};

use crate::{PositionError, find_move, position_text, read_position};

pub const USUAL_PORT: u16 = 27_531;
const NAME_WIDTH: usize = 32;
const SQUARES: usize = 50;

pub fn rules() -> Rules {
    Rules::new(Variant::International)
}

#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    Request(Request),
    /// The answer to a request. Code 0 accepts it.
    Answer {
        name: String,
        code: u8,
    },
    Move(WireMove),
    End {
        claim: Claim,
        is_last: bool,
    },
    /// Asks to go back to a move, counted from 1, with that side to play it.
    TakeBack {
        number: usize,
        turn: Color,
    },
    /// Code 0 accepts it.
    TakeBackAnswer {
        code: u8,
    },
    Chat(String),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Request {
    pub name: String,
    pub follower: Color,
    /// Each side's. Some programs write tenths, and some 0 for no clock.
    pub minutes: f64,
    /// What that time is for. 0 is the whole game.
    pub moves: u16,
    pub start: Position,
}

/// How the sender says that the game ended for them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Claim {
    Unknown,
    Lost,
    Drawn,
    Won,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WireMove {
    seconds: u64,
    /// The origin, the end and the captured pieces.
    squares: Vec<u8>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BadMessage {
    UnknownKind,
    /// It ends after so many characters, within a field.
    Short {
        length: usize,
    },
    /// Counted from 1: where a field begins that cannot be read, or more than belongs.
    Field {
        column: usize,
    },
    Version,
    Setup(SetupError),
}

impl WireMove {
    pub fn of(played: &Move, seconds: u64) -> Self {
        let number = |&square| rules().square_number(square);
        let mut captured: Vec<_> = played.captured().iter().filter_map(number).collect();
        captured.sort_unstable();
        let ends = [played.origin(), played.end()];
        Self { seconds, squares: ends.iter().filter_map(number).chain(captured).collect() }
    }

    /// The legal move that it means.
    pub fn resolve(&self, position: &Position) -> Option<Move> {
        let found = find_move(position, &self.to_string());
        found.filter(|played| played.captured().len() + 2 == self.squares.len())
    }
}

impl fmt::Display for WireMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let numbers: Vec<_> = self.squares.iter().map(u8::to_string).collect();
        f.write_str(&numbers.join(if numbers.len() > 2 { "x" } else { "-" }))
    }
}

impl Message {
    /// From the bytes before a zero.
    pub fn read(bytes: &[u8]) -> Result<Self, BadMessage> {
        let mut fields = Fields { bytes, at: 1 };
        let message = match bytes.first() {
            Some(b'C') => return Ok(Self::Chat(String::from_utf8_lossy(&bytes[1..]).into_owned())),
            Some(b'R') => Self::Request(fields.request()?),
            Some(b'A') => Self::Answer { name: fields.name()?, code: fields.number(1)? },
            Some(b'M') => Self::Move(fields.wire_move()?),
            Some(b'E') => Self::End {
                claim: fields
                    .choice(b"0123", [Claim::Unknown, Claim::Lost, Claim::Drawn, Claim::Won])?,
                is_last: fields.choice(b"01", [false, true])?,
            },
            Some(b'B') => Self::TakeBack { number: fields.number(3)?, turn: fields.side()? },
            Some(b'K') => Self::TakeBackAnswer { code: fields.number(1)? },
            _ => return Err(BadMessage::UnknownKind),
        };
        let is_all = bytes[fields.at..].trim_ascii().is_empty();
        if is_all { Ok(message) } else { Err(BadMessage::Field { column: fields.at + 1 }) }
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letter = |side| if side == Color::White { 'W' } else { 'Z' };
        match self {
            Self::Request(Request { name, follower, minutes, moves, start }) => {
                let side = letter(*follower);
                write!(f, "R01{name:NAME_WIDTH$.NAME_WIDTH$}{side}{minutes:03}{moves:03}")?;
                if *start == Position::start(rules()) {
                    return f.write_str("A");
                }
                write!(f, "B{}", position_text(start).replace('b', "z").replace('B', "Z"))
            }
            Self::Answer { name, code } => write!(f, "A{name:NAME_WIDTH$.NAME_WIDTH$}{code}"),
            Self::Move(WireMove { seconds, squares }) => {
                let (ends, captured) = squares.split_at(2);
                write!(
                    f,
                    "M{:04}{:02}{:02}{:02}",
                    seconds.min(&9999),
                    ends[0],
                    ends[1],
                    captured.len()
                )?;
                captured.iter().try_for_each(|square| write!(f, "{square:02}"))
            }
            Self::End { claim, is_last } => write!(f, "E{}{}", *claim as u8, u8::from(*is_last)),
            Self::TakeBack { number, turn } => write!(f, "B{number:03}{}", letter(*turn)),
            Self::TakeBackAnswer { code } => write!(f, "K{code}"),
            Self::Chat(text) => write!(f, "C{text}"),
        }
    }
}

struct Fields<'a> {
    bytes: &'a [u8],
    at: usize,
}

impl Fields<'_> {
    fn next<T>(
        &mut self,
        width: usize,
        read: impl FnOnce(&[u8]) -> Option<T>,
    ) -> Result<T, BadMessage> {
        let field = self.bytes.get(self.at..self.at + width);
        let value = read(field.ok_or(BadMessage::Short { length: self.bytes.len() })?);
        let value = value.ok_or(BadMessage::Field { column: self.at + 1 })?;
        self.at += width;
        Ok(value)
    }

    fn number<N: std::str::FromStr>(&mut self, width: usize) -> Result<N, BadMessage> {
        self.next(width, |field| {
            let text = str::from_utf8(field).ok()?.trim();
            text.bytes()
                .all(|byte| byte.is_ascii_digit() || byte == b'.')
                .then(|| text.parse().ok())?
        })
    }

    fn choice<T: Copy, const N: usize>(
        &mut self,
        letters: &[u8; N],
        values: [T; N],
    ) -> Result<T, BadMessage> {
        self.next(1, |field| Some(values[letters.iter().position(|letter| *letter == field[0])?]))
    }

    fn side(&mut self) -> Result<Color, BadMessage> {
        self.choice(b"WZ", Color::ALL)
    }

    fn name(&mut self) -> Result<String, BadMessage> {
        self.next(NAME_WIDTH, |field| Some(String::from_utf8_lossy(field).trim().to_owned()))
    }

    fn request(&mut self) -> Result<Request, BadMessage> {
        if self.number::<u8>(2)? != 1 {
            return Err(BadMessage::Version);
        }
        Ok(Request {
            name: self.name()?,
            follower: self.side()?,
            minutes: self.number(3)?,
            moves: self.number(3)?,
            start: match self.choice(b"AB", [false, true])? {
                false => Position::start(rules()),
                true => self.position()?,
            },
        })
    }

    fn position(&mut self) -> Result<Position, BadMessage> {
        let column = self.at + 1;
        let mut text = String::from(self.choice(b"WZ", ['W', 'B'])?);
        for _ in 0..SQUARES {
            text.push(self.choice(b"ewzWZ", ['e', 'w', 'b', 'W', 'B'])?);
        }
        read_position(rules(), &text).map_err(|error| match error {
            PositionError::Setup(error) => BadMessage::Setup(error),
            _ => BadMessage::Field { column },
        })
    }

    fn wire_move(&mut self) -> Result<WireMove, BadMessage> {
        let seconds = self.number(4)?;
        let mut squares = vec![self.number(2)?, self.number(2)?];
        for _ in 0..self.number::<u8>(2)? {
            squares.push(self.number(2)?);
        }
        Ok(WireMove { seconds, squares })
    }
}

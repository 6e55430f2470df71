use std::{fmt, io};

use damas_rules::{FenError, IllegalAction, Rules, RulesError};

use crate::Record;

/// Why a game could not be read, and where.
#[derive(Debug)]
pub struct ReadError(pub(super) Box<Details>);

#[derive(Debug)]
pub(super) struct Details {
    pub game: u64,
    pub line: u64,
    pub fault: Fault,
    pub rules: Option<Rules>,
    pub partial: Option<Record>,
}

impl ReadError {
    pub(super) fn new(game: u64, line: u64, fault: Fault) -> ReadError {
        ReadError(Box::new(Details { game, line, fault, rules: None, partial: None }))
    }

    /// The game's place in the file, from 1.
    pub fn game(&self) -> u64 {
        self.0.game
    }

    /// The line of the file on which the fault lies, from 1.
    pub fn line(&self) -> u64 {
        self.0.line
    }

    /// What is wrong.
    pub fn fault(&self) -> &Fault {
        &self.0.fault
    }

    /// The rules by which the game was judged, if it came to that.
    pub fn rules(&self) -> Option<&Rules> {
        self.0.rules.as_ref()
    }

    /// The tags and the main line as far as the fault, if the starting position was sound.
    ///
    /// ```
    /// let error = "1. 32-28 19-23 2. 31-27".parse::<damas_pdn::Record>().unwrap_err();
    /// assert_eq!((error.line(), error.partial().unwrap().plies()), (1, 2));
    /// ```
    pub fn partial(&self) -> Option<&Record> {
        self.0.partial.as_ref()
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !self.fault().concerns_the_file() {
            write!(f, "game {}, line {}: ", self.game(), self.line())?;
        }
        self.fault().fmt(f)
    }
}

impl std::error::Error for ReadError {}

/// What is wrong with a game, or with the whole file.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message explains its fields")]
pub enum Fault {
    #[error(transparent)]
    Io(io::Error),
    #[error("this is not text, so it cannot be PDN")]
    Binary,
    #[error("there is no game or position in this text")]
    NoGames,
    #[error("{0}")]
    Exceeded(Limit),
    #[error("a comment opens with {{ and never closes")]
    UnclosedComment,
    #[error("a variation opens with ( and never closes")]
    UnclosedVariation,
    #[error("{text:?} is not a tag such as [Event \"name\"]")]
    BadTag { text: String },
    #[error("{text:?} is not a move")]
    Unreadable { text: String },
    #[error("GameType {text:?} is not a game that can be played here")]
    UnknownGameType { text: String },
    #[error(transparent)]
    HouseRules(RulesError),
    #[error(transparent)]
    Fen(FenError),
    #[error("move {number}, {text}: {cause}")]
    Illegal { number: usize, text: String, cause: IllegalAction },
    #[error("move {number}, {text}: no legal move fits")]
    NoSuchMove { number: usize, text: String },
}

impl Fault {
    /// Whether the fault lies with the file and not with one game. Nothing is read after it.
    pub fn concerns_the_file(&self) -> bool {
        matches!(self, Fault::Io(_) | Fault::Binary | Fault::NoGames)
    }
}

/// A bound on one game, which keeps time and memory in proportion to any input.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Limit {
    /// Bytes of text.
    Bytes,
    /// Tags.
    Tags,
    /// Moves, comments and other items, those of variations included.
    Items,
    /// Variations within variations.
    Nesting,
    /// Moves tried in vain, to settle ambiguous captures and doubtful variations.
    Guesses,
}

impl Limit {
    /// The most that a game may have.
    pub const fn most(self) -> usize {
        match self {
            Limit::Bytes => 2 << 20,
            Limit::Tags => 500,
            Limit::Items => 100_000,
            Limit::Nesting => 200,
            Limit::Guesses => 20_000,
        }
    }
}

impl fmt::Display for Limit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let what = match self {
            Limit::Bytes => "bytes",
            Limit::Tags => "tags",
            Limit::Items => "moves and comments",
            Limit::Nesting => "variations within one another",
            Limit::Guesses => "ways to read its ambiguous moves",
        };
        write!(f, "the game has more than {} {what}", self.most())
    }
}

/// A fault and its line.
#[derive(Debug)]
pub(super) struct Located {
    pub line: u64,
    pub fault: Fault,
}

/// The start of somebody's text, short enough to quote.
pub(super) fn excerpt(text: &str) -> String {
    const LONGEST: usize = 40;
    let mut letters = text.chars();
    let start = letters.by_ref().take(LONGEST).collect::<String>();
    if letters.next().is_some() { start + "…" } else { start }
}

use std::fmt;
use std::str::FromStr;

use crate::{Color, excerpt};

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Outcome {
    /// `None` for a draw.
    pub winner: Option<Color>,
    /// The rule that ended it.
    pub reason: Reason,
}

/// Why a game ended. A [`Game`](crate::Game) never ends by agreement, resignation or time: those are its players' to record.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Reason {
    /// A side has no pieces.
    NoPieces,
    /// The side to move has no move.
    Blocked,
    /// Neither side has a move, which draws in Deluxe.
    BothBlocked,
    /// The players agreed to a draw.
    Agreement,
    /// A player resigned.
    Resignation,
    /// A player's clock ran out.
    Time,
    /// A position came about too often.
    Repetition,
    /// Too many moves passed without progress.
    MoveLimit,
    /// A man was crowned, in Breakthrough.
    FirstKing,
    /// Neither side has enough to win with.
    Material,
}

impl Reason {
    /// Every reason.
    pub const ALL: &'static [Reason] = {
        use Reason::*;
        &[
            NoPieces,
            Blocked,
            BothBlocked,
            Agreement,
            Resignation,
            Time,
            Repetition,
            MoveLimit,
            FirstKing,
            Material,
        ]
    };

    /// The name that JSON uses, such as `no-pieces`.
    pub const fn name(self) -> &'static str {
        match self {
            Reason::NoPieces => "no-pieces",
            Reason::Blocked => "blocked",
            Reason::BothBlocked => "both-blocked",
            Reason::Agreement => "agreement",
            Reason::Resignation => "resignation",
            Reason::Time => "time",
            Reason::Repetition => "repetition",
            Reason::MoveLimit => "move-limit",
            Reason::FirstKing => "first-king",
            Reason::Material => "material",
        }
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for Reason {
    type Err = UnknownReason;

    fn from_str(name: &str) -> Result<Self, UnknownReason> {
        Reason::ALL
            .iter()
            .copied()
            .find(|reason| reason.name() == name)
            .ok_or_else(|| UnknownReason { name: excerpt(name) })
    }
}

/// A name that no [`Reason`] has.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("no game ends by {name:?}")]
#[non_exhaustive]
pub struct UnknownReason {
    /// What was asked for.
    pub name: String,
}

//! Why a command was not carried out.

use damas_rules::IllegalAction;

#[derive(Clone, Debug, thiserror::Error)]
pub enum Refusal {
    #[error(transparent)]
    Illegal(#[from] IllegalAction),
    #[error("it is the other side's turn")]
    NotYourTurn,
    #[error("this seat may not do that in this game")]
    NotAllowed,
    #[error("the game is over")]
    GameOver,
    #[error("the game has too many events")]
    GameTooLong,
    #[error("there is no offer to answer")]
    NoOffer,
    #[error("an offer already stands")]
    AlreadyOffered,
    #[error("there is nothing to take back")]
    NothingToUndo,
    #[error("the clock cannot be changed so")]
    BadClock,
}

impl Refusal {
    /// A stable name. The catalogue words all but `illegal-action` as `table-<code>`.
    pub fn code(&self) -> &'static str {
        match self {
            Self::Illegal(_) => "illegal-action",
            Self::NotYourTurn => "not-your-turn",
            Self::NotAllowed => "not-allowed",
            Self::GameOver => "game-over",
            Self::GameTooLong => "game-too-long",
            Self::NoOffer => "no-offer",
            Self::AlreadyOffered => "already-offered",
            Self::NothingToUndo => "nothing-to-undo",
            Self::BadClock => "bad-clock",
        }
    }
}

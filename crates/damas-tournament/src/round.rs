//! Boards and their results.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::PlayerId;

/// Its boards in order, byes last.
pub type Round = Vec<Pairing>;

pub(crate) const WIN: u32 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum BoardResult {
    White,
    Draw,
    Black,
    /// White wins, since Black did not play.
    WhiteByForfeit,
    BlackByForfeit,
    DoubleForfeit,
    Bye,
}

impl BoardResult {
    /// Whether there was a game. Only then do colours and wins count.
    pub fn was_played(self) -> bool {
        matches!(self, Self::White | Self::Draw | Self::Black)
    }

    /// White's points and Black's. What a bye is worth depends on the system.
    pub(crate) fn points(self) -> [u32; 2] {
        match self {
            Self::White | Self::WhiteByForfeit => [WIN, 0],
            Self::Draw => [WIN / 2; 2],
            Self::Black | Self::BlackByForfeit => [0, WIN],
            Self::DoubleForfeit | Self::Bye => [0, 0],
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pairing {
    pub white: PlayerId,
    /// `None` in a bye.
    pub black: Option<PlayerId>,
    /// The organiser's word, which prevails.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub entered: Option<BoardResult>,
    /// The id of its game on screens.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub game: Option<String>,
    /// The id of a game that an unfinished load of an archive has yet to bring.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub awaited_game: Option<String>,
    /// How its game ended.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reported: Option<BoardResult>,
}

impl Pairing {
    pub(crate) fn new(white: PlayerId, black: Option<PlayerId>) -> Self {
        Self { white, black, entered: None, game: None, awaited_game: None, reported: None }
    }

    pub fn result(&self) -> Option<BoardResult> {
        if self.black.is_none() { Some(BoardResult::Bye) } else { self.entered.or(self.reported) }
    }

    pub fn players(&self) -> impl Iterator<Item = PlayerId> + use<> {
        [self.white].into_iter().chain(self.black)
    }

    pub fn seats(&self, player: PlayerId) -> bool {
        self.players().any(|seated| seated == player)
    }
}

//! The draws of a set of rules, as data.

use super::Rules;
use crate::raw::{Goal, MaterialDraw};

/// One way in which a game is drawn without an agreement. Moves are by each side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each rule explains its fields")]
pub enum DrawRule {
    /// Neither side has a move.
    BothBlocked,
    /// This occurrence of a position, with the same side to move.
    Repetition { occurrence: u8 },
    /// So many moves with no capture and no man moved.
    QuietMoves { moves: u8 },
    /// So many moves from when an ending arises.
    Ending { ending: Ending, moves: u8 },
    /// One piece each, unless a capture is on.
    OnePieceEach,
    /// King against king, unless a capture is on or cannot be avoided.
    KingAgainstKing,
}

/// Material that starts a count. "Against a king" is against one lone king, and "pieces" include a king.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Ending {
    /// One or two pieces against a king.
    UpToTwoPiecesAgainstKing,
    /// Two kings against a king.
    TwoKingsAgainstKing,
    /// Three pieces against a king.
    ThreePiecesAgainstKing,
    /// Three pieces against a king, for as long as it is alone on the long diagonal.
    ThreePiecesAgainstKingOnLongDiagonal,
    /// Three kings against a king.
    ThreeKingsAgainstKing,
    /// The Spanish "forzosa": three kings against a king, from when one reaches the long diagonal.
    ThreeKingsOnLongDiagonalAgainstKing,
    /// Three or more kings, and any men, against a king.
    ThreeOrMoreKingsAgainstKing,
    /// Both sides have kings. A crowning starts the count again.
    KingsOnBothSides {
        /// The fewest pieces on the board.
        fewest: u32,
        /// The most pieces on the board.
        most: u32,
    },
}

impl Ending {
    /// Whether its count, once begun, runs to the end of the game, through captures too.
    #[inline(always)]
    pub const fn runs_on(self) -> bool {
        matches!(
            self,
            Ending::UpToTwoPiecesAgainstKing
                | Ending::ThreePiecesAgainstKing
                | Ending::ThreeKingsOnLongDiagonalAgainstKing
        )
    }

    const fn name(self) -> &'static str {
        match self {
            Ending::UpToTwoPiecesAgainstKing => "up-to-two-pieces",
            Ending::TwoKingsAgainstKing => "two-kings",
            Ending::ThreePiecesAgainstKing => "three-pieces",
            Ending::ThreePiecesAgainstKingOnLongDiagonal => "king-on-long-diagonal",
            Ending::ThreeKingsAgainstKing => "three-kings",
            Ending::ThreeKingsOnLongDiagonalAgainstKing => "forzosa",
            Ending::ThreeOrMoreKingsAgainstKing => "three-or-more-kings",
            Ending::KingsOnBothSides { .. } => "kings-on-both-sides",
        }
    }
}

impl DrawRule {
    /// A name for its kind, or for its ending, such as `quiet-moves` or `forzosa`.
    pub const fn name(self) -> &'static str {
        match self {
            DrawRule::BothBlocked => "both-blocked",
            DrawRule::Repetition { .. } => "repetition",
            DrawRule::QuietMoves { .. } => "quiet-moves",
            DrawRule::Ending { ending, .. } => ending.name(),
            DrawRule::OnePieceEach => "one-piece-each",
            DrawRule::KingAgainstKing => "king-against-king",
        }
    }
}

impl Rules {
    /// Every draw that needs no agreement. Counts run side by side, and the first to run out draws.
    ///
    /// ```
    /// use damas_rules::{DrawRule, Rules, Variant};
    ///
    /// assert_eq!(
    ///     Rules::new(Variant::Italian).draw_rules(),
    ///     [DrawRule::Repetition { occurrence: 4 }, DrawRule::QuietMoves { moves: 40 }]
    /// );
    /// ```
    pub fn draw_rules(&self) -> Vec<DrawRule> {
        let draws = self.draws();
        let general = [
            (self.goal() == Goal::LastToMoveUnlessBothBlocked).then_some(DrawRule::BothBlocked),
            draws.repetitions.map(|occurrence| DrawRule::Repetition { occurrence }),
            draws.quiet_plies.map(|plies| DrawRule::QuietMoves { moves: plies / 2 }),
        ];
        let endings = draws.endings.iter();
        let material = draws.material.map(|material| match material {
            MaterialDraw::OnePieceEach => DrawRule::OnePieceEach,
            MaterialDraw::KingAgainstKing => DrawRule::KingAgainstKing,
        });
        (general.into_iter().flatten())
            .chain(endings.map(|&(ending, plies)| DrawRule::Ending { ending, moves: plies / 2 }))
            .chain(material)
            .collect()
    }
}

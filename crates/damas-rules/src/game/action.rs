use crate::{Move, Rules, Square};

/// What a player does on the board.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Action {
    /// A step or a capture.
    Move(Move),
    /// Removes a piece that should have captured (soplar).
    Huff(Square),
    /// Takes back a move that missed a capture, and obliges its player to capture (obligar a comer).
    Demand,
}

impl Action {
    pub(super) const HUFF: &str = "huff:";
    pub(super) const DEMAND: &str = "demand";

    /// `10-14`, `1x10x19`, `huff:14` or `demand`, as [`Game::parse_action`](crate::Game::parse_action) reads them.
    pub fn notation(&self, rules: &Rules) -> String {
        match self {
            Action::Move(played) => played.notation(rules),
            Action::Huff(square) => format!("{}{}", Self::HUFF, rules.name_of(*square)),
            Action::Demand => Self::DEMAND.to_owned(),
        }
    }

    /// The move, if it is one.
    pub fn as_move(&self) -> Option<&Move> {
        match self {
            Action::Move(played) => Some(played),
            Action::Huff(_) | Action::Demand => None,
        }
    }
}

impl From<Move> for Action {
    fn from(played: Move) -> Action {
        Action::Move(played)
    }
}

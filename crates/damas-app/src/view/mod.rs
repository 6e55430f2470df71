//! From games and positions to the protocol's types.

mod game;
mod position;
mod rules;

use damas_rules::{ByColor, Color, Piece, Role, Rules, Square};
pub(crate) use game::{company, game, summary, timestamp, update};
pub use position::{entry, outcome, pieces, position, route, setting, standing, state};
pub use rules::{board, rules, rules_options, variants};

use crate::protocol::{PieceKind, Side, Sides};

pub fn square_names(rules: &Rules, squares: &[Square]) -> Vec<String> {
    squares.iter().map(|&square| rules.square_name(square)).collect()
}

impl From<Color> for Side {
    fn from(color: Color) -> Self {
        match color {
            Color::White => Self::White,
            Color::Black => Self::Black,
        }
    }
}

impl From<Side> for Color {
    fn from(side: Side) -> Self {
        match side {
            Side::White => Self::White,
            Side::Black => Self::Black,
        }
    }
}

impl<T> From<ByColor<T>> for Sides<T> {
    fn from(ByColor { white, black }: ByColor<T>) -> Self {
        Self { white, black }
    }
}

impl From<Piece> for PieceKind {
    fn from(piece: Piece) -> Self {
        match (piece.color, piece.role) {
            (Color::White, Role::Man) => Self::WhiteMan,
            (Color::White, Role::King) => Self::WhiteKing,
            (Color::Black, Role::Man) => Self::BlackMan,
            (Color::Black, Role::King) => Self::BlackKing,
        }
    }
}

impl From<PieceKind> for Piece {
    fn from(kind: PieceKind) -> Self {
        let (color, role) = match kind {
            PieceKind::WhiteMan => (Color::White, Role::Man),
            PieceKind::WhiteKing => (Color::White, Role::King),
            PieceKind::BlackMan => (Color::Black, Role::Man),
            PieceKind::BlackKing => (Color::Black, Role::King),
        };
        Self { color, role }
    }
}

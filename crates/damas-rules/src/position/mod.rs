mod diagnose;
mod fen;
mod packed;
mod resolve;
mod routes;

use std::fmt;

pub use fen::FenError;
pub use packed::PackedPosition;
pub use routes::TooManyRoutes;
pub(crate) use routes::one_route_each;

use crate::raw::{self, Bits, Board};
use crate::{ByColor, Color, Move, Piece, Role, Rules, Square, SquareError, SquareName};

/// The pieces on a board and the side to move, under some [`Rules`].
///
/// ```
/// use damas_rules::{Position, Rules};
///
/// let position = Position::from_fen(Rules::default(), "W:W1,8:B5,12,14")?;
/// let capture = position.resolve(&"1x19".parse()?)?;
/// assert_eq!(capture.notation(position.rules()), "1x10x19");
/// assert_eq!(position.play(&capture).fen(), "B:W8,19:B12");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position {
    rules: Rules,
    board: Board<u128>,
}

/// Why some pieces make no position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message explains its fields")]
pub enum SetupError {
    #[error("there are no pieces")]
    NoPieces,
    #[error("{square} is listed twice")]
    SquareTwice { square: Square },
    #[error("the man on {square} stands uncrowned on his crowning row")]
    UncrownedMan { square: Square },
    #[error(transparent)]
    Square(#[from] SquareError),
    #[error(transparent)]
    TooManyRoutes(#[from] TooManyRoutes),
}

impl Position {
    /// The position in which a game begins.
    ///
    /// ```
    /// # use damas_rules::*;
    /// assert_eq!(Position::start(Variant::Canadian.into()).pieces().count(), 60);
    /// ```
    pub fn start(rules: Rules) -> Position {
        let geometry = rules.forced_laws().geometry;
        let on_starting_ranks =
            |index: &u8| rules.starting_ranks().contains(&geometry.coordinates(*index).1);
        let white = geometry
            .squares::<u128>()
            .indices()
            .filter(on_starting_ranks)
            .fold(0, |set, index| set | u128::only(index));
        Position {
            rules,
            board: Board::new(
                ByColor { white, black: geometry.turned(white) },
                0,
                rules.first_mover(),
            ),
        }
    }

    /// A position set up piece by piece. One side may have none, which is a finished game.
    ///
    /// ```
    /// # use damas_rules::*;
    /// let rules = Rules::default();
    /// let king = Piece { color: Color::White, role: Role::King };
    /// let man = Piece { color: Color::Black, role: Role::Man };
    /// let pieces = [(rules.parse_square("14")?, king), (rules.parse_square("32")?, man)];
    /// assert_eq!(Position::from_pieces(rules, Color::Black, pieces)?.fen(), "B:WK14:B32");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn from_pieces(
        rules: Rules,
        turn: Color,
        pieces: impl IntoIterator<Item = (Square, Piece)>,
    ) -> Result<Position, SetupError> {
        let mut board = Board::new(ByColor::default(), 0, turn);
        for (square, piece) in pieces {
            let bit = u128::only(rules.index_of(rules.square(SquareName::Algebraic(square))?));
            if board.occupied() & bit != 0 {
                return Err(SetupError::SquareTwice { square });
            }
            if piece.role == Role::King {
                board.kings |= bit;
            } else if rules.forced_laws().geometry.crowning_row::<u128>(piece.color) & bit != 0 {
                return Err(SetupError::UncrownedMan { square });
            }
            board.pieces[piece.color] |= bit;
        }
        if board.occupied() == 0 {
            return Err(SetupError::NoPieces);
        }
        let position = Position { rules, board };
        position.check_route_limit()?;
        Ok(position)
    }

    /// The rules that it is played under.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The side to move.
    pub fn turn(&self) -> Color {
        self.board.turn
    }

    /// The piece on a square, if any.
    ///
    /// ```
    /// # use damas_rules::*;
    /// let position = Position::from_fen(Rules::default(), "W:WK14:B32")?;
    /// let piece = position.piece_at(position.rules().parse_square("e4")?);
    /// assert_eq!(piece, Some(Piece { color: Color::White, role: Role::King }));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        let index = self.rules.is_playable(square).then(|| self.rules.index_of(square))?;
        let color = Color::ALL.into_iter().find(|&color| self.board.pieces[color].has(index))?;
        Some(Piece {
            color,
            role: if self.board.kings.has(index) { Role::King } else { Role::Man },
        })
    }

    /// Every piece, in the order of the squares' numbers.
    ///
    /// ```
    /// # use damas_rules::*;
    /// let position = Position::from_fen(Rules::default(), "W:WK14:B32")?;
    /// let squares: Vec<_> = position.pieces().map(|(square, _)| square.to_string()).collect();
    /// assert_eq!(squares, ["e4", "a8"]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn pieces(&self) -> impl Iterator<Item = (Square, Piece)> + use<> {
        let position = *self;
        self.rules.squares().filter_map(move |square| Some((square, position.piece_at(square)?)))
    }

    /// How many pieces of one kind are on the board.
    ///
    /// ```
    /// # use damas_rules::*;
    /// let position = Position::from_fen(Rules::default(), "W:W1,2,K14:B32")?;
    /// assert_eq!(position.count(Piece { color: Color::White, role: Role::Man }), 2);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn count(&self, piece: Piece) -> u32 {
        match piece.role {
            Role::Man => self.board.men_of(piece.color).count(),
            Role::King => self.board.kings_of(piece.color).count(),
        }
    }

    /// The position after a move, which must be one of this position's: any other gives nonsense.
    ///
    /// ```
    /// # use damas_rules::*;
    /// let position = Position::from_fen(Rules::default(), "W:W10:B14,32")?;
    /// assert_eq!(position.play(&position.moves()[0]).fen(), "B:W19:B32");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    #[inline(always)]
    pub fn play(&self, played: &Move) -> Position {
        self.with_board(self.board.play(self.rules.laws(), played.raw(&self.rules)))
    }

    /// Counts the lines of play of `depth` plies. Only a side with no move ends a line.
    ///
    /// ```
    /// use damas_rules::{Position, Variant};
    ///
    /// assert_eq!(Position::start(Variant::English.into()).perft(6), Ok(36_768));
    /// ```
    pub fn perft(&self, depth: u8) -> Result<u64, TooManyRoutes> {
        raw::perft(self.rules.laws(), &self.board, depth)
    }

    #[doc(hidden)]
    pub fn board(&self) -> &Board<u128> {
        &self.board
    }

    #[doc(hidden)]
    #[must_use]
    pub fn with_board(&self, board: Board<u128>) -> Position {
        Position { rules: self.rules, board }
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {:?} {}", self.rules.variant(), self.rules.house_rules(), self.fen())
    }
}

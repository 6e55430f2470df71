use crate::{Color, Move, MoveTextError, Square, SquareError, TooManyRoutes};

/// Why an action was refused: the law at work, and the squares that it concerns.
///
/// The English messages name squares algebraically; an interface words these in its own way.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message explains its fields")]
pub enum IllegalAction {
    #[error(transparent)]
    Text(#[from] MoveTextError),
    #[error(transparent)]
    Square(#[from] SquareError),
    #[error("the game is over")]
    GameOver,
    #[error("there is no piece on {square}, and {turn} is to move")]
    EmptySquare { square: Square, turn: Color },
    #[error("the piece on {square} is the opponent's: {turn} is to move")]
    NotYourPiece { square: Square, turn: Color },
    #[error("capturing is compulsory, with a piece on {pieces:?}")]
    MustCapture { pieces: Vec<Square> },
    #[error("the piece from {piece} must go on capturing from {at}")]
    CaptureUnfinished { piece: Square, at: Square },
    #[error("the king from {piece} must land where it can go on capturing: {landings:?}")]
    MustLandToGoOn { piece: Square, landings: Vec<Square> },
    #[error("{law}: the legal captures are {legal:?}")]
    Outranked { law: CaptureLaw, legal: Vec<Move> },
    #[error("{square} is occupied")]
    Occupied { square: Square },
    #[error("the man on {piece} cannot move backward")]
    ManMovesForward { piece: Square },
    #[error("the man on {piece} cannot capture backward")]
    ManCapturesForward { piece: Square },
    #[error("the man on {piece} cannot capture a king")]
    ManCannotTakeKing { piece: Square },
    #[error("the king on {piece} does not reach that far")]
    KingDoesNotFly { piece: Square },
    #[error("the king on {piece} must land just behind its victim")]
    KingLandsBehindVictim { piece: Square },
    #[error("the king on {piece} has stepped three times running")]
    KingMustRest { piece: Square },
    #[error("there is nothing to capture between {from} and {to}")]
    NothingToCapture { from: Square, to: Square },
    #[error("the piece on {piece} cannot jump its own side's, on {square}")]
    OwnPieceInTheWay { piece: Square, square: Square },
    #[error("the piece on {piece} cannot jump two in a row, on {squares:?}")]
    TwoInARow { piece: Square, squares: [Square; 2] },
    #[error("the piece on {from} cannot go to {to} that way")]
    Unreachable { from: Square, to: Square },
    #[error("several captures fit: name the whole route, one of {moves:?}")]
    Ambiguous { moves: Vec<Move> },
    #[error("these rules have no huff")]
    HuffNotInForce,
    #[error("the last move missed no capture")]
    NoOffence,
    #[error("{square} cannot be huffed, only a piece on {culprits:?}")]
    NotACulprit { square: Square, culprits: Vec<Square> },
    #[error(transparent)]
    TooManyRoutes(#[from] TooManyRoutes),
}

/// The law by which one capture takes priority over another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum CaptureLaw {
    /// Ley de la cantidad.
    #[error("the most pieces must be captured")]
    MostPieces,
    /// Ley de la calidad.
    #[error("the most kings must be captured")]
    MostKings,
    /// Czech, Italian and Frisian.
    #[error("a king must make the capture")]
    WithKing,
    /// Italian.
    #[error("the capture must meet a king soonest")]
    KingsEarliest,
    /// Frisian.
    #[error("the highest value must be captured")]
    HighestValue,
}

impl IllegalAction {
    /// The squares to show the player: those of the pieces that must move, or else of the fault.
    pub fn squares(&self) -> Vec<Square> {
        use IllegalAction::*;
        match self {
            EmptySquare { square, .. }
            | NotYourPiece { square, .. }
            | Occupied { square }
            | OwnPieceInTheWay { square, .. } => vec![*square],
            TwoInARow { squares, .. } => squares.to_vec(),
            MustCapture { pieces: squares }
            | MustLandToGoOn { landings: squares, .. }
            | NotACulprit { culprits: squares, .. } => squares.clone(),
            Outranked { legal: moves, .. } | Ambiguous { moves } => {
                distinct(moves.iter().map(Move::origin))
            }
            CaptureUnfinished { piece, .. }
            | ManMovesForward { piece }
            | ManCapturesForward { piece }
            | ManCannotTakeKing { piece }
            | KingDoesNotFly { piece }
            | KingLandsBehindVictim { piece }
            | KingMustRest { piece }
            | NothingToCapture { from: piece, .. }
            | Unreachable { from: piece, .. } => vec![*piece],
            Text(_) | Square(_) | GameOver | HuffNotInForce | NoOffence | TooManyRoutes(_) => {
                Vec::new()
            }
        }
    }
}

pub(crate) fn distinct(squares: impl Iterator<Item = Square>) -> Vec<Square> {
    let mut squares: Vec<Square> = squares.collect();
    squares.sort_unstable();
    squares.dedup();
    squares
}

//! Why an action is illegal, in the player's words.

use std::error::Error;

use damas_rules::{
    CaptureLaw, IllegalAction, Move, MoveText, MoveTextError, Position, Role, SquareError,
    TooManyRoutes,
};

use crate::{Language, Value};

impl Language {
    /// The law that an action breaks in a position.
    pub fn refusal(self, illegal: &IllegalAction, position: &Position) -> String {
        use IllegalAction::*;
        let rules = position.rules();
        let name = |square: &damas_rules::Square| Value::from(rules.square_name(*square));
        let any_of = |squares: &[damas_rules::Square]| {
            let mut squares = squares.to_vec();
            squares.sort_by_key(|&square| rules.square_number(square));
            ("squares", self.alternatives(squares.iter().map(|&s| rules.square_name(s))).into())
        };
        let notations = |moves: &[Move]| {
            ("moves", self.alternatives(moves.iter().map(|legal| legal.notation(rules))).into())
        };
        let (id, mut arguments) = match illegal {
            Text(error) => return self.move_text_error(error),
            Square(error) => return self.square_error(error),
            TooManyRoutes(_) => return self.too_many_routes(),
            GameOver => ("game-over", vec![]),
            EmptySquare { square, turn } => {
                ("empty-square", vec![("square", name(square)), ("turn", turn.name().into())])
            }
            NotYourPiece { square, turn } => {
                ("not-your-piece", vec![("square", name(square)), ("turn", turn.name().into())])
            }
            MustCapture { pieces } => {
                ("must-capture", vec![any_of(pieces), ("count", pieces.len().into())])
            }
            CaptureUnfinished { piece, at } => {
                ("capture-unfinished", vec![("piece", name(piece)), ("square", name(at))])
            }
            MustLandToGoOn { piece, landings } => {
                ("must-land-to-go-on", vec![("piece", name(piece)), any_of(landings)])
            }
            Outranked { law, legal } => match law_id(*law) {
                Some(id) => (id, vec![notations(legal)]),
                None => return self.unworded(law),
            },
            Occupied { square } => ("occupied", vec![("square", name(square))]),
            ManMovesForward { piece } => ("man-moves-forward", vec![("piece", name(piece))]),
            ManCapturesForward { piece } => ("man-captures-forward", vec![("piece", name(piece))]),
            ManCannotTakeKing { piece } => ("man-cannot-take-king", vec![("piece", name(piece))]),
            KingDoesNotFly { piece } => ("king-does-not-fly", vec![("piece", name(piece))]),
            KingLandsBehindVictim { piece } => {
                ("king-lands-behind-victim", vec![("piece", name(piece))])
            }
            KingMustRest { piece } => ("king-must-rest", vec![("piece", name(piece))]),
            NothingToCapture { from, to } => {
                ("nothing-to-capture", vec![("piece", name(from)), ("square", name(to))])
            }
            OwnPieceInTheWay { square, .. } => {
                ("own-piece-in-the-way", vec![("square", name(square))])
            }
            TwoInARow { squares: [first, second], .. } => {
                ("two-in-a-row", vec![("first", name(first)), ("second", name(second))])
            }
            Unreachable { from, to } => {
                ("unreachable", vec![("piece", name(from)), ("square", name(to))])
            }
            Ambiguous { moves } => ("ambiguous", vec![notations(moves)]),
            HuffNotInForce => ("huff-not-in-force", vec![]),
            NoOffence => ("no-offence", vec![]),
            NotACulprit { square, culprits } => {
                ("not-a-culprit", vec![("square", name(square)), any_of(culprits)])
            }
            _ => return self.unworded(illegal),
        };
        arguments.push(("role", role_at_fault(illegal, position).into()));
        self.format(&format!("refusal-{id}"), &arguments)
    }

    pub fn move_text_error(self, error: &MoveTextError) -> String {
        match error {
            MoveTextError::Unreadable { text } => {
                self.format("refusal-unreadable", &[("text", text.into())])
            }
            MoveTextError::TooLong => {
                self.format("refusal-too-long", &[("limit", MoveText::MOST_SQUARES.into())])
            }
            MoveTextError::Square(error) => self.square_error(error),
            _ => self.unworded(error),
        }
    }

    pub fn square_error(self, error: &SquareError) -> String {
        match error {
            SquareError::Unreadable { text } => {
                self.format("refusal-square-unreadable", &[("text", text.into())])
            }
            SquareError::OffBoard { name, last } => self.format(
                "refusal-square-off-board",
                &[("square", name.to_string().into()), ("last", last.into())],
            ),
            SquareError::NotPlayedOn { square } => self
                .format("refusal-square-not-played-on", &[("square", square.to_string().into())]),
            _ => self.unworded(error),
        }
    }

    pub fn too_many_routes(self) -> String {
        self.format("refusal-too-many-routes", &[("limit", TooManyRoutes::LIMIT.into())])
    }

    /// For the cases that the rules' open enums may gain.
    pub(crate) fn unworded(self, error: &dyn Error) -> String {
        self.format("refusal-other", &[("detail", error.to_string().into())])
    }
}

/// So that the pieces are called the men or the kings that they are.
fn role_at_fault(illegal: &IllegalAction, position: &Position) -> &'static str {
    let pieces = illegal.squares().into_iter().filter_map(|square| position.piece_at(square));
    let are_all = |role| pieces.clone().all(|piece| piece.role == role);
    match (are_all(Role::Man), are_all(Role::King)) {
        (true, false) => "man",
        (false, true) => "king",
        _ => "any",
    }
}

fn law_id(law: CaptureLaw) -> Option<&'static str> {
    match law {
        CaptureLaw::MostPieces => Some("most-pieces"),
        CaptureLaw::MostKings => Some("most-kings"),
        CaptureLaw::WithKing => Some("with-king"),
        CaptureLaw::KingsEarliest => Some("kings-earliest"),
        CaptureLaw::HighestValue => Some("highest-value"),
        _ => None,
    }
}

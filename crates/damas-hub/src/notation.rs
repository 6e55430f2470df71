//! Positions and moves. Squares go by number on every board, even where people write `c3`.

use damas_rules::{
    Action, Color, Game, Move, MoveText, Piece, Position, Role, Rules, SetupError, Square,
};

const EMPTY: char = 'e';
const PIECES: [(char, Piece); 4] = [
    ('w', Piece { color: Color::White, role: Role::Man }),
    ('b', Piece { color: Color::Black, role: Role::Man }),
    ('W', Piece { color: Color::White, role: Role::King }),
    ('B', Piece { color: Color::Black, role: Role::King }),
];

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PositionError {
    #[error("a position begins with W or B")]
    Turn,
    #[error("{found} squares, where the board has {expected}")]
    Length { expected: usize, found: usize },
    #[error("{letter:?} on square {number} is none of w, b, W, B and e")]
    Letter { number: usize, letter: char },
    #[error(transparent)]
    Setup(#[from] SetupError),
}

/// The side to move, then a letter for each square.
pub fn position_text(position: &Position) -> String {
    let letter = |square| {
        let known = PIECES.iter().find(|&&(_, piece)| position.piece_at(square) == Some(piece));
        known.map_or(EMPTY, |&(letter, _)| letter)
    };
    let turn = if position.turn() == Color::White { 'W' } else { 'B' };
    [turn].into_iter().chain(position.rules().squares().map(letter)).collect()
}

pub fn read_position(rules: Rules, text: &str) -> Result<Position, PositionError> {
    let mut letters = text.chars();
    let turn = match letters.next() {
        Some('W') => Color::White,
        Some('B') => Color::Black,
        _ => return Err(PositionError::Turn),
    };
    let (expected, found) = (rules.squares().len(), letters.clone().count());
    if found != expected {
        return Err(PositionError::Length { expected, found });
    }
    let mut pieces = Vec::new();
    for (number, (square, letter)) in (1..).zip(rules.squares().zip(letters)) {
        match PIECES.iter().find(|&&(known, _)| known == letter) {
            Some(&(_, piece)) => pieces.push((square, piece)),
            None if letter == EMPTY => {}
            None => return Err(PositionError::Letter { number, letter }),
        }
    }
    Ok(Position::from_pieces(rules, turn, pieces)?)
}

/// `32-28`, or a capture's origin, end and victims: `28x19x23`.
pub fn move_text(played: &Move, rules: &Rules) -> String {
    let ends = [played.origin(), played.end()];
    let numbers = ends.iter().chain(played.captured()).flat_map(|&at| rules.square_number(at));
    let numbers: Vec<_> = numbers.map(|number| number.to_string()).collect();
    numbers.join(if played.is_capture() { "x" } else { "-" })
}

/// Hub has no huff and no demand, so ours are `huff:14` and `demand`.
pub fn action_text(action: &Action, rules: &Rules) -> String {
    match action {
        Action::Move(played) => move_text(played, rules),
        Action::Huff(square) => format!("huff:{}", rules.square_number(*square).unwrap_or(0)),
        Action::Demand => action.notation(rules),
    }
}

/// A line of play.
pub fn moves_text(actions: &[Action], rules: &Rules) -> String {
    actions.iter().map(|action| action_text(action, rules)).collect::<Vec<_>>().join(" ")
}

/// The legal action that a text means. A move may be one that goes on past a draw.
pub fn find_action(game: &Game, text: &str) -> Option<Action> {
    match find_move(game.position(), text) {
        Some(played) if game.is_demanded() && !game.routes().contains(&played) => None,
        Some(played) => Some(played.into()),
        None => game.parse_action(text).ok().filter(|action| action.as_move().is_none()),
    }
}

/// The legal move that a text means. Victims come in any order, and may be left out where only one
/// move has those ends.
pub fn find_move(position: &Position, text: &str) -> Option<Move> {
    let written: MoveText = text.parse().ok()?;
    let squares = written.squares().iter().map(|&name| position.rules().square(name).ok());
    let squares: Vec<Square> = squares.collect::<Option<_>>()?;
    let (ends, victims) = squares.split_at(2);

    let mut moves = position.moves();
    moves.retain(|played| [played.origin(), played.end()] == ends);
    if victims.is_empty() && moves.len() == 1 {
        return moves.pop();
    }
    moves.retain(|played| {
        played.captured().len() == victims.len()
            && played.captured().iter().all(|victim| victims.contains(victim))
    });
    // In Russian draughts, two such routes may differ in whether they pass the crowning row.
    moves.into_iter().max_by_key(Move::crowns)
}

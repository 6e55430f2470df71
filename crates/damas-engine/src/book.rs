//! Opening books: the values that deep searches gave to the first moves of a game.

use std::cmp::Reverse;

use damas_rules::raw::Board;
use damas_rules::{Action, ByColor, Color, Game, Move, Position};
use fastrand::Rng;

use crate::opponent::any_of;
use crate::score::{MAN, Value};
use crate::{Score, data};

const HEADING: &[u8] = b"damas-book 1\n";
const VALUE_BITS: u32 = 16;
/// A move is played from the book if it is within this of the best.
const VARIETY: Value = 3 * MAN / 100;
/// The same for each side's first move, or every 8x8 game would begin alike.
const FIRST_VARIETY: Value = 12 * MAN / 100;

/// A move of the opening book.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct BookMove {
    /// The move, with its whole route.
    pub played: Move,
    /// Its worth to the side that makes it.
    pub score: Score,
}

/// The opening book's moves in a position, best first; none where the book ends, or the rules have no book.
///
/// ```
/// use damas_rules::{Position, Variant};
///
/// let start = Position::start(Variant::English.into());
/// for known in damas_engine::book_moves(&start) {
///     assert!(known.score.hundredths().abs() < 100);
/// }
/// ```
pub fn book_moves(position: &Position) -> Vec<BookMove> {
    data::book(position.rules()).map_or_else(Vec::new, |book| book.moves(position))
}

/// One of the book's best moves, chosen by the seed; `None` where the book ends.
///
/// ```
/// use damas_rules::{Game, Position, Variant};
///
/// let mut game = Game::new(Position::start(Variant::Spanish.into()));
/// while let Some(action) = damas_engine::book_action(&game, 7) {
///     game.play(&action)?;
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn book_action(game: &Game, seed: u64) -> Option<Action> {
    // The book knows no huff or demand, and either may be better than any move.
    if game.outcome().is_some() || game.can_demand() {
        return None;
    }
    let mut moves = book_moves(game.position());
    let best = moves.first()?.score.value();
    let variety = if game.actions().len() < 2 { FIRST_VARIETY } else { VARIETY };
    moves.retain(|known| {
        // A move at the book's edge rests on one search, which may be shorter than the player's own.
        let is_answered = || !book_moves(&game.position().play(&known.played)).is_empty();
        best - known.score.value() <= variety && is_answered()
    });
    let mut dice = Rng::with_seed(seed ^ game.position().board().key());
    any_of(moves, &mut dice).map(|known| known.played.into())
}

/// A word for each move, in rising order: 48 bits of key, then 16 of value.
/// A file is [`HEADING`] and then the words, little-endian.
#[derive(Clone, Debug, Default)]
pub struct Book(Vec<u64>);

#[allow(missing_docs)]
impl Book {
    pub fn from_bytes(bytes: &[u8]) -> Option<Book> {
        let (words, rest) = bytes.strip_prefix(HEADING)?.as_chunks();
        let words: Vec<_> = words.iter().copied().map(u64::from_le_bytes).collect();
        (rest.is_empty() && words.is_sorted()).then_some(Book(words))
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        HEADING.iter().copied().chain(self.0.iter().flat_map(|word| word.to_le_bytes())).collect()
    }

    pub fn moves(&self, position: &Position) -> Vec<BookMove> {
        let known = |played: Move| {
            let index = self.find(key(position, &played)).ok()?;
            Some(BookMove { played, score: Score::of((self.0[index] as i16).into()) })
        };
        let mut moves: Vec<_> = position.moves().into_iter().filter_map(known).collect();
        moves.sort_by_key(|known| Reverse(known.score));
        moves
    }

    pub fn set(&mut self, position: &Position, played: &Move, score: Score) {
        let key = key(position, played);
        let word = key << VALUE_BITS | u64::from(score.value() as u16);
        match self.find(key) {
            Ok(index) => self.0[index] = word,
            Err(index) => self.0.insert(index, word),
        }
    }

    fn find(&self, key: u64) -> Result<usize, usize> {
        self.0.binary_search_by_key(&key, |word| word >> VALUE_BITS)
    }
}

fn key(position: &Position, played: &Move) -> u64 {
    let (before, after) = (movers_key(position), movers_key(&position.play(played)));
    (before ^ after.rotate_left(32)) >> VALUE_BITS
}

/// The key of the board as the side to move sees it, so that a book serves whichever colour starts.
pub fn movers_key(position: &Position) -> u64 {
    let (board, geometry) = (position.board(), position.rules().search_laws().geometry);
    let seen =
        |squares| if board.turn == Color::White { squares } else { geometry.turned(squares) };
    let pieces = ByColor { white: seen(board.own()), black: seen(board.enemy()) };
    Board::new(pieces, seen(board.kings), Color::White).key()
}

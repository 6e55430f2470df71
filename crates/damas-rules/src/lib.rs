//! The rules of draughts: seventeen variants, house rules, moves, FEN and outcomes. No I/O.
//!
//! [`Rules`] says what is being played, a [`Position`] knows its legal [`Move`]s, and a [`Game`]
//! adds what depends on the past: repetitions, move limits and the huff.
//!
//! ```
//! use damas_rules::{Game, Position, Rules, Variant};
//!
//! let rules = Rules::new(Variant::Deluxe).with_house_rule("capture", "huff")?;
//! let mut game = Game::new(Position::start(rules));
//! for action in ["10-14", "23-19", "9-13"] {
//!     game.play_text(action)?;
//! }
//! // White passed over 14x23, so Black may take that man off the board.
//! assert_eq!(game.huffs(), [rules.parse_square("14")?]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
#![deny(missing_docs)]

mod color;
mod game;
mod illegal;
mod move_text;
mod moves;
mod piece;
mod position;
#[doc(hidden)]
pub mod raw;
mod rules;
mod square;
mod variant;

pub use color::{ByColor, Color};
pub use game::{Action, Game, Outcome, Played, Reason, UnknownReason};
pub use illegal::{CaptureLaw, IllegalAction};
pub use move_text::{MoveText, MoveTextError};
pub use moves::Move;
pub use piece::{Piece, Role};
pub use position::{FenError, PackedPosition, Position, SetupError, TooManyRoutes};
pub use rules::{DrawRule, Ending, HouseRule, Rules, RulesError};
pub use square::{Square, SquareError, SquareName};
pub use variant::{UnknownVariant, Variant};

/// The start of somebody's text, short enough to quote in an error.
fn excerpt(text: &str) -> String {
    const LONGEST: usize = 40;
    match text.char_indices().nth(LONGEST) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

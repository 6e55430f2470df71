//! A draughts engine for every variant and house rule of [`damas_rules`].
//!
//! [`Engine::choose`] plays at a [`Level`]; [`Engine::analyze`] searches at full strength within [`Limits`].
//!
//! ```
//! use damas_engine::{Engine, Limits, Verdict};
//! use damas_rules::{Game, Position, Rules};
//!
//! let game = Game::new(Position::from_fen(Rules::default(), "W:W10,K19:B28")?);
//! let analysis = Engine::new().analyze(&game, &Limits::default().depth(20));
//! let best = analysis.best().expect("the game is not over");
//! assert_eq!(best.score.proven(), Some(Verdict::Win));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The engine reads the clock only under a time limit, and starts threads only when told to.
#![deny(missing_docs)]

mod analysis;
mod book;
pub mod data;
mod engine;
mod eval;
mod level;
mod limits;
mod opponent;
mod score;
mod search;
mod tables;

pub use analysis::{Analysis, Line};
pub use book::{BookMove, book_action, book_moves};
pub use engine::{Engine, OutOfMemory};
pub use level::Level;
pub use limits::{Limits, Stop};
pub use score::{Score, Verdict};
pub use tables::{Cost, Entry, Progress, Storage, Tables, TablesError};

/// What the training tools need. Not part of the stable interface: any release may change it.
#[doc(hidden)]
pub mod training {
    pub use crate::book::{Book, movers_key};
    pub use crate::eval::{Evaluation, Sight, View, network};
    pub use crate::score::LOGIT;
    pub use crate::search::Margins;
}

//! A tournament's players, pairings and standings. No I/O, no time and no chance.
//!
//! This crate is internal to the program: its interface may change in any release.
//!
//! Players, rounds and boards count from 0 here. Points are in halves of a win, whatever the
//! [`Scoring`] that shows them.

mod entrant;
mod error;
mod pairing;
pub mod roster;
mod round;
mod settings;
mod standings;
mod tournament;

pub use entrant::{Entrant, LONGEST_NAME, MOST_PLAYERS, PlayerId};
pub use error::TournamentError;
pub use round::{BoardResult, Pairing, Round};
pub use settings::{Format, MOST_SWISS_ROUNDS, Scoring, System, Tiebreak};
pub use standings::Placing;
pub use tournament::Tournament;

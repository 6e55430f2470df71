//! Reviews, hints, puzzles, lessons and diagrams. Internal: no stable interface.

pub mod advice;
mod balance;
pub mod diagram;
pub mod endgames;
mod evaluation;
pub mod lessons;
mod playout;
pub mod practice;
pub mod puzzles;
pub mod review;
mod steady_tables;
mod tactic;

pub use balance::Balance;
pub use evaluation::Evaluation;
pub use playout::Haul;
pub use steady_tables::with_steady_tables;
pub use tactic::Tactic;

/// Whatever is wrong in the data of a lesson or a puzzle.
pub type ContentError = Box<dyn std::error::Error + Send + Sync>;

//! Reviews, puzzles, lessons and diagrams. Internal: no stable interface.

mod balance;
pub mod diagram;
mod evaluation;
pub mod lessons;
pub mod puzzles;
pub mod review;

pub use balance::Balance;
pub use evaluation::Evaluation;

/// Whatever is wrong in the data of a lesson or a puzzle.
pub type ContentError = Box<dyn std::error::Error + Send + Sync>;

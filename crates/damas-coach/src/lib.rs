//! Reviews, puzzles, lessons and diagrams. Internal: no stable interface.

mod balance;
pub mod diagram;
mod evaluation;
pub mod lessons;
pub mod puzzles;
pub mod review;

pub use balance::Balance;
pub use evaluation::Evaluation;

//! Saved analyses, attempts at puzzles, and what reviews found. All belong to a profile.

mod analyses;
mod attempts;
mod mistakes;
mod reviews;

pub use analyses::{AnalysisText, Saved};
pub use attempts::Attempt;
pub use mistakes::Mistake;
pub use reviews::ReviewedGame;

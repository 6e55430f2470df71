//! Saved analyses, and attempts at puzzles. Both belong to a profile.

mod analyses;
mod attempts;

pub use analyses::{AnalysisText, Saved};
pub use attempts::Attempt;

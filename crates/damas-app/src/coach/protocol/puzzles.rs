use damas_coach::puzzles::{Difficulty, Theme};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::protocol::PositionView;

#[derive(Serialize, TS)]
pub struct PuzzleView {
    pub id: String,
    /// An estimate.
    pub rating: u16,
    #[ts(type = r#""easy" | "medium" | "hard""#)]
    pub difficulty: Difficulty,
    #[ts(type = "string[]")]
    pub themes: Vec<Theme>,
    /// Played out: the puzzle is its start, and the solution its history.
    pub solution: PositionView,
}

/// How a profile is doing.
#[derive(Serialize, TS)]
pub struct SolverView {
    pub rating: u16,
    /// The latest puzzles solved in a row.
    pub streak: usize,
    pub best_streak: usize,
    pub solved: usize,
}

#[derive(Serialize, TS)]
pub struct PuzzleToSolve {
    pub puzzle: PuzzleView,
    pub solver: SolverView,
    /// Whether the profile has yet to try it: only a first attempt counts.
    pub is_new: bool,
}

#[derive(Serialize, TS)]
pub struct ThemeProgress {
    #[ts(type = "string")]
    pub theme: Theme,
    pub count: usize,
    pub solved: usize,
}

#[derive(Serialize, TS)]
pub struct PuzzlesOverview {
    /// Those that have puzzles.
    pub variants: Vec<&'static str>,
    pub solver: SolverView,
    pub count: usize,
    pub themes: Vec<ThemeProgress>,
    /// Null in a variant that has no puzzles.
    pub daily: Option<PuzzleView>,
    pub has_tried_daily: bool,
    /// At the first try, and unaided.
    pub has_solved_daily: bool,
}

/// Each call reads the fields that concern it.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct PuzzleQuery {
    pub variant: Option<String>,
    pub profile: String,
    pub theme: Option<Theme>,
    pub difficulty: Option<Difficulty>,
    /// Days since 1970, by the caller's calendar.
    pub day: Option<u32>,
    pub count: Option<usize>,
    pub seed: u32,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct AttemptRequest {
    #[serde(default)]
    pub profile: String,
    /// With no slip and no hint.
    pub solved: bool,
}

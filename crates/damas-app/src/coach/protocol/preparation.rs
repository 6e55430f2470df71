//! The book, endgame tables and repertoires: the JSON of `docs/programmers/http.md`.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{EvaluationView, Study};
use crate::protocol::Side;

#[derive(Serialize, Deserialize, TS)]
pub struct BookMove {
    pub r#move: String,
    pub evaluation: EvaluationView,
}

#[derive(Serialize, TS)]
pub struct TablesView {
    /// The most pieces that need no long build.
    pub pieces: u32,
    /// Only on the program's own computer.
    pub can_build: bool,
    pub offers: Vec<TablesOffer>,
    /// The build under way, under any rules, or the last if it failed.
    pub build: Option<TablesBuild>,
}

/// Estimates, for this computer's cores.
#[derive(Serialize, TS)]
pub struct TablesOffer {
    pub pieces: u32,
    pub seconds: u64,
    pub memory_bytes: u64,
    pub disk_bytes: u64,
    /// More disk, which is given back when the build ends.
    pub scratch_bytes: u64,
}

#[derive(Serialize, TS)]
pub struct TablesBuild {
    pub variant: &'static str,
    pub pieces: u32,
    /// From 0 to 1.
    pub share: f64,
    pub failure: Option<String>,
}

#[derive(Serialize, TS)]
pub struct ListedRepertoire {
    pub analysis: String,
    pub title: Option<String>,
    pub side: Side,
    pub lines: usize,
    pub due: usize,
    /// When its soonest line is due, in milliseconds since 1970.
    pub next_at: Option<u64>,
}

#[derive(Serialize, TS)]
pub struct Drill {
    pub study: Study,
    pub lines: Vec<DrillLine>,
}

#[derive(Serialize, TS)]
pub struct DrillLine {
    /// Stays the same while its moves do.
    pub key: String,
    /// The index of its last node.
    pub end: usize,
    /// How many times running it has been known when it was due.
    pub streak: u32,
    pub due_at: u64,
    pub is_due: bool,
}

/// The last position of a game that a repertoire has.
#[derive(Serialize, TS)]
pub struct Departure {
    pub analysis: String,
    pub title: Option<String>,
    /// Whose repertoire it is.
    pub side: Side,
    /// How many actions led there.
    pub ply: usize,
    /// Who was to move.
    pub by: Side,
    /// Null if the game ended there.
    pub played: Option<String>,
    /// Empty if the repertoire ends there.
    pub expected: Vec<String>,
}

//! The JSON of `docs/programmers/http.md`.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ProgressQuery {
    #[serde(default)]
    pub profile: String,
}

#[derive(Serialize, TS)]
pub struct ProgressView {
    /// From level 1 up.
    pub rivals: Vec<RivalView>,
    /// The level above the highest one beaten. Null once the last has been.
    pub next_rival: Option<u8>,
    pub variants: Vec<VariantProgress>,
    pub medals: Vec<MedalView>,
}

#[derive(Default, Serialize, TS)]
pub struct Tally {
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
}

#[derive(Serialize, TS)]
pub struct RivalView {
    pub level: u8,
    /// The most that one win has earned, in any variant.
    pub stars: u8,
    pub tally: Tally,
}

#[derive(Serialize, TS)]
pub struct VariantProgress {
    pub variant: &'static str,
    pub rated_games: usize,
    /// The rating after each of the latest rated games, oldest first.
    pub history: Vec<RatingPoint>,
    /// Each level's place on the same scale.
    pub levels: Vec<u32>,
    /// The level that should give the closest game.
    pub closest_level: u8,
    pub tally: Tally,
}

#[derive(Serialize, TS)]
pub struct RatingPoint {
    /// Milliseconds since 1970.
    #[ts(type = "number")]
    pub at: i64,
    pub rating: u32,
}

/// Won once `done` reaches `goal`.
#[derive(Serialize, TS)]
pub struct MedalView {
    pub id: &'static str,
    pub done: usize,
    pub goal: usize,
}

impl MedalView {
    pub fn is_won(&self) -> bool {
        self.done == self.goal
    }
}

#[derive(Serialize, TS)]
pub struct RewardView {
    pub stars: u8,
    /// Hints and moves taken back.
    pub helps: u16,
    #[ts(type = r#""usual" | "handicap" | "set-up""#)]
    pub start: &'static str,
    /// Null if the game was not rated, or was the first that was.
    pub rating_before: Option<u32>,
    /// Null if the game was not rated.
    pub rating: Option<u32>,
    /// Those first won in this game.
    pub medals: Vec<&'static str>,
}

/// The text of `web/progress/protocol.d.ts`.
pub fn declarations() -> String {
    crate::declare_types![
        ProgressView,
        Tally,
        RivalView,
        VariantProgress,
        RatingPoint,
        MedalView,
        RewardView
    ]
}

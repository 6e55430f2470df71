use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::FaultView;
use crate::protocol::{PositionView, Step};

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct PracticeQuery {
    pub profile: String,
    /// The player's own, counted from 1970.
    pub day: Option<u32>,
    pub kind: Option<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PracticeAttempt {
    #[serde(default)]
    pub profile: String,
    pub day: Option<u32>,
    /// At the first try, and with no hint.
    pub solved: bool,
}

#[derive(Serialize, TS)]
pub struct PracticeOverview {
    /// The finished games that the profile has reviewed, oldest first.
    pub games: Vec<ReviewedGameView>,
    /// The commonest first.
    pub kinds: Vec<KindCount>,
    /// How many exercises are due today.
    pub due: usize,
    /// How many will come back on later days.
    pub waiting: usize,
    /// In how many days the first of those does.
    pub next_in_days: Option<u32>,
}

#[derive(Serialize, TS)]
pub struct ReviewedGameView {
    pub game: String,
    pub variant: String,
    /// When it began, in milliseconds since 1970.
    #[ts(type = "number")]
    pub at: i64,
    pub accuracy: u8,
}

#[derive(Serialize, TS)]
pub struct KindCount {
    pub kind: &'static str,
    pub count: usize,
}

/// A mistake to put right.
#[derive(Serialize, TS)]
pub struct MistakeView {
    /// The game just before it.
    pub game: PositionView,
    pub played: Step,
    pub fault: FaultView,
}

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::EvaluationView;
use crate::protocol::{PositionView, Side, Sides, Step};

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct ReviewQuery {
    /// Who is offered the mistakes of a game that is nobody's own.
    pub profile: String,
}

/// `game`, then `progress` for each action, then `review`.
#[derive(Serialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum ReviewMessage {
    Game {
        game: Box<PositionView>,
        names: Sides<Option<String>>,
        /// The side that this browser played, if it played just one.
        mine: Option<Side>,
        /// Whether it leaves out what follows a position set up in mid-game.
        is_partial: bool,
    },
    Progress {
        done: usize,
    },
    Review {
        review: ReviewView,
    },
}

#[derive(Serialize, TS)]
pub struct ReviewView {
    pub start: EvaluationView,
    pub sides: Sides<SideReport>,
    /// One for each step of the game's history.
    pub judgements: Vec<JudgementView>,
}

#[derive(Serialize, TS)]
pub struct SideReport {
    /// From 0 to 100. Null if the side never had a choice.
    pub accuracy: Option<u8>,
    pub inaccuracy: usize,
    pub mistake: usize,
    pub blunder: usize,
}

#[derive(Serialize, TS)]
pub struct JudgementView {
    pub was_forced: bool,
    pub is_best: bool,
    /// After the action.
    pub evaluation: EvaluationView,
    pub fault: Option<FaultView>,
    /// For an action that gives pieces away in a game so far decided that it is no fault.
    pub remark: Option<ExplanationView>,
    /// Whether the game was all but lost whatever was played.
    pub was_hopeless: bool,
}

#[derive(Serialize, TS)]
pub struct FaultView {
    #[ts(type = r#""inaccuracy" | "mistake" | "blunder""#)]
    pub verdict: &'static str,
    /// Its id in a profile's practice.
    pub exercise: String,
    #[serde(flatten)]
    pub explanation: ExplanationView,
}

#[derive(Serialize, TS)]
pub struct ExplanationView {
    pub sentence: String,
    /// Whether the sentence tells of `better`, and not of `refutation`.
    pub is_miss: bool,
    /// What follows the action.
    pub refutation: Vec<Step>,
    /// What should have been played in its place, and what follows that.
    pub better: Vec<Step>,
}

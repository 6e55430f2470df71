use std::collections::BTreeMap;

use damas_coach::Evaluation;
use damas_rules::Color;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::protocol::{ErrorDetail, RouteView, Side, StepKind};

#[derive(Serialize, Deserialize, TS)]
pub struct EvaluationView {
    /// White's winning chances, from 0 to 1.
    pub chances: f64,
    /// White's lead in hundredths of a man. Null where the result is proven.
    pub lead: Option<i32>,
    /// Null for an estimate, and for a proven draw.
    pub winner: Option<Side>,
    /// The winner's moves to the end, where they are known.
    pub moves: Option<u32>,
}

impl From<Evaluation> for EvaluationView {
    fn from(evaluation: Evaluation) -> Self {
        let (lead, winner, moves) = match evaluation {
            Evaluation::Estimate(lead) => (Some(lead), None, None),
            Evaluation::Won { by, moves } => (None, Some(by.into()), moves),
            Evaluation::Drawn => (None, None, None),
        };
        Self { chances: evaluation.chances(Color::White), lead, winner, moves }
    }
}

#[derive(Serialize, TS)]
pub struct LineStep {
    pub kind: StepKind,
    #[serde(flatten)]
    pub route: RouteView,
}

#[derive(Serialize, TS)]
pub struct LineView {
    pub evaluation: EvaluationView,
    pub steps: Vec<LineStep>,
}

/// The best lines so far, best first. There are none once the game is over.
#[derive(Serialize, TS)]
pub struct Lines {
    pub depth: u32,
    pub evaluation: EvaluationView,
    pub lines: Vec<LineView>,
}

/// The id of a stored game, of an imported one or of a saved analysis.
#[derive(Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Source {
    Game(String),
    Import(String),
    Analysis(String),
}

/// A tree of variations with its comments.
#[derive(Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct Study {
    pub title: Option<String>,
    pub variant: String,
    #[ts(type = "Record<string, string>")]
    pub rules: BTreeMap<String, String>,
    pub fen: String,
    /// PDN tags, as names and values.
    pub tags: Vec<(String, String)>,
    #[ts(type = r#""white" | "black" | "draw" | "both-lost" | null"#)]
    pub result: Option<StudyResult>,
    /// On the starting position.
    pub comment: String,
    /// Parents come before their children, and a line's own next step before its variations.
    pub nodes: Vec<StudyNode>,
    /// The game that it began as.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub source: Option<Source>,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum StudyResult {
    White,
    Black,
    Draw,
    BothLost,
}

#[derive(Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct StudyNode {
    /// An index of `nodes`, or null for the starting position.
    pub parent: Option<usize>,
    pub action: String,
    pub by: Side,
    pub comment: String,
    /// PDN's numbers for `!`, `?` and the like.
    pub glyphs: Vec<u16>,
}

#[derive(Serialize, TS)]
pub struct OpenedStudy {
    pub study: Study,
    /// Whether it leaves out what follows a position set up in mid-game.
    pub is_partial: bool,
    /// The side that this browser played, if it played just one.
    pub mine: Option<Side>,
    /// Null unless it is a saved analysis.
    pub version: Option<Version>,
}

#[derive(Serialize, TS)]
pub struct Version {
    pub id: String,
    pub revision: u32,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NewAnalysis {
    #[serde(default)]
    pub profile: String,
    pub study: Study,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Revision {
    /// The one that it replaces.
    pub revision: u32,
    pub study: Study,
}

/// An analysis as one window has it.
#[derive(Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct Edits {
    /// Whose it is, if it is new.
    #[serde(default)]
    pub profile: String,
    /// Tells this window from others.
    pub writer: String,
    /// As the window last knew it to be stored, or as it began.
    pub base: Study,
    pub study: Study,
}

#[derive(Serialize, TS)]
pub struct SavedEdits {
    /// What is stored, if it has another window's changes too.
    pub merged: Option<Study>,
}

#[derive(Serialize, Deserialize, TS)]
pub struct StudySummary {
    pub title: Option<String>,
    pub variant: String,
    #[ts(type = "Record<string, string>")]
    pub rules: BTreeMap<String, String>,
    /// At the end of the main line.
    pub fen: String,
    pub moves: usize,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub source: Option<Source>,
}

#[derive(Serialize, TS)]
pub struct ListedAnalysis {
    pub id: String,
    /// Milliseconds since 1970.
    pub updated_at: u64,
    #[serde(flatten)]
    pub summary: StudySummary,
}

/// What the position editor needs to know. Exactly one of `fen` and `refusal` is null.
#[derive(Serialize, TS)]
pub struct SetupCheck {
    pub fen: Option<String>,
    pub refusal: Option<ErrorDetail>,
    /// Why no game could be played from it, or have led to it, though the rules can hold it.
    pub doubts: Vec<String>,
}

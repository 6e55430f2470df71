//! The JSON of `docs/lessons.md`.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::protocol::{BoardView, Pieces, RulesView};

#[derive(Serialize, TS)]
pub struct CourseView {
    pub id: &'static str,
    pub lessons: Vec<LessonView>,
}

#[derive(Serialize, TS)]
pub struct LessonView {
    pub id: &'static str,
    pub rules: RulesView,
    pub board: BoardView,
    /// The first exercise's position.
    pub cover: Pieces,
    pub exercises: Vec<ExerciseView>,
}

/// Actions are written as `PositionView` writes them.
#[derive(Serialize, TS)]
pub struct ExerciseView {
    pub id: &'static str,
    pub fen: String,
    /// Played while the learner watches. Whoever is then to move is the learner.
    pub intro: Vec<String>,
    /// The solution, with the opponent's replies.
    pub line: Vec<String>,
    /// Other right answers in place of the line's last action.
    pub also: Vec<String>,
    /// Whether the solution is drawn from the outset.
    pub arrow: bool,
}

#[derive(Serialize, TS)]
pub struct ProfileView {
    /// Empty for the browser's first profile.
    pub id: String,
    pub name: Option<String>,
    /// The ids of the lessons that it has finished.
    pub lessons: Vec<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NewProfile {
    pub name: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Renaming {
    #[serde(default)]
    pub profile: String,
    pub name: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Learner {
    #[serde(default)]
    pub profile: String,
}

/// The text of `web/learning/protocol.d.ts`.
pub fn declarations() -> String {
    let own = crate::declare_types![CourseView, LessonView, ExerciseView, ProfileView];
    format!("{own}\nimport type {{ BoardView, Pieces, RulesView }} from \"../protocol.js\";\n")
}

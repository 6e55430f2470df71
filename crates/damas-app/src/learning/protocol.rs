//! The JSON of `docs/programmers/http.md`.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::protocol::{BoardView, Pieces, PositionView, RouteView, RulesView};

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
pub struct EndgameCourseView {
    pub id: &'static str,
    pub rules: RulesView,
    pub board: BoardView,
    pub lessons: Vec<EndgameView>,
}

#[derive(Serialize, TS)]
pub struct EndgameView {
    pub id: &'static str,
    /// Names the message `endgame-idea-IDEA`.
    pub idea: &'static str,
    #[ts(type = r#""win" | "draw""#)]
    pub goal: &'static str,
    /// The lesson's own position.
    pub cover: Pieces,
}

/// With no `fen` and no `seed`, it starts from the lesson's own position.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct EndgameRequest {
    pub fen: Option<String>,
    pub actions: Vec<String>,
    pub seed: Option<u32>,
}

#[derive(Serialize, TS)]
pub struct EndgameTurn {
    /// With Black's reply, if the goal was still open.
    pub game: PositionView,
    pub progress: Progress,
    /// For the side to move.
    pub best: Option<RouteView>,
}

/// How White stands with the lesson's goal.
#[derive(Serialize, TS)]
#[serde(tag = "state", rename_all = "kebab-case")]
pub enum Progress {
    /// The moves to the quickest win, or to the end of the defence.
    Playing {
        moves_left: u32,
    },
    Reached,
    Drawn,
    /// Still a win but for a move limit or a repetition.
    TooLate,
    Lost,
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
    let own = crate::declare_types![
        CourseView,
        LessonView,
        ExerciseView,
        EndgameCourseView,
        EndgameView,
        EndgameTurn,
        Progress,
        ProfileView
    ];
    let shared = "BoardView, Pieces, PositionView, RouteView, RulesView";
    format!("{own}\nimport type {{ {shared} }} from \"../protocol.js\";\n")
}

//! The JSON of `docs/programmers/http.md`.

mod analysis;
mod practice;
mod preparation;
mod puzzles;
mod review;
mod warning;

pub use analysis::*;
pub use practice::*;
pub use preparation::*;
pub use puzzles::*;
pub use review::*;
pub use warning::*;

/// The text of `web/coach/protocol.d.ts`.
#[rustfmt::skip]
pub fn declarations() -> String {
    let own = crate::declare_types![
        BookMove, TablesView, TablesOffer, TablesBuild, ListedRepertoire, Drill, DrillLine, Departure,
        EvaluationView, LineStep, LineView, Lines, Source, Study, StudyNode, OpenedStudy, Version,
        Edits, SavedEdits, StudySummary, ListedAnalysis, SetupCheck,
        ReviewMessage, ReviewView, SideReport, JudgementView, FaultView, ExplanationView,
        PracticeOverview, ReviewedGameView, KindCount, MistakeView, Warning,
        PuzzleView, SolverView, PuzzlesOverview, ThemeProgress, PuzzleToSolve,
    ];
    let shared = "ErrorDetail, PositionView, RouteView, Side, Sides, Step, StepKind";
    format!("{own}\nimport type {{ {shared} }} from \"../protocol.js\";\n")
}

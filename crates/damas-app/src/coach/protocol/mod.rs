//! The JSON of `docs/coach.md`.

mod analysis;
mod preparation;
mod puzzles;
mod review;

pub use analysis::*;
pub use preparation::*;
pub use puzzles::*;
pub use review::*;

/// The text of `web/coach/protocol.d.ts`.
#[rustfmt::skip]
pub fn declarations() -> String {
    let own = crate::declare_types![
        BookMove, TablesView, TablesOffer, TablesBuild, ListedRepertoire, Drill, DrillLine, Departure,
        EvaluationView, LineStep, LineView, Lines, Source, Study, StudyNode, OpenedStudy, Version,
        Edits, SavedEdits, StudySummary, ListedAnalysis, SetupCheck,
        ReviewMessage, ReviewView, SideReport, JudgementView, FaultView,
        PuzzleView, SolverView, PuzzlesOverview, ThemeProgress, PuzzleToSolve,
    ];
    let shared = "ErrorDetail, PositionView, RouteView, Side, Sides, Step, StepKind";
    format!("{own}\nimport type {{ {shared} }} from \"../protocol.js\";\n")
}

//! The JSON of `docs/coach.md`.

mod analysis;
mod puzzles;
mod review;

pub use analysis::*;
pub use puzzles::*;
pub use review::*;

/// The text of `web/coach/protocol.d.ts`.
#[rustfmt::skip]
pub fn declarations() -> String {
    let own = crate::declare_types![
        EvaluationView, LineStep, LineView, Lines, Source, Study, StudyNode, OpenedStudy, Version,
        StudySummary, ListedAnalysis, SetupCheck,
        ReviewMessage, ReviewView, SideReport, JudgementView, FaultView,
        PuzzleView, SolverView, PuzzlesOverview, ThemeProgress, PuzzleToSolve,
    ];
    let shared = "ErrorDetail, PositionView, RouteView, Side, Sides, Step, StepKind";
    format!("{own}\nimport type {{ {shared} }} from \"../protocol.js\";\n")
}

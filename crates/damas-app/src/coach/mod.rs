//! Analysis, reviews, hints, practice, puzzles and diagrams: the calls of `docs/programmers/http.md`.

mod analyses;
mod book;
mod diagram;
mod editor;
mod exercise;
mod hint;
mod lines;
mod merge;
mod practice;
mod protocol;
mod puzzles;
mod repertoire;
mod review;
mod source;
mod stream;
mod study;
mod tables;

pub(crate) use analyses::checked_text;
use axum::Router;
use axum::routing::{get, post, put};
pub use protocol::declarations;
pub(crate) use repertoire::Schedule;

use crate::app::App;
use crate::job::JobKind;
use crate::play::fair_play;

pub(crate) const JOBS: &[JobKind] = &[
    JobKind::of::<book::LookUp>(),
    JobKind::of::<lines::Slice>(),
    JobKind::of::<review::ReviewGame>(),
    JobKind::of::<review::JudgeLast>(),
    JobKind::of::<hint::FindHint>(),
    JobKind::of::<hint::FindWarning>(),
];

pub(crate) fn routes() -> Router<App> {
    Router::new()
        .route("/api/analysis/lines", post(lines::search))
        .route("/api/analysis/book", post(book::moves))
        .route("/api/analysis/tables", post(tables::show))
        .route("/api/analysis/tables/build", post(tables::build).delete(tables::stop))
        .route("/api/analysis/open", post(analyses::open))
        .route("/api/analysis/pdn", post(analyses::export))
        .route("/api/analyses", get(analyses::list).post(analyses::add))
        .route("/api/analyses/{id}", put(analyses::revise).delete(analyses::delete))
        .route("/api/analyses/{id}/edits", put(analyses::save))
        .route("/api/repertoires", get(repertoire::list))
        .route("/api/repertoires/departures", post(repertoire::departures))
        .route(
            "/api/repertoires/{id}/{side}",
            get(repertoire::drill).post(repertoire::record).delete(repertoire::forget),
        )
        .route("/api/position/check", post(editor::check))
        .route("/api/review", post(review::whole_game))
        .route("/api/review/last", post(review::last_action))
        .route("/api/games/{id}/hint", post(hint::hint))
        .route("/api/games/{id}/warning", post(hint::warning))
        .route("/api/practice", get(practice::overview))
        .route("/api/practice/session", get(practice::session))
        .route("/api/practice/{id}/attempts", post(practice::attempt))
        .route("/api/puzzles", get(puzzles::overview))
        .route("/api/puzzles/next", get(puzzles::next))
        .route("/api/puzzles/sheet", get(puzzles::sheet))
        .route("/api/puzzles/{id}", get(puzzles::show))
        .route("/api/puzzles/{id}/attempts", post(puzzles::attempt))
        .route("/api/diagram.svg", get(diagram::draw))
}

//! The list of features: what they answer, and what they ask of an engine.

use axum::Router;
use damas_engine::{Engine, Stop};

use crate::app::App;
use crate::job::{Failure, JobKind, Work};
use crate::protocol::JsonText;
use crate::{
    coach, keeping, learning, library, messages, play, positions, progress, service, tournaments,
};

const JOBS: &[&[JobKind]] = &[play::JOBS, coach::JOBS, learning::JOBS];

/// Takes up what goes on with nobody asking.
pub fn start(app: &App) {
    play::start_timers(app);
    library::start(app);
}

/// The calls of the manual. A refusal has no body until [`crate::http::put_into_words`] gives it one.
pub fn router(app: &App) -> Router {
    Router::new()
        .merge(play::routes(app))
        .merge(positions::routes())
        .merge(progress::routes())
        .merge(service::routes())
        .merge(coach::routes())
        .merge(keeping::routes())
        .merge(learning::routes())
        .merge(messages::routes(app))
        .merge(library::routes())
        .merge(tournaments::routes(app))
        .with_state(app.clone())
}

/// Does a piece of work, on whichever thread or worker has the engine.
pub fn think(
    work: Work,
    engine: &mut Engine,
    stop: &Stop,
    report: &dyn Fn(JsonText),
) -> Result<JsonText, Failure> {
    work.run(JOBS.iter().copied().flatten(), engine, stop, report)
}

//! Profiles, lessons and the endgame course.

mod endgames;
mod lessons;
mod profiles;
mod protocol;

use axum::Router;
use axum::routing::{delete, get, post};
pub use protocol::declarations;

use crate::app::App;
use crate::job::JobKind;

pub(crate) const JOBS: &[JobKind] = &[JobKind::of::<endgames::Spar>()];

pub(crate) fn routes() -> Router<App> {
    Router::new()
        .route("/api/lessons", get(lessons::list))
        .route("/api/lessons/{id}/done", post(lessons::finish))
        .route("/api/endgames", get(endgames::list))
        .route("/api/endgames/{id}", post(endgames::play))
        .route("/api/profiles", get(profiles::list).post(profiles::add).put(profiles::rename))
        .route("/api/profiles/{id}", delete(profiles::delete))
}

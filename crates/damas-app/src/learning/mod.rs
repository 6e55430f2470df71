//! Profiles and lessons.

mod lessons;
mod profiles;
mod protocol;

use axum::Router;
use axum::routing::{delete, get, post};
pub use protocol::declarations;

use crate::app::App;

pub(crate) fn routes() -> Router<App> {
    Router::new()
        .route("/api/lessons", get(lessons::list))
        .route("/api/lessons/{id}/done", post(lessons::finish))
        .route("/api/profiles", get(profiles::list).post(profiles::add).put(profiles::rename))
        .route("/api/profiles/{id}", delete(profiles::delete))
}

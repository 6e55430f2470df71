//! Games by message. Each player's device keeps an ordinary game in which the friend is a
//! correspondent, and the two are brought level by links that carry the whole game.

mod incoming;
pub mod letter;
mod merge;
mod outgoing;
mod protocol;

use axum::Router;
use axum::middleware::from_fn_with_state;
use axum::routing::{get, post};
pub use protocol::declarations;

use crate::app::App;
use crate::http::run_to_the_end;

pub(crate) fn routes(app: &App) -> Router<App> {
    Router::new()
        .route("/api/letters", post(incoming::receive))
        .route("/api/letters/games", post(incoming::begin))
        .route("/api/letters/unsent", get(outgoing::unsent))
        .route("/api/games/{id}/letter", get(outgoing::show).patch(outgoing::change))
        .route("/api/games/{id}/letter/undo", post(outgoing::undo))
        .route_layer(from_fn_with_state(app.clone(), run_to_the_end))
}

//! Tournaments. `docs/programmers/http.md` describes the calls.
//!
//! Each is one stored document. Its games on screens report nothing to it: their endings are read
//! from the games themselves whenever it is loaded, so none can be missed.

mod download;
mod edit;
mod ledger;
mod lifecycle;
mod organiser;
mod players;
pub mod protocol;
mod refusals;
mod rounds;
mod tickets;
mod view;

use axum::Router;
use axum::middleware::from_fn_with_state;
use axum::routing::{delete, get, patch, post, put};
pub(crate) use ledger::Ledger;

use crate::app::App;
use crate::http::run_to_the_end;

pub(crate) fn routes(app: &App) -> Router<App> {
    let board =
        |rest: &str| format!("/api/tournaments/{{id}}/rounds/{{round}}/boards/{{board}}{rest}");
    Router::new()
        .route("/api/tournaments", post(lifecycle::create))
        .route("/api/tournaments/{id}", patch(lifecycle::configure).delete(lifecycle::delete))
        .route("/api/tournaments/{id}/organisers", post(organiser::adopt))
        .route("/api/tournaments/{id}/token", post(organiser::renew_token))
        .route("/api/tournaments/{id}/players", post(players::enter))
        .route(
            "/api/tournaments/{id}/players/{player}",
            put(players::amend).delete(players::remove),
        )
        .route("/api/tournaments/{id}/rounds", post(rounds::pair))
        .route("/api/tournaments/{id}/rounds/{round}", delete(rounds::undo))
        .route("/api/tournaments/{id}/rounds/{round}/swap", post(rounds::swap))
        .route("/api/tournaments/{id}/rounds/{round}/tickets", post(tickets::issue))
        .route(&board(""), put(rounds::set_result))
        .route(&board("/game"), delete(tickets::cancel_game))
        .route(&board("/seats/{side}"), delete(tickets::free_seat))
        .route_layer(from_fn_with_state(app.clone(), run_to_the_end))
        .route("/api/tournaments", get(lifecycle::list))
        .route("/api/tournaments/{id}", get(lifecycle::show))
        .route("/api/tournaments/{id}/games.pdn", get(download::games))
        .route("/api/tournaments/{id}/standings.csv", get(download::standings))
        .route("/api/roster", post(players::read_roster))
}

//! Games in play. A handler changes one only through its room, which stores each event before
//! anybody hears of it.

pub(crate) mod fair_play;
mod games;
mod live;
mod new_game;
pub mod opponent;
pub(crate) mod rooms;
mod seats;
mod television;

use axum::Router;
use axum::middleware::from_fn_with_state;
use axum::routing::{get, post};
pub(crate) use games::ListQuery;
pub use live::Session;
pub(crate) use new_game::record as new_record;
pub(crate) use rooms::start_timers;
pub use rooms::{drop_idle_rooms, games_in_memory};

use crate::app::App;
use crate::http::run_to_the_end;
use crate::job::JobKind;

pub(crate) const JOBS: &[JobKind] = &[JobKind::of::<opponent::Decision>()];

pub(crate) fn routes(app: &App) -> Router<App> {
    Router::new()
        .route("/api/games", get(games::list).post(new_game::create))
        .route("/api/games/{id}", get(games::show).delete(games::forget))
        .route("/api/games/{id}/actions", post(games::act))
        .route("/api/games/{id}/join", post(seats::join))
        .route("/api/games/{id}/seats", get(seats::show).post(seats::adopt))
        .route(
            "/api/games/{id}/rematch",
            post(seats::ask_for_rematch).delete(seats::decline_rematch),
        )
        .route(
            "/api/television",
            post(television::switch_on).put(television::change_game).delete(television::switch_off),
        )
        .route("/api/television/{code}", get(television::programme))
        .route_layer(from_fn_with_state(app.clone(), run_to_the_end))
}

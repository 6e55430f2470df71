//! The calls of `docs/http.md`.

pub mod games;
mod live;
mod new_game;
mod positions;
mod seats;
mod service;

use axum::Router;
use axum::middleware::from_fn_with_state;
use axum::routing::{get, post};
use tower_http::compression::CompressionLayer;

use crate::app::App;
use crate::http::{assets, gate};
use crate::{coach, learning, library};

pub fn router(app: &App) -> Router {
    let uninterrupted = from_fn_with_state(app.clone(), gate::run_to_the_end);
    // A move's answer is small, and not worth the time that compressing takes.
    let moves = Router::new()
        .route("/api/games/{id}/actions", post(games::act))
        .layer(uninterrupted.clone());
    Router::new()
        .route("/api/games", get(games::list).post(new_game::create))
        .route("/api/games/{id}", get(games::show).delete(games::forget))
        .route("/api/games/{id}/join", post(seats::join))
        .route("/api/games/{id}/seats", get(seats::show).post(seats::adopt))
        .route(
            "/api/games/{id}/rematch",
            post(seats::ask_for_rematch).delete(seats::decline_rematch),
        )
        .route_layer(uninterrupted)
        .route("/api/games/{id}/hint", post(games::hint))
        .route("/api/variants", get(positions::variants))
        .route("/api/rules", post(positions::rules))
        .route("/api/position", post(positions::show))
        .route("/api/position/refusal", post(positions::refusal))
        .route("/api/server", get(service::info))
        .route("/api/server/lan", post(service::open_lan))
        .route("/api/qr", post(service::qr_code))
        .route("/api/preferences", get(service::preferences).put(service::set_preferences))
        .route("/api/messages/{language}", get(service::messages))
        .route("/health", get(service::health))
        .merge(library::routes())
        .merge(learning::routes())
        .fallback(assets::serve)
        .layer(CompressionLayer::new().quality(tower_http::CompressionLevel::Fastest))
        .merge(moves)
        .merge(coach::routes())
        .route("/api/live", get(live::connect))
        .layer(from_fn_with_state(app.clone(), gate::guard))
        .with_state(app.clone())
}

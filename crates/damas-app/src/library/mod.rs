//! Imported games, and PDN downloads. `docs/pdn.md` describes the calls.

mod browse;
mod download;
mod entry;
mod import;
mod played;
pub mod protocol;
mod view;

use axum::Router;
use axum::routing::{delete, get};
pub(crate) use browse::imported;
pub(crate) use download::pdn_file;
pub use played::record_of;

use crate::app::App;

pub(crate) fn routes() -> Router<App> {
    Router::new()
        .route("/api/games.pdn", get(download::played_games))
        .route("/api/games/{id}/pdn", get(download::played_game))
        .route("/api/library/imports", get(browse::imports).post(import::create))
        .route("/api/library/imports/{id}", delete(import::remove))
        .route("/api/library/games", get(browse::games))
        .route("/api/library/games.pdn", get(download::imported_games))
        .route("/api/library/games/{id}", get(browse::game))
        .route("/api/library/games/{id}/pdn", get(download::imported_game))
}

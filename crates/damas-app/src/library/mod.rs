//! Imported games, the questions that are asked of them, and PDN downloads.
//! `docs/programmers/http.md` describes the calls.

mod browse;
mod download;
mod entry;
mod explore;
pub mod import;
mod index;
mod indexer;
mod mend;
mod played;
mod players;
pub mod protocol;
mod questions;
mod search;
mod shelf;
mod sieve;
mod view;

use axum::Router;
use axum::routing::{delete, get, post};
pub(crate) use browse::imported;
pub(crate) use download::pdn_file;
pub use download::{Written, written};
pub use entry::worded;
pub use explore::explore;
pub(crate) use index::{family, mix_text};
pub use indexer::index_now;
pub use played::record_of;
pub use search::Search;
pub use shelf::{Owner, Shelf, Shelves};
pub use sieve::Sieve;

use crate::app::App;

/// Clears away what a crash left, and indexes what earlier versions imported.
pub(crate) fn start(app: &App) {
    let own = app.clone();
    // A failure has been logged, and the next import or question tries again.
    app.spawn(async move {
        let _ = import::sweeping::sweep(own.clone()).await;
        let _ = indexer::catch_up(own, None).await;
    });
}

pub(crate) fn routes() -> Router<App> {
    Router::new()
        .route("/api/games.pdn", get(download::played_games))
        .route("/api/games/{id}/pdn", get(download::played_game))
        .route("/api/library/limits", get(import::limits))
        .route("/api/library/encodings", get(import::encodings))
        .route("/api/library/progress", get(import::progress))
        .route("/api/library/imports", get(questions::imports).post(import::create))
        .route("/api/library/imports/{id}", delete(import::remove).patch(mend::variant))
        .route("/api/library/games", get(questions::list))
        .route("/api/library/games.pdn", get(download::imported_games))
        .route("/api/library/games/{id}", get(browse::game))
        .route("/api/library/games/{id}/pdn", get(download::imported_game))
        .route("/api/library/games/{id}/text", get(mend::text).put(mend::game))
        .route("/api/library/explore", post(questions::explore))
        .route("/api/library/search", post(questions::search))
        .route("/api/library/players", get(questions::names))
        .route("/api/library/player", get(questions::player))
}

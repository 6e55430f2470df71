//! A profile's stars, ratings and medals, from the games that it has finished.

mod feats;
mod judging;
mod medals;
mod protocol;
mod rating;
mod standing;

use axum::extract::{Path, State};
use axum::routing::get;
use axum::{Json, Router};
use damas_store::Store;
use damas_store::learning::ProfileRefusal;
use damas_store::progress::{GameResult, Unsettled};
pub use protocol::declarations;
use protocol::{ProgressQuery, ProgressView, RewardView};

use crate::app::App;
use crate::http::{ApiError, ApiResult, Caller, Query};

/// How many games are replayed before anything else gets a turn.
const BATCH: usize = 20;

pub(crate) fn routes() -> Router<App> {
    Router::new().route("/api/progress", get(show)).route("/api/progress/games/{id}", get(reward))
}

async fn show(
    State(app): State<App>,
    caller: Caller,
    Query(ProgressQuery { profile }): Query<ProgressQuery>,
) -> ApiResult<Json<ProgressView>> {
    let (browser, id) = (caller.browser.clone(), profile.clone());
    let studies = app.database.read(move |store| medals::Studies::of(store, &browser, &id)).await?;
    let studies = studies.ok_or(ProfileRefusal::Unknown)?;
    let results = settled_results(&app, caller.browser, profile).await?;
    Ok(Json(standing::progress(&results, studies)))
}

/// What one game earned the profile that played it: null if it is not over, or had no move.
async fn reward(
    State(app): State<App>,
    Path(id): Path<String>,
    caller: Caller,
) -> ApiResult<Json<Option<RewardView>>> {
    let (game, browser) = (id.clone(), caller.browser.clone());
    let holder = app.database.read(move |store| store.holder(&game, &browser)).await?;
    let profile = holder.ok_or_else(ApiError::not_found)?.profile.unwrap_or_default();
    let results = settled_results(&app, caller.browser, profile).await?;
    let place = results.iter().position(|result| result.game == id);
    Ok(Json(place.map(|place| standing::reward(&results[..place], &results[place]))))
}

/// Catches up with every game that has ended since the last time, however long ago that was.
async fn settled_results(
    app: &App,
    browser: String,
    profile: String,
) -> ApiResult<Vec<GameResult>> {
    let owner = (browser, profile);
    let (browser, profile) = owner.clone();
    let mut waiting =
        app.database.read(move |store| store.unsettled_games(&browser, &profile)).await?;
    while !waiting.is_empty() {
        let batch = waiting.split_off(waiting.len().saturating_sub(BATCH));
        let results = app.database.read(move |store| Ok(replay(store, &batch))).await?;
        let (browser, profile) = owner.clone();
        let settle = move |store: &Store| {
            if !store.ensure_profile(&browser, &profile)? {
                return Ok(());
            }
            results.iter().try_for_each(|result| store.settle(&browser, &profile, result))
        };
        app.database.write(settle).await?;
    }
    Ok(app.database.read(move |store| store.results(&owner.0, &owner.1)).await?)
}

/// A game that cannot be read earns nothing, and must not hide what the others did.
fn replay(store: &Store, games: &[Unsettled]) -> Vec<GameResult> {
    let judge = |game: &Unsettled| judging::result_of(&store.game(&game.game).ok()??.table, game);
    games.iter().filter_map(judge).collect()
}

//! A short code that shows a browser's games on a television, for an evening.

use std::time::Duration;

use axum::Json;
use axum::extract::{Path, State};
use axum::http::StatusCode;
use damas_store::{Store, Television};
use web_time::SystemTime;

use super::rooms;
use crate::app::App;
use crate::http::{ApiError, ApiResult, Body, Caller};
use crate::protocol::{Programme, TelevisionCode, TelevisionRequest};
use crate::view;

const EVENING: Duration = Duration::from_secs(12 * 60 * 60);
const LETTERS_AT_HOME: usize = 5;
/// Anybody can guess there, and at many codes at once.
const LETTERS_WHEN_HOSTED: usize = 9;

pub async fn switch_on(
    State(app): State<App>,
    caller: Caller,
    Body(TelevisionRequest { game }): Body<TelevisionRequest>,
) -> ApiResult<Json<TelevisionCode>> {
    rooms::load(&app, &game).await?;
    caller.client.spend_record()?;
    let is_hosted = app.host.describe(caller.is_own_computer).hosted;
    let letters = if is_hosted { LETTERS_WHEN_HOSTED } else { LETTERS_AT_HOME };
    let switch_on = move |store: &Store| {
        let television =
            store.switch_on_television(&caller.browser, letters, SystemTime::now() + EVENING)?;
        store.show_on_television(&caller.browser, &game).map(|()| television)
    };
    let Television { code, expires_at, .. } = app.database.write(switch_on).await?;
    Ok(Json(TelevisionCode { code, expires_at: view::timestamp(expires_at) }))
}

pub async fn change_game(
    State(app): State<App>,
    caller: Caller,
    Body(TelevisionRequest { game }): Body<TelevisionRequest>,
) -> ApiResult<StatusCode> {
    app.database.write(move |store| store.show_on_television(&caller.browser, &game)).await?;
    Ok(StatusCode::NO_CONTENT)
}

pub async fn switch_off(State(app): State<App>, caller: Caller) -> ApiResult<StatusCode> {
    app.database.write(move |store| store.switch_off_television(&caller.browser)).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// By the code as it was typed, or by the channel that it gave.
pub async fn programme(
    State(app): State<App>,
    Path(key): Path<String>,
    caller: Caller,
) -> ApiResult<Json<Programme>> {
    let found = if damas_store::is_secret(&key) {
        app.database.read(move |store| store.television_on_channel(&key)).await?
    } else {
        // Right or wrong, so that past the limit a guess learns nothing.
        caller.client.spend_record()?;
        let code = key.to_lowercase().replace([' ', '-'], "");
        app.database.read(move |store| store.television_with_code(&code)).await?
    };
    let unknown = || ApiError::not_found().saying("television-unknown", []);
    let Television { channel, game, .. } = found.ok_or_else(unknown)?;
    let rematches = match game.clone() {
        Some(id) => app.database.read(move |store| store.rematches_of(&id)).await?,
        None => Vec::new(),
    };
    Ok(Json(Programme { channel, game: rematches.into_iter().next_back().or(game) }))
}

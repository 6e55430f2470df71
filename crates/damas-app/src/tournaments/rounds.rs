//! Pairings and results.

use axum::extract::{Path, State};
use axum::http::StatusCode;

use super::edit::{Edit, Part, index};
use super::organiser::Organiser;
use super::protocol::{ResultRequest, SwapRequest};
use crate::app::App;
use crate::http::{ApiResult, Body, JsonText};

pub async fn pair(
    State(app): State<App>,
    organiser: Organiser,
) -> ApiResult<(StatusCode, JsonText)> {
    let mut edit = Edit::begin(&app, &organiser, Part::Pairings).await?;
    organiser.caller.client.spend_record()?;
    let paired = app.compute(move || {
        edit.ledger.tournament.pair_next_round()?;
        Ok(edit)
    });
    Ok((StatusCode::CREATED, paired.await?.finish(&app).await?))
}

pub async fn undo(
    State(app): State<App>,
    organiser: Organiser,
    Path((_, round)): Path<(String, usize)>,
) -> ApiResult<JsonText> {
    let mut edit = Edit::begin(&app, &organiser, Part::Everything).await?;
    edit.ledger.tournament.undo_round(index(round))?;
    edit.finish(&app).await
}

pub async fn swap(
    State(app): State<App>,
    organiser: Organiser,
    Path((_, round)): Path<(String, usize)>,
    Body(request): Body<SwapRequest>,
) -> ApiResult<JsonText> {
    let mut edit = Edit::begin(&app, &organiser, Part::Pairings).await?;
    edit.ledger.tournament.swap(index(round), request.players.map(index))?;
    edit.finish(&app).await
}

pub async fn set_result(
    State(app): State<App>,
    organiser: Organiser,
    Path((_, round, board)): Path<(String, usize, usize)>,
    Body(request): Body<ResultRequest>,
) -> ApiResult<JsonText> {
    let mut edit = Edit::begin(&app, &organiser, Part::Board { round, board }).await?;
    edit.ledger.tournament.set_result(index(round), index(board), request.result)?;
    edit.finish(&app).await
}

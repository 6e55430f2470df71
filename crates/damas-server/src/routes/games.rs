//! Seeing, playing, listing and deleting games.

use axum::Json;
use axum::extract::{Path, State};
use axum::http::StatusCode;
use damas_engine::{Engine, Stop};
use damas_store::Filter;
use damas_table::{Mode, Refusal, Table};
use serde::Deserialize;

use crate::app::App;
use crate::engines::Lane;
use crate::http::{ApiError, ApiResult, Body, Caller, JsonText, Query};
use crate::protocol::{ActionRequest, GameSummary, Hint};
use crate::{opponent, rooms, view};

const LONGEST_PAGE: u32 = 100;

pub async fn show(State(app): State<App>, Path(id): Path<String>) -> ApiResult<JsonText> {
    Ok(rooms::enter(&app, &id).await?.json(&app))
}

pub async fn act(
    State(app): State<App>,
    Path(id): Path<String>,
    caller: Caller,
    Body(request): Body<ActionRequest>,
) -> ApiResult<JsonText> {
    let mut room = rooms::enter(&app, &id).await?;
    let side = rooms::side_of(room.record(), &caller.token)?;
    let submit = |table: &mut Table, now| table.submit_text(side, &request.action, now);
    room.act(&app, &caller.client, request.seq, submit).await
}

pub async fn hint(
    State(app): State<App>,
    Path(id): Path<String>,
    caller: Caller,
) -> ApiResult<Json<Hint>> {
    let record = rooms::load(&app, &id).await?;
    let side = rooms::side_of(&record, &caller.token)?;
    let (rules, table) = (*record.table.game().rules(), record.table);
    if table.mode() == Mode::Link {
        return Err(ApiError::not_allowed("http-no-hints"));
    }
    table.check_turn(side, app.time.now()).map_err(|refusal| ApiError::refused(refusal, rules))?;
    let search = move |engine: &mut Engine, stop: &Stop| {
        let game = table.game();
        let best = opponent::hint(engine, game, stop)?;
        let (kind, route) = view::route(&rules, &best, game.actions().last());
        Some(Hint { seq: table.seq(), kind, route })
    };
    let hint = app.engines.run(Lane::Quick, &caller.client, search).await?;
    hint.map(Json).ok_or_else(|| ApiError::refused(Refusal::GameOver, rules))
}

/// Which of the caller's games are wanted.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct ListQuery {
    profile: Option<String>,
    event: Option<String>,
    organised: bool,
    offset: u32,
    limit: Option<u32>,
}

impl From<ListQuery> for Filter {
    fn from(ListQuery { profile, event, organised, offset, limit }: ListQuery) -> Self {
        Self { profile, event, organised, offset, limit }
    }
}

pub async fn list(
    State(app): State<App>,
    caller: Caller,
    Query(query): Query<ListQuery>,
) -> ApiResult<Json<Vec<GameSummary>>> {
    let limit = Some(query.limit.unwrap_or(LONGEST_PAGE).min(LONGEST_PAGE));
    let filter = Filter { limit, ..query.into() };
    let games = app.database.read(move |store| store.games_of(&caller.browser, &filter)).await?;
    Ok(Json(games.into_iter().map(view::summary).collect()))
}

pub async fn forget(
    State(app): State<App>,
    Path(id): Path<String>,
    caller: Caller,
) -> ApiResult<StatusCode> {
    rooms::forget(&app, &id, caller.browser).await?;
    Ok(StatusCode::NO_CONTENT)
}

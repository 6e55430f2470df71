//! Seeing, playing, listing and deleting games.

use axum::extract::{Path, State};
use axum::http::StatusCode;
use axum::{Extension, Json};
use damas_rules::Color;
use damas_store::{Filter, Record};
use damas_table::{Late, Table};
use serde::Deserialize;

use super::rooms;
use crate::app::App;
use crate::http::{ApiError, ApiResult, Body, Caller, JsonText, Query, Urgent};
use crate::protocol::{ActionRequest, GameSummary};
use crate::view;

const LONGEST_PAGE: u32 = 100;

pub async fn show(State(app): State<App>, Path(id): Path<String>) -> ApiResult<JsonText> {
    Ok(rooms::enter(&app, &id).await?.json(&app))
}

pub async fn act(
    State(app): State<App>,
    Path(id): Path<String>,
    caller: Caller,
    Body(request): Body<ActionRequest>,
) -> ApiResult<(Extension<Urgent>, JsonText)> {
    let mut room = rooms::enter(&app, &id).await?;
    let side = rooms::side_of(room.record(), &caller.token)?;
    let seq = match request.patient {
        Some(true) => catch_up(&app, room.record(), side, &request).await?,
        _ => request.seq,
    };
    let submit = |table: &mut Table, now| table.submit_text(side, &request.action, now);
    Ok((Extension(Urgent), room.act(&app, &caller.client, seq, submit).await?))
}

/// The `seq` at which to try an action that may have been long on its way.
async fn catch_up(
    app: &App,
    record: &Record,
    side: Color,
    request: &ActionRequest,
) -> ApiResult<u64> {
    let (id, seq) = (record.id.clone(), record.table.seq());
    let late = match u32::try_from(request.seq) {
        Ok(chosen_at) if chosen_at == seq => Late::StillMeant,
        Ok(chosen_at) if chosen_at < seq => {
            let since = app.database.read(move |store| store.events_since(&id, chosen_at)).await?;
            Late::judge(side, request.action.trim(), &since)
        }
        // An older copy of the game has been restored.
        _ => Late::Overtaken,
    };
    match late {
        Late::StillMeant => Ok(seq.into()),
        Late::Repeat => Err(ApiError::new(StatusCode::CONFLICT, "stale-seq")),
        Late::Overtaken => Err(ApiError::new(StatusCode::CONFLICT, "overtaken")),
    }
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

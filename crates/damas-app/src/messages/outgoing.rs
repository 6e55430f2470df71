//! The link to send, and what may still change until it is sent.

use axum::Json;
use axum::extract::{Path, State};
use axum::http::StatusCode;
use damas_rules::Color;
use damas_store::messages::Thread;
use damas_store::{Record, Store};
use damas_table::Table;

use super::letter::Letter;
use super::merge;
use super::protocol::{LetterChange, LetterView};
use crate::app::App;
use crate::http::{ApiError, ApiResult, Body, Caller, JsonText};
use crate::input;
use crate::play::rooms;

pub async fn show(
    State(app): State<App>,
    Path(id): Path<String>,
    caller: Caller,
) -> ApiResult<Json<LetterView>> {
    let record = rooms::load(&app, &id).await?;
    let (sender, Thread { series, sent_seq }) = seat(&app, &record, &caller).await?;
    let letter = Letter {
        series,
        earlier: record.earlier,
        sender,
        word: merge::word_of(&record.table, sender),
        game: record.table.game().clone(),
        names: record.seats.map(|seat| seat.name),
    };
    Ok(Json(LetterView { code: letter.code(), seq: record.table.seq(), sent_seq }))
}

pub async fn change(
    State(app): State<App>,
    Path(id): Path<String>,
    caller: Caller,
    Body(change): Body<LetterChange>,
) -> ApiResult<StatusCode> {
    let name = input::label("name", change.name.as_deref())?;
    let mut room = rooms::enter(&app, &id).await?;
    let mut next = room.record().clone();
    let (me, _) = seat(&app, &next, &caller).await?;
    next.seats[me].name = name.or(next.seats[me].name.take());
    let write = move |store: &Store, next: &Record| {
        store.amend_message_game(next, &[])?;
        change.sent_seq.map_or(Ok(()), |seq| store.mark_sent(&id, seq.min(next.table.seq())))
    };
    room.amend(&app, next, write).await.map(|()| StatusCode::NO_CONTENT)
}

/// Takes back the caller's last move, if no link has left with it.
pub async fn undo(
    State(app): State<App>,
    Path(id): Path<String>,
    caller: Caller,
) -> ApiResult<JsonText> {
    let mut room = rooms::enter(&app, &id).await?;
    let (me, thread) = seat(&app, room.record(), &caller).await?;
    let seq = room.record().table.seq();
    if thread.sent_seq >= Some(seq) {
        return Err(ApiError::not_allowed("letter-already-sent"));
    }
    let withdraw = |table: &mut Table, now| table.withdraw(me, now);
    room.act(&app, &caller.client, seq.into(), withdraw).await
}

pub async fn unsent(State(app): State<App>, caller: Caller) -> ApiResult<Json<Vec<String>>> {
    Ok(Json(app.database.read(move |store| store.unsent_games(&caller.browser)).await?))
}

async fn seat(app: &App, record: &Record, caller: &Caller) -> ApiResult<(Color, Thread)> {
    let (side, id) = (rooms::side_of(record, &caller.token)?, record.id.clone());
    let thread = app.database.read(move |store| store.thread(&id)).await?;
    Ok((side, thread.ok_or_else(|| ApiError::not_allowed("letter-not-by-message"))?))
}

//! Creating a game.

use std::time::Duration;

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use damas_engine::Level;
use damas_rules::ByColor;
use damas_store::{Holder, Record};
use damas_table::{Player, Setup};

use super::{fair_play, rooms, seats};
use crate::app::App;
use crate::http::{ApiError, ApiResult, Body, Caller};
use crate::input;
use crate::protocol::{ClockRequest, NewGame, SeatKind, SeatRequest, Seats, TimeControl};

pub async fn create(
    State(app): State<App>,
    caller: Caller,
    Body(request): Body<NewGame>,
) -> ApiResult<(StatusCode, Json<Seats>)> {
    let profile = input::label("profile", request.profile.as_deref())?;
    let now = app.time.now();
    // Only a composed position can be costly to judge, and the others need not queue behind it.
    let mut record = match request.fen {
        Some(_) => app.compute(move || record(request, now)).await?,
        None => record(request, now)?,
    };
    if record.table.computer_duty().is_some() {
        // Its move would be as good as a hint.
        fair_play::check_position(&app, &caller, record.table.game().position()).await?;
    }
    caller.client.spend_record()?;
    record.utc_offset = caller.utc_offset;

    let plays = record.table.setup().players.map(|player| player == Player::Human);
    let creator = Holder { browser: caller.browser, plays, is_creator: true, profile };
    let secrets = seats::held_by(&record, Some(&creator));
    rooms::open(&app, record, &caller.client, move |store, record| {
        store.create_game(record, &creator)
    })
    .await?;
    Ok((StatusCode::CREATED, Json(secrets)))
}

pub fn record(request: NewGame, now: Duration) -> ApiResult<Record> {
    let rules = input::rules(request.variant.as_deref(), request.rules.as_ref())?;
    let mut record = Record::new(Setup {
        start: input::position(rules, request.fen.as_deref())?,
        players: ByColor { white: player(request.white)?, black: player(request.black)? },
        clock: request.clock.map(clock).transpose()?,
        at: now,
    });
    let names = request.names.unwrap_or_default();
    record.seats.white.name = input::label("names.white", names.white.as_deref())?;
    record.seats.black.name = input::label("names.black", names.black.as_deref())?;
    record.event = input::label("event", request.event.as_deref())?;
    record.is_served = true;
    if request.paused == Some(true) {
        rooms::hold_clock(&mut record)?;
    }
    Ok(record)
}

fn player(request: Option<SeatRequest>) -> ApiResult<Player> {
    match request {
        None | Some(SeatRequest::Person(SeatKind::Human)) => Ok(Player::Human),
        Some(SeatRequest::Person(SeatKind::Invite)) => Ok(Player::Invited),
        Some(SeatRequest::Computer { level }) if Level::new(level).is_some() => {
            Ok(Player::Computer { level })
        }
        Some(SeatRequest::Computer { level }) => {
            Err(ApiError::bad_field("http-bad-level", [("level", level.to_string())]))
        }
    }
}

fn clock(request: ClockRequest) -> ApiResult<ByColor<damas_table::TimeControl>> {
    let control = |TimeControl { initial_ms, increment_ms }| {
        let [initial, increment] = [initial_ms, increment_ms].map(Duration::from_millis);
        damas_table::TimeControl::new(initial, increment)
            .ok_or_else(|| ApiError::bad_field("http-bad-time-control", []))
    };
    let (white, black) = match request {
        ClockRequest::Same(both) => (both, both),
        ClockRequest::Each(each) => (each.white, each.black),
    };
    Ok(ByColor { white: control(white)?, black: control(black)? })
}

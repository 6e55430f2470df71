//! Invitations, seats and rematches.

use axum::Json;
use axum::extract::{Path, State};
use damas_rules::ByColor;
use damas_store::{Holder, Record};

use super::rooms;
use crate::app::App;
use crate::http::{ApiResult, Body, Caller};
use crate::input;
use crate::protocol::{BySeat, Company, JoinRequest, Joined, Seats};

/// The secrets that a browser may see.
pub fn held_by(record: &Record, holder: Option<&Holder>) -> Seats {
    let tokens = ByColor::from_fn(|side| {
        record.seats[side].token.clone().filter(|_| holder.is_some_and(|holder| holder.plays[side]))
    });
    let is_creator = holder.is_some_and(|holder| holder.is_creator);
    let invites =
        record.seats.clone().map(|seat| seat.invite.filter(|_| is_creator && seat.token.is_none()));
    let by_seat = |ByColor { white, black }| BySeat { white, black };
    Seats { id: record.id.clone(), seats: by_seat(tokens), invites: by_seat(invites) }
}

pub async fn show(
    State(app): State<App>,
    Path(id): Path<String>,
    caller: Caller,
) -> ApiResult<Json<Seats>> {
    let record = rooms::load(&app, &id).await?;
    let holder = app.database.read(move |store| store.holder(&id, &caller.browser)).await?;
    Ok(Json(held_by(&record, holder.as_ref())))
}

/// Carries a seat to another device.
pub async fn adopt(
    State(app): State<App>,
    Path(id): Path<String>,
    caller: Caller,
) -> ApiResult<Json<Seats>> {
    let side = rooms::side_of(rooms::enter(&app, &id).await?.record(), &caller.token)?;
    caller.client.spend_record()?;
    let plays = ByColor::from_fn(|each| each == side);
    let (game, holder) = (id.clone(), Holder { plays, ..guest(&caller, None) });
    app.database.write(move |store| store.add_holder(&game, &holder)).await?;
    show(State(app), Path(id), caller).await
}

pub async fn join(
    State(app): State<App>,
    Path(id): Path<String>,
    caller: Caller,
    Body(request): Body<JoinRequest>,
) -> ApiResult<Json<Joined>> {
    let name = input::label("name", request.name.as_deref())?;
    let guest = guest(&caller, input::label("profile", request.profile.as_deref())?);
    rooms::enter(&app, &id).await?.join(&app, &request.invite, name, guest).await.map(Json)
}

pub async fn ask_for_rematch(
    State(app): State<App>,
    Path(id): Path<String>,
    caller: Caller,
) -> ApiResult<Json<Company>> {
    let mut room = rooms::enter(&app, &id).await?;
    let side = rooms::side_of(room.record(), &caller.token)?;
    room.ask_for_rematch(&app, side, &caller.client).await?;
    Ok(Json(room.company()))
}

pub async fn decline_rematch(
    State(app): State<App>,
    Path(id): Path<String>,
    caller: Caller,
) -> ApiResult<Json<Company>> {
    let mut room = rooms::enter(&app, &id).await?;
    rooms::side_of(room.record(), &caller.token)?;
    room.decline_rematch();
    Ok(Json(room.company()))
}

/// A browser that is about to be given a seat.
fn guest(caller: &Caller, profile: Option<String>) -> Holder {
    Holder {
        browser: caller.browser.clone(),
        plays: ByColor::default(),
        is_creator: false,
        profile,
    }
}

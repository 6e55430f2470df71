//! Invitations, seats and rematches.

use axum::Json;
use axum::extract::{Path, State};
use damas_rules::ByColor;
use damas_store::{Holder, Record};
use serde::Deserialize;

use super::rooms;
use crate::app::App;
use crate::http::{ApiResult, Body, Caller, Query};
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

#[derive(Deserialize)]
pub struct Adopter {
    profile: Option<String>,
}

/// Carries a seat to another device, in the game and in its rematches.
pub async fn adopt(
    State(app): State<App>,
    Path(id): Path<String>,
    caller: Caller,
    Query(Adopter { profile }): Query<Adopter>,
) -> ApiResult<Json<Seats>> {
    let guest = guest(&caller, input::label("profile", profile.as_deref())?);
    rooms::side_of(&rooms::load(&app, &id).await?, &caller.token)?;
    caller.client.spend_record()?;
    for game in [id.clone()].into_iter().chain(rematches_of(&app, &id).await?) {
        let Ok(side) = rooms::side_of(&rooms::load(&app, &game).await?, &caller.token) else {
            break;
        };
        let holder = Holder { plays: ByColor::from_fn(|each| each == side), ..guest.clone() };
        app.database.write(move |store| store.add_holder(&game, &holder)).await?;
    }
    show(State(app), Path(id), caller).await
}

/// Takes an invitation's seat, in the game and in any rematch that has begun without its guest.
pub async fn join(
    State(app): State<App>,
    Path(id): Path<String>,
    caller: Caller,
    Body(request): Body<JoinRequest>,
) -> ApiResult<Json<Joined>> {
    let name = input::label("name", request.name.as_deref())?;
    let guest = guest(&caller, input::label("profile", request.profile.as_deref())?);
    let (invite, token) = (&request.invite, damas_store::secret());
    // The newest first: if somebody has the seat there, it is taken.
    for game in rematches_of(&app, &id).await?.into_iter().rev() {
        let mut room = rooms::enter(&app, &game).await?;
        room.join(&app, invite, name.clone(), guest.clone(), token.clone()).await?;
    }
    rooms::enter(&app, &id).await?.join(&app, invite, name, guest, token).await.map(Json)
}

async fn rematches_of(app: &App, id: &str) -> ApiResult<Vec<String>> {
    let id = id.to_owned();
    Ok(app.database.read(move |store| store.rematches_of(&id)).await?)
}

#[derive(Deserialize)]
pub struct RematchQuery {
    #[serde(default)]
    paused: bool,
}

pub async fn ask_for_rematch(
    State(app): State<App>,
    Path(id): Path<String>,
    caller: Caller,
    Query(RematchQuery { paused }): Query<RematchQuery>,
) -> ApiResult<Json<Company>> {
    let mut room = rooms::enter(&app, &id).await?;
    let side = rooms::side_of(room.record(), &caller.token)?;
    room.ask_for_rematch(&app, side, paused, &caller.client).await?;
    Ok(Json(room.company()))
}

pub async fn decline_rematch(
    State(app): State<App>,
    Path(id): Path<String>,
    caller: Caller,
) -> ApiResult<Json<Company>> {
    let mut room = rooms::enter(&app, &id).await?;
    let side = rooms::side_of(room.record(), &caller.token)?;
    room.decline_rematch(side);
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

//! Who sits where: tokens, invitations and rematches.

use std::sync::Arc;

use axum::http::StatusCode;
use constant_time_eq::constant_time_eq;
use damas_rules::{ByColor, Color};
use damas_store::{Holder, Record, Seat};
use damas_table::{Command, Mode, Table};

use super::Room;
use crate::app::App;
use crate::client::Client;
use crate::http::{ApiError, ApiResult};
use crate::protocol::Joined;

/// The side that a token plays.
pub fn side_of(record: &Record, token: &str) -> ApiResult<Color> {
    let side = seat_with(record, token, |seat| &seat.token);
    side.ok_or_else(|| ApiError::new(StatusCode::FORBIDDEN, "bad-token"))
}

/// Makes a new game's clock wait for the first move.
pub fn hold_clock(record: &mut Record) -> ApiResult<()> {
    record.table.hold_clock().map(drop).map_err(|refusal| ApiError::refused(refusal, &record.table))
}

fn seat_with(record: &Record, given: &str, secret: fn(&Seat) -> &Option<String>) -> Option<Color> {
    let matches = |secret: &String| constant_time_eq(secret.as_bytes(), given.as_bytes());
    Color::ALL.into_iter().find(|&side| secret(&record.seats[side]).as_ref().is_some_and(matches))
}

impl Room {
    /// Gives an invitation's seat to `guest`. The name that an organiser gave it stays.
    pub async fn join(
        &mut self,
        app: &App,
        invite: &str,
        name: Option<String>,
        guest: Holder,
        token: String,
    ) -> ApiResult<Joined> {
        let side = seat_with(&self.record, invite, |seat| &seat.invite);
        let side = side.ok_or_else(|| ApiError::new(StatusCode::FORBIDDEN, "bad-invite"))?;
        if self.record.seats[side].token.is_some() {
            return Err(ApiError::new(StatusCode::CONFLICT, "seat-taken"));
        }
        let mut next = self.record.clone();
        let seat = &mut next.seats[side];
        seat.token = Some(token.clone());
        seat.name = seat.name.take().or(name);
        // A seat that was freed keeps its first moment, from which the clocks are replayed.
        next.table.seat(side, next.table.seated_at(side).unwrap_or(next.table.seq()));

        let guest = Holder { plays: ByColor::from_fn(|each| each == side), ..guest };
        self.record =
            app.database.write(move |store| store.join(&next, side, &guest).map(|()| next)).await?;
        self.announce_company(None);
        self.umpire(app, |table, now| table.welcome_back(side, now)).await;
        Ok(Joined { side: side.into(), token })
    }

    /// Starts the rematch, or offers it if another person must agree.
    pub async fn ask_for_rematch(
        &mut self,
        app: &App,
        side: Color,
        is_paused: bool,
        client: &Arc<dyn Client>,
    ) -> ApiResult<()> {
        let table = &self.record.table;
        if table.outcome().is_none() {
            return Err(ApiError::new(StatusCode::UNPROCESSABLE_ENTITY, "game-not-over"));
        }
        // Read afresh, as a rematch that was erased leaves room for another.
        self.record.next_game = super::read(app, &self.record.id).await?.next_game;
        if self.record.next_game.is_some() {
            return Ok(());
        }
        let needs_consent =
            self.record.table.mode() == Mode::Link && self.record.seats[!side].token.is_some();
        if needs_consent && self.rematch_offer != Some(!side) {
            let id = self.record.id.clone();
            let can_answer = app.database.read(move |store| store.is_seat_held(&id, !side)).await?;
            self.rematch_offer = Some(side);
            self.rematch_refused_by = (!can_answer).then_some(!side);
        } else {
            client.spend_record()?;
            self.record.next_game = Some(self.start_rematch(app, is_paused, client).await?);
            (self.rematch_offer, self.rematch_refused_by) = (None, None);
        }
        self.announce_company(None);
        Ok(())
    }

    pub fn decline_rematch(&mut self, side: Color) {
        if self.rematch_offer.take().is_some() {
            self.rematch_refused_by = Some(side);
            self.announce_company(None);
        }
    }

    pub(super) fn forget_rematch(&mut self, erased: &str) {
        if self.record.next_game.take_if(|next| next == erased).is_some() {
            self.announce_company(None);
        }
    }

    /// No browser has this side's seat any more, so its opponent must not be left waiting.
    pub(super) async fn desert(&mut self, app: &App, side: Color) -> ApiResult<()> {
        let table = &self.record.table;
        if table.mode() == Mode::Link && table.outcome().is_none() {
            let resign = |table: &mut Table, now| table.submit(side, &Command::Resign, now);
            self.act(app, &app.owner, table.seq().into(), resign).await?;
        }
        self.decline_rematch(side);
        Ok(())
    }

    async fn start_rematch(
        &self,
        app: &App,
        is_paused: bool,
        client: &Arc<dyn Client>,
    ) -> ApiResult<String> {
        let (previous, mut next) = (self.record.clone(), self.record.rematch(app.time.now()));
        if is_paused {
            hold_clock(&mut next)?;
        }
        let id = next.id.clone();
        super::open(app, next, client, move |store, next| store.create_rematch(&previous, next))
            .await?;
        Ok(id)
    }
}

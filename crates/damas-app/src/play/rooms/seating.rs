//! Who sits where: tokens, invitations and rematches.

use std::sync::Arc;

use axum::http::StatusCode;
use constant_time_eq::constant_time_eq;
use damas_rules::{ByColor, Color};
use damas_store::{Holder, Record, Seat};
use damas_table::Mode;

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
    ) -> ApiResult<Joined> {
        let side = seat_with(&self.record, invite, |seat| &seat.invite);
        let side = side.ok_or_else(|| ApiError::new(StatusCode::FORBIDDEN, "bad-invite"))?;
        if self.record.seats[side].token.is_some() {
            return Err(ApiError::new(StatusCode::CONFLICT, "seat-taken"));
        }
        let (mut next, token) = (self.record.clone(), damas_store::secret());
        let seat = &mut next.seats[side];
        seat.token = Some(token.clone());
        seat.name = seat.name.take().or(name);
        next.table.seat(side, next.table.seq());

        let guest = Holder { plays: ByColor::from_fn(|each| each == side), ..guest };
        self.record =
            app.database.write(move |store| store.join(&next, side, &guest).map(|()| next)).await?;
        self.announce_company(None);
        Ok(Joined { side: side.into(), token })
    }

    /// Starts the rematch, or offers it if another person must agree.
    pub async fn ask_for_rematch(
        &mut self,
        app: &App,
        side: Color,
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
            self.rematch_offer = Some(side);
        } else {
            client.spend_record()?;
            self.record.next_game = Some(self.start_rematch(app, client).await?);
            self.rematch_offer = None;
        }
        self.announce_company(None);
        Ok(())
    }

    pub fn decline_rematch(&mut self) {
        if self.rematch_offer.take().is_some() {
            self.announce_company(None);
        }
    }

    async fn start_rematch(&self, app: &App, client: &Arc<dyn Client>) -> ApiResult<String> {
        let (previous, next) = (self.record.clone(), self.record.rematch(app.time.now()));
        let id = next.id.clone();
        super::open(app, next, client, move |store, next| store.create_rematch(&previous, next))
            .await?;
        Ok(id)
    }
}

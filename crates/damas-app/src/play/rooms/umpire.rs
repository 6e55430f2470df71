//! What an organiser does to other people's games.

use damas_rules::Color;
use damas_store::{Record, Seat};
use damas_table::Clock;

use super::Room;
use crate::app::App;
use crate::http::ApiResult;

impl Room {
    /// Ends a seat's token and its invitation, and gives it a new invitation. The game goes on.
    pub async fn free_seat(&mut self, app: &App, side: Color) -> ApiResult<()> {
        let free =
            |seat: &mut Seat| (seat.token, seat.invite) = (None, Some(damas_store::secret()));
        self.amend_seat(app, side, free).await?;
        self.watchers.unseat(side);
        self.announce_company(None);
        self.wait_for_empty_seat(app).await;
        Ok(())
    }

    /// A freed seat's time does not run until somebody takes it. Its opponent's does.
    pub(super) async fn wait_for_empty_seat(&mut self, app: &App) {
        let Record { table, seats, .. } = &self.record;
        let running = table.clock().and_then(Clock::running);
        if let Some(side) = running.filter(|&it| !seats[it].is_taken(table.setup().players[it])) {
            self.umpire(app, |table, now| table.wait_for(side, now)).await;
        }
    }

    /// Ends the invitations that nobody has accepted.
    pub(super) async fn cancel_tickets(&mut self, app: &App) -> ApiResult<()> {
        for side in Color::ALL {
            let seat = &self.record.seats[side];
            if seat.invite.is_some() && seat.token.is_none() {
                self.amend_seat(app, side, |seat| seat.invite = None).await?;
            }
        }
        Ok(())
    }

    pub async fn rename_seat(&mut self, app: &App, side: Color, name: String) -> ApiResult<()> {
        self.amend_seat(app, side, |seat| seat.name = Some(name)).await?;
        self.announce_company(None);
        Ok(())
    }

    async fn amend_seat(
        &mut self,
        app: &App,
        side: Color,
        change: impl FnOnce(&mut Seat),
    ) -> ApiResult<()> {
        let mut next = self.record.clone();
        change(&mut next.seats[side]);
        let stored = app.database.write(move |store| store.amend_seat(&next, side).map(|()| next));
        self.record = stored.await?;
        Ok(())
    }
}

/// Closes the rooms of games that have been erased, which tells their watchers.
pub async fn close_erased(app: &App, games: &[String]) -> ApiResult<()> {
    for id in games {
        if let Some(room) = super::lock(app, id).await?.take() {
            room.close();
        }
    }
    Ok(())
}

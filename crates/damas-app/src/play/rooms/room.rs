//! One game in memory. A change is made to a copy, stored, and only then kept and announced.

use std::sync::Arc;
use std::time::Duration;

use axum::http::StatusCode;
use damas_rules::{ByColor, Color, Position};
use damas_store::{Record, Store};
use damas_table::{Command, Event, Refusal, Table};
use tokio_util::sync::DropGuard;

use super::computer;
use super::watchers::{Outbox, Watchers};
use crate::app::App;
use crate::client::Client;
use crate::http::{ApiError, ApiResult, JsonText};
use crate::protocol::{Company, GameView, ServerMessage};
use crate::view;

/// Past this, a spectator's coming and going is not worth a message to all the others.
const CROWD: usize = 30;
const LONG_GAME: usize = 400;
/// How long the computer goes on playing itself after somebody last looked.
const ATTENTION: Duration = Duration::from_secs(10);

pub struct Room {
    pub(super) record: Record,
    pub(super) rematch_offer: Option<Color>,
    pub(super) rematch_refused_by: Option<Color>,
    pub(super) watchers: Watchers,
    /// Whose share of the engines the computer thinks with.
    patron: Arc<dyn Client>,
    /// Dropping it stops the computer's search.
    thinking: Option<DropGuard>,
    last_visit: Duration,
    /// The last visit that was not the application's own.
    last_seen: Option<Duration>,
}

impl Room {
    pub(super) fn new(app: &App, record: Record, patron: Arc<dyn Client>) -> Self {
        Self {
            thinking: computer::prompt(app, &record, &patron),
            record,
            rematch_offer: None,
            rematch_refused_by: None,
            watchers: Watchers::default(),
            patron,
            last_visit: app.time.now(),
            last_seen: None,
        }
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    /// The whole game.
    pub fn json(&self, app: &App) -> JsonText {
        self.without_blocking(app, || JsonText::of(&self.view(app)))
    }

    /// Does what a seat asked for at `seq`, and gives the update.
    pub async fn act(
        &mut self,
        app: &App,
        client: &Arc<dyn Client>,
        seq: u64,
        action: impl FnOnce(&mut Table, Duration) -> Result<Event, Refusal>,
    ) -> ApiResult<JsonText> {
        if seq != u64::from(self.record.table.seq()) {
            return Err(ApiError::new(StatusCode::CONFLICT, "stale-seq"));
        }
        if self.record.is_settled() {
            return Err(ApiError::refused(Refusal::GameOver, &self.record.table));
        }
        let mut next = self.record.clone();
        let event = self.without_blocking(app, || action(&mut next.table, app.time.now()));
        let event = event.map_err(|refusal| ApiError::refused(refusal, &self.record.table))?;
        self.patron = Arc::clone(client);
        let update = self.commit(app, next, event).await?;
        self.wait_for_empty_seat(app).await;
        Ok(update)
    }

    /// Keeps a changed copy of the game once `write` has stored it, however much has changed.
    pub async fn amend(
        &mut self,
        app: &App,
        next: Record,
        write: impl FnOnce(&Store, &Record) -> damas_store::Result<()> + Send + 'static,
    ) -> ApiResult<()> {
        let write = move |store: &Store| write(store, &next).map(|()| next);
        self.adopt(app, app.database.write(write).await?);
        self.without_blocking(app, || self.watchers.tell(&self.snapshot(app)));
        Ok(())
    }

    /// Starts telling a socket of the game, with a snapshot.
    pub fn watch(&mut self, app: &App, outbox: &Outbox, tokens: &[String]) {
        let holds = |side| {
            tokens
                .iter()
                .any(|token| super::side_of(&self.record, token).is_ok_and(|held| held == side))
        };
        let plays = ByColor::from_fn(holds);
        self.change_watchers(outbox, |watchers| {
            watchers.remove(outbox);
            watchers.add(outbox, plays);
        });
        self.without_blocking(app, || outbox.send(&self.snapshot(app)));
    }

    pub fn unwatch(&mut self, outbox: &Outbox) {
        self.change_watchers(outbox, |watchers| watchers.remove(outbox));
    }

    pub fn company(&self) -> Company {
        let (connected, spectators) = (self.watchers.connected(), self.watchers.spectators());
        Company {
            rematch_refused_by: self.rematch_refused_by.map(Into::into),
            ..view::company(&self.record, connected, spectators, self.rematch_offer)
        }
    }

    pub(super) fn announce_company(&self, spared: Option<&Outbox>) {
        let (id, company) = (self.record.id.clone(), self.company());
        self.watchers.tell_all_but(spared, &ServerMessage::Company { id, company });
    }

    pub(super) async fn visit(&mut self, app: &App) {
        let now = app.time.now();
        self.last_visit = now;
        if self.record.table.out_of_time(now).is_some() {
            self.umpire(app, Table::call_flag).await;
        }
        self.wait_for_empty_seat(app).await;
    }

    /// Makes an event that no seat asked for, if `ruling` finds that one is due.
    pub(super) async fn umpire(
        &mut self,
        app: &App,
        ruling: impl FnOnce(&mut Table, Duration) -> Option<Event>,
    ) {
        let mut next = self.record.clone();
        if let Some(event) = ruling(&mut next.table, app.time.now()) {
            // On a full disk the game can still be looked at, and every clock stands still.
            let _ = self.commit(app, next, event).await;
        }
    }

    /// Somebody is looking, so a computer that was resting plays on.
    pub(super) fn note_audience(&mut self, app: &App) {
        self.last_seen = Some(app.time.now());
        if self.thinking.is_none() {
            self.thinking = computer::prompt(app, &self.record, &self.patron);
        }
    }

    /// Stops a computer that plays itself for nobody, and its clock, and tells whether it did.
    pub(super) async fn rest_if_unwatched(&mut self, app: &App) -> ApiResult<bool> {
        let now = app.time.now();
        if !self.watchers.is_empty() || self.last_seen.is_some_and(|seen| now < seen + ATTENTION) {
            return Ok(false);
        }
        let mut next = self.record.clone();
        // Refused unless a clock is running. The next move resumes it.
        if let Ok(event) = next.table.submit(next.table.game().turn(), &Command::Pause, now) {
            self.commit(app, next, event).await?;
        }
        self.thinking = None;
        Ok(true)
    }

    /// The last visit, unless somebody is watching or the computer is thinking.
    pub(super) fn idle_since(&self) -> Option<Duration> {
        (self.watchers.is_empty() && self.thinking.is_none()).then_some(self.last_visit)
    }

    pub(super) fn close(self) {
        self.watchers.tell(&ServerMessage::Gone { id: self.record.id });
    }

    async fn commit(&mut self, app: &App, next: Record, event: Event) -> ApiResult<JsonText> {
        let actions = |record: &Record| record.table.game().actions().len();
        let unchanged = actions(&self.record).min(actions(&next));
        match app.database.write(move |store| store.append(&next, &event).map(|()| next)).await {
            Ok(next) => self.adopt(app, next),
            Err(error) => {
                if let damas_store::Error::Conflict = error {
                    self.read_again(app).await?;
                }
                return Err(error.into());
            }
        }
        Ok(self.without_blocking(app, || {
            let update = Box::new(view::update(&self.record, unchanged, app.time.now()));
            let answer = JsonText::of(&update);
            self.watchers.tell(&ServerMessage::Update { update });
            answer
        }))
    }

    pub(super) async fn read_again(&mut self, app: &App) -> ApiResult<()> {
        self.adopt(app, super::read(app, &self.record.id).await?);
        self.watchers.tell(&self.snapshot(app));
        Ok(())
    }

    fn adopt(&mut self, app: &App, record: Record) {
        self.thinking = computer::prompt(app, &record, &self.patron);
        self.record = record;
    }

    fn change_watchers(&mut self, cause: &Outbox, change: impl FnOnce(&mut Watchers)) {
        let was_connected = self.watchers.connected();
        change(&mut self.watchers);
        if self.watchers.connected() != was_connected || self.watchers.spectators() <= CROWD {
            self.announce_company(Some(cause));
        }
    }

    fn view(&self, app: &App) -> GameView {
        view::game(&self.record, self.company(), app.time.now())
    }

    fn snapshot(&self, app: &App) -> ServerMessage {
        ServerMessage::Snapshot { game: Box::new(self.view(app)) }
    }

    /// A composed position can have thousands of routes, and a game thousands of steps. Other
    /// games move to another thread while such a one is worked on.
    fn without_blocking<T>(&self, app: &App, work: impl FnOnce() -> T) -> T {
        let game = self.record.table.game();
        if game.actions().len() > LONG_GAME || *game.start() != Position::start(*game.rules()) {
            app.without_blocking(work)
        } else {
            work()
        }
    }
}

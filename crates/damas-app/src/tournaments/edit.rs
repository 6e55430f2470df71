//! One change to a tournament: made to a copy, checked against what its author saw, and stored.

use std::collections::HashSet;
use std::sync::Arc;

use axum::http::StatusCode;
use damas_store::Record;
use tokio::sync::{Mutex, OwnedMutexGuard};

use super::ledger::{self, Ledger, Loaded};
use super::organiser::Organiser;
use super::view;
use crate::app::App;
use crate::http::{ApiError, ApiResult, JsonText};
use crate::play::rooms;

const PAIRINGS: &str = "pairings";

/// What a change would overwrite. Two devices can work at once on different parts, but every part
/// depends on the pairings, which give boards and players their numbers.
#[derive(Clone, Copy)]
pub enum Part {
    /// The change only adds.
    Nothing,
    Settings,
    Player(usize),
    Board {
        round: usize,
        board: usize,
    },
    /// Overwrites nothing, but names boards.
    Tickets,
    Pairings,
    Everything,
}

impl Part {
    fn key(self) -> Option<String> {
        match self {
            Self::Nothing => None,
            Self::Settings => Some("settings".to_owned()),
            Self::Tickets => Some("tickets".to_owned()),
            Self::Player(player) => Some(format!("player {player}")),
            Self::Board { round, board } => Some(format!("board {round} {board}")),
            Self::Pairings | Self::Everything => Some(PAIRINGS.to_owned()),
        }
    }
}

/// Changes to one tournament take turns. Tournaments share these few locks, by their ids.
#[derive(Default)]
struct Turns([Arc<Mutex<()>>; 16]);

pub struct Edit {
    pub ledger: Ledger,
    /// To be stored with the change.
    pub new_games: Vec<Record>,
    before: Loaded,
    part: Part,
    seen: Option<u32>,
    _turn: OwnedMutexGuard<()>,
}

impl Edit {
    pub async fn begin(app: &App, organiser: &Organiser, part: Part) -> ApiResult<Self> {
        let turns = app.state::<Turns>();
        let lock = organiser.id.bytes().map(usize::from).sum::<usize>() % turns.0.len();
        let turn = Arc::clone(&turns.0[lock]).lock_owned().await;
        let before = ledger::load(app, &organiser.id).await?;
        let ledger = before.ledger.clone();
        let edit =
            Self { ledger, new_games: Vec::new(), before, part, seen: organiser.seen, _turn: turn };
        // A result or a name may turn out to be the same as the other device's, and no conflict.
        if matches!(part, Part::Pairings | Part::Everything) {
            edit.require_up_to_date()?;
        }
        Ok(edit)
    }

    /// Refuses if the part has changed since the revision that the organiser saw.
    pub fn require_up_to_date(&self) -> ApiResult<()> {
        let changes = &self.before.ledger.changes;
        let last_change = match (self.part, self.part.key()) {
            (Part::Everything, _) => Some(&self.before.revision),
            (Part::Tickets, _) => changes.get(PAIRINGS),
            (_, Some(key)) => changes.get(&key).max(changes.get(PAIRINGS)),
            (_, None) => None,
        };
        match self.seen.zip(last_change) {
            Some((seen, &changed)) if seen < changed => Err(stale()),
            _ => Ok(()),
        }
    }

    /// Stores the change, if it is one. A game that no board has any longer is cancelled.
    pub async fn store(&mut self, app: &App) -> ApiResult<()> {
        if self.ledger.json() == self.before.ledger.json() {
            return Ok(());
        }
        self.require_up_to_date()?;
        let (id, revision) = (self.before.id.clone(), self.before.revision);
        if let Some(key) = self.part.key() {
            self.ledger.changes.retain(|_, _| key != PAIRINGS);
            self.ledger.changes.insert(key, revision.saturating_add(1));
        }
        let cancelled = &games(&self.before.ledger) - &games(&self.ledger);
        let (json, new_games) = (self.ledger.json(), std::mem::take(&mut self.new_games));
        let erased = app.database.write(move |store| {
            store.revise_tournament(&id, revision, &json)?;
            new_games.iter().try_for_each(|game| store.create_tournament_game(&id, game))?;
            store.release_games(cancelled)
        });
        rooms::close_erased(app, &erased.await?).await
    }

    /// Stores the change, and answers with the tournament as it then stands.
    pub async fn finish(mut self, app: &App) -> ApiResult<JsonText> {
        self.store(app).await?;
        view::show(app, &self.before.id).await
    }
}

fn games(ledger: &Ledger) -> HashSet<String> {
    ledger.tournament.boards().filter_map(|board| board.game.clone()).collect()
}

fn stale() -> ApiError {
    ApiError::new(StatusCode::CONFLICT, "stale-revision").saying("tournament-stale", [])
}

/// From a number that counts from 1. Nothing is found at the index of 0.
pub fn index(number: usize) -> usize {
    number.wrapping_sub(1)
}

//! A tournament as it is stored, and as it is loaded with its games' endings.

use std::collections::BTreeMap;

use damas_rules::{Color, Outcome, Rules};
use damas_store::Record;
use damas_store::tournaments::SavedTournament;
use damas_tournament::{BoardResult, Tournament};
use serde::{Deserialize, Serialize};
use web_time::SystemTime;

use super::protocol::GameTerms;
use super::refusals::no_such_tournament;
use crate::app::App;
use crate::http::{ApiError, ApiResult};
use crate::protocol::{NewGame, SeatKind, SeatRequest};
use crate::{input, play};

/// The stored document.
#[derive(Clone, Serialize, Deserialize)]
pub struct Ledger {
    pub name: String,
    pub terms: GameTerms,
    #[serde(flatten)]
    pub tournament: Tournament,
    /// The revision that last changed each part, since the pairings last did.
    pub changes: BTreeMap<String, u32>,
}

pub struct Loaded {
    pub id: String,
    pub token: String,
    pub revision: u32,
    pub games_over: u32,
    pub updated_at: SystemTime,
    pub ledger: Ledger,
}

impl Ledger {
    /// It may have come in an archive, so nothing in it is taken on trust.
    pub fn read(json: &str) -> Option<Self> {
        let ledger: Self = serde_json::from_str(json).ok()?;
        (ledger.tournament.is_sound() && ledger.terms.rules().is_ok()).then_some(ledger)
    }

    pub fn json(&self) -> String {
        serde_json::to_string(self).expect("its keys are strings")
    }
}

impl GameTerms {
    pub fn rules(&self) -> ApiResult<Rules> {
        input::rules(self.variant.as_deref(), self.rules.as_ref())
    }

    /// A game between two invited players, not yet stored.
    pub fn new_game(&self, app: &App) -> ApiResult<Record> {
        let Self { variant, rules, clock } = self.clone();
        let invited = Some(SeatRequest::Person(SeatKind::Invite));
        let request =
            NewGame { variant, rules, clock, white: invited, black: invited, ..NewGame::default() };
        play::new_record(request, app.time.now())
    }
}

pub async fn load(app: &App, id: &str) -> ApiResult<Loaded> {
    let (key, id) = (id.to_owned(), id.to_owned());
    let loaded =
        app.database.read(move |store| store.tournament(&key)?.map(|it| open(id, it)).transpose());
    loaded.await.map_err(ApiError::from)?.ok_or_else(no_such_tournament)
}

fn open(id: String, saved: SavedTournament) -> damas_store::Result<Loaded> {
    let SavedTournament { token, revision, updated_at, json, games } = saved;
    let unreadable = || damas_store::Error::Damaged("a tournament cannot be read".to_owned());
    let mut ledger = Ledger::read(&json).ok_or_else(unreadable)?;
    for board in ledger.tournament.boards_mut() {
        let named = board.game.take().or(board.awaited_game.take());
        // Only the store says which games are the tournament's.
        match named.as_ref().and_then(|game| games.get(game)) {
            Some(outcome) => (board.game, board.reported) = (named, outcome.map(result_of)),
            None => board.awaited_game = named,
        }
    }
    let games_over = games.values().flatten().count() as u32;
    Ok(Loaded { id, token, revision, games_over, updated_at, ledger })
}

fn result_of(outcome: Outcome) -> BoardResult {
    match outcome.winner {
        Some(Color::White) => BoardResult::White,
        Some(Color::Black) => BoardResult::Black,
        None => BoardResult::Draw,
    }
}

//! The JSON of tournaments. Players, rounds and boards count from 1.

use std::collections::BTreeMap;

use damas_tournament::{BoardResult, Entrant, Scoring, System, Tiebreak};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::protocol::{ClockRequest, RulesView, Side};

#[derive(Deserialize, TS)]
#[serde(untagged, expecting = r#"expected a name, or {"name", "rating", "group"}"#)]
pub enum PlayerRequest {
    Name(String),
    Whole(Entrant),
}

#[derive(Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields = nullable)]
pub struct NewTournament {
    pub name: String,
    pub system: System,
    /// Of a Swiss. For a round robin, twice its rounds asks for a double one.
    pub rounds: Option<usize>,
    pub players: Vec<PlayerRequest>,
    pub scoring: Option<Scoring>,
    pub tiebreaks: Option<Vec<Tiebreak>>,
    pub variant: Option<String>,
    #[ts(type = "Record<string, string>", optional)]
    pub rules: Option<BTreeMap<String, String>>,
    pub clock: Option<ClockRequest>,
}

/// How its games on screens are played.
#[derive(Clone, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields = nullable)]
pub struct GameTerms {
    pub variant: Option<String>,
    #[ts(type = "Record<string, string>", optional)]
    pub rules: Option<BTreeMap<String, String>>,
    pub clock: Option<ClockRequest>,
}

/// What is left out stays as it is.
#[derive(Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields = nullable)]
pub struct TournamentSettings {
    pub name: Option<String>,
    pub system: Option<System>,
    pub rounds: Option<usize>,
    pub scoring: Option<Scoring>,
    pub tiebreaks: Option<Vec<Tiebreak>>,
    pub games: Option<GameTerms>,
}

#[derive(Serialize, TS)]
pub struct TournamentKey {
    pub id: String,
    pub token: String,
}

#[derive(Serialize, TS)]
pub struct TournamentSummary {
    #[serde(flatten)]
    pub key: TournamentKey,
    pub name: String,
    pub system: System,
    pub players: usize,
    pub paired_rounds: usize,
    pub planned_rounds: usize,
    pub finished: bool,
    /// Milliseconds since 1970.
    pub updated_at: u64,
}

/// A tournament as anybody may see it. Nothing here is secret.
#[derive(Serialize, TS)]
pub struct TournamentView {
    pub id: String,
    /// To send with a change, which is then refused if it would overwrite a later one.
    pub revision: u32,
    /// To send as `known`, which gets 204 while nothing has changed.
    pub version: String,
    pub name: String,
    pub system: System,
    pub planned_rounds: usize,
    pub finished: bool,
    pub scoring: Scoring,
    pub tiebreaks: Vec<Tiebreak>,
    pub rules: RulesView,
    pub clock: Option<ClockRequest>,
    pub players: Vec<Entrant>,
    pub rounds: Vec<Vec<PairingView>>,
    /// Best first.
    pub standings: Vec<PlacingView>,
    /// Milliseconds since 1970.
    pub updated_at: u64,
}

#[derive(Serialize, TS)]
pub struct PairingView {
    pub white: String,
    /// Null in a bye.
    pub black: Option<String>,
    pub result: Option<BoardResult>,
    /// The id of its game on screens.
    pub game: Option<String>,
    /// How that game ended. Where `result` differs, the organiser has overruled it.
    pub reported: Option<BoardResult>,
}

#[derive(Serialize, TS)]
pub struct PlacingView {
    pub place: usize,
    pub name: String,
    pub group: Option<String>,
    #[ts(type = "number")]
    pub points: serde_json::Number,
    #[ts(type = "number")]
    pub solkoff: serde_json::Number,
    /// In the order of the tournament's `tiebreaks`.
    #[ts(type = "Array<number>")]
    pub tiebreaks: Vec<serde_json::Number>,
}

#[derive(Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct ResultRequest {
    /// Null takes the organiser's result away. It cannot be left out.
    #[serde(deserialize_with = "Option::deserialize")]
    pub result: Option<BoardResult>,
}

#[derive(Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct EntryRequest {
    pub players: Vec<PlayerRequest>,
}

#[derive(Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct SwapRequest {
    pub players: [usize; 2],
}

#[derive(Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields = nullable)]
pub struct TicketRequest {
    /// Without it, every board that has no result.
    pub boards: Option<Vec<usize>>,
}

#[derive(Serialize, TS)]
pub struct Ticket {
    pub board: usize,
    pub side: Side,
    pub game: String,
    /// Null once the seat is taken.
    pub invite: Option<String>,
}

#[derive(Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct RosterRequest {
    pub text: String,
}

#[derive(Serialize, TS)]
pub struct RosterView {
    pub players: Vec<Entrant>,
    /// Sets of players whose names are alike.
    pub duplicates: Vec<Vec<usize>>,
    /// The lines that were taken for a title or for headings.
    pub skipped: Vec<String>,
    /// Why the list cannot be read, in which case it has no players.
    pub fault: Option<String>,
    /// What is usual for so many players.
    pub systems: Vec<SystemView>,
}

#[derive(Serialize, TS)]
pub struct SystemView {
    pub system: System,
    pub rounds: usize,
    pub tiebreaks: Vec<Tiebreak>,
}

/// The text of `web/tournaments/protocol.d.ts`.
#[rustfmt::skip]
pub fn declarations() -> String {
    let own = crate::declare_types![
        System, Scoring, Tiebreak, BoardResult, Entrant, PlayerRequest, NewTournament, GameTerms,
        TournamentSettings, TournamentKey, TournamentSummary, TournamentView, PairingView,
        PlacingView, ResultRequest, EntryRequest, SwapRequest, TicketRequest, Ticket,
        RosterRequest, RosterView, SystemView,
    ];
    format!("import type {{ ClockRequest, RulesView, Side }} from \"../protocol\";\n{own}")
}

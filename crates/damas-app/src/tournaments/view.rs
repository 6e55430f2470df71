//! From a loaded tournament to the protocol's types.

use damas_tournament::{Pairing, Placing, Tournament};
use serde_json::Number;

use super::ledger::{self, Ledger, Loaded};
use super::protocol::{PairingView, PlacingView, TournamentKey, TournamentSummary, TournamentView};
use crate::app::App;
use crate::http::{ApiResult, JsonText};
use crate::view::{rules, timestamp};

pub async fn show(app: &App, id: &str) -> ApiResult<JsonText> {
    let loaded = ledger::load(app, id).await?;
    app.compute(move || Ok(JsonText::of(&whole(loaded)?))).await
}

pub fn version((revision, games_over): (u32, u32)) -> String {
    format!("{revision}.{games_over}")
}

fn whole(loaded: Loaded) -> ApiResult<TournamentView> {
    let Ledger { name, terms, tournament, .. } = loaded.ledger;
    let (format, players) = (tournament.format(), tournament.players());
    let board = |board: &Pairing| PairingView {
        white: players[board.white].name.clone(),
        black: board.black.map(|black| players[black].name.clone()),
        result: board.result(),
        game: board.game.clone(),
        reported: board.reported,
    };
    Ok(TournamentView {
        id: loaded.id,
        revision: loaded.revision,
        version: version((loaded.revision, loaded.games_over)),
        name,
        system: format.system,
        planned_rounds: tournament.planned_rounds(),
        finished: tournament.is_finished(),
        scoring: format.scoring,
        tiebreaks: format.tiebreaks.clone(),
        rules: rules(&terms.rules()?),
        clock: terms.clock,
        players: players.to_vec(),
        rounds: tournament.rounds().iter().map(|round| round.iter().map(board).collect()).collect(),
        standings: standings(&tournament),
        updated_at: timestamp(loaded.updated_at),
    })
}

pub fn standings(tournament: &Tournament) -> Vec<PlacingView> {
    let (scoring, tiebreaks) = (tournament.format().scoring, &tournament.format().tiebreaks);
    let row = |placing: Placing| {
        let player = &tournament.players()[placing.player];
        let values = tiebreaks.iter().zip(placing.tiebreaks);
        PlacingView {
            place: placing.place,
            name: player.name.clone(),
            group: player.group.clone(),
            points: number(scoring.points(placing.points)),
            solkoff: number(scoring.points(placing.solkoff)),
            tiebreaks: values.map(|(&kind, value)| number(scoring.tiebreak(kind, value))).collect(),
        }
    };
    tournament.standings().into_iter().map(row).collect()
}

/// A whole number is written as one.
fn number(value: f64) -> Number {
    Number::from_f64(value).filter(|_| value.fract() > 0.0).unwrap_or_else(|| (value as u64).into())
}

pub fn summary(Loaded { id, token, updated_at, ledger, .. }: Loaded) -> TournamentSummary {
    let Ledger { name, tournament, .. } = ledger;
    TournamentSummary {
        key: TournamentKey { id, token },
        name,
        system: tournament.format().system,
        players: tournament.players().len(),
        paired_rounds: tournament.rounds().len(),
        planned_rounds: tournament.planned_rounds(),
        finished: tournament.is_finished(),
        updated_at: timestamp(updated_at),
    }
}

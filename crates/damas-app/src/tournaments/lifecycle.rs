//! Creating, seeing, listing, configuring and deleting tournaments.

use axum::Json;
use axum::extract::{Path, State};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use damas_tournament::{Format, System, Tournament};
use serde::Deserialize;

use super::edit::{Edit, Part};
use super::ledger::{self, Ledger};
use super::organiser::Organiser;
use super::protocol::{
    GameTerms, NewTournament, TournamentKey, TournamentSettings, TournamentSummary,
};
use super::{players, view};
use crate::app::App;
use crate::http::{ApiError, ApiResult, Body, Caller, JsonText, Query};
use crate::input;
use crate::play::rooms;

pub async fn create(
    State(app): State<App>,
    caller: Caller,
    Body(request): Body<NewTournament>,
) -> ApiResult<(StatusCode, Json<TournamentKey>)> {
    let NewTournament { name, system, rounds, players, scoring, tiebreaks, variant, rules, clock } =
        request;
    let is_double = system == System::RoundRobin
        && rounds == Some(System::DoubleRoundRobin.rounds_for(players.len()));
    let system = if is_double { System::DoubleRoundRobin } else { system };
    let usual = Format::usual(system, players.len());
    let format = Format {
        system,
        swiss_rounds: rounds.filter(|_| system == System::Swiss).unwrap_or(usual.swiss_rounds),
        scoring: scoring.unwrap_or(usual.scoring),
        tiebreaks: tiebreaks.unwrap_or(usual.tiebreaks),
    };
    let ledger = Ledger {
        name: checked_name(&name)?,
        terms: checked_terms(&app, GameTerms { variant, rules, clock })?,
        tournament: Tournament::new(format, players::entrants(players))?,
        changes: Default::default(),
    };
    caller.client.spend_record()?;
    let key = TournamentKey { id: damas_store::secret(), token: damas_store::secret() };
    let created = app.database.write(move |store| {
        store.create_tournament(&key.id, &key.token, &ledger.json(), &caller.browser).map(|()| key)
    });
    Ok((StatusCode::CREATED, Json(created.await?)))
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Known {
    known: Option<String>,
}

/// A roomful of phones asks again and again, so "nothing new" is one small query.
pub async fn show(
    State(app): State<App>,
    Path(id): Path<String>,
    Query(Known { known }): Query<Known>,
) -> ApiResult<Response> {
    if known.is_some() {
        let id = id.clone();
        let progress = app.database.read(move |store| store.tournament_progress(&id)).await?;
        if progress.map(view::version) == known {
            return Ok(StatusCode::NO_CONTENT.into_response());
        }
    }
    Ok(view::show(&app, &id).await?.into_response())
}

pub async fn list(
    State(app): State<App>,
    caller: Caller,
) -> ApiResult<Json<Vec<TournamentSummary>>> {
    let mut summaries = Vec::new();
    for id in app.database.read(move |store| store.tournaments_of(&caller.browser)).await? {
        match ledger::load(&app, &id).await {
            Ok(loaded) => summaries.push(view::summary(loaded)),
            // It has just been deleted.
            Err(error) if error.status == StatusCode::NOT_FOUND => {}
            Err(error) => return Err(error),
        }
    }
    Ok(Json(summaries))
}

pub async fn configure(
    State(app): State<App>,
    organiser: Organiser,
    Body(request): Body<TournamentSettings>,
) -> ApiResult<JsonText> {
    let mut edit = Edit::begin(&app, &organiser, Part::Settings).await?;
    let ledger = &mut edit.ledger;
    if let Some(name) = request.name {
        ledger.name = checked_name(&name)?;
    }
    if let Some(terms) = request.games {
        ledger.terms = checked_terms(&app, terms)?;
    }
    let old = ledger.tournament.format().clone();
    let system = request.system.unwrap_or(old.system);
    ledger.tournament.set_format(Format {
        system,
        swiss_rounds: request
            .rounds
            .filter(|_| system == System::Swiss)
            .unwrap_or(old.swiss_rounds),
        scoring: request.scoring.unwrap_or(old.scoring),
        tiebreaks: request.tiebreaks.unwrap_or(old.tiebreaks),
    })?;
    edit.finish(&app).await
}

pub async fn delete(State(app): State<App>, organiser: Organiser) -> ApiResult<StatusCode> {
    let _turn = Edit::begin(&app, &organiser, Part::Everything).await?;
    let erased = app.database.write(move |store| store.delete_tournament(&organiser.id)).await?;
    rooms::close_erased(&app, &erased).await?;
    Ok(StatusCode::NO_CONTENT)
}

fn checked_name(name: &str) -> ApiResult<String> {
    input::label("name", Some(name))?.ok_or_else(|| ApiError::bad_field("tournament-untitled", []))
}

fn checked_terms(app: &App, terms: GameTerms) -> ApiResult<GameTerms> {
    terms.new_game(app).map(|_| terms)
}

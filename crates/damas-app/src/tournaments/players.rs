//! Reading a roster, and changing a tournament's players.

use axum::Json;
use axum::extract::{Path, State};
use damas_rules::Color;
use damas_tournament::roster::{self, Roster, RosterError};
use damas_tournament::{Entrant, System};

use super::edit::{Edit, Part, index};
use super::organiser::Organiser;
use super::protocol::{EntryRequest, PlayerRequest, RosterRequest, RosterView, SystemView};
use super::view;
use crate::app::App;
use crate::http::{ApiError, ApiResult, Body, Caller, JsonText};
use crate::play::rooms;

pub fn entrants(requests: Vec<PlayerRequest>) -> Vec<Entrant> {
    let entrant = |request| match request {
        PlayerRequest::Name(name) => Entrant::named(name),
        PlayerRequest::Whole(entrant) => entrant,
    };
    requests.into_iter().map(entrant).collect()
}

/// A list is read as it is typed, so a fault in it is part of the answer and no refusal.
pub async fn read_roster(
    State(app): State<App>,
    Caller { language, .. }: Caller,
    Body(RosterRequest { text }): Body<RosterRequest>,
) -> ApiResult<Json<RosterView>> {
    let (roster, fault) = match app.compute(move || Ok(roster::read(&text))).await? {
        Ok(roster) => (roster, None),
        Err(RosterError { line, cause }) => {
            let cause = ApiError::from(cause).detail(language).message;
            let arguments = [("line", line.into()), ("cause", cause.into())];
            (Roster::default(), Some(language.format("tournament-roster-fault", &arguments)))
        }
    };
    let usual = |system: System| SystemView {
        system,
        rounds: system.rounds_for(roster.players.len()),
        tiebreaks: system.usual_tiebreaks(),
    };
    let numbers = |set: Vec<usize>| set.into_iter().map(|player| player + 1).collect();
    Ok(Json(RosterView {
        duplicates: roster.duplicates().into_iter().map(numbers).collect(),
        systems: [System::Swiss, System::RoundRobin, System::DoubleRoundRobin].map(usual).into(),
        players: roster.players,
        skipped: roster.skipped,
        fault,
    }))
}

pub async fn enter(
    State(app): State<App>,
    organiser: Organiser,
    Body(request): Body<EntryRequest>,
) -> ApiResult<JsonText> {
    let mut edit = Edit::begin(&app, &organiser, Part::Nothing).await?;
    edit.ledger.tournament.enter(entrants(request.players))?;
    edit.finish(&app).await
}

pub async fn amend(
    State(app): State<App>,
    organiser: Organiser,
    Path((_, number)): Path<(String, usize)>,
    Body(entrant): Body<Entrant>,
) -> ApiResult<JsonText> {
    let (player, mut edit) =
        (index(number), Edit::begin(&app, &organiser, Part::Player(number)).await?);
    edit.ledger.tournament.amend(player, entrant)?;
    edit.store(&app).await?;

    let tournament = &edit.ledger.tournament;
    let name = &tournament.players()[player].name;
    let seats: Vec<_> = (tournament.boards().filter(|board| board.seats(player)))
        .filter_map(|board| {
            let side = if board.white == player { Color::White } else { Color::Black };
            Some((board.game.clone()?, side))
        })
        .collect();
    for (game, side) in seats {
        let mut room = rooms::enter(&app, &game).await?;
        if room.record().seats[side].name.as_ref() != Some(name) {
            room.rename_seat(&app, side, name.clone()).await?;
        }
    }
    view::show(&app, &organiser.id).await
}

pub async fn remove(
    State(app): State<App>,
    organiser: Organiser,
    Path((_, number)): Path<(String, usize)>,
) -> ApiResult<JsonText> {
    let mut edit = Edit::begin(&app, &organiser, Part::Pairings).await?;
    edit.ledger.tournament.remove(index(number))?;
    edit.finish(&app).await
}

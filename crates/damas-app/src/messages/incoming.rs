//! Beginning a game by message, and opening a friend's link.

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use damas_rules::{ByColor, Color, Game};
use damas_store::messages::Thread;
use damas_store::{Holder, Record, Store};
use damas_table::{Event, Player, Setup, Table};

use super::letter::{BadLink, Letter, SERIES_LENGTH, Word};
use super::merge;
use super::protocol::{Arrival, Delivery, NewMessageGame, Received};
use crate::app::App;
use crate::http::{ApiError, ApiResult, Body, Caller};
use crate::input;
use crate::play::rooms;

pub async fn begin(
    State(app): State<App>,
    caller: Caller,
    Body(request): Body<NewMessageGame>,
) -> ApiResult<(StatusCode, Json<Received>)> {
    let rules = input::rules(request.variant.as_deref(), request.rules.as_ref())?;
    let me = Color::from(request.side);
    let mut names = ByColor::default();
    names[me] = input::label("name", request.name.as_deref())?;
    let profile = input::label("profile", request.profile.as_deref())?;
    let game = app.compute(move || input::position(rules, request.fen.as_deref()).map(Game::new));
    let blank = Letter {
        series: damas_store::secret()[..SERIES_LENGTH].to_owned(),
        earlier: Default::default(),
        sender: me,
        names,
        game: game.await?,
        word: Word::Nothing,
    };
    let id = create(&app, &caller, me, profile, blank).await?;
    Ok((StatusCode::CREATED, Json(Received { id, arrival: Arrival::New, unseen: 0 })))
}

pub async fn receive(
    State(app): State<App>,
    caller: Caller,
    Body(request): Body<Delivery>,
) -> ApiResult<Json<Received>> {
    let profile = input::label("profile", request.profile.as_deref())?;
    let letter = app.compute(move || Letter::read(&request.text).map_err(refusal)).await?;
    if own_game(&app, &caller, &letter).await?.is_none() {
        let unseen = last_run(&letter.game, letter.sender);
        match create(&app, &caller, !letter.sender, profile, letter.clone()).await {
            Ok(id) => return Ok(Json(Received { id, arrival: Arrival::New, unseen })),
            // The link was opened twice at once.
            Err(error) if error.status == StatusCode::CONFLICT => {}
            Err(error) => return Err(error),
        }
    }
    let id = own_game(&app, &caller, &letter).await?.ok_or_else(ApiError::no_such_game)?;
    advance(&app, id, letter, request.trusted == Some(true)).await.map(Json)
}

async fn own_game(app: &App, caller: &Caller, letter: &Letter) -> ApiResult<Option<String>> {
    let (browser, series) = (caller.browser.clone(), letter.series.clone());
    let round = letter.earlier.games();
    Ok(app.database.read(move |store| store.message_game(&browser, &series, round)).await?)
}

/// Stores the game that a letter tells of, with the caller on side `me`.
async fn create(
    app: &App,
    caller: &Caller,
    me: Color,
    profile: Option<String>,
    letter: Letter,
) -> ApiResult<String> {
    caller.client.spend_record()?;
    let plays = ByColor::from_fn(|side| side == me);
    let players = plays.map(|is_me| if is_me { Player::Human } else { Player::Correspondent });
    let setup = Setup { start: *letter.game.start(), players, clock: None, at: app.time.now() };
    let mut record = Record::new(setup);
    (record.is_served, record.earlier, record.utc_offset) =
        (true, letter.earlier, caller.utc_offset);
    Color::ALL.into_iter().for_each(|side| record.seats[side].name = letter.names[side].clone());
    let events = catch_up(app, &mut record.table, &letter)?;

    let is_creator = letter.sender == me;
    let thread =
        Thread { series: letter.series, sent_seq: (!is_creator).then(|| record.table.seq()) };
    let holder = Holder { browser: caller.browser.clone(), plays, is_creator, profile };
    let id = record.id.clone();
    let write = move |store: &Store| store.create_message_game(&record, &events, &holder, &thread);
    if let Some(before) = app.database.write(write).await? {
        let mut room = rooms::enter(app, &before).await?;
        let next = Record { next_game: Some(id.clone()), ..room.record().clone() };
        room.amend(app, next, |_, _| Ok(())).await?;
    }
    Ok(id)
}

/// Adds a letter's news to a game that is known here.
async fn advance(app: &App, id: String, letter: Letter, is_trusted: bool) -> ApiResult<Received> {
    let mut room = rooms::enter(app, &id).await?;
    let mut next = room.record().clone();
    let friend = next.table.setup().correspondent().ok_or_else(ApiError::no_such_game)?;
    if let Some(number) = merge::first_difference(&next.table, &letter) {
        let error = ApiError::new(StatusCode::CONFLICT, "link-rewritten");
        return Err(match number {
            0 => error.saying("letter-other-start", []),
            _ => error.saying("letter-rewritten", [("number", number.to_string())]),
        });
    }
    let (known, told) = (next.table.game().actions().len(), letter.game.actions().len());
    let events = catch_up(app, &mut next.table, &letter)?;
    if !is_trusted && events.iter().any(|event| event.by != friend) {
        let error = ApiError::new(StatusCode::CONFLICT, "link-speaks-for-you");
        return Err(error.saying("letter-speaks-for-you", []));
    }
    let is_level = merge::is_level(&next.table, &letter);
    let arrival = match next.table.outcome() {
        _ if !events.is_empty() => Arrival::Advanced,
        _ if letter.sender != friend => Arrival::Own,
        _ if is_level => Arrival::Known,
        Some(_) if told > known => Arrival::Over,
        _ => Arrival::Old,
    };
    let unseen = last_run(next.table.game(), friend).min(next.table.game().actions().len() - known);
    if matches!(arrival, Arrival::Advanced | Arrival::Known) {
        if letter.sender == friend && letter.names[friend].is_some() {
            next.seats[friend].name = letter.names[friend].clone();
        }
        let write = move |store: &Store, next: &Record| {
            store.amend_message_game(next, &events)?;
            if is_level && letter.sender == friend {
                store.mark_sent(&next.id, next.table.seq())?;
            }
            Ok(())
        };
        room.amend(app, next, write).await?;
    }
    Ok(Received { id, arrival, unseen })
}

fn catch_up(app: &App, table: &mut Table, letter: &Letter) -> ApiResult<Vec<Event>> {
    let events = app.without_blocking(|| merge::catch_up(table, letter, app.time.now()));
    events.map_err(|refusal| ApiError::refused(refusal, table))
}

/// How many of the last actions in a row are `side`'s.
fn last_run(game: &Game, side: Color) -> usize {
    game.history().rev().take_while(|played| played.by == side).count()
}

fn refusal(fault: BadLink) -> ApiError {
    let (code, id) = match fault {
        BadLink::Missing => ("link-missing", "letter-missing"),
        BadLink::Newer => ("link-newer", "letter-newer"),
        BadLink::Cut => ("link-cut", "letter-cut"),
        BadLink::Damaged => ("link-damaged", "letter-damaged"),
        BadLink::TooLong => ("link-too-long", "letter-too-long"),
        BadLink::Illegal { number, cause, position } => {
            return ApiError::invalid("link-illegal", move |language| {
                let cause = language.refusal(&cause, &position);
                let arguments = [("number", number.to_string().into()), ("cause", cause.into())];
                language.format("letter-illegal", &arguments)
            });
        }
    };
    ApiError::invalid(code, move |language| language.text(id))
}

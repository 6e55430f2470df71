//! Finding the game that is to be analysed or reviewed.

use damas_pdn::Record;
use damas_rules::Color;
use serde::de::DeserializeOwned;

use super::fair_play;
use super::protocol::{OpenedStudy, Source, Study, Version};
use crate::app::App;
use crate::http::{ApiError, ApiResult, Caller};
use crate::library;
use crate::play::rooms;

pub async fn open(app: &App, caller: &Caller, source: Source) -> ApiResult<OpenedStudy> {
    match source {
        Source::Game(id) => stored_game(app, caller, id).await,
        Source::Import(id) => of_record(app, library::imported(app, caller, &id).await?).await,
        Source::Analysis(id) => saved_analysis(app, caller, id).await,
    }
}

async fn stored_game(app: &App, caller: &Caller, id: String) -> ApiResult<OpenedStudy> {
    let game = rooms::load(app, &id).await?;
    fair_play::check_game(&game)?;
    let browser = caller.browser.clone();
    let holder = app.database.read(move |store| store.holder(&id, &browser)).await?;
    let plays = holder.map(|holder| holder.plays).unwrap_or_default();
    let mine = Color::ALL.into_iter().find(|&side| plays[side] && !plays[!side]);
    if mine.is_some() && game.table.outcome().is_none() {
        let (id, seq) = (game.id.clone(), game.table.seq());
        app.database.write(move |store| store.note_help(&id, seq)).await?;
    }
    let opened = of_record(app, library::record_of(&game, caller.language)).await?;
    Ok(OpenedStudy { mine: mine.map(Into::into), ..opened })
}

async fn of_record(app: &App, record: Record) -> ApiResult<OpenedStudy> {
    let (study, is_partial) = app.compute(move || Ok(Study::of(&record))).await?;
    Ok(OpenedStudy { study, is_partial, mine: None, version: None })
}

async fn saved_analysis(app: &App, caller: &Caller, id: String) -> ApiResult<OpenedStudy> {
    let browser = caller.browser.clone();
    let saved = app.database.read(move |store| store.analysis(&browser, &id)).await?;
    let saved = saved.ok_or_else(no_such_analysis)?;
    let version = Some(Version { id: saved.id, revision: saved.revision });
    let study = app.compute(move || read_stored(&saved.json)).await?;
    Ok(OpenedStudy { study, is_partial: false, mine: None, version })
}

pub fn no_such_analysis() -> ApiError {
    ApiError::not_found().saying("analysis-not-found", [])
}

pub fn read_stored<T: DeserializeOwned>(json: &str) -> ApiResult<T> {
    serde_json::from_str(json)
        .map_err(|error| damas_store::Error::Damaged(error.to_string()).into())
}

//! Correcting a game's text, and the variant of a whole import.

use axum::Json;
use axum::extract::{Path, State};
use damas_pdn::{ReadError, Reader, Record};
use damas_rules::Variant;
use damas_store::library::{Found, Game};
use damas_text::Language;
use serde::Deserialize;

use super::entry::{Entries, fault_within_text};
use super::protocol::{GameHeading, GameText, ImportView};
use super::{browse, indexer, view};
use crate::app::App;
use crate::http::{ApiError, ApiResult, Body, Caller};
use crate::input;

/// The longest game, with room for JSON's escapes.
const LARGEST_MENDING: usize = 3 << 20;

/// A reader of a game's text that leans to the variant that it was taken for.
fn reader<'a>(text: &'a str, game: &Game) -> Reader<&'a [u8]> {
    let variant = game.heading.variant.as_deref().and_then(|name| name.parse().ok());
    variant.into_iter().fold(Reader::new(text.as_bytes()), Reader::preferring)
}

pub async fn text(
    State(app): State<App>,
    Path(id): Path<String>,
    caller: Caller,
) -> ApiResult<Json<GameText>> {
    let Found { game, .. } = browse::find(&app, &caller, &id).await?;
    app.compute(move || {
        let text = game.original.clone().or_else(|| game.pdn.clone()).unwrap_or_default();
        let variant = game.heading.variant.as_deref().and_then(|name| name.parse().ok());
        let mut reader =
            variant.into_iter().fold(Reader::new(text.as_bytes()), Reader::with_variant);
        let error = reader.next().and_then(Result::err).filter(|_| game.heading.fault.is_some());
        let fault = error.as_ref().map(|error| fault_within_text(caller.language, error));
        Ok(Json(GameText { fault, line: error.as_ref().map(ReadError::line), text }))
    })
    .await
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Mending {
    text: String,
    variant: Option<String>,
}

/// Changes nothing unless the text is one sound game.
pub async fn game(
    State(app): State<App>,
    Path(id): Path<String>,
    caller: Caller,
    Body(Mending { text, variant }): Body<Mending, LARGEST_MENDING>,
) -> ApiResult<Json<GameHeading>> {
    let variant = variant.map(|name| input::rules(Some(&name), None)).transpose()?;
    let (Found { import, game }, language) =
        (browse::find(&app, &caller, &id).await?, caller.language);
    let read = move || {
        let reader =
            variant.iter().map(|it| it.variant()).fold(reader(&text, &game), Reader::with_variant);
        Ok(Entries::apart(language).of(game.heading.number, &Ok(only_game(reader)?), &text))
    };
    let mended = Found { import, game: app.compute(read).await? };
    caller.client.spend_record()?;
    let heading = view::imported_heading(&mended, language);
    app.database
        .write(move |store| store.replace_in_import(mended.import.key, &[mended.game]))
        .await?;
    app.see_through(indexer::catch_up(app.clone(), Some(caller.browser))).await?;
    Ok(Json(heading))
}

fn only_game(mut reader: Reader<&[u8]>) -> ApiResult<Record> {
    match (reader.next(), reader.next()) {
        (Some(Ok(record)), None) => Ok(record),
        (Some(Err(error)), _) => {
            Err(ApiError::invalid("bad-pdn", move |language| fault_within_text(language, &error)))
        }
        _ => Err(ApiError::invalid("bad-pdn", |language| language.text("library-one-game"))),
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Correction {
    variant: String,
}

/// Reads every game again. One that does not fit becomes faulty and keeps its text, so a
/// correction can itself be corrected.
pub async fn variant(
    State(app): State<App>,
    Path(id): Path<String>,
    caller: Caller,
    Body(correction): Body<Correction>,
) -> ApiResult<Json<ImportView>> {
    let variant = input::rules(Some(&correction.variant), None)?.variant();
    let work = app.clone().see_through(async move {
        let find = || {
            let (browser, id) = (caller.browser.clone(), id.clone());
            app.database
                .read(move |it| Ok(it.imports_of(&browser)?.into_iter().find(|it| it.id == id)))
        };
        let import = find().await?.ok_or_else(ApiError::not_found)?;
        let (key, language) = (import.key, caller.language);
        let blocks = app.database.read(move |store| store.blocks_in_import(key)).await?;
        // All at once, so that the allowance cannot run out half way.
        (0..blocks).try_for_each(|_| caller.client.spend_record())?;
        for numbers in (0..blocks).flat_map(indexer::batches).collect::<Vec<_>>() {
            let games = app.database.read(move |store| store.games_in_import(key, numbers)).await?;
            if games.is_empty() {
                continue;
            }
            let games = app.compute(move || Ok(read_again(games, variant, language))).await?;
            app.database.write(move |store| store.replace_in_import(key, &games)).await?;
        }
        indexer::catch_up(app.clone(), Some(caller.browser.clone())).await?;
        find().await?.ok_or_else(ApiError::not_found)
    });
    Ok(Json(view::import(work.await?)))
}

fn read_again(games: Vec<Game>, variant: Variant, language: Language) -> Vec<Game> {
    let mut entries = Entries::apart(language);
    let again = |Game { heading, pdn, original }: Game| {
        // The PDN of a game with a fault is cut short, and would pass for whole.
        let standard = pdn.filter(|_| heading.fault.is_none());
        let text = original.or_else(|| standard.as_deref().map(without_variant))?;
        let read = Reader::new(text.as_bytes()).with_variant(variant).next()?;
        Some(entries.of(heading.number, &read, &text))
    };
    games.into_iter().filter_map(again).collect()
}

fn without_variant(pdn: &str) -> String {
    let names_it =
        |line: &&str| line.starts_with("[GameType \"") || line.starts_with("[Variant \"");
    pdn.split_inclusive('\n').filter(|line| !names_it(line)).collect()
}

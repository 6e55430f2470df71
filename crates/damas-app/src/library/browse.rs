//! Listing and opening what a browser has imported.

use axum::Json;
use axum::extract::{Path, State};
use damas_pdn::Record;
use damas_store::library::{Found, Search};
use serde::Deserialize;

use super::protocol::{GamePage, ImportView};
use super::{entry, view};
use crate::app::App;
use crate::http::{ApiError, ApiResult, Caller, JsonText, Query};

const LONGEST_PAGE: u32 = 100;
const MOST_WORDS: usize = 8;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct SearchQuery {
    import: Option<String>,
    player: Option<String>,
    event: Option<String>,
    result: Option<Wanted>,
    offset: u32,
    limit: Option<u32>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Wanted {
    White,
    Black,
    Draw,
    Other,
    Faulty,
}

impl SearchQuery {
    pub fn search(&self, caller: &Caller) -> Search {
        let words = |text: &String| {
            let words = text.split_whitespace().take(MOST_WORDS).map(damas_text::plain);
            serde_json::Value::from_iter(words).to_string()
        };
        let result = self.result.map(|wanted| match wanted {
            Wanted::White => "white",
            Wanted::Black => "black",
            Wanted::Draw => "draw",
            Wanted::Other => "other",
            Wanted::Faulty => "faulty",
        });
        Search {
            browser: Some(caller.browser.clone()),
            import: self.import.clone(),
            player_words: self.player.as_ref().map(words),
            event_words: self.event.as_ref().map(words),
            result: result.map(str::to_owned),
        }
    }
}

pub async fn imports(State(app): State<App>, caller: Caller) -> ApiResult<Json<Vec<ImportView>>> {
    let imports = app.database.read(move |store| store.imports_of(&caller.browser)).await?;
    Ok(Json(imports.into_iter().map(view::import).collect()))
}

pub async fn games(
    State(app): State<App>,
    caller: Caller,
    Query(query): Query<SearchQuery>,
) -> ApiResult<Json<GamePage>> {
    let search = query.search(&caller);
    let limit = query.limit.unwrap_or(LONGEST_PAGE).min(LONGEST_PAGE);
    let (total, games) =
        app.database.read(move |store| store.imported_games(&search, query.offset, limit)).await?;
    let games = games.iter().map(|found| view::heading(found, caller.language)).collect();
    Ok(Json(GamePage { total, games }))
}

pub async fn game(
    State(app): State<App>,
    Path(id): Path<String>,
    caller: Caller,
) -> ApiResult<JsonText> {
    let (found, pdn) = find(&app, &caller, &id).await?;
    app.compute(move || Ok(JsonText::of(&view::game(found, &parse(&pdn)?, caller.language)))).await
}

/// One of the caller's imported games, with its variations.
pub async fn imported(app: &App, caller: &Caller, id: &str) -> ApiResult<Record> {
    let (_, pdn) = find(app, caller, id).await?;
    app.compute(move || parse(&pdn)).await
}

/// A game and its PDN. One that has none is refused with the fault that was found in it.
pub async fn find(app: &App, caller: &Caller, id: &str) -> ApiResult<(Found, String)> {
    let missing = || ApiError::not_found().saying("library-no-such-game", []);
    let (import, number) = id.rsplit_once('-').ok_or_else(missing)?;
    let (import, number) = (import.to_owned(), number.parse().map_err(|_| missing())?);
    let browser = caller.browser.clone();
    let stored = app.database.read(move |store| store.imported_game(&browser, &import, number));
    match stored.await?.ok_or_else(missing)? {
        (found, Some(pdn)) => Ok((found, pdn)),
        (Found { heading, .. }, None) => Err(ApiError::invalid("bad-pdn", move |language| {
            entry::worded(heading.fault.as_deref(), language).concat()
        })),
    }
}

fn parse(pdn: &str) -> ApiResult<Record> {
    let word = |error| move |language: damas_text::Language| language.pdn_error(&error);
    pdn.parse().map_err(|error| ApiError::invalid("bad-pdn", word(error)))
}

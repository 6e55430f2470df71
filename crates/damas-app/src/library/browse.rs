//! Opening an imported game.

use axum::extract::{Path, State};
use damas_pdn::Record;
use damas_store::library::{Found, Game};
use damas_text::Language;

use super::{entry, view};
use crate::app::App;
use crate::http::{ApiError, ApiResult, Caller, JsonText};

pub async fn game(
    State(app): State<App>,
    Path(id): Path<String>,
    caller: Caller,
) -> ApiResult<JsonText> {
    let found = find(&app, &caller, &id).await?;
    app.compute(move || {
        let record = parse(&found.game)?;
        Ok(JsonText::of(&view::game(found, &record, caller.language)))
    })
    .await
}

/// One of the caller's imported games, with its variations.
pub async fn imported(app: &App, caller: &Caller, id: &str) -> ApiResult<Record> {
    let found = find(app, caller, id).await?;
    app.compute(move || parse(&found.game)).await
}

pub async fn find(app: &App, caller: &Caller, id: &str) -> ApiResult<Found> {
    let missing = || ApiError::not_found().saying("library-no-such-game", []);
    let (import, number) = id.rsplit_once('-').ok_or_else(missing)?;
    let (import, number) = (import.to_owned(), number.parse().map_err(|_| missing())?);
    let browser = caller.browser.clone();
    let stored = app.database.read(move |store| store.imported_game(&browser, &import, number));
    stored.await?.ok_or_else(missing)
}

/// A game that has no PDN is refused with the fault that was found in it.
fn parse(game: &Game) -> ApiResult<Record> {
    let Some(pdn) = &game.pdn else {
        let fault = game.heading.fault.clone();
        let word = move |language| entry::worded(fault.as_deref(), language).concat();
        return Err(ApiError::invalid("bad-pdn", word));
    };
    let word = |error| move |language: Language| language.pdn_error(&error);
    pdn.parse().map_err(|error| ApiError::invalid("bad-pdn", word(error)))
}

//! PDN files, of games played here and of imported ones.

use std::io;

use axum::body::Body;
use axum::extract::{Path, State};
use axum::http::header;
use axum::response::{IntoResponse, Response};
use damas_store::Store;
use damas_store::library::Cursor;
use futures_util::stream;

use super::browse::{self, SearchQuery};
use super::record_of;
use crate::app::App;
use crate::http::{ApiResult, Caller, Query};
use crate::play::{ListQuery, rooms};

/// How many played games are replayed and sent at a time.
const BATCH: usize = 20;
const LONGEST_FILE_NAME: usize = 60;

/// A download whose name is made of whatever plain words `title` has.
pub fn pdn_file(title: &str, pdn: impl Into<Body>) -> Response {
    let words = title.split(|letter: char| !letter.is_alphanumeric()).map(damas_text::plain);
    let words: Vec<String> = words.filter(|word| !word.is_empty() && word.is_ascii()).collect();
    let name = if words.is_empty() { "damas".to_owned() } else { words.join("-") };
    let disposition = format!("attachment; filename=\"{name:.LONGEST_FILE_NAME$}.pdn\"");
    let kind = "text/plain; charset=utf-8".to_owned();
    ([(header::CONTENT_TYPE, kind), (header::CONTENT_DISPOSITION, disposition)], pdn.into())
        .into_response()
}

pub async fn played_game(
    State(app): State<App>,
    Path(id): Path<String>,
    caller: Caller,
) -> ApiResult<Response> {
    let game = rooms::load(&app, &id).await?;
    app.compute(move || {
        let record = record_of(&game, caller.language);
        let title = ["Date", "White", "Black"].map(|tag| record.tags.get(tag).unwrap_or_default());
        Ok(pdn_file(&format!("damas {}", title.join(" ")), record.to_string()))
    })
    .await
}

/// The caller's games, oldest first.
pub async fn played_games(
    State(app): State<App>,
    caller: Caller,
    Query(query): Query<ListQuery>,
) -> ApiResult<Response> {
    let (filter, language) = (damas_store::Filter::from(query), caller.language);
    let title = filter.event.clone().unwrap_or_default();
    let mut games =
        app.database.read(move |store| store.games_of(&caller.browser, &filter)).await?;
    games.sort_by_key(|game| game.created_at);
    let ids: Vec<String> = games.into_iter().map(|game| game.id).collect();
    let body = in_batches(app, ids, move |store, mut ids| {
        let later = ids.split_off(BATCH.min(ids.len()));
        let games = ids.iter().filter_map(|id| store.game(id).transpose());
        let texts = games.map(|game| Ok(record_of(&game?, language).to_string()));
        Ok((texts.collect::<damas_store::Result<_>>()?, (!later.is_empty()).then_some(later)))
    });
    Ok(pdn_file(&title, body))
}

pub async fn imported_game(
    State(app): State<App>,
    Path(id): Path<String>,
    caller: Caller,
) -> ApiResult<Response> {
    let (found, pdn) = browse::find(&app, &caller, &id).await?;
    let title = [found.heading.white, found.heading.black].map(Option::unwrap_or_default);
    Ok(pdn_file(&title.join(" "), pdn))
}

pub async fn imported_games(
    State(app): State<App>,
    caller: Caller,
    Query(query): Query<SearchQuery>,
) -> Response {
    let search = query.search(&caller);
    let next = move |store: &Store, after| store.imported_pdn(&search, after);
    pdn_file("", in_batches(app, Cursor::default(), next))
}

/// A body of any number of games, read a few at a time as the caller takes them. `next` gives some
/// games and the place to go on from. A failure breaks the download off, so that it cannot pass
/// for a whole file.
fn in_batches<Place: Send + 'static>(
    app: App,
    start: Place,
    next: impl Fn(&Store, Place) -> damas_store::Result<(Vec<String>, Option<Place>)>
    + Clone
    + Send
    + 'static,
) -> Body {
    Body::from_stream(stream::try_unfold(Some(start), move |place| {
        let (app, next) = (app.clone(), next.clone());
        async move {
            let Some(place) = place else { return Ok::<_, io::Error>(None) };
            let batch = app.database.read(move |store| next(store, place)).await;
            let (games, place) = batch.map_err(io::Error::other)?;
            Ok(Some((games.iter().flat_map(|game| [game, "\n"]).collect::<String>(), place)))
        }
    }))
}

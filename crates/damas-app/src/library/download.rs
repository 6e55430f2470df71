//! PDN files, of games played here and of imported ones.

use std::cmp::Reverse;
use std::io;

use axum::body::Body;
use axum::extract::{Path, State};
use axum::http::header;
use axum::response::{IntoResponse, Response};
use damas_store::Store;
use damas_store::library::Text;
use damas_text::Language;
use futures_util::stream;

use super::index::Outcome;
use super::protocol::Filter;
use super::questions::{self, ListQuery};
use super::shelf::{Novelty, Place};
use super::sieve::Sieve;
use super::{browse, entry, record_of};
use crate::app::App;
use crate::http::{ApiResult, Caller, Query};
use crate::play::{self, rooms};

/// How many played games are replayed and sent at a time.
const BATCH: usize = 20;
const IMPORTED_BATCH: usize = 200;
/// Says how many of a download's games have a fault.
const FAULTS: &str = "damas-faults";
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
    Query(query): Query<play::ListQuery>,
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

/// A game as it is handed back, with a report if it has a fault.
pub struct Written {
    pub pdn: String,
    pub report: Option<String>,
}

/// A game with a fault comes as its file had it, under a line that readers of PDN pass over.
pub fn written(game: &Text, language: Language) -> Written {
    let text = game.text.as_deref().unwrap_or_default().trim_end();
    let Some(fault) = entry::worded(game.fault.as_deref(), language).pop() else {
        return Written { pdn: format!("{text}\n"), report: None };
    };
    let name = game.import_name.clone().unwrap_or_else(|| language.text("library-pasted"));
    let arguments = [("name", name), ("number", game.number.to_string()), ("fault", fault)];
    let arguments = arguments.map(|(key, value)| (key, value.into()));
    let report = match game.text {
        Some(_) => language.format("library-report", &arguments),
        None => language.format("library-report-missing", &arguments),
    };
    let report = report.replace(char::is_control, " ");
    Written { pdn: format!("% {report}\n{text}\n"), report: Some(report) }
}

pub async fn imported_game(
    State(app): State<App>,
    Path(id): Path<String>,
    caller: Caller,
) -> ApiResult<Response> {
    let found = browse::find(&app, &caller, &id).await?;
    let title = [&found.game.heading.white, &found.game.heading.black];
    let title = title.map(|name| name.as_deref().unwrap_or_default()).join(" ");
    let Written { pdn, report } = written(&found.into(), caller.language);
    Ok(([(FAULTS, report.iter().len())], pdn_file(&title, pdn)).into_response())
}

/// Oldest first, and with every copy, since each may have notes of its own.
pub async fn imported_games(
    State(app): State<App>,
    caller: Caller,
    Query(ListQuery { filter, .. }): Query<ListQuery>,
) -> ApiResult<Response> {
    let filter = Filter { source: None, ..filter };
    let (mut sieve, language) = (Sieve::new(&filter)?, caller.language);
    sieve.least_novel = Novelty::Repeated;
    let shelf = questions::shelf(&app, &caller, &filter).await?;
    let choose = move || {
        let block = |place: &Place| &shelf.blocks[place.block as usize];
        let mut places = sieve.places(&shelf);
        // Last first, so that each batch is taken off the end.
        places.sort_by_key(|place| Reverse((block(place).import().map(|it| it.key), *place)));
        let outcome = |it: &Place| block(it).segment.headings.rows[usize::from(it.row)].outcome;
        let faults = places.iter().filter(|place| outcome(place) == Outcome::Faulty).count();
        Ok((places, faults, shelf))
    };
    let (places, faults, shelf) = app.compute(choose).await?;
    let body = in_batches(app, places, move |store, mut places| {
        let mut texts = Vec::new();
        for place in places.drain(places.len().saturating_sub(IMPORTED_BATCH)..).rev() {
            texts.extend(shelf.imported(store, place)?.map(|it| written(&it.into(), language).pdn));
        }
        Ok((texts, (!places.is_empty()).then_some(places)))
    });
    Ok(([(FAULTS, faults)], pdn_file("", body)).into_response())
}

/// A body of any number of games, read a few at a time as the caller takes them. `next` gives some
/// games and what is left. A failure breaks the download off, so that it cannot pass
/// for a whole file.
fn in_batches<Rest: Send + 'static>(
    app: App,
    start: Rest,
    next: impl Fn(&Store, Rest) -> damas_store::Result<(Vec<String>, Option<Rest>)>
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

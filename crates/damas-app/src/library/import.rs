//! Adding a file to the library, and removing one. Both go in batches, so that games being played
//! wait for no long write, and both go on if the caller leaves, so that nothing is left half done.

use std::io::Cursor;
use std::time::Duration;

use axum::Json;
use axum::body::Bytes;
use axum::extract::{Path, Request, State};
use axum::http::StatusCode;
use damas_pdn::Reader;
use damas_store::library::{Import, NewGame};
use damas_text::Language;
use serde::Deserialize;
use web_time::{Instant, SystemTime};

use super::protocol::ImportView;
use super::{entry, view};
use crate::app::App;
use crate::http::{ApiError, ApiResult, Caller, Query, read_body};
use crate::input;

const LARGEST_FILE: usize = 32 << 20;
const MOST_GAMES: u32 = 100_000;
const MOST_IMPORTS: usize = 1000;
/// Real files of the largest size take a few seconds.
const LONGEST_IMPORT: Duration = Duration::from_secs(300);
/// An import counts towards a client's allowance as one new game for each so many bytes.
const BYTES_A_RECORD: usize = 1 << 20;

const BATCH_GAMES: usize = 200;
const BATCH_TIME: Duration = Duration::from_millis(100);

type Games = Reader<Cursor<Bytes>>;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct ImportQuery {
    name: Option<String>,
    /// Read every game as this variant.
    variant: Option<String>,
    /// Take this variant where nothing decides.
    prefer: Option<String>,
}

pub async fn create(
    State(app): State<App>,
    caller: Caller,
    Query(query): Query<ImportQuery>,
    request: Request,
) -> ApiResult<(StatusCode, Json<ImportView>)> {
    let name = input::label("name", query.name.as_deref())?;
    let file = read_body(&app, request, LARGEST_FILE).await?;
    (0..=file.len() / BYTES_A_RECORD).try_for_each(|_| caller.client.spend_record())?;
    let mut games = Reader::new(Cursor::new(file));
    if let Some(name) = &query.variant {
        games = games.with_variant(input::rules(Some(name), None)?.variant());
    }
    if let Some(name) = &query.prefer {
        games = games.preferring(input::rules(Some(name), None)?.variant());
    }
    let import = app.see_through(import(app.clone(), caller, name, games)).await?;
    Ok((StatusCode::CREATED, Json(view::import(import))))
}

pub async fn remove(
    State(app): State<App>,
    Path(id): Path<String>,
    caller: Caller,
) -> ApiResult<StatusCode> {
    let work = app.clone().see_through(async move {
        let key =
            app.database.write(move |store| store.unlist_import(&caller.browser, &id)).await?;
        discard(&app, key.ok_or_else(ApiError::not_found)?).await
    });
    work.await.map(|()| StatusCode::NO_CONTENT)
}

async fn import(app: App, caller: Caller, name: Option<String>, games: Games) -> ApiResult<Import> {
    for key in app.database.read(|store| store.abandoned_imports(SystemTime::now())).await? {
        discard(&app, key).await?;
    }
    let browser = caller.browser.clone();
    if app.database.read(move |store| store.imports_of(&browser)).await?.len() >= MOST_IMPORTS {
        return Err(past_limit("library-too-many-imports", MOST_IMPORTS));
    }
    let browser = caller.browser.clone();
    let key =
        app.database.write(move |store| store.begin_import(&browser, name.as_deref())).await?;
    if let Err(refusal) = fill(&app, key, games, caller.language).await {
        discard(&app, key).await?;
        return Err(refusal);
    }
    app.database.write(move |store| store.finish_import(key)).await?.ok_or_else(ApiError::not_found)
}

async fn fill(app: &App, key: i64, mut games: Games, language: Language) -> ApiResult<()> {
    let (began, mut count) = (Instant::now(), 0);
    loop {
        let read = move || next_batch(&mut games, count, language).map(|batch| (games, batch));
        let (rest, batch) = app.compute(read).await?;
        (games, count) = (rest, count + batch.len() as u32);
        if batch.is_empty() {
            return Ok(());
        } else if count > MOST_GAMES {
            return Err(past_limit("library-too-many-games", MOST_GAMES));
        } else if began.elapsed() > LONGEST_IMPORT {
            return Err(past_limit("library-too-slow", LONGEST_IMPORT.as_secs()));
        }
        app.database.write(move |store| store.add_to_import(key, &batch)).await?;
    }
}

fn next_batch(games: &mut Games, earlier: u32, language: Language) -> ApiResult<Vec<NewGame>> {
    let (began, mut batch) = (Instant::now(), Vec::new());
    for (number, game) in (earlier + 1..).zip(games.by_ref()) {
        match game {
            Err(error) if error.fault().concerns_the_file() => {
                return Err(ApiError::invalid("bad-pdn", move |language| {
                    language.pdn_error(&error)
                }));
            }
            game => batch.push(entry::of(number, game, language)),
        }
        if batch.len() == BATCH_GAMES || began.elapsed() > BATCH_TIME {
            break;
        }
    }
    Ok(batch)
}

async fn discard(app: &App, key: i64) -> ApiResult<()> {
    while !app.database.write(move |store| store.shrink_import(key)).await? {}
    Ok(())
}

fn past_limit(id: &'static str, limit: impl ToString) -> ApiError {
    let error = ApiError::new(StatusCode::PAYLOAD_TOO_LARGE, "too-large");
    error.saying(id, [("limit", limit.to_string())])
}

//! The calls that ask something of a shelf.

use std::sync::Arc;
use std::time::Duration;

use axum::Json;
use axum::extract::State;
use damas_store::Store;
use serde::Deserialize;
use web_time::Instant;

use super::protocol::{
    Exploration, ExploreRequest, Filter, ListedImport, NamedPlayer, Order, Page, PlayerPage,
    SearchRequest, Source,
};
use super::search::Search;
use super::shelf::{Novelty, Owner, Shelf, Shelves};
use super::sieve::Sieve;
use super::{indexer, players};
use crate::app::App;
use crate::http::{ApiError, ApiResult, Body, Caller, Query};
use crate::input;

/// How long an answer waits for games that are not yet indexed.
const INDEX_PATIENCE: Duration = Duration::from_secs(1);
/// A search lets other calls in this often, and a quick one then answers with what it has.
const SEARCH_SLICE: Duration = Duration::from_millis(150);

pub async fn shelf(app: &App, caller: &Caller, filter: &Filter) -> ApiResult<Arc<Shelf>> {
    let load = || {
        let owner = Owner::new(&caller.browser, filter, caller.language);
        let shelves = app.state::<Shelves>();
        app.database.read(move |store| shelves.get(store, &owner))
    };
    let shelf = load().await?;
    if shelf.unindexed() == 0 {
        return Ok(shelf);
    }
    let indexing = app.see_through(indexer::catch_up(app.clone(), Some(caller.browser.clone())));
    tokio::select! {
        // Without its index, as on a full disk, a library is still listed.
        Ok(()) = indexing => Ok(load().await?),
        () = app.sleep(INDEX_PATIENCE) => Ok(shelf),
    }
}

async fn ask<T: Send + 'static>(
    app: &App,
    caller: &Caller,
    filter: &Filter,
    question: impl FnOnce(&Store, &Shelf, &Sieve) -> damas_store::Result<T> + Send + 'static,
) -> ApiResult<Json<T>> {
    let (sieve, shelf) = (Sieve::new(filter)?, shelf(app, caller, filter).await?);
    Ok(Json(app.database.read(move |store| question(store, &shelf, &sieve)).await?))
}

pub async fn imports(State(app): State<App>, caller: Caller) -> ApiResult<Json<Vec<ListedImport>>> {
    Ok(Json(shelf(&app, &caller, &Filter::default()).await?.imports()))
}

pub async fn explore(
    State(app): State<App>,
    caller: Caller,
    Body(ExploreRequest { position, filter }): Body<ExploreRequest>,
) -> ApiResult<Json<Exploration>> {
    let position = app.compute(move || Ok(*input::game(&position)?.position())).await?;
    ask(&app, &caller, &filter, move |store, shelf, sieve| {
        super::explore(store, shelf, sieve, &position)
    })
    .await
}

pub async fn names(
    State(app): State<App>,
    caller: Caller,
    Query(filter): Query<Filter>,
) -> ApiResult<Json<Vec<NamedPlayer>>> {
    ask(&app, &caller, &filter, |_, shelf, sieve| Ok(players::names(shelf, sieve))).await
}

pub async fn player(
    State(app): State<App>,
    caller: Caller,
    Query(filter): Query<Filter>,
) -> ApiResult<Json<PlayerPage>> {
    if filter.name.is_none() && filter.player.is_none() && filter.source != Some(Source::Played) {
        return Err(ApiError::bad_field("library-needs-player", []));
    }
    ask(&app, &caller, &filter, players::page).await
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ListQuery {
    #[serde(flatten)]
    pub filter: Filter,
    sort: Option<Order>,
    offset: Option<u32>,
    limit: Option<u32>,
}

pub async fn list(
    State(app): State<App>,
    caller: Caller,
    Query(ListQuery { filter, sort, offset, limit }): Query<ListQuery>,
) -> ApiResult<Json<Page>> {
    let request = SearchRequest { filter, sort, offset, limit, ..SearchRequest::default() };
    let mut search = Search::new(&request)?;
    // One import is listed as its file was.
    if request.filter.import.is_some() {
        search.sieve.least_novel = Novelty::Repeated;
    }
    run(&app, &caller, &request, search).await
}

pub async fn search(
    State(app): State<App>,
    caller: Caller,
    Body(request): Body<SearchRequest>,
) -> ApiResult<Json<Page>> {
    let (search, request) = app.compute(move || Ok((Search::new(&request)?, request))).await?;
    run(&app, &caller, &request, search).await
}

async fn run(
    app: &App,
    caller: &Caller,
    request: &SearchRequest,
    mut search: Search,
) -> ApiResult<Json<Page>> {
    let (shelf, language) = (shelf(app, caller, &request.filter).await?, caller.language);
    loop {
        let within = Arc::clone(&shelf);
        let slice = move |store: &Store| {
            let began = Instant::now();
            while !search.is_complete(&within) && began.elapsed() < SEARCH_SLICE {
                search.advance(store, &within)?;
            }
            Ok(search)
        };
        search = app.database.read(slice).await?;
        if search.is_complete(&shelf) || request.quick == Some(true) {
            return Ok(Json(app.database.read(move |it| search.page(it, &shelf, language)).await?));
        }
    }
}

//! Adding a file to the library, and removing one. Both go in batches, so that games being played
//! wait for no long write. An import whose caller leaves is cancelled, and leaves nothing behind.

mod parcels;
pub(crate) mod sweeping;
mod upload;

use std::sync::Arc;
use std::time::Duration;

use axum::Json;
use axum::extract::{Path, Request, State};
use axum::http::StatusCode;
use damas_pdn::{Fault, ReadError, Reader};
use damas_store::Store;
use damas_store::library::Import;
pub use parcels::{Parcel, Parcels};
use serde::Deserialize;
use sweeping::{UnderWay, sweep_for_a_while};
use tokio::sync::mpsc;
use tokio_util::sync::CancellationToken;
use upload::{Feed, Upload};
use web_time::Instant;

use super::protocol::{Filter, ImportLimits, ImportProgress, ListedImport};
use super::questions;
use crate::app::App;
use crate::http::{ApiError, ApiResult, Caller, Query};
use crate::input;

/// For the owner of a computer, and for everybody else: visitors, and the phone app.
pub const OWN_LIMITS: ImportLimits =
    ImportLimits { bytes: 4 << 30, games: 2_000_000, games_in_all: 5_000_000, imports: 1000 };
pub(crate) const OTHER_LIMITS: ImportLimits =
    ImportLimits { bytes: 32 << 20, games: 100_000, games_in_all: 500_000, imports: 1000 };
/// Of reading, for a visitor. Real files of the largest size take a few seconds.
const LONGEST_VISIT: Duration = Duration::from_secs(300);
/// How far reading may run ahead of writing.
const PARCELS_AHEAD: usize = 8;

fn limits_for(app: &App, caller: &Caller) -> ImportLimits {
    if caller.is_own_computer && app.host.computer().is_some() { OWN_LIMITS } else { OTHER_LIMITS }
}

pub async fn limits(State(app): State<App>, caller: Caller) -> Json<ImportLimits> {
    Json(limits_for(&app, &caller))
}

pub async fn encodings() -> Json<&'static [&'static str]> {
    Json(damas_pdn::ENCODINGS)
}

pub async fn progress(State(app): State<App>, caller: Caller) -> Json<Vec<ImportProgress>> {
    let under_way = app.state::<UnderWay>();
    let all = under_way.uploads.lock();
    let own = all.values().filter(|(browser, _)| *browser == caller.browser);
    Json(own.map(|(_, progress)| progress.clone()).collect())
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct ImportQuery {
    name: Option<String>,
    /// Read every game as this variant.
    variant: Option<String>,
    /// Take this variant where nothing decides.
    prefer: Option<String>,
    encoding: Option<String>,
}

impl ImportQuery {
    fn reader(&self, feed: Feed) -> ApiResult<Reader<Feed>> {
        let mut games = Reader::new(feed);
        if let Some(name) = &self.variant {
            games = games.with_variant(input::rules(Some(name), None)?.variant());
        }
        if let Some(name) = &self.prefer {
            games = games.preferring(input::rules(Some(name), None)?.variant());
        }
        let Some(label) = &self.encoding else { return Ok(games) };
        games.with_encoding(label).map_err(|unknown| {
            ApiError::bad_field("pdn-unknown-encoding", [("name", unknown.label)])
        })
    }
}

pub async fn create(
    State(app): State<App>,
    caller: Caller,
    Query(query): Query<ImportQuery>,
    request: Request,
) -> ApiResult<(StatusCode, Json<ListedImport>)> {
    let (name, limits) = (input::label("name", query.name.as_deref())?, limits_for(&app, &caller));
    let upload = Upload::new(request, limits.bytes, Arc::clone(&caller.client))?;
    let parcels = Parcels::new(query.reader(upload.feed.clone())?, caller.language);
    let id = damas_store::secret();
    let cancel = app.stopping.child_token();
    let _cancel_on_leaving = cancel.clone().drop_guard();
    let filling = Filling { app: app.clone(), caller: caller.clone(), id, name, limits, cancel };
    let import = app.see_through(filling.run(upload, parcels)).await?;

    let listed = questions::shelf(&app, &caller, &Filter::default()).await?.imports();
    let listed = listed.into_iter().find(|listed| listed.import.id == import.id);
    Ok((StatusCode::CREATED, Json(listed.ok_or_else(ApiError::not_found)?)))
}

struct Filling {
    app: App,
    caller: Caller,
    id: String,
    name: Option<String>,
    limits: ImportLimits,
    cancel: CancellationToken,
}

impl Filling {
    async fn run(self, mut upload: Upload, parcels: Parcels<Feed>) -> ApiResult<Import> {
        self.report(0, 0);
        let work = self.cancel.run_until_cancelled(self.fill(&mut upload, parcels)).await;
        let cut_off = || ApiError::new(StatusCode::SERVICE_UNAVAILABLE, "busy");
        let result = work.unwrap_or_else(|| Err(cut_off()));
        self.app.state::<UnderWay>().uploads.lock().remove(&self.id);
        if result.is_err() {
            // Writes keep their order, so after this one none of the import's is still waiting.
            let _ = self.app.database.write(|_| Ok(())).await;
            let _ = sweep_for_a_while(&self.app).await;
            self.cancel.run_until_cancelled(upload.drain(&self.app)).await;
        }
        result
    }

    fn report(&self, games: u32, bytes: u64) {
        let progress = ImportProgress { name: self.name.clone(), games, bytes };
        let entry = (self.caller.browser.clone(), progress);
        self.app.state::<UnderWay>().uploads.lock().insert(self.id.clone(), entry);
    }

    async fn fill(&self, upload: &mut Upload, parcels: Parcels<Feed>) -> ApiResult<Import> {
        // What a killed command left would count against the limits.
        sweep_for_a_while(&self.app).await?;
        upload.top_up(&self.app).await?;
        let (id, browser, name) = (self.id.clone(), self.caller.browser.clone(), self.name.clone());
        let limits = self.limits;
        let begin = move |store: &Store| begin(store, &id, &browser, name.as_deref(), limits);
        let key = self.app.database.write(begin).await??;
        let (sender, receiver) = mpsc::channel(PARCELS_AHEAD);
        let (encoding, ()) =
            tokio::try_join!(self.read(upload, parcels, sender), self.write(key, receiver))?;
        Ok(self.app.database.write(move |store| store.finish_import(key, encoding)).await?)
    }

    /// Gives the encoding, if it was guessed.
    async fn read(
        &self,
        upload: &mut Upload,
        mut parcels: Parcels<Feed>,
        writer: mpsc::Sender<Parcel>,
    ) -> ApiResult<Option<&'static str>> {
        let began = Instant::now();
        loop {
            upload.top_up(&self.app).await?;
            let (parcel, rest) = self.app.compute(move || Ok((parcels.next(), parcels))).await?;
            parcels = rest;
            let Some(parcel) = parcel else { return Ok(parcels.guessed_encoding()) };
            let parcel = parcel.map_err(unreadable)?;
            if parcels.games() > self.limits.games {
                return Err(ApiError::too_large("library-too-many-games", self.limits.games));
            } else if !self.caller.is_own_computer && began.elapsed() > LONGEST_VISIT {
                return Err(ApiError::too_large("library-too-slow", LONGEST_VISIT.as_secs()));
            }
            self.report(parcels.games(), upload.bytes_read());
            writer.send(parcel).await.map_err(ApiError::busy)?;
        }
    }

    async fn write(&self, key: i64, mut parcels: mpsc::Receiver<Parcel>) -> ApiResult<()> {
        let database = &self.app.database;
        while let Some(Parcel { games, segment }) = parcels.recv().await {
            let (browser, limits) = (self.caller.browser.clone(), self.limits);
            database.write(move |store| add(store, key, &browser, &games, limits)).await??;
            if let Some((block, pieces)) = segment
                && let Some(segment) =
                    database.write(move |it| it.begin_segment(key, block)).await?
            {
                for piece in pieces {
                    database.write(move |store| store.add_to_segment(segment, &piece)).await?;
                }
            }
        }
        Ok(())
    }
}

/// Call it in a transaction, so that imports that begin together cannot pass the limit.
pub fn begin(
    store: &Store,
    id: &str,
    browser: &str,
    name: Option<&str>,
    limits: ImportLimits,
) -> damas_store::Result<ApiResult<i64>> {
    if store.library_size(browser)?.0 >= limits.imports {
        return Ok(Err(ApiError::too_large("library-too-many-imports", limits.imports)));
    }
    store.begin_import(id, browser, name).map(Ok)
}

/// Call it in a transaction, likewise.
pub fn add(
    store: &Store,
    key: i64,
    browser: &str,
    games: &[damas_store::library::Game],
    limits: ImportLimits,
) -> damas_store::Result<ApiResult<()>> {
    if store.library_size(browser)?.1 + games.len() as u32 > limits.games_in_all {
        return Ok(Err(ApiError::too_large("library-full", limits.games_in_all)));
    }
    store.add_to_import(key, games).map(Ok)
}

pub async fn remove(
    State(app): State<App>,
    Path(id): Path<String>,
    caller: Caller,
) -> ApiResult<StatusCode> {
    let work = app.clone().see_through(async move {
        let key = app.database.write(move |store| store.unlist_import(&caller.browser, &id));
        key.await?.ok_or_else(ApiError::not_found)?;
        sweep_for_a_while(&app).await
    });
    work.await.map(|()| StatusCode::NO_CONTENT)
}

fn unreadable(error: ReadError) -> ApiError {
    match error.fault() {
        Fault::Io(_) => ApiError::too_large("library-long-gap", upload::LEAD >> 20),
        _ => ApiError::invalid("bad-pdn", move |language| language.pdn_error(&error)),
    }
}

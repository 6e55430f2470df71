//! Loading an archive. All of it is checked first, and nothing is added unless all of it is sound.
//! Both passes go in batches, so that games being played wait for no long write.

use std::collections::HashMap;
use std::sync::{Arc, Weak};
use std::time::Duration;

use axum::body::Bytes;
use damas_store::keeping::{Entry, Flaw, Gatherer, Loader, Rehearsal};
use damas_text::Language;
use tokio::sync::{Mutex, Semaphore};
use web_time::Instant;

use super::file::{Limits, Reader};
use super::protocol::{LoadReport, in_words};
use super::vet::vet;
use crate::app::App;
use crate::http::{ApiError, ApiResult, Caller};
use crate::library::import::sweeping::{UnderWay, sweep_for_a_while};
use crate::play::rooms;

const BATCH_LINES: usize = 500;
const BATCH_TIME: Duration = Duration::from_millis(50);
/// Besides each new thing, so much text counts towards a client's allowance as one new game.
const BYTES_A_RECORD: u64 = 1 << 20;
/// Leaves threads for everybody's shorter work.
const READING_AT_ONCE: usize = 2;

struct Turns {
    reading: Semaphore,
    /// One browser's loads go one after another, so that the second finds what the first added.
    browsers: parking_lot::Mutex<HashMap<String, Weak<Mutex<()>>>>,
}

impl Default for Turns {
    fn default() -> Self {
        Self { reading: Semaphore::new(READING_AT_ONCE), browsers: Default::default() }
    }
}

impl Turns {
    fn of(&self, browser: &str) -> Arc<Mutex<()>> {
        let mut browsers = self.browsers.lock();
        browsers.retain(|_, turn| turn.strong_count() > 0);
        let turn = browsers.get(browser).and_then(Weak::upgrade).unwrap_or_default();
        browsers.insert(browser.to_owned(), Arc::downgrade(&turn));
        turn
    }
}

pub async fn load(app: &App, caller: Caller, file: Bytes, limits: Limits) -> ApiResult<LoadReport> {
    let (mut pass, mut charged) = (Pass::begin(app, file.clone(), limits).await?, 0);
    while !pass.is_over {
        while charged <= pass.reader.unpacked_bytes / BYTES_A_RECORD {
            caller.client.spend_record()?;
            charged += 1;
        }
        (pass, _) = pass.next(app).await?;
    }
    let pass = Pass::begin(app, file, limits).await?;
    app.see_through(add(app.clone(), caller, pass)).await
}

/// If it is cut short, what it has added whole stays, and half an import does not.
async fn add(app: App, caller: Caller, pass: Pass) -> ApiResult<LoadReport> {
    let _turn = app.state::<Turns>().of(&caller.browser).lock_owned().await;
    // A disk that was full may have refused the last load's sweep too.
    sweep_for_a_while(&app).await?;
    let report = add_in_batches(&app, &caller, pass).await;
    app.state::<UnderWay>().note_archive(&caller.browser, None);
    if report.is_err() {
        let _ = sweep_for_a_while(&app).await;
    }
    report.map_err(|error| match error.code {
        "disk-full" => error.saying("keeping-disk-full", []),
        _ => error,
    })
}

async fn add_in_batches(app: &App, caller: &Caller, mut pass: Pass) -> ApiResult<LoadReport> {
    let mut loader = Loader::new(&caller.browser, pass.reader.limits.imported_games);
    while !pass.is_over {
        let (entries, refusal);
        (pass, entries) = pass.next(app).await?;
        let (client, is_last) = (Arc::clone(&caller.client), pass.is_over);
        let (under_way, browser) = (app.state::<UnderWay>(), caller.browser.clone());
        let write = app.database.write(move |store| {
            let mut refusal = None;
            let mut may_add = || client.spend_record().map_err(|it| refusal = Some(it)).is_ok();
            if loader.load(store, entries, &mut may_add)? && is_last {
                loader.finish(store)?;
            }
            // Before the commit, which is when a sweep could first see it.
            under_way.note_archive(&browser, loader.unfinished_import());
            Ok((loader, refusal))
        });
        (loader, refusal) = write.await?;
        for id in std::mem::take(&mut loader.loaded.changed_games) {
            rooms::read_again(app, &id).await?;
        }
        if let Some(refusal) = refusal {
            return Err(refusal.saying("keeping-unfinished", []));
        }
    }
    let left_out = loader.loaded.left_out.saturating_add(pass.gatherer.lost());
    let added = loader.loaded.added;
    let texts = Language::ALL.map(|language| (language.code(), in_words(&added, language)));
    Ok(LoadReport { texts: texts.into(), added, left_out })
}

/// One reading of the file, from its lines to entries that are fit to store.
struct Pass {
    reader: Reader,
    gatherer: Gatherer,
    rehearsal: Rehearsal,
    is_over: bool,
}

impl Pass {
    async fn begin(app: &App, file: Bytes, limits: Limits) -> ApiResult<Self> {
        app.compute(move || {
            let (reader, gatherer) = (Reader::open(file, limits)?, Gatherer::default());
            Ok(Self { reader, gatherer, rehearsal: Rehearsal::new()?, is_over: false })
        })
        .await
    }

    async fn next(mut self, app: &App) -> ApiResult<(Self, Vec<Entry>)> {
        let (turns, now) = (app.state::<Turns>(), app.time.now());
        let _turn = turns.reading.acquire().await.map_err(ApiError::busy)?;
        app.compute(move || self.batch(now).map(|entries| (self, entries))).await
    }

    fn batch(&mut self, now: Duration) -> ApiResult<Vec<Entry>> {
        let (began, mut entries) = (Instant::now(), Vec::new());
        for _ in 0..BATCH_LINES {
            let line = self.reader.next_line()?;
            self.is_over = line.is_none();
            let gathered = match line {
                Some(line) => self.gatherer.push(line),
                None => Ok(self.gatherer.finish()),
            };
            let ready = gathered.and_then(|entry| entry.map(|it| self.ready(it, now)).transpose());
            entries.extend(ready.map_err(|Flaw(place)| self.reader.damaged(&place))?);
            if self.is_over || began.elapsed() > BATCH_TIME {
                break;
            }
        }
        Ok(entries)
    }

    fn ready(&self, mut entry: Entry, now: Duration) -> Result<Entry, Flaw> {
        self.rehearsal.run(&mut entry, [self.reader.time, now])?;
        vet(&mut entry).map(|()| entry)
    }
}

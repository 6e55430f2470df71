//! Drilling a saved analysis from one side, and finding where a game left it.

mod departure;
mod lines;

use axum::Json;
use axum::extract::{Path, State};
use axum::http::StatusCode;
use damas_store::Store;
use damas_store::library::Repertoire;
use serde::Deserialize;
use web_time::SystemTime;

pub use self::lines::Schedule;
use self::lines::lines;
use super::analyses::Owner;
use super::protocol::{Departure, Drill, ListedRepertoire, Source, Study};
use super::source::{self, no_such_analysis, read_stored};
use crate::app::App;
use crate::http::{ApiResult, Body, Caller, JsonText, Query};
use crate::protocol::Side;
use crate::view;

fn now() -> u64 {
    view::timestamp(SystemTime::now())
}

/// Each of a profile's repertoires, with its study's JSON.
async fn all_of(
    app: &App,
    caller: &Caller,
    profile: String,
) -> ApiResult<Vec<(Repertoire, String)>> {
    let browser = caller.browser.clone();
    let read = move |store: &Store| {
        let mut all = Vec::new();
        for repertoire in store.repertoires(&browser, &profile)? {
            let saved = store.analysis(&browser, &repertoire.analysis)?;
            all.extend(saved.map(|saved| (repertoire, saved.json)));
        }
        Ok(all)
    };
    Ok(app.database.read(read).await?)
}

pub async fn list(
    State(app): State<App>,
    caller: Caller,
    Query(Owner { profile }): Query<Owner>,
) -> ApiResult<Json<Vec<ListedRepertoire>>> {
    let listed = |(repertoire, study): (Repertoire, String)| {
        let (study, side): (Study, Side) = (read_stored(&study)?, repertoire.side.into());
        let lines = lines(&study, side, &read_stored(&repertoire.schedule)?, now());
        Ok(ListedRepertoire {
            analysis: repertoire.analysis,
            title: study.title,
            side,
            lines: lines.len(),
            due: lines.iter().filter(|line| line.is_due).count(),
            next_at: lines.iter().map(|line| line.due_at).min(),
        })
    };
    let all = all_of(&app, &caller, profile).await?;
    app.compute(move || all.into_iter().map(listed).collect::<ApiResult<_>>().map(Json)).await
}

/// Any saved analysis has a drill. It becomes a repertoire with its first result.
pub async fn drill(
    State(app): State<App>,
    Path((id, side)): Path<(String, Side)>,
    caller: Caller,
) -> ApiResult<Json<Drill>> {
    let read = move |store: &Store| {
        let known = store.repertoire(&caller.browser, &id, side.into())?;
        Ok((store.analysis(&caller.browser, &id)?, known))
    };
    let (saved, known) = app.database.read(read).await?;
    let saved = saved.ok_or_else(no_such_analysis)?;
    app.compute(move || {
        let study = read_stored(&saved.json)?;
        Ok(Json(Drill { lines: lines(&study, side, &schedule_of(known)?, now()), study }))
    })
    .await
}

fn schedule_of(known: Option<Repertoire>) -> ApiResult<Schedule> {
    known.map_or_else(|| Ok(Schedule::default()), |known| read_stored(&known.schedule))
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Attempt {
    line: String,
    /// With no slip and no hint.
    is_known: bool,
}

/// Safe to repeat: a line that is not due gains nothing by being known again.
pub async fn record(
    State(app): State<App>,
    Path((id, side)): Path<(String, Side)>,
    caller: Caller,
    Body(attempt): Body<Attempt>,
) -> ApiResult<StatusCode> {
    let Json(Drill { lines, .. }) =
        drill(State(app.clone()), Path((id.clone(), side)), caller.clone()).await?;
    let write = move |store: &Store| {
        let known = store.repertoire(&caller.browser, &id, side.into())?;
        let mut schedule = match schedule_of(known) {
            Ok(schedule) => schedule,
            Err(error) => return Ok(Err(error)),
        };
        schedule.note(&attempt.line, attempt.is_known, now());
        schedule.keep_only(&lines);
        let schedule = JsonText::of(&schedule).0.to_string();
        let repertoire = Repertoire { analysis: id, side: side.into(), schedule };
        store.keep_repertoire(&caller.browser, &repertoire).map(Ok)
    };
    app.database.write(write).await?.map(|()| StatusCode::NO_CONTENT)
}

pub async fn forget(
    State(app): State<App>,
    Path((id, side)): Path<(String, Side)>,
    caller: Caller,
) -> ApiResult<StatusCode> {
    let forget = move |store: &Store| store.forget_repertoire(&caller.browser, &id, side.into());
    app.database.write(forget).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// For each side, by the repertoire that the game followed furthest. If the caller played one side,
/// for that side alone.
pub async fn departures(
    State(app): State<App>,
    caller: Caller,
    Query(Owner { profile }): Query<Owner>,
    Body(source): Body<Source>,
) -> ApiResult<Json<Vec<Departure>>> {
    let mut all = all_of(&app, &caller, profile).await?;
    all.retain(|(it, _)| !matches!(&source, Source::Analysis(id) if *id == it.analysis));
    if all.is_empty() {
        return Ok(Json(Vec::new()));
    }
    let opened = source::open(&app, &caller, source).await?;
    app.compute(move || {
        let (game, mut found) = (opened.study.game()?, Vec::new());
        for (repertoire, study) in all {
            if opened.mine.is_none_or(|mine| mine == repertoire.side.into()) {
                found.extend(departure::find(&game, &read_stored(&study)?, repertoire));
            }
        }
        found.sort_by_key(|it| (it.side == Side::Black, std::cmp::Reverse(it.ply)));
        found.dedup_by_key(|it| it.side);
        Ok(Json(found))
    })
    .await
}

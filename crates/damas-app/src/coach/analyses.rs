//! Opening, saving, listing and exporting analyses.

use std::sync::Arc;

use axum::Json;
use axum::extract::{Path, State};
use axum::http::StatusCode;
use axum::response::Response;
use damas_store::Store;
use damas_store::coach::{AnalysisText, Saved};
use damas_store::learning::ProfileRefusal;
use serde::Deserialize;

use super::merge::merge;
use super::protocol::{
    Edits, ListedAnalysis, NewAnalysis, OpenedStudy, Revision, SavedEdits, Source, Study, Version,
};
use super::source::{self, no_such_analysis, read_stored};
use crate::app::App;
use crate::http::{ApiError, ApiResult, Body, Caller, JsonText, Query};
use crate::{library, view};

const LARGEST_STUDY: usize = 1024 * 1024;
/// For one profile.
const MOST_ANALYSES: usize = 1000;
/// How often a save starts again because another came between its reading and its writing.
const MOST_RACES: usize = 5;

pub async fn open(
    State(app): State<App>,
    caller: Caller,
    Body(source): Body<Source>,
) -> ApiResult<Json<OpenedStudy>> {
    source::open(&app, &caller, source).await.map(Json)
}

pub async fn export(
    State(app): State<App>,
    Body(study): Body<Study, LARGEST_STUDY>,
) -> ApiResult<Response> {
    let title = study.title.clone().unwrap_or_default();
    Ok(library::pdn_file(&title, app.compute(move || Ok(study.record()?.to_string())).await?))
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Owner {
    pub profile: String,
}

pub async fn list(
    State(app): State<App>,
    caller: Caller,
    Query(Owner { profile }): Query<Owner>,
) -> ApiResult<Json<Vec<ListedAnalysis>>> {
    let all = app.database.read(move |store| store.analyses(&caller.browser, &profile)).await?;
    let listed = |saved: Saved| {
        let summary = read_stored(&saved.json)?;
        Ok(ListedAnalysis { id: saved.id, updated_at: view::timestamp(saved.updated_at), summary })
    };
    all.into_iter().map(listed).collect::<ApiResult<_>>().map(Json)
}

pub async fn add(
    State(app): State<App>,
    caller: Caller,
    Body(NewAnalysis { profile, study }): Body<NewAnalysis, LARGEST_STUDY>,
) -> ApiResult<(StatusCode, Json<Version>)> {
    let (id, text) =
        (damas_store::secret(), app.compute(move || checked_text(&study, None)).await?);
    create(&app, &caller, profile, id.clone(), text).await?;
    Ok((StatusCode::CREATED, Json(Version { id, revision: 0 })))
}

/// False if the id is taken.
async fn create(
    app: &App,
    caller: &Caller,
    profile: String,
    id: String,
    text: AnalysisText,
) -> ApiResult<bool> {
    caller.client.spend_record()?;
    let browser = caller.browser.clone();
    let add = move |store: &Store| {
        Ok(if !store.ensure_profile(&browser, &profile)? {
            Err(ProfileRefusal::Unknown.into())
        } else if store.analyses(&browser, &profile)?.len() >= MOST_ANALYSES {
            Err(ApiError::too_many("analysis-too-many", MOST_ANALYSES as u32))
        } else {
            Ok(store.add_analysis(&browser, &profile, &id, &text)?)
        })
    };
    app.database.write(add).await?
}

/// Saves what one window has, and keeps whatever others have done meanwhile. Safe to repeat.
pub async fn save(
    State(app): State<App>,
    Path(id): Path<String>,
    caller: Caller,
    Body(edits): Body<Edits, { 2 * LARGEST_STUDY }>,
) -> ApiResult<Json<SavedEdits>> {
    if !damas_store::is_secret(&id) || !damas_store::is_secret(&edits.writer) {
        return Err(ApiError::bad_field("desk-bad-id", []));
    }
    let edits = Arc::new(edits);
    for _ in 0..MOST_RACES {
        let (browser, wanted) = (caller.browser.clone(), id.clone());
        let stored = app.database.read(move |store| store.analysis(&browser, &wanted)).await?;
        let (revision, own) = (stored.as_ref().map(|it| it.revision), Arc::clone(&edits));
        let (text, merged) = app.compute(move || reconcile(&own, stored)).await?;
        let (browser, id) = (caller.browser.clone(), id.clone());
        let is_saved = match revision {
            Some(latest) => {
                app.database
                    .write(move |it| it.revise_analysis(&browser, &id, latest, &text))
                    .await?
            }
            None => create(&app, &caller, edits.profile.clone(), id, text).await?,
        };
        if is_saved {
            return Ok(Json(SavedEdits { merged }));
        }
    }
    Err(stale())
}

/// What to store, and the same as a study if it is not what the window has.
fn reconcile(edits: &Edits, stored: Option<Saved>) -> ApiResult<(AnalysisText, Option<Study>)> {
    let Edits { writer, base, study, .. } = edits;
    let own = checked_text(study, Some(writer.clone()))?;
    let Some(stored) = stored.filter(|it| it.writer.as_ref() != Some(writer)) else {
        return Ok((own, None));
    };
    let merged = merge(base, study, &read_stored(&stored.json)?);
    if merged == *study {
        Ok((own, None))
    } else {
        Ok((checked_text(&merged, None)?, Some(merged)))
    }
}

fn stale() -> ApiError {
    ApiError::new(StatusCode::CONFLICT, "stale-seq").saying("analysis-stale", [])
}

pub async fn revise(
    State(app): State<App>,
    Path(id): Path<String>,
    caller: Caller,
    Body(Revision { revision, study }): Body<Revision, LARGEST_STUDY>,
) -> ApiResult<Json<Version>> {
    let text = app.compute(move || checked_text(&study, None)).await?;
    let revise = move |store: &Store| {
        let is_saved = store.revise_analysis(&caller.browser, &id, revision, &text)?;
        Ok(is_saved.then(|| Version { id, revision: revision + 1 }))
    };
    app.database.write(revise).await?.map(Json).ok_or_else(stale)
}

pub async fn delete(
    State(app): State<App>,
    Path(id): Path<String>,
    caller: Caller,
) -> ApiResult<StatusCode> {
    let existed = app.database.write(move |store| store.delete_analysis(&caller.browser, &id));
    existed.await?.then_some(StatusCode::NO_CONTENT).ok_or_else(no_such_analysis)
}

pub fn checked_text(study: &Study, writer: Option<String>) -> ApiResult<AnalysisText> {
    let summary = JsonText::of(&study.summary(&study.record()?)).0.to_string();
    let study = JsonText::of(study).0.to_string();
    if study.len() > LARGEST_STUDY {
        return Err(ApiError::too_large("http-too-large", LARGEST_STUDY >> 10));
    }
    Ok(AnalysisText { summary, study, writer })
}

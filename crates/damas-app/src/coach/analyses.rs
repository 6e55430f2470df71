//! Opening, saving, listing and exporting analyses.

use axum::Json;
use axum::extract::{Path, State};
use axum::http::StatusCode;
use axum::response::Response;
use damas_store::Store;
use damas_store::coach::{AnalysisText, Saved};
use damas_store::learning::ProfileRefusal;
use serde::Deserialize;

use super::protocol::{ListedAnalysis, NewAnalysis, OpenedStudy, Revision, Source, Study, Version};
use super::source::{self, no_such_analysis, read_stored};
use crate::app::App;
use crate::http::{ApiError, ApiResult, Body, Caller, JsonText, Query};
use crate::{library, view};

const LARGEST_STUDY: usize = 1024 * 1024;
/// For one profile.
const MOST_ANALYSES: usize = 1000;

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
    profile: String,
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
    let text = checked_text(&app, study).await?;
    caller.client.spend_record()?;
    let add = move |store: &Store| {
        Ok(if !store.ensure_profile(&caller.browser, &profile)? {
            Err(ProfileRefusal::Unknown.into())
        } else if store.analyses(&caller.browser, &profile)?.len() >= MOST_ANALYSES {
            Err(ApiError::too_many("analysis-too-many", MOST_ANALYSES as u32))
        } else {
            Ok(store.add_analysis(&caller.browser, &profile, &text)?)
        })
    };
    let id = app.database.write(add).await??;
    Ok((StatusCode::CREATED, Json(Version { id, revision: 0 })))
}

pub async fn revise(
    State(app): State<App>,
    Path(id): Path<String>,
    caller: Caller,
    Body(Revision { revision, study }): Body<Revision, LARGEST_STUDY>,
) -> ApiResult<Json<Version>> {
    let text = checked_text(&app, study).await?;
    let revise = move |store: &Store| {
        let is_saved = store.revise_analysis(&caller.browser, &id, revision, &text)?;
        Ok(is_saved.then(|| Version { id, revision: revision + 1 }))
    };
    let stale = || ApiError::new(StatusCode::CONFLICT, "stale-seq").saying("analysis-stale", []);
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

async fn checked_text(app: &App, study: Study) -> ApiResult<AnalysisText> {
    app.compute(move || {
        let summary = JsonText::of(&study.summary(&study.record()?)).0.to_string();
        Ok(AnalysisText { summary, study: JsonText::of(&study).0.to_string() })
    })
    .await
}

//! Building larger endgame tables, for the owner of the computer.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use damas_engine::{Progress, Stop, Tables, TablesError};
use damas_rules::Rules;
use parking_lot::Mutex;
use serde::Deserialize;

use super::protocol::{TablesBuild, TablesOffer, TablesView};
use crate::app::App;
use crate::host::Computer;
use crate::http::{ApiError, ApiResult, Body, Caller};
use crate::input;
use crate::protocol::RulesRequest;

/// The build under way, or the last one if it failed.
#[derive(Default)]
struct Workshop(Mutex<Option<Build>>);

struct Build {
    rules: Rules,
    pieces: u32,
    share: f64,
    stop: Stop,
    failure: Option<ApiError>,
}

fn computer(app: &App, caller: &Caller) -> ApiResult<Computer> {
    let own = app.host.computer().filter(|_| caller.is_own_computer);
    own.ok_or_else(|| ApiError::not_allowed("deep-tables-not-here"))
}

pub async fn show(
    State(app): State<App>,
    caller: Caller,
    Body(request): Body<RulesRequest>,
) -> ApiResult<Json<TablesView>> {
    let rules = input::rules(request.variant.as_deref(), request.rules.as_ref())?;
    let Ok(Computer { cores, tables }) = computer(&app, &caller) else {
        let pieces = Tables::automatic_pieces(&rules);
        return Ok(Json(TablesView { pieces, can_build: false, offers: Vec::new(), build: None }));
    };
    let build = app.state::<Workshop>().0.lock().as_ref().map(|build| TablesBuild {
        variant: build.rules.variant().name(),
        pieces: build.pieces,
        share: build.share,
        failure: build.failure.as_ref().map(|error| error.detail(caller.language).message),
    });
    let pieces = app.compute(move || Ok(tables.pieces_at_hand(&rules))).await?;
    let offer = |pieces| {
        let cost = Tables::cost(&rules, pieces)?;
        let seconds = cost.processor_time.as_secs() / cores as u64;
        Some(TablesOffer {
            pieces,
            seconds,
            memory_bytes: cost.memory_bytes,
            disk_bytes: cost.disk_bytes,
            scratch_bytes: cost.scratch_bytes,
        })
    };
    let offers = (pieces + 1..=Tables::most_pieces(&rules)).filter_map(offer).collect();
    Ok(Json(TablesView { pieces, can_build: true, offers, build }))
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Order {
    #[serde(flatten)]
    rules: RulesRequest,
    pieces: u32,
}

/// The build goes on whatever becomes of the page, until it is stopped or the program is.
pub async fn build(
    State(app): State<App>,
    caller: Caller,
    Body(Order { rules, pieces }): Body<Order>,
) -> ApiResult<StatusCode> {
    let Computer { cores, tables } = computer(&app, &caller)?;
    let rules = input::rules(rules.variant.as_deref(), rules.rules.as_ref())?;
    let most = Tables::most_pieces(&rules);
    if pieces > most {
        return Err(ApiError::bad_field("tables-too-many-pieces", [("most", most.to_string())]));
    }
    let (workshop, stop) = (app.state::<Workshop>(), Stop::new());
    let mut current = workshop.0.lock();
    if current.as_ref().is_some_and(|build| build.failure.is_none()) {
        return Err(ApiError::new(StatusCode::CONFLICT, "busy").saying("deep-tables-busy", []));
    }
    *current = Some(Build { rules, pieces, share: 0.0, stop: stop.clone(), failure: None });
    drop(current);

    let (own, shared, signal) = (app.clone(), Arc::clone(&workshop), stop.clone());
    let work = move || {
        let report = |progress: Progress<'_>| {
            if let (Progress::Solving(share), Some(build)) = (progress, &mut *shared.0.lock()) {
                build.share = share;
            }
        };
        match tables.with_threads(cores).check_and_build(&rules, pieces, report, &signal) {
            Err(error) if !signal.is_stopped() => Err(failed(&error)),
            _ => Ok(()),
        }
    };
    app.spawn(async move {
        let failure =
            own.stopping.run_until_cancelled(own.compute(work)).await.and_then(Result::err);
        stop.stop();
        let mut current = workshop.0.lock();
        *current = current.take().filter(|_| failure.is_some()).map(|it| Build { failure, ..it });
    });
    Ok(StatusCode::ACCEPTED)
}

/// What has been saved stays, and a later build goes on from it.
pub async fn stop(State(app): State<App>, caller: Caller) -> ApiResult<StatusCode> {
    computer(&app, &caller)?;
    app.state::<Workshop>().0.lock().iter().for_each(|build| build.stop.stop());
    Ok(StatusCode::NO_CONTENT)
}

fn failed(error: &TablesError) -> ApiError {
    ApiError::bad_field("deep-tables-failed", [("cause", error.to_string())])
}

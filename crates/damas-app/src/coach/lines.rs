//! The engine's best lines, as it deepens.

use std::time::Duration;

use axum::extract::State;
use axum::response::Response;
use damas_coach::Evaluation;
use damas_engine::{Analysis, Limits, Line};
use damas_rules::Game;
use serde::{Deserialize, Serialize};

use super::fair_play;
use super::protocol::{LineStep, LineView, Lines};
use super::stream::{self, Outlet};
use crate::app::App;
use crate::client::Lane;
use crate::http::{ApiError, ApiResult, Body, Caller, JsonText, Query};
use crate::job::{Desk, Job};
use crate::protocol::PositionRequest;
use crate::{input, view};

/// In seconds. Between these, others who wait for an engine get their turn.
const SLICES: [u64; 3] = [1, 4, 10];
/// A deep search for somebody who shares the engines.
const VISITORS_SLICES: [u64; 4] = [10, 30, 60, 60];
/// What an engine usually remembers, and what it does for a deep search on a computer.
const MEGABYTES: [usize; 2] = [16, 256];
const USUAL_LINES: usize = 3;
const MOST_LINES: usize = 5;
const LONGEST_LINE: usize = 16;
/// Shallower results are replaced before anybody could read them.
const FIRST_DEPTH_SHOWN: u32 = 6;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Effort {
    lines: Option<usize>,
    /// With no limit, on the caller's own device.
    deep: bool,
}

pub async fn search(
    State(app): State<App>,
    caller: Caller,
    Query(effort): Query<Effort>,
    Body(request): Body<PositionRequest>,
) -> ApiResult<Response> {
    if effort.lines.is_some_and(|lines| !(1..=MOST_LINES).contains(&lines)) {
        return Err(ApiError::bad_field("deep-bad-lines", [("limit", MOST_LINES.to_string())]));
    }
    let game = app.compute(move || input::game(&request)).await?;
    fair_play::check_position(&app, &caller, game.position()).await?;
    let work = |outlet| deepen(app.clone(), caller.clone(), game, effort, outlet);
    stream::answer(&app, &caller, work).await
}

async fn deepen(
    app: App,
    caller: Caller,
    game: Game,
    Effort { lines, deep }: Effort,
    outlet: Outlet,
) -> ApiResult<()> {
    let (times, cores) = match (deep, caller.is_own_computer) {
        (true, true) => (vec![None], app.host.computer().map(|computer| computer.cores)),
        (true, false) => (VISITORS_SLICES.map(Some).to_vec(), None),
        (false, _) => (SLICES.map(Some).to_vec(), None),
    };
    let (lines, mut depth_shown) = (lines.unwrap_or(USUAL_LINES), None);
    for seconds in times {
        let outlet = outlet.clone();
        let turn = app.engines.turn(Lane::Study, &*caller.client).await?;
        let turn = turn.reporting(move |lines| outlet.send(lines));
        let slice = Slice { seconds, lines, cores, depth_shown };
        let reached = turn.run(slice, game.clone(), caller.language).await?;
        if reached.is_proven {
            break;
        }
        depth_shown = depth_shown.max(Some(reached.depth));
    }
    Ok(())
}

/// Reports the lines at each depth that has not been shown.
#[derive(Serialize, Deserialize)]
pub struct Slice {
    seconds: Option<u64>,
    lines: usize,
    /// If it has a whole computer to itself.
    cores: Option<usize>,
    depth_shown: Option<u32>,
}

#[derive(Serialize, Deserialize)]
pub struct Reached {
    depth: u32,
    is_proven: bool,
}

impl Job for Slice {
    const NAME: &'static str = "lines";
    type Output = Reached;

    fn run(self, Desk { game, engine, stop, report, .. }: Desk<'_>) -> Reached {
        let limits = Limits::default().lines(self.lines).stop(stop.clone());
        let limits = self.seconds.map(Duration::from_secs).into_iter().fold(limits, Limits::time);
        if let Some(cores) = self.cores {
            engine.set_threads(cores);
            // Short of memory, it thinks with what it has.
            let _ = engine.try_set_hash_megabytes(MEGABYTES[1]);
        }
        let last = engine.analyze_with(&game, &limits, |analysis| {
            if analysis.depth >= FIRST_DEPTH_SHOWN && Some(analysis.depth) > self.depth_shown {
                report(JsonText::of(&lines(&game, analysis)));
            }
        });
        if self.cores.is_some() {
            engine.set_threads(1);
            engine.set_hash_megabytes(MEGABYTES[0]);
        }
        if Some(last.depth) >= self.depth_shown {
            report(JsonText::of(&lines(&game, &last)));
        }
        let is_proven = last.lines.iter().all(|line| line.score.proven().is_some());
        Reached { depth: last.depth, is_proven }
    }
}

fn lines(game: &Game, analysis: &Analysis) -> Lines {
    let evaluate = |line: &Line| Evaluation::of_score(line.score, game.turn());
    let result = || Evaluation::of_finished_game(game.outcome().and_then(|outcome| outcome.winner));
    let line = |line: &Line| {
        let steps = line.actions.iter().take(LONGEST_LINE).map(|action| {
            // Only a line's first action can be a demand.
            let (kind, route) = view::route(game.rules(), action, game.actions().last());
            LineStep { kind, route }
        });
        LineView { evaluation: evaluate(line).into(), steps: steps.collect() }
    };
    Lines {
        depth: analysis.depth,
        evaluation: analysis.best().map_or_else(result, evaluate).into(),
        lines: analysis.lines.iter().map(line).collect(),
    }
}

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
use crate::http::{ApiResult, Body, Caller, JsonText};
use crate::job::{Desk, Job};
use crate::protocol::PositionRequest;
use crate::{input, view};

/// Between these, others who wait for an engine get their turn.
const SLICES: [Duration; 3] =
    [Duration::from_secs(1), Duration::from_secs(4), Duration::from_secs(10)];
const LINES: usize = 3;
const LONGEST_LINE: usize = 16;
/// Shallower results are replaced before anybody could read them.
const FIRST_DEPTH_SHOWN: u32 = 6;

pub async fn search(
    State(app): State<App>,
    caller: Caller,
    Body(request): Body<PositionRequest>,
) -> ApiResult<Response> {
    let game = app.compute(move || input::game(&request)).await?;
    fair_play::check_position(&app, &caller, game.position()).await?;
    stream::answer(&app, &caller, |outlet| deepen(app.clone(), caller.clone(), game, outlet)).await
}

async fn deepen(app: App, caller: Caller, game: Game, outlet: Outlet) -> ApiResult<()> {
    let mut depth_shown = None;
    for time in SLICES {
        let outlet = outlet.clone();
        let turn = app.engines.turn(Lane::Study, &*caller.client).await?;
        let turn = turn.reporting(move |lines| outlet.send(lines));
        let reached = turn.run(Slice { time, depth_shown }, game.clone(), caller.language).await?;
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
    time: Duration,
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
        let limits = Limits::default().time(self.time).lines(LINES).stop(stop.clone());
        let last = engine.analyze_with(&game, &limits, |analysis| {
            if analysis.depth >= FIRST_DEPTH_SHOWN && Some(analysis.depth) > self.depth_shown {
                report(JsonText::of(&lines(&game, analysis)));
            }
        });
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

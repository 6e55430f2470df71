//! `damas analyze`: searches one position at full strength.

use std::time::Duration;

use damas_engine::{Analysis, Engine, Limits, Line, Score, Tables, Verdict};
use damas_rules::{Game, Position, Rules};
use damas_text::Language;
use serde::Serialize;

use super::resources::{self, DEFAULT_HASH_MEGABYTES, HASH_MEGABYTES, LINES, THREADS};
use crate::context::Context;
use crate::failure::Failure;
use crate::output;
use crate::position::PositionArguments;
use crate::usage::number_in;

const DEFAULT_TIME: Duration = Duration::from_secs(1);
/// From more pieces than this, a search seldom reaches the endgame tables.
const MOST_PIECES_IN_AN_ENDING: u32 = 10;
/// The score of a game that is already won.
const WON: i32 = 12_500;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    position: PositionArguments,
    #[arg(long, group = "limit", value_name = "N", value_parser = number_in(1..=u32::MAX))]
    time_ms: Option<u32>,
    #[arg(long, group = "limit", value_name = "N", value_parser = number_in(1..=120u32))]
    depth: Option<u32>,
    #[arg(long, group = "limit", value_name = "N", value_parser = number_in(1..=u64::MAX))]
    nodes: Option<u64>,
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = number_in(LINES))]
    lines: usize,
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = number_in(THREADS))]
    threads: usize,
    #[arg(long, value_name = "N", default_value_t = DEFAULT_HASH_MEGABYTES)]
    #[arg(value_parser = number_in(HASH_MEGABYTES))]
    hash: usize,
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Report {
    #[serde(flatten)]
    best: LineReport,
    depth: u32,
    nodes: u64,
    /// Only where several were asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    lines: Option<Vec<LineReport>>,
}

#[derive(Serialize)]
struct LineReport {
    best: Option<String>,
    score: i32,
    pv: Vec<String>,
    result: Option<&'static str>,
}

impl Arguments {
    pub fn run(self, context: &Context) -> Result<(), Failure> {
        let game = Game::new(self.position.position(context)?);
        let analysis = self.analysis(&game, context)?;
        if self.json {
            return Ok(output::json(&self.report(&game, &analysis))?);
        }
        Ok(output::line(&description(&game, &analysis, context.language))?)
    }

    fn analysis(&self, game: &Game, context: &Context) -> Result<Analysis, Failure> {
        if game.outcome().is_some() {
            return Ok(Analysis::default());
        }
        let mut engine = Engine::new();
        engine
            .try_set_hash_megabytes(self.hash)
            .map_err(|error| Failure::Input(resources::memory_refused(error, context.language)))?;
        engine.set_threads(self.threads);
        if let Some(tables) = self.tables(game.position(), context) {
            engine.set_tables(tables);
        }
        let _spinner = output::progress(&context.language.text("analyze-searching"), None);
        Ok(engine.analyze(game, &self.limits()))
    }

    fn limits(&self) -> Limits {
        let limits = Limits::default().lines(self.lines);
        match (self.time_ms, self.depth, self.nodes) {
            (Some(time), ..) => limits.time(Duration::from_millis(time.into())),
            (_, Some(depth), _) => limits.depth(depth),
            (.., Some(nodes)) => limits.nodes(nodes),
            _ => limits.time(DEFAULT_TIME),
        }
    }

    /// A search by depth or nodes must be repeatable, so it waits for its tables and takes no others.
    /// One by time waits only for a table that holds the position, and takes more as they load.
    fn tables(&self, position: &Position, context: &Context) -> Option<Tables> {
        let (rules, pieces) = (position.rules(), position.pieces().count() as u32);
        if pieces > MOST_PIECES_IN_AN_ENDING {
            return None;
        }
        let _spinner = output::progress(&context.language.text("analyze-preparing-tables"), None);
        let ready = |pieces| resources::ready_tables(context, rules, pieces);
        let useful = pieces.min(Tables::automatic_pieces(rules));
        Some(if self.depth.is_some() || self.nodes.is_some() {
            ready(useful).up_to(useful)
        } else {
            ready(if useful == pieces { pieces } else { 0 }).up_to(pieces)
        })
    }

    fn report(&self, game: &Game, analysis: &Analysis) -> Report {
        let report = |line| LineReport::of(line, game.rules());
        Report {
            best: analysis.best().map_or_else(|| LineReport::of_finished(game), report),
            depth: analysis.depth,
            nodes: analysis.nodes,
            lines: (self.lines > 1).then(|| analysis.lines.iter().map(report).collect()),
        }
    }
}

impl LineReport {
    fn of(line: &Line, rules: &Rules) -> LineReport {
        let pv = notation(line, rules);
        let result = line.score.proven().map(Verdict::name);
        LineReport { best: pv.first().cloned(), score: line.score.hundredths(), pv, result }
    }

    fn of_finished(game: &Game) -> LineReport {
        let (verdict, score) = match game.outcome().and_then(|outcome| outcome.winner) {
            Some(winner) if winner == game.turn() => (Verdict::Win, WON),
            Some(_) => (Verdict::Loss, -WON),
            None => (Verdict::Draw, 0),
        };
        LineReport { best: None, score, pv: Vec::new(), result: Some(verdict.name()) }
    }
}

fn notation(line: &Line, rules: &Rules) -> Vec<String> {
    line.actions.iter().map(|action| action.notation(rules)).collect()
}

fn description(game: &Game, analysis: &Analysis, language: Language) -> String {
    if let Some(outcome) = game.outcome() {
        return language.outcome(outcome, game.rules());
    }
    let heading = [
        ("turn", game.turn().name().into()),
        ("depth", analysis.depth.into()),
        ("nodes", analysis.nodes.into()),
    ];
    let rows = analysis.lines.iter().map(|line| {
        format!("\n{}: {}", worth(line.score, language), notation(line, game.rules()).join(" "))
    });
    language.format("analyze-heading", &heading) + &rows.collect::<String>()
}

fn worth(score: Score, language: Language) -> String {
    let Some(verdict) = score.proven() else {
        return format!("{:+.2}", f64::from(score.hundredths()) / 100.0);
    };
    let result = ("result", verdict.name().into());
    match score.plies_to_end() {
        Some(plies) => {
            language.format("analyze-ends-in", &[result, ("moves", plies.div_ceil(2).into())])
        }
        None => language.format("analyze-proven", &[result]),
    }
}

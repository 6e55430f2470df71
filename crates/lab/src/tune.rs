//! Tunes the search's margins by SPSA. Each pair of games sets them all a step up or down at random
//! against the opposite steps, and moves them a little toward the winner.

use std::collections::BTreeMap;
use std::path::PathBuf;

use anyhow::{Context, Result};
use damas_engine::training::Margins;
use damas_engine::{Engine, Limits};
use damas_rules::{Color, Game, Position, Rules};
use fastrand::Rng;
use serde::{Deserialize, Serialize};

use crate::files::{read_if_there, write_whole};
use crate::rules::RulesArgs;

/// A step is this share of the shipped value. Much smaller ones are lost in the games' noise.
const STEP: f64 = 0.4;
const RANDOM_PLIES: usize = 4;
/// A game this long is a draw.
const LONGEST_GAME: usize = 200;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    rules: RulesArgs,
    /// Keeps the margins so far. One that exists is continued.
    #[arg(long)]
    file: PathBuf,
    /// How many pairs of games to play in all.
    #[arg(long)]
    pairs: u64,
    /// The nodes searched for each move.
    #[arg(long, default_value_t = 20_000)]
    nodes: u64,
    /// The share of a step by which a won game moves each margin. It falls evenly to nothing.
    #[arg(long, default_value_t = 0.03)]
    rate: f64,
}

#[derive(Default, Serialize, Deserialize)]
struct State {
    pairs: u64,
    margins: BTreeMap<String, f64>,
}

pub fn run(args: Args) -> Result<()> {
    let rules = args.rules.rules()?;
    let mut state: State = match read_if_there(&args.file)? {
        Some(bytes) => serde_json::from_slice(&bytes)
            .with_context(|| format!("{} is not a tuner's file", args.file.display()))?,
        None => State::default(),
    };
    let mut engines = [Engine::new(), Engine::new()];
    engines.iter_mut().for_each(|engine| engine.set_hash_megabytes(2));
    while state.pairs < args.pairs {
        let mut dice = Rng::with_seed(state.pairs);
        let (mut raised, mut lowered) = (Margins::SHIPPED, Margins::SHIPPED);
        let mut steps = Vec::new();
        for ((name, up), (_, down)) in raised.each_mut().zip(lowered.each_mut()) {
            let value = *state.margins.entry(name.to_owned()).or_insert(f64::from(*up));
            let step = f64::from(*up) * if dice.bool() { STEP } else { -STEP };
            [*up, *down] = [value + step, value - step].map(|value| value.round().max(1.0) as i32);
            steps.push((name, step));
        }
        engines[0].set_margins(raised);
        engines[1].set_margins(lowered);

        let opening = random_opening(rules, &mut dice)?;
        let mut lead = 0.0;
        for color in [Color::White, Color::Black] {
            lead += play(&mut engines, color, opening.clone(), args.nodes)?;
        }
        let rate = args.rate * (1.0 - state.pairs as f64 / args.pairs as f64);
        for (name, step) in steps {
            state.margins.entry(name.to_owned()).and_modify(|value| *value += rate * lead * step);
        }
        state.pairs += 1;
        write_whole(&args.file, &serde_json::to_vec_pretty(&state)?)?;
    }
    state.margins.iter().for_each(|(name, value)| println!("{name} = {value:.0};"));
    Ok(())
}

fn random_opening(rules: Rules, dice: &mut Rng) -> Result<Game> {
    let mut game = Game::new(Position::start(rules));
    for _ in 0..RANDOM_PLIES {
        game.play(&dice.choice(game.moves()).context("the game ended in its opening")?.into())?;
    }
    Ok(game)
}

/// 1 if the first engine, which has `color`, wins; -1 if it loses.
fn play(engines: &mut [Engine; 2], color: Color, mut game: Game, nodes: u64) -> Result<f64> {
    engines.iter_mut().for_each(Engine::clear);
    let limits = Limits::default().nodes(nodes).quick_when_forced();
    while game.actions().len() < LONGEST_GAME {
        let analysis = engines[usize::from(game.turn() != color)].analyze(&game, &limits);
        let Some(best) = analysis.best() else { break };
        game.play(&best.actions[0])?;
    }
    let winner = game.outcome().and_then(|outcome| outcome.winner);
    Ok(winner.map_or(0.0, |winner| if winner == color { 1.0 } else { -1.0 }))
}

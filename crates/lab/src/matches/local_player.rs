//! The players that run inside this process.

use std::sync::LazyLock;

use anyhow::{Context, Result, bail};
use damas_engine::training::Evaluation;
use damas_engine::{Engine, Level, Limits, Stop, Tables};
use damas_rules::{Game, Rules};
use fastrand::Rng;

use super::player::{Effort, Player, Reply};

const NO_MOVE: &str = "no move in a game that goes on";

pub struct EnginePlayer {
    engine: Engine,
    /// `None` always plays the best move found, which the top level in its opening does not.
    level: Option<Level>,
    limits: Limits,
    seed: u64,
}

impl EnginePlayer {
    pub fn new(
        evaluation: Evaluation,
        level: Option<Level>,
        rules: Rules,
        effort: Effort,
        parameters: &[(String, String)],
    ) -> Result<EnginePlayer> {
        let mut engine = Engine::new();
        engine.set_evaluation(evaluation);
        engine.set_book(false);
        for (name, value) in parameters {
            let number = || value.parse().with_context(|| format!("{name} takes a whole number"));
            match name.as_str() {
                "hash" => engine.set_hash_megabytes(number()?),
                "book" => engine.set_book(number()? > 0),
                "threads" => engine.set_threads(number()?),
                "tables" => engine.set_tables(tables(rules, number()?.try_into()?)?),
                _ => bail!("there is no parameter {name:?}"),
            }
        }
        let limits = Limits::default().quick_when_forced();
        let limits = effort.time().into_iter().fold(limits, Limits::time);
        let limits = effort.nodes.into_iter().fold(limits, Limits::nodes);
        let limits = effort.depth.into_iter().fold(limits, Limits::depth);
        Ok(EnginePlayer { engine, level, limits, seed: 0 })
    }
}

/// Built once for all the players of a match.
fn tables(rules: Rules, pieces: u32) -> Result<Tables> {
    static TABLES: LazyLock<Tables> = LazyLock::new(Tables::in_memory);
    TABLES.build(&rules, pieces, |_| {}, &Stop::new())?;
    Ok(TABLES.clone().up_to(pieces))
}

impl Player for EnginePlayer {
    fn begin_game(&mut self, seed: u64) -> Result<()> {
        self.engine.clear();
        self.seed = seed;
        Ok(())
    }

    fn reply(&mut self, game: &Game) -> Result<Reply> {
        if let Some(level) = self.level {
            let action = self.engine.choose_within(game, level, self.seed, &self.limits);
            return Ok(Reply { action: action.context(NO_MOVE)?, nodes: 0 });
        }
        let analysis = self.engine.analyze(game, &self.limits);
        let action = analysis.best().context(NO_MOVE)?.actions[0].clone();
        Ok(Reply { action, nodes: analysis.nodes })
    }
}

pub struct RandomPlayer(Rng);

impl RandomPlayer {
    pub fn new() -> RandomPlayer {
        RandomPlayer(Rng::with_seed(0))
    }
}

impl Player for RandomPlayer {
    fn begin_game(&mut self, seed: u64) -> Result<()> {
        self.0.seed(seed);
        Ok(())
    }

    fn reply(&mut self, game: &Game) -> Result<Reply> {
        Ok(Reply { action: self.0.choice(game.moves()).context(NO_MOVE)?.into(), nodes: 0 })
    }
}

//! The players that run inside this process.

use std::sync::LazyLock;

use damas_engine::training::Evaluation;
use damas_engine::{Engine, Level, Limits, Stop, Tables};
use damas_rules::{Game, Rules};
use fastrand::Rng;

use super::fault::{Fault, number};
use super::player::{Effort, Player, Reply};
use crate::commands::engine::resources::{HASH_MEGABYTES, TABLE_PIECES, THREADS};

const HAS_A_MOVE: &str = "a game that goes on has an action";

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
    ) -> Result<EnginePlayer, Fault> {
        let mut engine = Engine::new();
        engine.set_evaluation(evaluation);
        engine.set_book(false);
        for (name, value) in parameters {
            match name.as_str() {
                "book" => engine.set_book(number(name, value, 0..=1)? == 1),
                "hash" => {
                    let refused = |_| Fault::new("engine-memory-refused").with("megabytes", value);
                    engine
                        .try_set_hash_megabytes(number(name, value, HASH_MEGABYTES)?)
                        .map_err(refused)?;
                }
                "threads" => engine.set_threads(number(name, value, THREADS)?),
                "tables" => engine.set_tables(tables(rules, number(name, value, TABLE_PIECES)?)?),
                _ => return Err(Fault::new("match-no-such-key").with("name", name)),
            }
        }
        let limits = Limits::default().quick_when_forced();
        let limits = effort.time().into_iter().fold(limits, Limits::time);
        let limits = effort.nodes.into_iter().fold(limits, Limits::nodes);
        let limits =
            effort.depth.into_iter().fold(limits, |limits, plies| limits.depth(plies as u32));
        Ok(EnginePlayer { engine, level, limits, seed: 0 })
    }
}

/// Built once for all the players of a match.
fn tables(rules: Rules, pieces: u32) -> Result<Tables, Fault> {
    static TABLES: LazyLock<Tables> = LazyLock::new(Tables::in_memory);
    TABLES
        .build(&rules, pieces, |_| {}, &Stop::new())
        .map_err(|_| Fault::new("match-no-tables").with("pieces", pieces))?;
    Ok(TABLES.clone().up_to(pieces))
}

impl Player for EnginePlayer {
    fn begin_game(&mut self, seed: u64) -> Result<(), Fault> {
        self.engine.clear();
        self.seed = seed;
        Ok(())
    }

    fn reply(&mut self, game: &Game) -> Result<Reply, Fault> {
        if let Some(level) = self.level {
            let action = self.engine.choose_within(game, level, self.seed, &self.limits);
            return Ok(Reply { action: action.expect(HAS_A_MOVE), nodes: 0 });
        }
        let analysis = self.engine.analyze(game, &self.limits);
        let action = analysis.best().expect(HAS_A_MOVE).actions[0].clone();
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
    fn begin_game(&mut self, seed: u64) -> Result<(), Fault> {
        self.0.seed(seed);
        Ok(())
    }

    fn reply(&mut self, game: &Game) -> Result<Reply, Fault> {
        Ok(Reply { action: self.0.choice(game.legal_actions()).expect(HAS_A_MOVE), nodes: 0 })
    }
}

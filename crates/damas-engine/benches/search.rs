//! Nodes a second over whole games: `cargo bench -p damas-engine -- [VARIANT]...`.

use std::time::Instant;

use damas_engine::{Engine, Limits};
use damas_rules::{Game, Position, Variant};

const USUAL: [Variant; 3] = [Variant::English, Variant::Spanish, Variant::International];
const NODES_A_MOVE: u64 = 300_000;
const PLIES: usize = 70;

fn main() {
    let asked: Vec<Variant> = std::env::args().filter_map(|name| name.parse().ok()).collect();
    for &variant in if asked.is_empty() { &USUAL[..] } else { &asked } {
        let (mut engine, mut game) = (Engine::new(), Game::new(Position::start(variant.into())));
        let limits = Limits::default().nodes(NODES_A_MOVE).quick_when_forced();
        let (started, mut nodes) = (Instant::now(), 0);
        while game.actions().len() < PLIES {
            let analysis = engine.analyze(&game, &limits);
            let Some(best) = analysis.best() else { break };
            game.play(&best.actions[0]).expect("the engine's moves are legal");
            nodes += analysis.nodes;
        }
        let millions = nodes as f64 / started.elapsed().as_secs_f64() / 1e6;
        println!("{variant}: {millions:.2} M nodes/s over {nodes} nodes");
    }
}

//! Mines puzzles from the engine's own games, each step dearer than the last and for fewer positions:
//! [`games`] spots a sudden win, [`solver`] finds a solution that has no alternatives, the [`set`]
//! says whether it is wanted, and the solver confirms it by a far deeper search.

mod games;
mod rating;
mod set;
mod solver;

use std::path::PathBuf;

use damas_coach::puzzles::{Puzzle, Theme};
use damas_engine::Engine;
use damas_rules::{Position, Variant};
use fastrand::Rng;

use self::set::Set;

const SKETCH_NODES: u64 = 25_000;

#[derive(clap::Args)]
pub struct Args {
    #[arg(long, default_value_t = Variant::Deluxe)]
    variant: Variant,
    /// How many puzzles the set is to have. One that has fewer is continued where it stopped.
    #[arg(long)]
    count: usize,
    /// Chooses the games of a new set.
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// The positions that the confirming search visits at each choice.
    #[arg(long, default_value_t = 1_000_000)]
    nodes: u64,
    #[arg(long, default_value = "crates/damas-coach/src/puzzles/sets")]
    folder: PathBuf,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let mut set = Set::open(&args.folder, args.variant, args.seed, args.count)?;
    let mut engine = Engine::new();
    while !set.is_full() {
        // Each game starts afresh, so that a run that is resumed finds what an unbroken one would.
        engine.clear();
        let mut dice = Rng::with_seed(set.next_game());
        let wins = games::sudden_wins(&mut engine, args.variant.into(), &mut dice);
        let mut next_ply = 0;
        for (ply, position) in wins {
            let mut wanted =
                |nodes| puzzle(&mut engine, position, nodes).filter(|it| set.wants(it));
            if ply >= next_ply
                && let Some(found) = wanted(SKETCH_NODES).and_then(|_| wanted(args.nodes))
            {
                // The same trap often stays open for some moves.
                next_ply = ply + 10;
                println!("{found}");
                set.add(found);
            }
        }
        set.save()?;
    }
    Ok(())
}

fn puzzle(engine: &mut Engine, start: Position, nodes: u64) -> Option<Puzzle> {
    let game = solver::solve(engine, start, nodes)?;
    let themes = Some(Theme::all_in(&game)).filter(|themes| !themes.is_empty())?;
    let solution = game.actions().iter().filter_map(|action| action.as_move().cloned()).collect();
    Some(Puzzle { start, solution, rating: rating::estimate(&game), themes })
}

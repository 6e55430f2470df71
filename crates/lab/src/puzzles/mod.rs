//! Mines puzzles from the engine's own games, each step dearer than the last and for fewer positions:
//! [`games`] spots a sudden win, [`solver`] finds a solution that has no alternatives, the [`set`]
//! says whether it is wanted, and the solver confirms it by a far deeper search.

mod games;
mod rating;
mod set;
mod solver;

use std::path::PathBuf;

use damas_coach::puzzles::{Puzzle, Theme};
use damas_engine::{Engine, Stop, Tables};
use damas_rules::{Position, Rules, Variant};
use fastrand::Rng;

use self::set::Set;
use self::solver::{LENIENT, STRICT, Standard};

/// The searches that a position must pass before the one that confirms it.
const SKETCH_NODES: [u64; 2] = [2_500, 25_000];
/// The same trap often stays open for some moves.
const PLIES_BETWEEN_PUZZLES: usize = 10;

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
    /// First confirms the set's puzzles again, as after a change of engine, and drops those that fail.
    #[arg(long)]
    recheck: bool,
    #[arg(long, default_value = "crates/damas-coach/src/puzzles/sets")]
    folder: PathBuf,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let mut set = Set::open(&args.folder, args.variant, args.seed, args.count)?;
    let mut engine = engine_with_tables(args.variant.into())?;
    if args.recheck {
        for old in set.take_all() {
            engine.clear();
            match puzzle(&mut engine, old.start, args.nodes, LENIENT)
                .filter(|found| set.wants(found))
            {
                Some(found) => set.add(found),
                None => println!("dropped {old}"),
            }
        }
        set.save()?;
    }
    while !set.is_full() {
        mine_one_game(&mut engine, &mut set, &args);
        set.save()?;
    }
    Ok(())
}

/// Without them, many a drawn ending would look won.
fn engine_with_tables(rules: Rules) -> anyhow::Result<Engine> {
    let tables = Tables::in_memory();
    tables.build(&rules, Tables::automatic_pieces(&rules), |_| {}, &Stop::new())?;
    let mut engine = Engine::new();
    engine.set_tables(tables);
    Ok(engine)
}

fn mine_one_game(engine: &mut Engine, set: &mut Set, args: &Args) {
    // Each game starts afresh, so that a run that is resumed finds what an unbroken one would.
    engine.clear();
    let mut dice = Rng::with_seed(set.next_game());
    let mut next_ply = 0;
    for (ply, position) in games::sudden_wins(engine, args.variant.into(), &mut dice) {
        let mut wanted =
            |nodes| puzzle(engine, position, nodes, STRICT).filter(|found| set.wants(found));
        if ply >= next_ply
            && SKETCH_NODES.into_iter().all(|nodes| wanted(nodes).is_some())
            && let Some(found) = wanted(args.nodes)
        {
            next_ply = ply + PLIES_BETWEEN_PUZZLES;
            println!("{found}");
            set.add(found);
        }
    }
}

fn puzzle(engine: &mut Engine, start: Position, nodes: u64, standard: Standard) -> Option<Puzzle> {
    let game = solver::solve(engine, start, nodes, standard)?;
    let themes = Some(Theme::all_in(&game)).filter(|themes| !themes.is_empty())?;
    let solution = game.actions().iter().filter_map(|action| action.as_move().cloned()).collect();
    Some(Puzzle { start, solution, rating: rating::estimate(&game), themes })
}

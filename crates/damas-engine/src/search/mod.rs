//! Iterative-deepening principal-variation search.

mod budget;
mod choices;
mod deepening;
mod endgames;
mod memo;
mod node;
mod ordering;
mod prospects;
mod pruning;
mod quiescence;
mod transpositions;
mod tree;
mod worker;

use std::thread;

use damas_rules::Game;
use damas_rules::raw::Bits;

use budget::Budget;
pub(crate) use choices::Whim;
pub(crate) use transpositions::Transpositions;
use worker::Worker;

use crate::eval::Evaluation;
use crate::{Analysis, Limits, Tables};

/// The longest line that is followed.
const MAX_PLY: usize = 200;

/// Plies still to search; zero or less in quiescence.
type Depth = i32;
/// Plies from the root.
type Ply = usize;

pub(crate) struct Request<'a> {
    pub game: &'a Game,
    pub limits: &'a Limits,
    pub threads: usize,
    pub evaluation: Evaluation,
    pub tables: Option<Tables>,
    pub whim: Option<Whim>,
}

pub(crate) type Report<'a> = Option<&'a mut dyn FnMut(&Analysis)>;

pub(crate) fn run(
    request: &Request<'_>,
    transpositions: &Transpositions,
    report: Report<'_>,
) -> Analysis {
    if request.game.outcome().is_some() {
        Analysis::default()
    } else if request.game.rules().search_laws().geometry.is_narrow() {
        run_on::<u64>(request, transpositions, report)
    } else {
        run_on::<u128>(request, transpositions, report)
    }
}

/// Helper threads search the same position, and help only through the table that they fill.
fn run_on<B: Bits>(
    request: &Request<'_>,
    transpositions: &Transpositions,
    report: Report<'_>,
) -> Analysis {
    let budget = Budget::starting_now(request.limits);
    let worker = || Worker::<B>::new(request, transpositions, &budget);
    if request.threads == 1 {
        return worker().deepen(report);
    }
    thread::scope(|scope| {
        for _ in 1..request.threads {
            // If the system has no thread to give, the search goes on with fewer.
            let _ = thread::Builder::new().spawn_scoped(scope, || worker().help());
        }
        let analysis = worker().deepen(report);
        budget.finish();
        analysis
    })
}

//! Iterative-deepening principal-variation search. Its steps, in order:
//!
//! **At the root** ([`deepening`])
//! 1. List the moves, huffs and demand ([`choices`]), and rank them by the tables ([`endgames`]).
//! 2. For each depth and each line wanted, search them in a window round the last value, and widen it on failure.
//! 3. Stop when the [`budget`] is spent or the result is proven. Check the lines against the tables.
//!
//! **At each node** ([`tree`], whose comments have these numbers)
//!
//! 4. With no depth left, play out the captures and one threat ([`quiescence`]), and evaluate. On large boards, leave the threat if far below alpha.
//! 5. Return what a repetition, a move limit or the tables have settled ([`worker`]).
//! 6. At the last ply, return an evaluation that is far above beta ([`pruning`]).
//! 7. Generate the moves. Follow a forced one at no cost in depth.
//! 8. Return a remembered value that is deep enough, or far below alpha ([`transpositions`]).
//! 9. Return a shallow search that is far above beta.
//! 10. Order the moves: the remembered move, captures, history ([`ordering`]); far from the leaves, by a first look too ([`prospects`]).
//! 11. Near the leaves and far below alpha, skip the calm moves.
//! 12. Search the first in full, and the rest in a null window and reduced, again if they beat alpha.
//! 13. Credit a refutation in the history, and remember the result.
//!
//! [`margins`] has the numbers behind "far" and "reduced".

mod budget;
mod choices;
mod deepening;
mod endgames;
mod margins;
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
use damas_rules::raw::cpu::{Avx2, Baseline};
use damas_rules::raw::{Generate, Generator, Job, Laws, run_inlined};

use budget::Budget;
pub(crate) use choices::Whim;
pub use margins::Margins;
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
    pub margins: Margins,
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
        return Analysis::default();
    }
    let (laws, search) =
        (request.game.rules().search_laws(), Search { request, transpositions, report });
    search.run_inlined(laws).unwrap_or_else(|search| match laws.geometry.is_narrow() {
        true => search.run(Generator::<u64>::new(laws)),
        false => search.run(Generator::<u128>::new(laws)),
    })
}

struct Search<'a, 'r> {
    request: &'a Request<'a>,
    transpositions: &'a Transpositions,
    report: Report<'r>,
}

impl Search<'_, '_> {
    /// Gives itself back where no copy of the search was compiled for these laws and this processor.
    fn run_inlined(self, laws: Laws) -> Result<Analysis, Self> {
        // The copies would make the phone app too large.
        if cfg!(target_arch = "wasm32") {
            Err(self)
        } else if !cfg!(target_arch = "x86_64") {
            run_inlined(laws, Baseline, self)
        } else if let Some(cpu) = Avx2::detect() {
            run_inlined(laws, cpu, self)
        } else {
            Err(self)
        }
    }
}

impl Job for Search<'_, '_> {
    type Output = Analysis;

    /// Helper threads search the same position, and help only through the table that they fill.
    fn run(self, generator: impl Generate) -> Analysis {
        let Search { request, transpositions, report } = self;
        let budget = Budget::starting_now(request.limits);
        let worker = || Worker::new(generator, request, transpositions, &budget);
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
}

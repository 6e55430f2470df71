use std::fmt;

use damas_rules::Game;
use damas_rules::raw::Bits;

use crate::eval::Evaluation;
use crate::search::{self, Report, Request, Transpositions};
use crate::{Analysis, Limits, Tables};

/// With more pieces than this, a search does not reach the endgame tables, so they are not yet asked for.
const ENDING_IN_SIGHT: u32 = 18;

/// A searcher with its memory of positions. One engine serves any games and rules in turn.
pub struct Engine {
    transpositions: Transpositions,
    threads: usize,
    evaluation: Evaluation,
    tables: Option<Tables>,
}

impl Engine {
    /// One thread, 16 MB of memory and no endgame tables.
    pub fn new() -> Engine {
        Engine {
            transpositions: Transpositions::with_megabytes(16),
            threads: 1,
            evaluation: Evaluation::Shipped,
            tables: None,
        }
    }

    /// Sets the size of the memory of positions, from 1 to 16,384 MB, and empties it.
    pub fn set_hash_megabytes(&mut self, megabytes: usize) {
        self.transpositions = Transpositions::with_megabytes(megabytes.clamp(1, 16_384));
    }

    /// Sets how many threads search, from 1 to 256. Levels below the top use one.
    pub fn set_threads(&mut self, threads: usize) {
        self.threads = threads.clamp(1, 256);
    }

    /// Gives the search endgame tables.
    pub fn set_tables(&mut self, tables: Tables) {
        self.tables = Some(tables);
    }

    /// Forgets all earlier searches, so that the next is as a new engine's.
    pub fn clear(&mut self) {
        self.transpositions.clear();
    }

    #[doc(hidden)]
    pub fn set_evaluation(&mut self, evaluation: Evaluation) {
        self.evaluation = evaluation;
        self.clear();
    }

    /// Searches a game's position at full strength.
    pub fn analyze(&mut self, game: &Game, limits: &Limits) -> Analysis {
        self.search(self.request(game, limits), None)
    }

    /// As [`analyze`](Engine::analyze), reporting each depth as it is finished.
    pub fn analyze_with(
        &mut self,
        game: &Game,
        limits: &Limits,
        mut report: impl FnMut(&Analysis),
    ) -> Analysis {
        self.search(self.request(game, limits), Some(&mut report))
    }

    pub(crate) fn request<'a>(&self, game: &'a Game, limits: &'a Limits) -> Request<'a> {
        let tables = self
            .tables
            .clone()
            .filter(|_| game.position().board().occupied().count() <= ENDING_IN_SIGHT);
        Request {
            game,
            limits,
            threads: self.threads,
            evaluation: self.evaluation.clone(),
            tables,
            whim: None,
        }
    }

    pub(crate) fn search(&mut self, request: Request<'_>, report: Report<'_>) -> Analysis {
        self.transpositions.begin_search();
        search::run(&request, &self.transpositions, report)
    }
}

impl Default for Engine {
    fn default() -> Engine {
        Engine::new()
    }
}

impl fmt::Debug for Engine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Engine").field("threads", &self.threads).finish_non_exhaustive()
    }
}

use std::fmt;

use damas_rules::Game;

use crate::eval::Evaluation;
use crate::search::{self, Margins, Report, Request, Transpositions};
use crate::{Analysis, Limits, Tables};

/// The system refused the memory that was asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the system refused {megabytes} MB of memory")]
#[non_exhaustive]
pub struct OutOfMemory {
    /// How much was asked for.
    pub megabytes: usize,
}

/// A searcher with its memory of positions. One engine serves any games and rules in turn.
pub struct Engine {
    transpositions: Transpositions,
    threads: usize,
    evaluation: Evaluation,
    margins: Margins,
    tables: Option<Tables>,
    pub(crate) uses_book: bool,
}

impl Engine {
    /// One thread, 16 MB of memory and no endgame tables.
    pub fn new() -> Engine {
        Engine {
            transpositions: Transpositions::with_megabytes(16).expect("16 MB are free"),
            threads: 1,
            evaluation: Evaluation::Shipped,
            margins: Margins::SHIPPED,
            tables: None,
            uses_book: true,
        }
    }

    /// Sets the size of the memory of positions, from 1 to 16,384 MB, and empties it.
    ///
    /// # Panics
    /// If the system refuses the memory: see [`try_set_hash_megabytes`](Engine::try_set_hash_megabytes).
    pub fn set_hash_megabytes(&mut self, megabytes: usize) {
        self.try_set_hash_megabytes(megabytes).unwrap_or_else(|error| panic!("{error}"));
    }

    /// As [`set_hash_megabytes`](Engine::set_hash_megabytes), but keeps the memory that it has if the system refuses.
    ///
    /// ```
    /// damas_engine::Engine::new().try_set_hash_megabytes(64)?;
    /// # Ok::<(), damas_engine::OutOfMemory>(())
    /// ```
    pub fn try_set_hash_megabytes(&mut self, megabytes: usize) -> Result<(), OutOfMemory> {
        let megabytes = megabytes.clamp(1, 16_384);
        self.transpositions =
            Transpositions::with_megabytes(megabytes).ok_or(OutOfMemory { megabytes })?;
        Ok(())
    }

    /// Sets how many threads search, from 1 to 256. Levels below the top use one.
    ///
    /// ```
    /// # use damas_engine::{Engine, Limits};
    /// # use damas_rules::{Game, Position, Rules};
    /// # let game = Game::new(Position::start(Rules::default()));
    /// let mut engine = Engine::new();
    /// engine.set_threads(2);
    /// assert_eq!(engine.analyze(&game, &Limits::default().depth(8)).depth, 8);
    /// ```
    pub fn set_threads(&mut self, threads: usize) {
        self.threads = threads.clamp(1, 256);
    }

    /// Gives the search endgame tables.
    ///
    /// ```
    /// # use damas_engine::{Engine, Limits, Tables, Verdict};
    /// # use damas_rules::{Game, Position, Rules};
    /// let (tables, rules) = (Tables::in_memory().up_to(3), Rules::default());
    /// tables.prepare(&rules);
    /// let mut engine = Engine::new();
    /// engine.set_tables(tables);
    /// let game = Game::new(Position::from_fen(rules, "W:WK4:BK29")?);
    /// let analysis = engine.analyze(&game, &Limits::default().depth(2));
    /// assert_eq!(analysis.lines[0].score.proven(), Some(Verdict::Draw));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn set_tables(&mut self, tables: Tables) {
        self.tables = Some(tables);
    }

    /// The endgame tables that it was given.
    pub fn tables(&self) -> Option<&Tables> {
        self.tables.as_ref()
    }

    /// Sets whether levels 9 and 10 open from the [book](crate::book_moves), as they do unless told.
    /// An analysis never does.
    pub fn set_book(&mut self, uses_book: bool) {
        self.uses_book = uses_book;
    }

    /// Takes the endgame tables away, and gives them back to the caller.
    pub fn take_tables(&mut self) -> Option<Tables> {
        self.tables.take()
    }

    /// Forgets all earlier searches, so that the next is as a new engine's.
    ///
    /// ```
    /// # use damas_engine::{Engine, Limits};
    /// # use damas_rules::{Game, Position, Rules};
    /// # let game = Game::new(Position::start(Rules::default()));
    /// let (mut engine, limits) = (Engine::new(), Limits::default().depth(6));
    /// let first = engine.analyze(&game, &limits);
    /// engine.clear();
    /// assert_eq!(engine.analyze(&game, &limits), first);
    /// ```
    pub fn clear(&mut self) {
        self.transpositions.clear();
    }

    #[doc(hidden)]
    pub fn set_evaluation(&mut self, evaluation: Evaluation) {
        self.evaluation = evaluation;
        self.clear();
    }

    #[doc(hidden)]
    pub fn set_margins(&mut self, margins: Margins) {
        self.margins = margins;
    }

    /// Searches a game's position at full strength.
    ///
    /// ```
    /// # use damas_engine::{Engine, Limits};
    /// # use damas_rules::{Game, Position, Rules};
    /// let game = Game::new(Position::start(Rules::default()));
    /// let analysis = Engine::new().analyze(&game, &Limits::default().nodes(10_000));
    /// let best = analysis.best().expect("the game is not over");
    /// println!("{} {:+}", best.actions[0].notation(game.rules()), best.score.hundredths());
    /// ```
    pub fn analyze(&mut self, game: &Game, limits: &Limits) -> Analysis {
        self.search(self.request(game, limits), None)
    }

    /// As [`analyze`](Engine::analyze), reporting each depth as it is finished.
    ///
    /// ```
    /// # use damas_engine::{Engine, Limits};
    /// # use damas_rules::{Game, Position, Rules};
    /// # let game = Game::new(Position::start(Rules::default()));
    /// let mut depths = Vec::new();
    /// Engine::new().analyze_with(&game, &Limits::default().depth(3), |so_far| depths.push(so_far.depth));
    /// assert_eq!(depths, [1, 2, 3]);
    /// ```
    pub fn analyze_with(
        &mut self,
        game: &Game,
        limits: &Limits,
        mut report: impl FnMut(&Analysis),
    ) -> Analysis {
        self.search(self.request(game, limits), Some(&mut report))
    }

    pub(crate) fn request<'a>(&self, game: &'a Game, limits: &'a Limits) -> Request<'a> {
        let tables = self.tables.clone().filter(|_| Tables::are_in_sight(game.position()));
        Request {
            game,
            limits,
            threads: self.threads,
            evaluation: self.evaluation.clone(),
            margins: self.margins,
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

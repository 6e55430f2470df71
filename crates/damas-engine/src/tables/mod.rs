//! Endgame tables: the exact result of every position with few pieces.

mod army;
mod build;
mod cost;
mod crew;
mod distances;
mod entry;
mod exit;
mod file;
mod folder;
mod key;
mod lanes;
mod move_limits;
mod paths;
mod reader;
mod results;
mod set;
mod shelf;
mod solver;
mod steps;
mod storage;

use std::fmt;
use std::path::PathBuf;
use std::sync::Arc;

use damas_rules::raw::Bits;
use damas_rules::{Game, Position, Rules};

use build::{Build, Purpose};
pub use build::{Progress, TablesError};
pub use cost::Cost;
pub use entry::Entry;
use folder::Folder;
use key::Key;
pub(crate) use reader::Reader;
use results::Slice;
use set::Matchup;
pub(crate) use set::PIECES_WITH_DISTANCE;
use shelf::Shelf;
use storage::Home;
pub use storage::Storage;

use crate::Stop;

/// With more pieces than this, a search does not reach the tables.
const ENDING_IN_SIGHT: u32 = 18;

/// Endgame tables for any rules. Clones share them, so one serves all the engines of a program.
///
/// ```
/// use damas_engine::{Stop, Tables, Verdict};
/// use damas_rules::{Position, Rules};
///
/// let (tables, rules) = (Tables::in_memory(), Rules::default());
/// tables.build(&rules, 3, |_| {}, &Stop::new())?;
/// let entry = tables.probe(&Position::from_fen(rules, "W:WK1,K2:BK32")?);
/// assert_eq!(entry.map(|entry| entry.verdict), Some(Verdict::Win));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Tables {
    shelf: Arc<Shelf>,
    most_pieces: u32,
    threads: usize,
}

impl Tables {
    /// Tables kept in a folder, which is made when the first is saved.
    ///
    /// When some rules are first needed, a background thread reads what the folder has for them and
    /// builds what is missing or damaged, up to their [`automatic_pieces`](Tables::automatic_pieces).
    /// It works on one set of rules at a time. Past 256 MB of memory, or 512 MB of disk for tables
    /// with distances, the oldest make way.
    ///
    /// ```
    /// # use damas_engine::{Stop, Tables};
    /// # use damas_rules::{Rules};
    /// # let folder = tempfile::tempdir()?;
    /// let rules = Rules::default();
    /// Tables::in_folder(folder.path()).build(&rules, 3, |_| {}, &Stop::new())?;
    /// assert_eq!(Tables::in_folder(folder.path()).saved_pieces(&rules), 3);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn in_folder(path: impl Into<PathBuf>) -> Tables {
        Tables::on(Shelf::new(Some(Home::Folder(Folder(path.into())))))
    }

    /// Tables kept in a [`Storage`], which use no file and start no thread.
    ///
    /// They know only what [`prepare`](Tables::prepare), [`load`](Tables::load) or
    /// [`build`](Tables::build) has made ready. Past 64 MB of memory the oldest make way, so call
    /// one of those before each search: it costs nothing when they are [ready](Tables::is_ready).
    pub fn in_storage(storage: impl Storage + 'static) -> Tables {
        Tables::on(Shelf::new(Some(Home::Storage(Box::new(storage)))))
    }

    /// Tables that touch no file and hold only what [`build`](Tables::build) has made.
    pub fn in_memory() -> Tables {
        Tables::on(Shelf::new(None))
    }

    fn on(shelf: Shelf) -> Tables {
        Tables { shelf: Arc::new(shelf), most_pieces: u32::MAX, threads: 1 }
    }

    /// The same tables, knowing no position of more pieces than this.
    #[must_use]
    pub fn up_to(self, pieces: u32) -> Tables {
        Tables { most_pieces: pieces, ..self }
    }

    /// The same tables, with so many threads for [`build`](Tables::build) in place of one.
    #[must_use]
    pub fn with_threads(self, threads: usize) -> Tables {
        Tables { threads, ..self }
    }

    /// The most pieces that tables for these rules can have: on 8x8, mostly seven with short kings
    /// and six with others; five in International; otherwise mostly four.
    /// Those of more than four have no distances.
    pub fn most_pieces(rules: &Rules) -> u32 {
        Key::of(rules).most_pieces()
    }

    /// The most pieces that are built unasked: four, but three on 12x12, in Turkish and in Frisian.
    pub fn automatic_pieces(rules: &Rules) -> u32 {
        Key::of(rules).automatic_pieces()
    }

    /// What building so many pieces from nothing would take, roughly; `None` past the [most](Tables::most_pieces).
    ///
    /// ```
    /// let cost = damas_engine::Tables::cost(&damas_rules::Rules::default(), 6).expect("six fit");
    /// assert!(cost.disk_bytes < 100_000_000);
    /// ```
    pub fn cost(rules: &Rules, pieces: u32) -> Option<Cost> {
        let key = Key::of(rules);
        (pieces <= key.most_pieces()).then(|| cost::estimate(&key, pieces))
    }

    /// Whether a position has few enough pieces, 18, for a search from it to ask for the tables.
    pub fn are_in_sight(position: &Position) -> bool {
        position.board().occupied().count() <= ENDING_IN_SIGHT
    }

    /// The names under which a [`Storage`] keeps the automatic tables for these rules.
    pub fn file_names(rules: &Rules) -> Vec<String> {
        let key = Key::of(rules);
        let name = |matchup| storage::name_in_storage(&key, &file::name(matchup));
        Matchup::up_to(key.automatic_pieces()).map(name).collect()
    }

    /// Makes the automatic tables ready on this thread: loads them, or solves and saves them.
    /// Those that cannot be saved stay in memory.
    ///
    /// ```
    /// let (tables, rules) = (damas_engine::Tables::in_memory().up_to(3), Default::default());
    /// tables.prepare(&rules);
    /// assert!(tables.is_ready(&rules));
    /// ```
    pub fn prepare(&self, rules: &Rules) {
        self.fill(rules, Purpose::Automatic);
    }

    /// Loads what has been saved of the automatic tables, solves nothing, and tells whether all are ready.
    pub fn load(&self, rules: &Rules) -> bool {
        self.fill(rules, Purpose::Reading);
        self.is_ready(rules)
    }

    /// Whether all the automatic tables for these rules are in memory.
    pub fn is_ready(&self, rules: &Rules) -> bool {
        self.shelf.get(Key::of(rules)).pieces >= self.pieces_to_prepare(rules)
    }

    fn pieces_to_prepare(&self, rules: &Rules) -> u32 {
        self.most_pieces.min(Tables::automatic_pieces(rules))
    }

    fn fill(&self, rules: &Rules, purpose: Purpose) {
        if !self.is_ready(rules) {
            self.shelf.fill(Key::of(rules), self.pieces_to_prepare(rules), purpose);
        }
    }

    /// The folder that holds the files for these rules, and for any that play the same endings.
    pub fn folder(&self, rules: &Rules) -> Option<PathBuf> {
        Some(self.shelf.folder()?.of(&Key::of(rules)))
    }

    /// The most pieces for which the folder has all the files, sound or not; 0 if it has none.
    pub fn saved_pieces(&self, rules: &Rules) -> u32 {
        let (key, Some(folder)) = (Key::of(rules), self.shelf.folder()) else { return 0 };
        let exists = |name: String| folder.path(&key, &name).exists();
        let is_saved = |&pieces: &u32| match pieces {
            ..=PIECES_WITH_DISTANCE => Matchup::all_of(pieces).map(file::name).all(exists),
            _ => Slice::all_of(pieces).map(results::file_name).all(exists),
        };
        (2..=key.most_pieces()).rfind(is_saved).unwrap_or(0)
    }

    /// The most pieces that need no long build: the automatic ones, or more if the folder has them.
    pub fn pieces_at_hand(&self, rules: &Rules) -> u32 {
        Tables::automatic_pieces(rules).max(self.saved_pieces(rules))
    }

    /// Makes the tables of up to so many pieces ready, reading those that are in the folder and
    /// building the rest. It waits for any other build first. Files of more than four pieces are only
    /// opened: their pages are read and checked when a position needs them.
    ///
    /// ```
    /// # use damas_engine::{Progress, Stop, Tables};
    /// # use damas_rules::{Rules};
    /// let show = |progress: Progress<'_>| {
    ///     if let Progress::Solving(share) = progress {
    ///         eprint!("\r{:.0}%", 100.0 * share);
    ///     }
    /// };
    /// Tables::in_memory().with_threads(2).build(&Rules::default(), 3, show, &Stop::new())?;
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn build(
        &self,
        rules: &Rules,
        pieces: u32,
        mut progress: impl FnMut(Progress<'_>),
        stop: &Stop,
    ) -> Result<(), TablesError> {
        self.request(rules, pieces, Purpose::Requested, &mut progress, stop)
    }

    /// As [`build`](Tables::build), but reads every page of the large files first, and builds the damaged ones again.
    pub fn check_and_build(
        &self,
        rules: &Rules,
        pieces: u32,
        mut progress: impl FnMut(Progress<'_>),
        stop: &Stop,
    ) -> Result<(), TablesError> {
        self.request(rules, pieces, Purpose::Mending, &mut progress, stop)
    }

    fn request(
        &self,
        rules: &Rules,
        pieces: u32,
        purpose: Purpose,
        report: &mut dyn FnMut(Progress<'_>),
        stop: &Stop,
    ) -> Result<(), TablesError> {
        let key = Key::of(rules);
        if pieces > key.most_pieces() {
            return Err(TablesError::TooManyPieces { most: key.most_pieces() });
        }
        if purpose == Purpose::Requested && pieces <= self.shelf.get(key).pieces {
            return Ok(());
        }
        Build { shelf: &self.shelf, pieces, purpose, threads: self.threads, stop, report }.run(key)
    }

    /// A position's result without move limits or repetition. `None` if its table is not ready, or is damaged there.
    ///
    /// ```
    /// # use damas_engine::{Tables};
    /// # use damas_rules::{Position, Rules};
    /// # let (tables, rules) = (Tables::in_memory().up_to(3), Rules::default());
    /// # tables.prepare(&rules);
    /// let entry = tables.probe(&Position::from_fen(rules, "W:WK1,K2:BK32")?);
    /// assert_eq!(entry.and_then(|entry| entry.plies), Some(11));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn probe(&self, position: &Position) -> Option<Entry> {
        self.reader(position.rules())?.resolve(position.board())
    }

    /// A game's result with best play from here, under its move limits and with the repetitions so
    /// far. `None` if its table is not ready, or does not show whether the win comes in time.
    ///
    /// ```
    /// # use damas_engine::{Tables, Verdict};
    /// # use damas_rules::{Game, Position, Rules};
    /// # let (tables, rules) = (Tables::in_memory().up_to(3), Rules::default());
    /// # tables.prepare(&rules);
    /// let game = Game::new(Position::from_fen(rules, "W:WK1,K2:BK32")?);
    /// assert_eq!(tables.probe_game(&game).map(|entry| entry.verdict), Some(Verdict::Win));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn probe_game(&self, game: &Game) -> Option<Entry> {
        self.reader(game.rules())?.verdict_in(game)
    }

    /// What is ready now for these rules, if anything. The rest is sought in the background.
    pub(crate) fn reader(&self, rules: &Rules) -> Option<Reader> {
        let key = Key::of(rules);
        let pieces = self.most_pieces.min(key.most_pieces());
        Reader::new(self.shelf.ask_for(key, pieces), pieces)
    }
}

impl fmt::Debug for Tables {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let folder = self.shelf.folder().map(|folder| &folder.0);
        f.debug_struct("Tables").field("folder", &folder).finish_non_exhaustive()
    }
}

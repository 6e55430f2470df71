use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;
use std::time::Duration;

use damas_engine::{Level, Limits, Verdict};
use damas_rules::Game;
use parking_lot::Mutex;
use pyo3::exceptions::{PyMemoryError, PyOSError};
use pyo3::prelude::*;

use crate::board::Board;
use crate::errors::bad_argument;
use crate::interrupt;
use crate::moves::Move;

const USUAL_TIME: Duration = Duration::from_secs(1);
const MOST_THREADS: usize = 256;

/// Searches one position at a time, without the GIL.
#[pyclass(frozen, module = "damas")]
pub struct Engine(Mutex<damas_engine::Engine>);

#[pymethods]
impl Engine {
    #[new]
    #[pyo3(signature = (*, hash_mb = 16, threads = 1, tables = None))]
    fn new(hash_mb: usize, threads: usize, tables: Option<&Tables>) -> PyResult<Self> {
        let mut engine = damas_engine::Engine::new();
        let resized = engine.try_set_hash_megabytes(hash_mb);
        resized.map_err(|error| PyMemoryError::new_err(error.to_string()))?;
        engine.set_threads(checked_threads(threads)?);
        if let Some(Tables(tables)) = tables {
            engine.set_tables(tables.clone());
        }
        Ok(Self(Mutex::new(engine)))
    }

    /// Searches until the first limit, or for a second if there is none. `time` is in seconds.
    #[pyo3(signature = (board, *, time = None, depth = None, nodes = None, lines = 1))]
    fn analyse(
        &self,
        board: &Bound<'_, Board>,
        time: Option<f64>,
        depth: Option<u32>,
        nodes: Option<u64>,
        lines: usize,
    ) -> PyResult<Analysis> {
        let time = time.map(Duration::try_from_secs_f64).transpose();
        let time = time.map_err(|_| bad_argument("time", "0…"))?;
        let time = time.or((depth.is_none() && nodes.is_none()).then_some(USUAL_TIME));
        let limits = time.into_iter().fold(Limits::default().lines(lines), Limits::time);
        let limits =
            nodes.into_iter().fold(depth.into_iter().fold(limits, Limits::depth), Limits::nodes);

        let (py, game) = (board.py(), board.borrow().game.clone());
        let found =
            interrupt::run(py, |stop| self.0.lock().analyze(&game, &limits.stop(stop.clone())))?;
        let lines = found.lines.iter().map(|line| Py::new(py, Line::new(py, &game, line)?));
        Ok(Analysis {
            lines: lines.collect::<PyResult<_>>()?,
            depth: found.depth,
            nodes: found.nodes,
        })
    }

    /// What a player of a level from 1 to 10 would do, or `None` once the game is over.
    #[pyo3(signature = (board, level = 10, *, seed = None))]
    fn play(
        &self,
        board: &Bound<'_, Board>,
        level: u8,
        seed: Option<u64>,
    ) -> PyResult<Option<Move>> {
        let level = Level::new(level).ok_or_else(|| bad_argument("level", "1…10"))?;
        let (game, seed) = (board.borrow().game.clone(), seed.unwrap_or_else(any_seed));
        let chosen =
            interrupt::run(board.py(), |stop| self.0.lock().choose(&game, level, seed, stop))?;
        Ok(chosen.map(|action| Move::new(action, game.position())))
    }
}

pub fn any_seed() -> u64 {
    RandomState::new().hash_one(0)
}

fn checked_threads(threads: usize) -> PyResult<usize> {
    let allowed = (1..=MOST_THREADS).contains(&threads);
    allowed.then_some(threads).ok_or_else(|| bad_argument("threads", &format!("1…{MOST_THREADS}")))
}

/// The best lines, best first. There are none once the game is over.
#[pyclass(frozen, get_all, module = "damas")]
pub struct Analysis {
    lines: Vec<Py<Line>>,
    depth: u32,
    nodes: u64,
}

#[pymethods]
impl Analysis {
    #[getter]
    fn best(&self, py: Python<'_>) -> Option<Py<Move>> {
        Some(self.lines.first()?.get().moves.first()?.clone_ref(py))
    }
}

/// The score is in hundredths of a man, and like any proven result is the side to move's.
#[pyclass(frozen, get_all, module = "damas")]
pub struct Line {
    moves: Vec<Py<Move>>,
    score: i32,
    result: Option<&'static str>,
}

impl Line {
    fn new(py: Python<'_>, game: &Game, line: &damas_engine::Line) -> PyResult<Self> {
        let mut later = game.clone();
        line.actions.iter().map_while(|action| later.play(action).ok()).for_each(drop);
        let moves = Move::history(&later, game.actions().len()).into_iter();
        Ok(Self {
            moves: moves.map(|played| Py::new(py, played)).collect::<PyResult<_>>()?,
            score: line.score.hundredths(),
            result: line.score.proven().map(Verdict::name),
        })
    }
}

/// Endgame tables, in memory or kept in a folder.
#[pyclass(frozen, module = "damas")]
pub struct Tables(damas_engine::Tables);

#[pymethods]
impl Tables {
    #[new]
    #[pyo3(signature = (folder = None, *, threads = 1))]
    fn new(folder: Option<PathBuf>, threads: usize) -> PyResult<Self> {
        let tables =
            folder.map_or_else(damas_engine::Tables::in_memory, damas_engine::Tables::in_folder);
        Ok(Self(tables.with_threads(checked_threads(threads)?)))
    }

    /// Makes the tables for a board's rules ready, up to so many pieces.
    fn build(&self, board: &Bound<'_, Board>, pieces: u32) -> PyResult<()> {
        let rules = *board.borrow().game.rules();
        let most = damas_engine::Tables::most_pieces(&rules);
        if pieces > most {
            return Err(bad_argument("pieces", &format!("2…{most}")));
        }
        let built = interrupt::run(board.py(), |stop| self.0.build(&rules, pieces, |_| {}, stop))?;
        built.map_err(|error| PyOSError::new_err(error.to_string()))
    }

    /// The result with best play, under the game's move limits. `None` if no table at hand shows it.
    fn probe(&self, board: &Board) -> Option<TableEntry> {
        let entry = self.0.probe_game(&board.game)?;
        Some(TableEntry { result: entry.verdict.name(), plies: entry.plies })
    }
}

/// For the side to move: "win", "draw" or "loss", and in how many plies where that is known.
#[pyclass(frozen, get_all, module = "damas")]
pub struct TableEntry {
    result: &'static str,
    plies: Option<u32>,
}

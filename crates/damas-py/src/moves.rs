use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;

use damas_rules::{Action, Game, Position, Square};
use pyo3::prelude::*;

use crate::errors::illegal;
use crate::setup::{self, Setup};

/// A step, a whole capture, a huff or a demand. `str` gives its notation.
#[pyclass(frozen, module = "damas")]
pub struct Move {
    pub action: Action,
    /// Shared with the board that listed it, which so knows it for its own.
    pub before: Arc<Position>,
}

impl Move {
    pub fn new(action: Action, before: &Position) -> Self {
        Self { action, before: Arc::new(*before) }
    }

    /// The actions of `game` from the one at `first` on.
    pub fn history(game: &Game, first: usize) -> Vec<Self> {
        game.history().skip(first).map(|it| Self::new(it.action.clone(), it.before)).collect()
    }

    fn names(&self, squares: &[Square]) -> Vec<String> {
        squares.iter().map(|&square| self.before.rules().square_name(square)).collect()
    }
}

#[pymethods]
impl Move {
    /// "move", "huff" or "demand".
    #[getter]
    fn kind(&self) -> &'static str {
        match self.action {
            Action::Move(_) => "move",
            Action::Huff(_) => "huff",
            Action::Demand => "demand",
        }
    }

    /// The origin and every landing square.
    #[getter]
    fn route(&self) -> Vec<String> {
        self.names(self.action.as_move().map_or(&[], |played| played.route()))
    }

    /// The squares whose pieces it removes.
    #[getter]
    fn captured(&self) -> Vec<String> {
        match &self.action {
            Action::Move(played) => self.names(played.captured()),
            Action::Huff(square) => self.names(&[*square]),
            Action::Demand => Vec::new(),
        }
    }

    #[getter]
    fn crowns(&self) -> bool {
        self.action.as_move().is_some_and(|played| played.crowns())
    }

    pub fn __str__(&self) -> String {
        self.action.notation(self.before.rules())
    }

    fn __repr__(&self) -> String {
        format!("<Move {}>", self.__str__())
    }

    /// Two routes of one move are equal.
    fn __eq__(&self, other: &Self) -> bool {
        match (&self.action, &other.action) {
            (Action::Move(one), Action::Move(other)) => one.is_same_move(other),
            (one, other) => one == other,
        }
    }

    fn __hash__(&self) -> u64 {
        let mut hasher = DefaultHasher::new();
        self.action.as_move().map(|played| (played.origin(), played.end())).hash(&mut hasher);
        hasher.finish()
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyAny>, (Setup, String))> {
        let restore = py.import("damas._damas")?.getattr("_restore_move")?;
        Ok((restore, (setup::of(&self.before), self.__str__())))
    }
}

#[pyfunction(name = "_restore_move")]
pub fn restore_move(before: Setup, notation: &str) -> PyResult<Move> {
    let before = setup::position(before)?;
    let rules = before.rules();
    // Only a game knows whether there was an offence, so the answers to one are taken as written.
    let read = || match notation.strip_prefix("huff:") {
        Some(square) => Ok(Action::Huff(rules.parse_square(square)?)),
        None if notation == "demand" => Ok(Action::Demand),
        None => before.resolve(&notation.parse()?).map(Action::Move),
    };
    Ok(Move::new(read().map_err(|refusal| illegal(&refusal, &before))?, &before))
}

use std::collections::BTreeMap;
use std::sync::Arc;

use damas_coach::diagram::Diagram;
use damas_rules::{Action, Color, Game, Position, Role};
use pyo3::exceptions::PyIndexError;
use pyo3::prelude::*;
use pyo3::types::{PyList, PyType};

use crate::errors::{illegal, language};
use crate::moves::Move;
use crate::setup::{self, HouseRules, Setup};

/// A game under any variant and house rules: a position, and the moves that led to it.
#[pyclass(module = "damas")]
#[derive(Clone)]
pub struct Board {
    pub game: Game,
    /// A new one at each change. A move that holds this very one needs no second look.
    now: Arc<Position>,
}

impl From<Game> for Board {
    fn from(game: Game) -> Self {
        Self { now: Arc::new(*game.position()), game }
    }
}

impl Board {
    fn listed(&self, action: Action) -> Move {
        Move { action, before: Arc::clone(&self.now) }
    }

    fn parse(&self, text: &str) -> PyResult<Action> {
        self.game.parse_action(text).map_err(|refusal| illegal(&refusal, self.game.position()))
    }

    fn play(&mut self, action: Action) -> PyResult<()> {
        self.game.play_listed(action).map_err(|refusal| illegal(&refusal, self.game.position()))?;
        self.note_change();
        Ok(())
    }

    fn note_change(&mut self) {
        self.now = Arc::new(*self.game.position());
    }
}

#[pymethods]
impl Board {
    #[new]
    #[pyo3(signature = (variant = "deluxe", fen = None, rules = None))]
    fn new(variant: &str, fen: Option<String>, rules: Option<HouseRules>) -> PyResult<Self> {
        Ok(Game::new(setup::position((variant.to_owned(), fen, rules))?).into())
    }

    #[getter]
    fn variant(&self) -> &'static str {
        self.game.rules().variant().name()
    }

    /// The house rules that differ from the variant's.
    #[getter]
    fn rules(&self) -> HouseRules {
        self.game.rules().house_settings()
    }

    #[getter]
    fn turn(&self) -> &'static str {
        self.game.turn().name()
    }

    /// Each move by one of its routes, then any huffs and the demand. Empty once the game is over.
    #[getter]
    fn legal_moves<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        PyList::new(py, self.game.legal_actions().into_iter().map(|action| self.listed(action)))
    }

    #[getter]
    fn move_stack(&self) -> Vec<Move> {
        Move::history(&self.game, 0)
    }

    /// The legal move that a text such as "32-28", "c3xe5", "huff:14" or "demand" means.
    fn parse_move(&self, text: &str) -> PyResult<Move> {
        Ok(self.listed(self.parse(text)?))
    }

    /// Plays a move or its text. An illegal one raises `IllegalMoveError`, and changes nothing.
    #[pyo3(signature = (r#move))]
    fn push(&mut self, r#move: &Bound<'_, PyAny>) -> PyResult<()> {
        let action = match r#move.cast::<Move>().map(Bound::get) {
            Ok(own) if Arc::ptr_eq(&own.before, &self.now) => own.action.clone(),
            Ok(foreign) => self.parse(&foreign.__str__())?,
            Err(_) => self.parse(r#move.extract()?)?,
        };
        self.play(action)
    }

    /// Takes the last move back, and returns it.
    fn pop(&mut self) -> PyResult<Move> {
        let none = || PyIndexError::new_err(language().text("python-nothing-to-pop"));
        let action = self.game.undo().ok_or_else(none)?;
        self.note_change();
        Ok(Move::new(action, &self.now))
    }

    fn fen(&self) -> String {
        self.now.fen()
    }

    /// The pieces by their squares' names: "white-man", "black-king" and so on.
    fn piece_map(&self) -> BTreeMap<String, String> {
        let pieces = self.now.pieces().map(|(square, piece)| {
            let role = if piece.role == Role::King { "king" } else { "man" };
            (self.now.rules().square_name(square), format!("{}-{role}", piece.color.name()))
        });
        pieces.collect()
    }

    fn outcome(&self) -> Option<Outcome> {
        let outcome = self.game.outcome()?;
        Some(Outcome { winner: outcome.winner.map(Color::name), reason: outcome.reason.name() })
    }

    fn is_game_over(&self) -> bool {
        self.game.outcome().is_some()
    }

    /// A picture of the position.
    #[pyo3(signature = (*, flipped = false, numbers = true))]
    fn svg(&self, flipped: bool, numbers: bool) -> String {
        let bottom = if flipped { Color::Black } else { Color::White };
        Diagram::of(&self.now).seen_by(bottom).numbered(numbers).svg()
    }

    fn _repr_svg_(&self) -> String {
        self.svg(false, true)
    }

    fn copy(&self) -> Self {
        self.clone()
    }

    fn __repr__(&self) -> String {
        let rules = Some(self.rules()).filter(|rules| !rules.is_empty());
        let rules = rules.map(|rules| format!(", {rules:?}")).unwrap_or_default();
        format!("Board({:?}, {:?}{rules})", self.variant(), self.fen())
    }

    /// Whether the rules, the start and every move are the same.
    fn __eq__(&self, other: &Self) -> bool {
        self.game == other.game
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> (Bound<'py, PyType>, Setup, Vec<String>) {
        let moves = self.game.actions().iter().map(|action| action.notation(self.game.rules()));
        (py.get_type::<Self>(), setup::of(self.game.start()), moves.collect())
    }

    fn __setstate__(&mut self, moves: Vec<String>) -> PyResult<()> {
        for text in moves {
            // A board from a record may have gone on past one.
            self.game.waive_move_limit();
            self.play(self.parse(&text)?)?;
        }
        Ok(())
    }
}

/// How a game ended. A draw has no winner.
#[pyclass(frozen, get_all, eq, module = "damas")]
#[derive(Debug, PartialEq)]
pub struct Outcome {
    winner: Option<&'static str>,
    reason: &'static str,
}

#[pymethods]
impl Outcome {
    fn __repr__(&self) -> String {
        format!("<Outcome {} by {}>", self.winner.unwrap_or("draw"), self.reason)
    }
}

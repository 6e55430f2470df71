//! Many games stepped in one call. `damas.env` owns the NumPy arrays, which are written in place.

mod arrays;
mod encoding;
mod sitting;

use damas_rules::Game;
use fastrand::Rng;
use numpy::{PyArray1, PyReadonlyArrayDyn};
use pyo3::exceptions::PyIndexError;
use pyo3::prelude::*;

use self::arrays::Arrays;
use self::encoding::{Choice, Encoding, PLANES};
use self::sitting::Sitting;
use crate::board::Board;
use crate::engine::any_seed;
use crate::errors::{IllegalMoveError, bad_argument, illegal, language};

#[pyclass(name = "_Games", module = "damas._damas")]
pub struct Games {
    dealer: Dealer,
    encoding: Encoding,
    most_plies: usize,
    restarts: bool,
    sittings: Vec<Sitting>,
}

struct Dealer {
    start: Game,
    random_plies: usize,
    random: Rng,
}

#[pymethods]
impl Games {
    #[new]
    fn new(
        start: &Board,
        random_plies: usize,
        most_plies: usize,
        restarts: bool,
    ) -> PyResult<Self> {
        let start = start.game.clone();
        if start.outcome().is_some() {
            return Err(illegal(&damas_rules::IllegalAction::GameOver, start.position()));
        }
        let (encoding, random) = (Encoding::of(start.rules()), Rng::with_seed(any_seed()));
        let dealer = Dealer { start, random_plies, random };
        Ok(Self { dealer, encoding, most_plies, restarts, sittings: Vec::new() })
    }

    /// Of one observation, and then the number of actions.
    fn shape(&self) -> (usize, usize, usize, usize) {
        (PLANES, self.encoding.size, self.encoding.size, self.encoding.actions())
    }

    /// The arrays are all zeros, and have a row for each game.
    fn reset(&mut self, seed: Option<u64>, mut arrays: Arrays<'_>) -> PyResult<()> {
        if let Some(seed) = seed {
            self.dealer.random.seed(seed);
        }
        self.sittings.clear();
        for row in arrays.rows(&self.encoding)? {
            let mut sitting = Sitting::new(self.dealer.start.clone());
            self.dealer.deal(&mut sitting, &self.encoding);
            row.show(&sitting, &self.encoding);
            self.sittings.push(sitting);
        }
        Ok(())
    }

    fn step(
        &mut self,
        actions: PyReadonlyArrayDyn<'_, i64>,
        mut arrays: Arrays<'_>,
    ) -> PyResult<()> {
        let actions = actions.as_slice()?;
        self.check(actions)?;
        for (index, (&action, row)) in actions.iter().zip(arrays.rows(&self.encoding)?).enumerate()
        {
            let sitting = &mut self.sittings[index];
            let actor = sitting.game.turn();
            sitting.legal.iter().for_each(|&number| row.mask[usize::from(number)] = false);
            // A position with too many routes to list cannot be played on.
            let is_stuck = sitting.take(action as u16, &self.encoding).is_err();
            let outcome = sitting.game.outcome();
            let plies = self.dealer.plies(&sitting.game);
            let winner = outcome.and_then(|outcome| outcome.winner);
            *row.reward = winner.map_or(0.0, |side| if side == actor { 1.0 } else { -1.0 });
            *row.is_over = outcome.is_some();
            *row.is_cut = outcome.is_none() && (is_stuck || plies >= self.most_plies);
            if self.restarts && (*row.is_over || *row.is_cut) {
                self.dealer.deal(sitting, &self.encoding);
            } else if *row.is_cut {
                sitting.legal.clear();
            }
            row.show(sitting, &self.encoding);
        }
        Ok(())
    }

    /// A game with no legal action gets -1.
    fn sample<'py>(&mut self, py: Python<'py>) -> Bound<'py, PyArray1<i64>> {
        let pick = |sitting: &Sitting| {
            self.dealer.random.choice(&sitting.legal).map_or(-1, |&it| it.into())
        };
        PyArray1::from_iter(py, self.sittings.iter().map(pick))
    }

    fn board(&self, index: usize) -> PyResult<Board> {
        Ok(self.sitting(index)?.game.clone().into())
    }

    fn describe(&self, index: usize, action: usize) -> PyResult<String> {
        let (game, count) = (&self.sitting(index)?.game, self.encoding.actions());
        if action >= count {
            return Err(bad_argument("action", &format!("0…{}", count - 1)));
        }
        let name = |square| game.rules().square_name(square);
        Ok(match self.encoding.choice(action, game.turn()) {
            Choice::Hop { from, to } => format!("{}-{}", name(from), name(to)),
            Choice::Huff(square) => format!("huff:{}", name(square)),
            Choice::Demand => "demand".to_owned(),
            Choice::Stop => "stop".to_owned(),
        })
    }
}

impl Games {
    fn sitting(&self, index: usize) -> PyResult<&Sitting> {
        self.sittings.get(index).ok_or_else(|| PyIndexError::new_err(index))
    }

    /// All before any is played, so that a refusal leaves the batch as it was.
    fn check(&self, actions: &[i64]) -> PyResult<()> {
        if actions.len() != self.sittings.len() {
            return Err(bad_argument("actions", &format!("shape ({},)", self.sittings.len())));
        }
        let is_illegal = |&game: &usize| {
            !u16::try_from(actions[game]).is_ok_and(|it| self.sittings[game].legal.contains(&it))
        };
        let Some(game) = (0..actions.len()).find(is_illegal) else { return Ok(()) };
        let arguments =
            [("game", game.to_string().into()), ("action", actions[game].to_string().into())];
        Err(IllegalMoveError::new_err(language().format("python-illegal-action", &arguments)))
    }
}

impl Dealer {
    /// Sets a game some random plies from the start, and not yet over.
    fn deal(&mut self, sitting: &mut Sitting, encoding: &Encoding) {
        let game = &mut sitting.game;
        // Going back keeps the memory that the game has grown.
        while self.plies(game) > 0 {
            game.undo();
        }
        for _ in 0..self.random_plies {
            let action = self.random.choice(game.legal_actions());
            let is_played = action.is_some_and(|action| game.play_listed(action).is_ok());
            if is_played && game.outcome().is_some() {
                game.undo();
                break;
            }
        }
        sitting.begin_turn(encoding);
    }

    fn plies(&self, game: &Game) -> usize {
        game.actions().len() - self.start.actions().len()
    }
}

//! From a written move to the move that it means.

use smallvec::SmallVec;

use super::{Position, one_route_each};
use crate::raw::{Duty, Laws, step_between};
use crate::{IllegalAction, Move, MoveText, Square};

/// A [`MoveText`] whose squares have been found on a board.
pub(super) struct Attempt {
    pub squares: SmallVec<[Square; 16]>,
    pub is_capture: bool,
}

impl Attempt {
    pub fn origin(&self) -> Square {
        self.squares[0]
    }

    pub fn end(&self) -> Square {
        self.squares[self.squares.len() - 1]
    }

    /// Whether a route has this origin and end, and lands on the squares between in order.
    fn abbreviates(&self, route: &Move) -> bool {
        let (named, landings) = (&self.squares[1..self.squares.len() - 1], route.route());
        let mut between = landings[1..landings.len() - 1].iter();
        (route.origin(), route.end()) == (self.origin(), self.end())
            && named.iter().all(|square| between.any(|landing| landing == square))
    }
}

impl Position {
    /// The move that a text means. A whole legal route means that route; a short form such as
    /// `1x19` must fit exactly one move.
    ///
    /// ```
    /// # use damas_rules::*;
    /// let position = Position::from_fen(Rules::default(), "W:W1:B5,14")?;
    /// assert_eq!(position.resolve(&"1x19".parse()?)?.notation(position.rules()), "1x10x19");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn resolve(&self, text: &MoveText) -> Result<Move, IllegalAction> {
        self.resolve_under(self.rules.laws(), text)
    }

    /// The legal move, if there is one, that goes from one square to another and captures nothing.
    #[inline]
    pub fn step_between(&self, from: Square, to: Square) -> Option<Move> {
        let are_playable = self.rules.is_playable(from) && self.rules.is_playable(to);
        are_playable.then(|| self.legal_step(self.rules.laws(), from, to))?
    }

    /// Every distinct legal move that a text could stand for, a whole route first.
    ///
    /// For records whose short forms only the following moves make clear. Empty if none fits.
    ///
    /// ```
    /// # use damas_rules::*;
    /// let position = Position::from_fen(Rules::default(), "W:W2:B5,6,13,14")?;
    /// assert_eq!(position.candidates(&"2x18".parse()?).len(), 2);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn candidates(&self, text: &MoveText) -> Vec<Move> {
        let Ok(attempt) = self.attempt(text) else { return Vec::new() };
        let laws = self.rules.laws();
        let mut fitting = self.fitting_captures(laws, &attempt).unwrap_or_default();
        if fitting.len() > 1 {
            fitting.sort_by_key(|route| route.route() != &attempt.squares[..]);
            fitting = one_route_each(&self.rules, fitting);
        }
        if let Some(step) = self.fitting_step(laws, &attempt) {
            fitting.insert(0, step);
        }
        fitting
    }

    pub(crate) fn resolve_under(&self, laws: Laws, text: &MoveText) -> Result<Move, IllegalAction> {
        let attempt = self.attempt(text)?;
        self.find(laws, &attempt)?.ok_or_else(|| self.diagnose(laws, &attempt))
    }

    pub(super) fn find(
        &self,
        laws: Laws,
        attempt: &Attempt,
    ) -> Result<Option<Move>, IllegalAction> {
        if let Some(step) = self.fitting_step(laws, attempt) {
            return Ok(Some(step));
        }
        let mut fitting = self.fitting_captures(laws, attempt)?;
        if let Some(whole) = fitting.iter().position(|route| route.route() == &attempt.squares[..])
        {
            return Ok(Some(fitting.swap_remove(whole)));
        }
        if fitting.iter().all(|route| route.is_same_move(&fitting[0])) {
            return Ok(fitting.into_iter().next());
        }
        Err(IllegalAction::Ambiguous { moves: one_route_each(&self.rules, fitting) })
    }

    #[inline(always)]
    fn attempt(&self, text: &MoveText) -> Result<Attempt, IllegalAction> {
        let mut squares = SmallVec::new();
        for &name in text.squares() {
            squares.push(self.rules.square(name)?);
        }
        Ok(Attempt { squares, is_capture: text.is_capture() })
    }

    fn fitting_step(&self, laws: Laws, attempt: &Attempt) -> Option<Move> {
        match attempt.squares[..] {
            [from, to] if !attempt.is_capture => self.legal_step(laws, from, to),
            _ => None,
        }
    }

    #[inline(always)]
    fn legal_step(&self, laws: Laws, from: Square, to: Square) -> Option<Move> {
        let step =
            step_between(laws, &self.board, self.rules.index_of(from), self.rules.index_of(to))?;
        (laws.duty == Duty::Optional || !self.can_capture())
            .then(|| Move::step(from, to, step.crowns))
    }

    fn fitting_captures(&self, laws: Laws, attempt: &Attempt) -> Result<Vec<Move>, IllegalAction> {
        let mut routes = Vec::new();
        self.list_captures(laws, &mut routes)?;
        routes.retain(|route| attempt.abbreviates(route));
        Ok(routes)
    }
}

//! Moves with their whole routes, as people need them.

use std::collections::HashSet;

use smallvec::SmallVec;

use super::Position;
use crate::raw::{
    AsGiven, Bits, Duty, Laws, RawMove, Sink, can_capture, find_captures, for_each_step,
};
use crate::{Move, Rules, Square};

/// A position whose captures cannot be listed: they have more than [`TooManyRoutes::LIMIT`] routes,
/// or take millions of jumps to compare. Only set-ups built for the purpose come near.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the position has too many capture routes to list (the limit is {})", Self::LIMIT)]
#[non_exhaustive]
pub struct TooManyRoutes;

impl TooManyRoutes {
    /// The most routes that a position may have.
    pub const LIMIT: usize = 50_000;
}

const USUAL_ROUTES: usize = 16;

struct RouteList<'a> {
    rules: &'a Rules,
    jumps: SmallVec<[(Square, Square); 16]>,
    routes: &'a mut Vec<Move>,
}

impl<B: Bits> Sink<B> for RouteList<'_> {
    const EVERY_ROUTE: bool = true;

    fn jump(&mut self, victim: B, landing: B) {
        self.jumps
            .push((self.rules.square_at(victim.first()), self.rules.square_at(landing.first())));
    }

    fn undo_jump(&mut self) {
        self.jumps.pop();
    }

    fn accept(&mut self, capture: RawMove<B>) {
        if self.routes.len() <= TooManyRoutes::LIMIT {
            self.routes.push(Move::capture(
                self.rules.square_at(capture.from),
                &self.jumps,
                capture.crowns,
            ));
        }
    }

    fn discard(&mut self) {
        self.routes.clear();
    }
}

impl Position {
    /// The legal moves, each by one of its routes. Under the huff, offences are legal.
    ///
    /// ```
    /// # use damas_rules::*;
    /// let position = Position::from_fen(Rules::default(), "W:W1,10:B14")?;
    /// let moves: Vec<_> = position.moves().iter().map(|it| it.notation(position.rules())).collect();
    /// assert_eq!(moves, ["10x19"]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn moves(&self) -> Vec<Move> {
        one_route_each(&self.rules, self.routes())
    }

    /// Every route of every legal move.
    ///
    /// Set-ups and [`Game`](crate::Game) refuse a position with [`TooManyRoutes`]; if bare
    /// [`play`](Position::play) leads to one, the list stops at the limit.
    ///
    /// ```
    /// # use damas_rules::*;
    /// let position = Position::from_fen(Rules::default(), "W:WK2:B5,6,13,14")?;
    /// // The king can go round the ring either way.
    /// assert_eq!((position.routes().len(), position.moves().len()), (2, 1));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn routes(&self) -> Vec<Move> {
        self.routes_under(self.rules.laws())
    }

    /// Whether the side to move has a capture.
    ///
    /// ```
    /// # use damas_rules::*;
    /// let position = Position::from_fen(Rules::default(), "W:W10:B14")?;
    /// assert!(position.can_capture());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn can_capture(&self) -> bool {
        let laws = self.rules.laws();
        if laws.geometry.is_narrow() {
            can_capture(laws, &self.board.convert::<u64>())
        } else {
            can_capture(laws, &self.board)
        }
    }

    /// A route of one of the generator's moves.
    #[doc(hidden)]
    pub fn route_of(&self, played: RawMove<u128>) -> Option<Move> {
        if played.captured.is_empty() {
            return Some(self.step(played));
        }
        self.routes().into_iter().find(|route| route.raw(&self.rules) == played)
    }

    pub(crate) fn routes_under(&self, laws: Laws) -> Vec<Move> {
        let mut routes = Vec::with_capacity(USUAL_ROUTES);
        self.list_routes(laws, &mut routes);
        routes
    }

    /// `routes` is empty.
    pub(crate) fn list_routes(&self, laws: Laws, routes: &mut Vec<Move>) {
        // Documented above: past the limit, a list that stops short is all there is.
        let _ = self.list_captures(laws, routes);
        if routes.is_empty() || laws.duty == Duty::Optional {
            for_each_step(laws, &self.board, |step| routes.push(self.step(step)));
        }
    }

    pub(super) fn step(&self, step: RawMove<u128>) -> Move {
        Move::step(self.rules.square_at(step.from), self.rules.square_at(step.to), step.crowns)
    }

    pub(super) fn list_captures(
        &self,
        laws: Laws,
        routes: &mut Vec<Move>,
    ) -> Result<(), TooManyRoutes> {
        let mut list = RouteList { rules: &self.rules, jumps: SmallVec::new(), routes };
        if laws.geometry.is_narrow() {
            find_captures::<u64, AsGiven, _>(&laws, &self.board.convert(), &mut list)?;
        } else {
            find_captures::<u128, AsGiven, _>(&laws, &self.board, &mut list)?;
        }
        drop(list);
        if routes.len() > TooManyRoutes::LIMIT { Err(TooManyRoutes) } else { Ok(()) }
    }

    pub(crate) fn check_route_limit(&self) -> Result<(), TooManyRoutes> {
        self.list_captures(self.rules.laws(), &mut Vec::new())
    }
}

/// Keeps the first route of each distinct move.
pub(crate) fn one_route_each(rules: &Rules, mut routes: Vec<Move>) -> Vec<Move> {
    if routes.iter().all(|route| route.captured().len() < 2) {
        return routes;
    }
    let mut seen = HashSet::new();
    routes.retain(|route| route.captured().len() < 2 || seen.insert(route.raw(rules)));
    routes
}

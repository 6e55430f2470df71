mod action;
mod ending;
mod outcome;
mod state;

use std::iter::successors;

pub use action::Action;
pub use outcome::{Outcome, Reason, UnknownReason};
use state::State;

use crate::position::one_route_each;
use crate::raw::{Bits, Board, DrawCounts};
use crate::{Color, IllegalAction, Move, MoveText, Position, Rules, Square, SquareName};

/// A starting position and the actions played from it.
///
/// ```
/// use damas_rules::{Color, Game, Position, Reason, Rules};
///
/// let mut game = Game::new(Position::from_fen(Rules::default(), "W:W10:B14")?);
/// assert!(game.play_text("10-13").is_err(), "capturing is compulsory");
/// game.play_text("10x19")?;
/// let outcome = game.outcome().expect("Black has no pieces");
/// assert_eq!((outcome.winner, outcome.reason), (Some(Color::White), Reason::NoPieces));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    /// One more than there are actions: `actions[n]` leads from `states[n]` to `states[n + 1]`.
    states: Vec<State>,
    actions: Vec<Action>,
    outcome: Option<Outcome>,
}

/// One action of a game's history.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Played<'a> {
    /// What was done.
    pub action: &'a Action,
    /// Who did it.
    pub by: Color,
    /// The position in which it was done.
    pub before: &'a Position,
    /// The position that it led to.
    pub after: &'a Position,
}

impl Game {
    /// A game that begins at `start`, which may already be lost or drawn.
    pub fn new(start: Position) -> Game {
        let mut game =
            Game { states: vec![State::first(start)], actions: Vec::new(), outcome: None };
        game.outcome = game.judge();
        game
    }

    /// The rules that it is played under.
    pub fn rules(&self) -> &Rules {
        self.start().rules()
    }

    /// The position in which it began.
    pub fn start(&self) -> &Position {
        &self.states[0].position
    }

    /// The position now.
    pub fn position(&self) -> &Position {
        &self.state().position
    }

    /// The side that acts next.
    pub fn turn(&self) -> Color {
        self.position().turn()
    }

    /// How it ended, or `None` while it goes on.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// Every action so far, moves taken back by a demand included.
    pub fn actions(&self) -> &[Action] {
        &self.actions
    }

    /// Every action so far, with the positions around it.
    pub fn history(&self) -> impl DoubleEndedIterator<Item = Played<'_>> + ExactSizeIterator {
        self.actions.iter().zip(self.states.windows(2)).map(|(action, pair)| {
            let (before, after) = (&pair[0].position, &pair[1].position);
            Played { action, by: before.turn(), before, after }
        })
    }

    /// The legal moves, each by one of its routes. Empty once the game is over.
    pub fn moves(&self) -> Vec<Move> {
        one_route_each(self.rules(), self.routes())
    }

    /// Every route of every legal move.
    pub fn routes(&self) -> Vec<Move> {
        if self.outcome.is_some() {
            Vec::new()
        } else {
            self.position().routes_under(self.state().laws())
        }
    }

    /// The pieces that the side to move may huff.
    pub fn huffs(&self) -> Vec<Square> {
        if self.can_demand() { self.rules().squares_in(self.state().culprits) } else { Vec::new() }
    }

    /// Whether the last move was an offence that still awaits its answer.
    pub fn can_demand(&self) -> bool {
        self.outcome.is_none() && self.state().culprits.any()
    }

    /// Whether the side to move is under a demand, and so must capture in full.
    pub fn is_demanded(&self) -> bool {
        self.state().demanded
    }

    /// Everything that the side to move may do: its moves, then any huffs and the demand.
    pub fn legal_actions(&self) -> Vec<Action> {
        let answers = self
            .huffs()
            .into_iter()
            .map(Action::Huff)
            .chain(self.can_demand().then_some(Action::Demand));
        self.moves().into_iter().map(Action::Move).chain(answers).collect()
    }

    /// The legal action that a text means: a move, `huff:SQUARE` or `demand`.
    pub fn parse_action(&self, text: &str) -> Result<Action, IllegalAction> {
        let text = text.trim();
        let huffed = text
            .split_at_checked(Action::HUFF.len())
            .filter(|(word, _)| word.eq_ignore_ascii_case(Action::HUFF));
        let answer = match huffed {
            Some((_, square)) => Action::Huff(self.rules().parse_square(square)?),
            None if text.eq_ignore_ascii_case(Action::DEMAND) => Action::Demand,
            None => return self.resolve(&text.parse()?).map(Action::Move),
        };
        self.check(&answer).map(|()| answer)
    }

    /// The legal move that a written move means, as [`Position::resolve`] finds it.
    pub fn resolve(&self, text: &MoveText) -> Result<Move, IllegalAction> {
        self.check_not_over()?;
        self.position().resolve_under(self.state().laws(), text)
    }

    /// Plays an action, or leaves the game as it was and says why not.
    pub fn play(&mut self, action: &Action) -> Result<(), IllegalAction> {
        self.check(action)?;
        self.push(action.clone())
    }

    /// Reads an action and plays it.
    pub fn play_text(&mut self, text: &str) -> Result<Action, IllegalAction> {
        let action = self.parse_action(text)?;
        self.push(action.clone()).map(|()| action)
    }

    /// Takes back the last action, even one that ended the game.
    pub fn undo(&mut self) -> Option<Action> {
        let action = self.actions.pop()?;
        self.states.pop();
        self.outcome = None;
        Some(action)
    }

    /// The positions that could still recur, latest first.
    #[doc(hidden)]
    pub fn earlier_boards(&self) -> impl Iterator<Item = Board<u128>> {
        let previous = |state: &State| state.previous.map(|index| &self.states[index as usize]);
        successors(previous(self.state()), move |state| previous(state))
            .map(|state| *state.position.board())
    }

    #[doc(hidden)]
    pub fn draw_counts(&self) -> DrawCounts {
        self.state().counts
    }

    fn state(&self) -> &State {
        &self.states[self.actions.len()]
    }

    fn check_not_over(&self) -> Result<(), IllegalAction> {
        if self.outcome.is_some() { Err(IllegalAction::GameOver) } else { Ok(()) }
    }

    fn check(&self, action: &Action) -> Result<(), IllegalAction> {
        self.check_not_over()?;
        match action {
            Action::Move(played) => {
                let text = MoveText::naming(
                    played.route().iter().copied().map(SquareName::Algebraic),
                    played.is_capture(),
                );
                let is_this_positions = self.resolve(&text)? == *played;
                if is_this_positions {
                    Ok(())
                } else {
                    Err(IllegalAction::Unreachable { from: played.origin(), to: played.end() })
                }
            }
            _ if !self.rules().allows_huff() => Err(IllegalAction::HuffNotInForce),
            _ if !self.can_demand() => Err(IllegalAction::NoOffence),
            Action::Huff(square) if !self.huffs().contains(square) => {
                Err(IllegalAction::NotACulprit { square: *square, culprits: self.huffs() })
            }
            Action::Huff(_) | Action::Demand => Ok(()),
        }
    }

    /// Appends an action known to be legal.
    fn push(&mut self, action: Action) -> Result<(), IllegalAction> {
        let now = self.actions.len();
        let next = match &action {
            Action::Move(played) => self.states[now].after_move(now, played),
            Action::Huff(culprit) => self.states[now].after_huff(*culprit),
            Action::Demand => self.states[now - 1].after_demand(),
        };
        next.position.check_route_limit()?;
        self.states.push(next);
        self.actions.push(action);
        self.outcome = self.judge();
        Ok(())
    }
}

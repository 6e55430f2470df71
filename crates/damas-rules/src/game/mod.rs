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
    ///
    /// ```
    /// # use damas_rules::*;
    /// let game = Game::new(Position::start(Variant::English.into()));
    /// assert_eq!((game.turn(), game.outcome()), (Color::Black, None));
    /// ```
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
    ///
    /// ```
    /// # use damas_rules::*;
    /// let mut game = Game::new(Position::start(Rules::default()));
    /// game.play_text("10-14")?;
    /// assert_eq!(game.position().fen(), "B:W1,2,3,4,5,6,7,8,9,11,12,14:B21,22,23,24,25,26,27,28,29,30,31,32");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn position(&self) -> &Position {
        &self.state().position
    }

    /// The side that acts next.
    pub fn turn(&self) -> Color {
        self.position().turn()
    }

    /// How it ended, or `None` while it goes on.
    ///
    /// ```
    /// # use damas_rules::*;
    /// let game = Game::new(Position::from_fen(Rules::default(), "W:W1:B5,10")?);
    /// assert_eq!(game.outcome(), Some(Outcome { winner: Some(Color::Black), reason: Reason::Blocked }));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// Every action so far, moves taken back by a demand included.
    pub fn actions(&self) -> &[Action] {
        &self.actions
    }

    /// Every action so far, with the positions around it.
    ///
    /// ```
    /// # use damas_rules::*;
    /// let mut game = Game::new(Position::start(Rules::default()));
    /// game.play_text("10-14")?;
    /// game.play_text("23-19")?;
    /// let last = game.history().last().expect("two were played");
    /// assert_eq!((last.by, last.action.notation(game.rules())), (Color::Black, "23-19".into()));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn history(&self) -> impl DoubleEndedIterator<Item = Played<'_>> + ExactSizeIterator {
        self.actions.iter().zip(self.states.windows(2)).map(|(action, pair)| {
            let (before, after) = (&pair[0].position, &pair[1].position);
            Played { action, by: before.turn(), before, after }
        })
    }

    /// The legal moves, each by one of its routes. Empty once the game is over.
    ///
    /// ```
    /// # use damas_rules::*;
    /// let game = Game::new(Position::start(Variant::International.into()));
    /// assert_eq!(game.moves().len(), 9);
    /// ```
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
    ///
    /// ```
    /// # use damas_rules::*;
    /// let rules = Rules::default().with_house_rule("capture", "huff")?;
    /// let mut game = Game::new(Position::from_fen(rules, "W:W1,10:B14,32")?);
    /// game.play_text("1-5")?;
    /// assert_eq!(game.huffs(), [rules.parse_square("10")?]);
    /// game.play_text("huff:10")?;
    /// assert_eq!(game.position().fen(), "B:W5:B14,32");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn huffs(&self) -> Vec<Square> {
        if self.can_demand() { self.rules().squares_in(self.state().culprits) } else { Vec::new() }
    }

    /// Whether the last move was an offence that still awaits its answer.
    ///
    /// ```
    /// # use damas_rules::*;
    /// let rules = Rules::default().with_house_rule("capture", "huff")?;
    /// let mut game = Game::new(Position::from_fen(rules, "W:W1,10:B14,32")?);
    /// game.play_text("1-5")?;
    /// assert!(game.can_demand());
    /// game.play(&Action::Demand)?;
    /// assert!(game.is_demanded() && game.play_text("1-5").is_err());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn can_demand(&self) -> bool {
        self.outcome.is_none() && self.state().culprits.any()
    }

    /// Whether the side to move is under a demand, and so must capture in full.
    pub fn is_demanded(&self) -> bool {
        self.state().demanded
    }

    /// Everything that the side to move may do: its moves, then any huffs and the demand.
    ///
    /// ```
    /// # use damas_rules::*;
    /// let rules = Rules::default().with_house_rule("capture", "huff")?;
    /// let mut game = Game::new(Position::from_fen(rules, "W:W1,10:B14,32")?);
    /// game.play_text("1-5")?;
    /// assert!(game.legal_actions().ends_with(&[Action::Huff(rules.parse_square("10")?), Action::Demand]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn legal_actions(&self) -> Vec<Action> {
        let mut actions: Vec<Action> = self.moves().into_iter().map(Action::Move).collect();
        if self.can_demand() {
            actions.extend(self.huffs().into_iter().map(Action::Huff).chain([Action::Demand]));
        }
        actions
    }

    /// The legal action that a text means: a move, `huff:SQUARE` or `demand`.
    ///
    /// ```
    /// # use damas_rules::*;
    /// let game = Game::new(Position::start(Rules::default()));
    /// assert_eq!(game.parse_action("f3-e4")?, game.parse_action("10-14")?);
    /// assert_eq!(game.parse_action("demand"), Err(IllegalAction::HuffNotInForce));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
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
    ///
    /// ```
    /// # use damas_rules::*;
    /// let mut game = Game::new(Position::start(Rules::default()));
    /// while let Some(action) = game.legal_actions().pop() {
    ///     game.play(&action)?;
    /// }
    /// assert!(game.outcome().is_some());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn play(&mut self, action: &Action) -> Result<(), IllegalAction> {
        self.check(action)?;
        self.push(action.clone())
    }

    /// Reads an action and plays it.
    ///
    /// ```
    /// # use damas_rules::*;
    /// let mut game = Game::new(Position::start(Rules::default()));
    /// game.play_text("10-14")?;
    /// assert!(game.play_text("9-13").is_err(), "Black is to move");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn play_text(&mut self, text: &str) -> Result<Action, IllegalAction> {
        let action = self.parse_action(text)?;
        self.push(action.clone()).map(|()| action)
    }

    /// Takes back the last action, even one that ended the game.
    ///
    /// ```
    /// # use damas_rules::*;
    /// let mut game = Game::new(Position::start(Rules::default()));
    /// let played = game.play_text("10-14")?;
    /// assert_eq!(game.undo(), Some(played));
    /// assert_eq!(game.position(), game.start());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn undo(&mut self) -> Option<Action> {
        let action = self.actions.pop()?;
        self.states.pop();
        let was_waived = self.rules().draws().limit_reached(self.state().counts);
        self.outcome = if was_waived { self.judge() } else { None };
        Some(action)
    }

    /// Sets aside a draw by a move limit for one more action, to follow a record in which play went on.
    ///
    /// ```
    /// use damas_rules::{Game, Position, Variant};
    ///
    /// let mut game = Game::new(Position::from_fen(Variant::International.into(), "W:WK1,K2:BK46")?);
    /// for action in "1-18 46-41 18-9 41-28 9-13 28-6 13-19 6-44 19-28 44x22".split(' ') {
    ///     game.play_text(action)?;
    /// }
    /// assert!(game.play_text("2-7").is_err());
    /// game.waive_move_limit();
    /// game.play_text("2-7")?;
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn waive_move_limit(&mut self) {
        self.outcome.take_if(|outcome| outcome.reason == Reason::MoveLimit);
    }

    /// [`Game::routes`], in a list that is used again.
    #[doc(hidden)]
    pub fn list_routes(&self, routes: &mut Vec<Move>) {
        routes.clear();
        if self.outcome.is_none() {
            self.position().list_routes(self.state().laws(), routes);
        }
    }

    /// [`Game::play`] with no second look, for an action that this game listed as it now stands.
    #[doc(hidden)]
    pub fn play_listed(&mut self, action: Action) -> Result<(), IllegalAction> {
        self.push(action)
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

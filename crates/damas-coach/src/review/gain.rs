//! Reading from a line of play who wins material in it, and how.

use damas_rules::{Action, Color, Game, Position};

use crate::Balance;

/// A gain further off than this many plies explains nothing to a person.
const HORIZON: usize = 14;
/// How much is shown of a line in which nothing is won.
const QUIET_PLIES: usize = 4;

/// A line, played out.
pub(super) struct Course<'a> {
    actions: &'a [Action],
    /// One more than there are actions.
    positions: Vec<Position>,
    is_game_over: bool,
}

/// The first lasting gain in a line.
#[derive(Clone, Copy)]
pub(super) struct Gain {
    pub balance: Balance,
    /// How many actions bring it about.
    pub plies: usize,
    /// The line's first capture: how many actions precede it, and whether the gainer makes it.
    pub first_capture: Option<(usize, bool)>,
}

impl<'a> Course<'a> {
    pub fn new(game: &Game, line: &'a [Action]) -> Self {
        let mut game = game.clone();
        let mut positions = vec![*game.position()];
        // The engine's line may run on past a draw by repetition.
        for action in line.iter().take(HORIZON) {
            if game.play(action).is_err() {
                break;
            }
            positions.push(*game.position());
        }
        let actions = &line[..positions.len() - 1];
        Course { actions, positions, is_game_over: game.outcome().is_some() }
    }

    pub fn gain_for(&self, side: Color) -> Option<Gain> {
        let balance =
            |plies: usize| Balance::between(&self.positions[0], &self.positions[plies], side);
        let last_rest = self.rests().last()?;
        let lasts = |plies: &usize| balance(*plies).worth() > 0 && balance(last_rest).worth() > 0;
        let plies = self.rests().find(lasts)?;
        let first_capture = self.actions[..plies].iter().position(takes_something);
        Some(Gain {
            balance: balance(plies),
            plies,
            first_capture: first_capture.map(|ply| (ply, self.positions[ply].turn() == side)),
        })
    }

    /// The first `plies` actions.
    pub fn beginning(&self, plies: usize) -> Vec<Action> {
        self.actions.iter().take(plies).cloned().collect()
    }

    /// Enough to show the idea, without stopping in mid-exchange; all of a line that ends the game.
    pub fn telling_length(&self) -> usize {
        let rest = self.rests().find(|&plies| plies >= QUIET_PLIES && !self.is_game_over);
        rest.unwrap_or(self.actions.len())
    }

    /// The lengths at which no capture is under way, so that pieces can be counted.
    fn rests(&self) -> impl Iterator<Item = usize> {
        (1..=self.actions.len()).filter(|&plies| match self.actions.get(plies) {
            Some(next) => !takes_something(next) && *next != Action::Demand,
            None => self.is_game_over || !self.positions[plies].can_capture(),
        })
    }
}

fn takes_something(action: &Action) -> bool {
    match action {
        Action::Move(played) => played.is_capture(),
        Action::Huff(_) => true,
        Action::Demand => false,
    }
}

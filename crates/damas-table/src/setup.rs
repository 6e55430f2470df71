//! What is settled before the first move.

use std::time::Duration;

use damas_rules::{ByColor, Color, Position};

use crate::TimeControl;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    /// At the device where the game was made.
    Human,
    /// At a device of their own.
    Invited,
    /// At a table of their own, whose actions come by message.
    Correspondent,
    Computer {
        level: u8,
    },
}

/// The kind of sitting, which decides what the players may do unasked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    OneScreen,
    Computer,
    Link,
}

impl Mode {
    pub fn of(players: ByColor<Player>) -> Self {
        match (players.white, players.black) {
            (Player::Invited | Player::Correspondent, _)
            | (_, Player::Invited | Player::Correspondent) => Self::Link,
            (Player::Human, Player::Human) => Self::OneScreen,
            _ => Self::Computer,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Setup {
    pub start: Position,
    pub players: ByColor<Player>,
    pub clock: Option<ByColor<TimeControl>>,
    /// When the table was set.
    pub at: Duration,
}

impl Setup {
    /// Two people at one screen, with no clock, at time zero.
    pub fn new(start: Position) -> Self {
        let players = ByColor { white: Player::Human, black: Player::Human };
        Self { start, players, clock: None, at: Duration::ZERO }
    }

    pub fn is_computer_alone(&self) -> bool {
        let is_computer = |player| matches!(player, Player::Computer { .. });
        is_computer(self.players.white) && is_computer(self.players.black)
    }

    /// The side that plays by message, if one does.
    pub fn correspondent(&self) -> Option<Color> {
        Color::ALL.into_iter().find(|&side| self.players[side] == Player::Correspondent)
    }

    /// Whether a rematch swaps the colours. A position set up on purpose, such as a handicap, was
    /// meant for the player who has it.
    pub fn rematch_swaps_colors(&self) -> bool {
        self.start == Position::start(*self.start.rules())
    }

    /// The same game again, each player keeping their own time control.
    pub fn rematch(&self, at: Duration) -> Self {
        let (players, clock) = (self.in_rematch(self.players), self.clock);
        Self { start: self.start, players, clock: clock.map(|each| self.in_rematch(each)), at }
    }

    /// What belongs to each player, by their colours in a rematch.
    pub fn in_rematch<T>(&self, each: ByColor<T>) -> ByColor<T> {
        if self.rematch_swaps_colors() {
            ByColor { white: each.black, black: each.white }
        } else {
            each
        }
    }
}

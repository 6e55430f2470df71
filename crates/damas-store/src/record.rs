//! A game with all that is kept about it.

use std::time::Duration;

use damas_rules::{ByColor, Color};
use damas_table::{Player, Setup, Table};
use rand::distr::{Alphanumeric, SampleString};
use web_time::SystemTime;

const SECRET_LENGTH: usize = 22;

/// 130 random bits from a cryptographic generator, as 22 letters and digits.
pub fn secret() -> String {
    Alphanumeric.sample_string(&mut rand::rng(), SECRET_LENGTH)
}

/// Whether a text is shaped like a [`secret`].
pub fn is_secret(text: &str) -> bool {
    text.len() == SECRET_LENGTH && text.bytes().all(|byte| byte.is_ascii_alphanumeric())
}

#[derive(Clone, Default)]
pub struct Seat {
    pub name: Option<String>,
    /// Plays this side. The computer has none, nor an invited player until they accept.
    pub token: Option<String>,
    /// The invitation's code. It is kept after use, to tell a late guest from a stranger.
    pub invite: Option<String>,
}

impl Seat {
    /// False while its invitation is open: the first one, or one that an organiser has renewed.
    pub fn is_taken(&self, player: Player) -> bool {
        player != Player::Invited || self.token.is_some()
    }

    fn new(player: Player) -> Self {
        Self {
            name: None,
            token: (player == Player::Human).then(secret),
            invite: (player == Player::Invited).then(secret),
        }
    }
}

/// The score of a run of rematches, by the players' present colours.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Series {
    pub wins: ByColor<u32>,
    pub draws: u32,
}

impl Series {
    /// How many games it counts.
    pub fn games(&self) -> u32 {
        self.wins.white + self.wins.black + self.draws
    }
}

/// Not `Debug`, so that no log can show its secrets.
#[derive(Clone)]
pub struct Record {
    pub id: String,
    pub table: Table,
    pub seats: ByColor<Seat>,
    /// The tournament or class.
    pub event: Option<String>,
    /// Whether its time line is the server's. Otherwise the terminal keeps its clock.
    pub is_served: bool,
    /// The score before this game.
    pub earlier: Series,
    /// The rematch's id.
    pub next_game: Option<String>,
    pub created_at: SystemTime,
    /// Minutes that its players' clocks were ahead of UTC. Unless it was stored, a game that is
    /// read back has this machine's.
    pub utc_offset: Option<i16>,
}

impl Record {
    /// A game with a fresh id and secrets, not yet stored.
    pub fn new(setup: Setup) -> Self {
        Self {
            id: secret(),
            seats: setup.players.map(Seat::new),
            table: Table::new(setup),
            event: None,
            is_served: false,
            earlier: Series::default(),
            next_game: None,
            created_at: SystemTime::now(),
            utc_offset: None,
        }
    }

    /// The score with this game counted, if it is over.
    pub fn series(&self) -> Series {
        let mut series = self.earlier;
        match self.table.outcome().map(|outcome| outcome.winner) {
            Some(Some(winner)) => series.wins[winner] += 1,
            Some(None) => series.draws += 1,
            None => {}
        }
        series
    }

    /// Whether its result has gone into a rematch's score, and so can no longer be undone.
    pub fn is_settled(&self) -> bool {
        self.next_game.is_some() && self.table.outcome().is_some()
    }

    /// The next game of the series, not yet stored. Each player keeps their name and token.
    pub fn rematch(&self, now: Duration) -> Self {
        let setup = self.table.setup();
        let Series { wins, draws } = self.series();
        let mut next = Self {
            seats: setup.in_rematch(self.seats.clone()),
            event: self.event.clone(),
            is_served: self.is_served,
            utc_offset: self.utc_offset,
            earlier: Series { wins: setup.in_rematch(wins), draws },
            ..Self::new(setup.rematch(now))
        };
        for side in Color::ALL.into_iter().filter(|&side| next.seats[side].token.is_some()) {
            next.table.seat(side, 0);
        }
        next
    }
}

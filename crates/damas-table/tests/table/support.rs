use std::time::Duration;

use damas_rules::{ByColor, Color, Position, Rules};
use damas_table::{Player, Setup, Table, TimeControl};

pub const COMPUTER: Player = Player::Computer { level: 3 };

/// A table, and the time at it.
pub struct Sitting {
    pub table: Table,
    pub now: Duration,
}

pub fn start() -> Setup {
    Setup::new(Position::start(Rules::default()))
}

pub fn from_fen(fen: &str, house_rules: &[(&str, &str)]) -> Setup {
    let edit =
        |rules: Rules, (key, value): &(&str, &str)| rules.with_house_rule(key, value).unwrap();
    Setup::new(Position::from_fen(house_rules.iter().fold(Rules::default(), edit), fen).unwrap())
}

pub fn against(black: Player, setup: Setup) -> Setup {
    Setup { players: ByColor { white: Player::Human, black }, ..setup }
}

/// A minute each, and two seconds a move.
pub fn timed(setup: Setup) -> Setup {
    let control = TimeControl::new(Duration::from_secs(60), Duration::from_secs(2)).unwrap();
    Setup { clock: Some(ByColor::from_fn(|_| control)), ..setup }
}

impl Sitting {
    pub fn new(setup: Setup) -> Self {
        Self { table: Table::new(setup), now: Duration::ZERO }
    }

    pub fn wait(&mut self, seconds: u64) -> &mut Self {
        self.now += Duration::from_secs(seconds);
        self
    }

    #[track_caller]
    pub fn by(&mut self, side: Color, text: &str) -> &mut Self {
        self.table.submit_text(side, text, self.now).unwrap();
        self
    }

    /// Plays actions, each for the side whose turn it is.
    #[track_caller]
    pub fn play(&mut self, actions: &str) -> &mut Self {
        for action in actions.split(' ') {
            self.by(self.table.game().turn(), action);
        }
        self
    }

    /// The refusal's code, after checking that nothing changed.
    #[track_caller]
    pub fn refusal(&mut self, side: Color, text: &str) -> &'static str {
        let before = format!("{:?}", self.table);
        let refusal = self.table.submit_text(side, text, self.now).unwrap_err();
        assert_eq!(format!("{:?}", self.table), before);
        refusal.code()
    }

    pub fn seconds(&self) -> [u64; 2] {
        Color::ALL.map(|side| self.table.clock().unwrap().remaining(side, self.now).as_secs())
    }

    pub fn plies(&self) -> usize {
        self.table.game().actions().len()
    }

    pub fn ending(&self) -> Option<(Option<Color>, &'static str)> {
        self.table.outcome().map(|outcome| (outcome.winner, outcome.reason.name()))
    }
}

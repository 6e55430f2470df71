//! What the computer does at a table, in every host.

use std::time::Duration;

use damas_coach::advice::{Advice, advise};
use damas_engine::{Engine, Level, Limits, Stop};
use damas_rules::{Color, Game};
use damas_table::{Command, Duty, Table};
use serde::{Deserialize, Serialize};

use crate::job::{Desk, Job};
use crate::protocol::Side;

const HINT_TIME: Duration = Duration::from_millis(400);

/// What the computer has to make up its mind about.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Decision {
    Takeback,
    Draw { side: Side },
    Action { level: u8, clock: Option<TimeLeft> },
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct TimeLeft {
    remaining: Duration,
    increment: Duration,
}

impl Decision {
    /// With the side that makes it, if one is due.
    pub fn due(table: &Table, now: Duration) -> Option<(Color, Self)> {
        let (side, level, duty) = table.computer_duty()?;
        let clock = table.clock().map(|clock| TimeLeft {
            remaining: clock.remaining(side, now),
            increment: clock.control()[side].increment(),
        });
        let decision = match duty {
            Duty::AnswerTakeback => Self::Takeback,
            Duty::AnswerDraw => Self::Draw { side: side.into() },
            Duty::Play => Self::Action { level, clock },
        };
        Some((side, decision))
    }

    pub fn make(self, engine: &mut Engine, game: &Game, stop: &Stop) -> Option<Command> {
        Some(match self {
            Self::Takeback => Command::AcceptTakeback,
            Self::Draw { side } if engine.accepts_draw(game, side.into()) => Command::AcceptDraw,
            Self::Draw { .. } => Command::DeclineDraw,
            Self::Action { level, clock } => {
                let mut limits = Limits::default().stop(stop.clone());
                if let Some(TimeLeft { remaining, increment }) = clock {
                    limits = limits.clock(remaining, increment, None);
                }
                let level = Level::new(level)?;
                Command::Play(engine.choose_within(game, level, rand::random(), &limits)?)
            }
        })
    }
}

impl Job for Decision {
    const NAME: &'static str = "decision";
    /// The command's notation.
    type Output = Option<String>;

    fn run(self, Desk { game, engine, stop, .. }: Desk<'_>) -> Self::Output {
        Some(self.make(engine, &game, stop)?.notation(game.rules()))
    }
}

/// What to suggest to the player whose turn it is.
pub fn hint(engine: &mut Engine, game: &Game, stop: &Stop) -> Option<Advice> {
    let limits = Limits::default().time(HINT_TIME).quick_when_forced().stop(stop.clone());
    advise(engine, game, &limits)
}

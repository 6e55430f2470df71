//! What the computer does at a table, for the server and the terminal alike.

use std::time::Duration;

use damas_engine::{Engine, Level, Limits, Stop};
use damas_rules::{Action, Color, Game};
use damas_table::{Command, Duty, Table};

const HINT_TIME: Duration = Duration::from_millis(400);

/// The computer's next command and the side that issues it, if one is due.
pub fn decide(
    engine: &mut Engine,
    table: &Table,
    now: Duration,
    stop: &Stop,
) -> Option<(Color, Command)> {
    let (side, level, duty) = table.computer_duty()?;
    let game = table.game();
    let command = match duty {
        Duty::AnswerTakeback => Command::AcceptTakeback,
        Duty::AnswerDraw if engine.accepts_draw(game, side) => Command::AcceptDraw,
        Duty::AnswerDraw => Command::DeclineDraw,
        Duty::Play => {
            let mut limits = Limits::default().stop(stop.clone());
            if let Some(clock) = table.clock() {
                limits = limits.clock(
                    clock.remaining(side, now),
                    clock.control()[side].increment(),
                    None,
                );
            }
            Command::Play(engine.choose_within(
                game,
                Level::new(level)?,
                rand::random(),
                &limits,
            )?)
        }
    };
    Some((side, command))
}

/// The action to suggest to the player whose turn it is.
pub fn hint(engine: &mut Engine, game: &Game, stop: &Stop) -> Option<Action> {
    let limits = Limits::default().time(HINT_TIME).quick_when_forced().stop(stop.clone());
    engine.analyze(game, &limits).best()?.actions.first().cloned()
}

//! `damas play`: a game in the terminal, on the full screen or line by line.

mod lines;
mod narration;
mod order;
mod saved;
mod screen;
mod session;
mod thinker;

use std::io::{self, IsTerminal};
use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use damas_rules::{ByColor, Color};
use damas_store::Record;
use damas_table::{Player, Setup, TimeControl};

use self::saved::SavedGames;
use self::session::Session;
use crate::context::Context;
use crate::failure::Failure;
use crate::output;
use crate::position::PositionArguments;
use crate::usage::number_in;

/// The arguments that describe a new game.
const NEW_GAME: [&str; 7] = ["variant", "rule", "fen", "level", "side", "two_players", "clock"];

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    position: PositionArguments,
    #[arg(long, value_name = "N", default_value_t = 3, value_parser = number_in(1..=10u8))]
    level: u8,
    #[arg(long, ignore_case = true, value_parser = side_parser())]
    side: Option<Color>,
    #[arg(long, conflicts_with_all = ["level", "side"])]
    two_players: bool,
    #[arg(long, value_name = "MIN+S")]
    clock: Option<String>,
    #[arg(long, value_name = "ID", conflicts_with_all = NEW_GAME)]
    resume: Option<Option<String>>,
    #[arg(long, conflicts_with_all = NEW_GAME, conflicts_with = "resume")]
    list: bool,
    #[arg(long)]
    lines: bool,
}

impl Arguments {
    pub fn run(self, context: &Context) -> Result<(), Failure> {
        if self.list {
            return SavedGames::open(context)?.list();
        }
        let mut session = match &self.resume {
            Some(id) => {
                let saved = SavedGames::open(context)?;
                Session::new(saved.find(id.as_deref())?, Ok(saved), context)
            }
            None => {
                Session::new(Record::new(self.setup(context)?), SavedGames::open(context), context)
            }
        };
        if self.lines || !has_a_screen() {
            lines::play(&mut session)?;
        } else {
            screen::play(&mut session)?;
        }
        if let Some(id) = session.id_to_resume().filter(|_| io::stdin().is_terminal()) {
            output::note(&context.language.format("play-saved", &[("id", id.into())]));
        }
        Ok(())
    }

    fn setup(&self, context: &Context) -> Result<Setup, Failure> {
        let start = self.position.position(context)?;
        let mut setup = Setup::new(start);
        if !self.two_players {
            let person = self.side.unwrap_or(start.turn());
            setup.players[!person] = Player::Computer { level: self.level };
        }
        if let Some(text) = &self.clock {
            let control = time_control(text).ok_or_else(|| {
                let text = output::excerpt(text);
                Failure::Usage(context.language.format("play-clock-form", &[("text", text.into())]))
            })?;
            setup.clock = Some(ByColor::from_fn(|_| control));
        }
        Ok(setup)
    }
}

fn has_a_screen() -> bool {
    let is_dumb = std::env::var_os("TERM").is_some_and(|name| name == "dumb");
    // A serial line is a terminal of no known size.
    let has_size = || ratatui::crossterm::terminal::size().is_ok_and(|(_, rows)| rows > 0);
    io::stdin().is_terminal() && io::stdout().is_terminal() && !is_dumb && has_size()
}

fn side_parser() -> impl TypedValueParser<Value = Color> {
    PossibleValuesParser::new(["white", "black", "blancas", "negras"]).map(|name| {
        match name.to_lowercase().as_str() {
            "white" | "blancas" => Color::White,
            _ => Color::Black,
        }
    })
}

/// `5` is five minutes, and `2.5+3` adds three seconds a move to two and a half.
fn time_control(text: &str) -> Option<TimeControl> {
    let (minutes, seconds) = text.split_once('+').unwrap_or((text, "0"));
    let duration = |amount: &str, unit: f64| {
        let amount: f64 = amount.trim().replace(',', ".").parse().ok()?;
        Duration::try_from_secs_f64(amount * unit).ok()
    };
    let initial = duration(minutes, 60.0).filter(|initial| initial.as_millis() > 0)?;
    TimeControl::new(initial, duration(seconds, 1.0)?)
}

//! `damas pdn check`: replays every game, and says where each ends or goes wrong.

use std::io::{self, IsTerminal};

use damas_pdn::{ReadError, Record};
use damas_text::Language;
use serde::Serialize;

use super::Input;
use crate::context::Context;
use crate::failure::Failure;
use crate::output;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    input: Input,
    #[arg(long)]
    json: bool,
}

/// For a game with an error, `plies` and `fen` tell how far it could be followed.
#[derive(Serialize)]
struct Report {
    game: u64,
    variant: Option<&'static str>,
    white: Option<String>,
    black: Option<String>,
    result: &'static str,
    plies: Option<usize>,
    fen: Option<String>,
    error: Option<String>,
}

impl Arguments {
    pub fn run(self, context: &Context) -> Result<(), Failure> {
        let (language, games) = (context.language, self.input.games(context)?);
        let progress = games.progress.clone();
        let shares_the_screen = io::stdout().is_terminal();
        let (mut count, mut faults) = (0, 0);
        for (number, game) in games {
            (count, faults) = (number, faults + u64::from(game.is_err()));
            let print = || match self.json {
                true => output::json(&report(number, &game, language)),
                false => output::line(&output::printable(&sentence(number, &game, language))),
            };
            if shares_the_screen { progress.suspend(print) } else { print() }?;
        }
        if !self.json || faults > 0 {
            let arguments = [("games", count.into()), ("faults", faults.into())];
            output::note(&language.format("pdn-summary", &arguments));
        }
        if faults > 0 { Err(Failure::Reported) } else { Ok(()) }
    }
}

fn report(number: u64, game: &Result<Record, ReadError>, language: Language) -> Report {
    let (record, rules) = match game {
        Ok(record) => (Some(record), Some(record.rules())),
        Err(error) => (error.partial(), error.rules()),
    };
    let player = |side| {
        let name = record?.tags.get(side)?;
        name.contains(char::is_alphanumeric).then(|| name.to_owned())
    };
    Report {
        game: number,
        variant: rules.map(|rules| rules.variant().name()),
        white: player("White"),
        black: player("Black"),
        result: record.map(|record| record.result).unwrap_or_default().name(),
        plies: record.map(Record::plies),
        fen: record.map(final_fen),
        error: game.as_ref().err().map(|error| language.pdn_error(error)),
    }
}

fn sentence(number: u64, game: &Result<Record, ReadError>, language: Language) -> String {
    let record = match game {
        Ok(record) => record,
        Err(error) => return language.pdn_error(error),
    };
    let arguments = [
        ("game", number.to_string().into()),
        ("variant", language.variant_name(record.rules().variant()).into()),
        ("plies", record.plies().into()),
        ("fen", final_fen(record).into()),
    ];
    language.format("pdn-checked", &arguments)
}

fn final_fen(record: &Record) -> String {
    record[record.end()].position().fen()
}

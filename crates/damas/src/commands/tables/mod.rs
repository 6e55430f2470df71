//! `damas tables`: builds endgame tables and looks positions up in them.

mod build;
mod probe;

use std::num::NonZero;
use std::thread::available_parallelism;

use damas_engine::TablesError;

use crate::context::Context;
use crate::failure::Failure;
use crate::position::PositionArguments;
use crate::usage::number_in;

/// No rules have tables of more.
pub const MOST_PIECES: u32 = 7;

#[derive(clap::Subcommand)]
pub enum Command {
    #[command(subcommand)]
    Tables(Task),
}

#[derive(clap::Subcommand)]
pub enum Task {
    Build(Arguments),
    Probe(Arguments),
}

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    position: PositionArguments,
    #[arg(long, value_name = "N", value_parser = number_in(2..=MOST_PIECES))]
    pieces: Option<u32>,
    #[arg(long)]
    json: bool,
}

impl Command {
    pub fn run(self, context: &Context) -> Result<(), Failure> {
        let threads = available_parallelism().map_or(1, NonZero::get);
        let tables = context.tables()?.with_threads(threads);
        match self {
            Self::Tables(Task::Build(arguments)) => build::run(&arguments, &tables, context),
            Self::Tables(Task::Probe(arguments)) => probe::run(&arguments, tables, context),
        }
    }
}

fn failure(error: TablesError, context: &Context) -> Failure {
    match error {
        TablesError::TooManyPieces { most } => {
            context.refuse("tables-too-many-pieces", &[("most", most.into())])
        }
        TablesError::Write { path, source } => context.file_failure(&path, &source),
        other => Failure::Input(other.to_string()),
    }
}

//! The workshop behind the engine and the server. Internal, and not shipped.

mod book;
mod files;
mod load;
mod problems;
mod puzzles;
mod rules;
mod training;
mod tune;

use clap::Parser;

/// Self-play, training, puzzle mining and load tests.
#[derive(Parser)]
enum Command {
    #[command(flatten)]
    Training(training::Command),
    /// Grows an opening book.
    Book(book::Args),
    /// Tunes the margins of the search.
    Tune(tune::Args),
    /// Compares the engine's verdicts on a PDN file of problems with the file's results.
    Problems(problems::Args),
    /// Mines puzzles from the engine's own games.
    Puzzles(puzzles::Args),
    /// Plays many games at once against a server on this machine.
    Load(load::Args),
}

fn main() -> anyhow::Result<()> {
    match Command::parse() {
        Command::Training(command) => training::run(command),
        Command::Book(args) => book::run(args),
        Command::Tune(args) => tune::run(args),
        Command::Problems(args) => problems::run(args),
        Command::Puzzles(args) => puzzles::run(args),
        Command::Load(args) => load::run(args),
    }
}

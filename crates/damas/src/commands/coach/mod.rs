//! `damas review` and `damas puzzles`.

mod puzzles;
mod review;

use crate::context::Context;
use crate::failure::Failure;

#[derive(clap::Subcommand)]
pub enum Command {
    Review(review::Arguments),
    Puzzles(puzzles::Arguments),
}

impl Command {
    pub fn run(self, context: &Context) -> Result<(), Failure> {
        match self {
            Self::Review(arguments) => arguments.run(context),
            Self::Puzzles(arguments) => arguments.run(context),
        }
    }
}

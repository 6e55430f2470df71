//! `damas analyze` and `damas hub`.

mod analyze;
mod hub;
mod resources;

use crate::context::Context;
use crate::failure::Failure;

#[derive(clap::Subcommand)]
pub enum Command {
    Analyze(analyze::Arguments),
    Hub(hub::Arguments),
}

impl Command {
    pub fn run(self, context: &Context) -> Result<(), Failure> {
        match self {
            Self::Analyze(arguments) => arguments.run(context),
            Self::Hub(arguments) => arguments.run(context),
        }
    }
}

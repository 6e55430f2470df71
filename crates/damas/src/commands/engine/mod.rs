//! `damas analyze`, and the ways to meet other programs: `damas hub`, `damas match` and `damas dxp`.

mod analyze;
mod dxp;
mod game_file;
mod hub;
mod matches;
mod resources;

use crate::context::Context;
use crate::failure::Failure;

#[derive(clap::Subcommand)]
pub enum Command {
    Analyze(analyze::Arguments),
    Hub(hub::Arguments),
    Match(Box<matches::Arguments>),
    Dxp(Box<dxp::Arguments>),
}

impl Command {
    pub fn run(self, context: &Context) -> Result<(), Failure> {
        match self {
            Self::Analyze(arguments) => arguments.run(context),
            Self::Hub(arguments) => arguments.run(context),
            Self::Match(arguments) => arguments.run(context),
            Self::Dxp(arguments) => arguments.run(context),
        }
    }
}

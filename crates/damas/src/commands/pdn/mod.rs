//! `damas pdn` and `damas export`.

mod check;
mod convert;
mod export;
mod input;
mod sink;

pub use input::{Input, Opened, Reading};
pub use sink::Destination;

use crate::context::Context;
use crate::failure::Failure;

#[derive(clap::Subcommand)]
pub enum Command {
    #[command(subcommand)]
    Pdn(FileCommand),
    Export(export::Arguments),
}

#[derive(clap::Subcommand)]
pub enum FileCommand {
    Check(check::Arguments),
    Convert(convert::Arguments),
}

impl Command {
    pub fn run(self, context: &Context) -> Result<(), Failure> {
        match self {
            Self::Pdn(FileCommand::Check(arguments)) => arguments.run(context),
            Self::Pdn(FileCommand::Convert(arguments)) => arguments.run(context),
            Self::Export(arguments) => arguments.run(context),
        }
    }
}

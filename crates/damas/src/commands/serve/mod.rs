//! `damas serve`, `damas backup` and `damas browsers`.

mod backup;
mod browsers;
mod greeting;
mod launch;
mod logging;

use crate::context::Context;
use crate::failure::Failure;

#[derive(clap::Subcommand)]
pub enum Command {
    Serve(launch::Arguments),
    Backup(backup::Arguments),
    Browsers(browsers::Arguments),
}

impl Command {
    pub fn run(self, context: &Context) -> Result<(), Failure> {
        match self {
            Self::Serve(arguments) => arguments.run(context),
            Self::Backup(arguments) => arguments.run(context),
            Self::Browsers(arguments) => arguments.run(context),
        }
    }
}

/// `damas` with no command.
pub fn run_default(context: &Context) -> Result<(), Failure> {
    launch::Arguments::default().run(context)
}

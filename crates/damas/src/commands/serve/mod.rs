//! `damas serve`.

use crate::context::Context;
use crate::failure::Failure;

#[derive(clap::Subcommand)]
pub enum Command {}

impl Command {
    pub fn run(self, _context: &Context) -> Result<(), Failure> {
        match self {}
    }
}

/// `damas` with no command.
pub fn run_default(_context: &Context) -> Result<(), Failure> {
    Ok(())
}

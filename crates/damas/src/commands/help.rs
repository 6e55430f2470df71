//! `damas help COMMAND`, in place of clap's own, which speaks only English.

use std::ffi::OsString;

use super::CommandLine;
use crate::context::Context;
use crate::failure::Failure;
use crate::usage;

#[derive(clap::Args)]
pub struct Arguments {
    command: Vec<OsString>,
}

impl Arguments {
    pub fn run(self, context: &Context) -> Result<(), Failure> {
        let words = [vec!["damas".into()], self.command, vec!["--help".into()]].concat();
        usage::parse::<CommandLine>(&words, context.language).map(drop)
    }
}

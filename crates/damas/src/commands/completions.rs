//! `damas completions`: a shell's completion script.

use std::io::{self, Write};

use clap::builder::PossibleValuesParser;
use clap::{Arg, Command};
use clap_complete::Shell;
use damas_rules::{HouseRule, Variant};

use super::CommandLine;
use crate::context::Context;
use crate::failure::Failure;
use crate::usage;

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(required = true)]
    shell: Shell,
}

impl Arguments {
    pub fn run(self, context: &Context) -> Result<(), Failure> {
        let mut command = with_names(usage::command::<CommandLine>(context.language));
        // The generator panics on a closed pipe, so it writes to memory.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut command, "damas", &mut script);
        Ok(io::stdout().write_all(&script)?)
    }
}

/// Offers the names of variants and house rules, which the parser itself takes as free text.
fn with_names(command: Command) -> Command {
    command.mut_args(offer_names).mut_subcommands(with_names)
}

fn offer_names(argument: Arg) -> Arg {
    let settings =
        |rule: HouseRule| rule.values().iter().map(move |value| format!("{rule}={value}"));
    let names: Vec<String> = match argument.get_long() {
        Some("variant") => Variant::ALL.iter().map(|variant| variant.name().to_owned()).collect(),
        Some("rule") => HouseRule::ALL.iter().copied().flat_map(settings).collect(),
        _ => return argument,
    };
    argument.value_parser(PossibleValuesParser::new(names))
}

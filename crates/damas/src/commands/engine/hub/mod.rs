//! `damas hub`: the engine's side of the Hub 2 protocol, on standard input and output.

mod fault;
mod level;
mod parameters;
mod position;
mod rules;
mod search;
mod session;

use std::io::{self, BufRead, Read};
use std::ops::ControlFlow;

use damas_hub::Message;

use crate::context::Context;
use crate::failure::Failure;
use crate::output;
use crate::position::RulesArguments;
use fault::Fault;
use rules::RulesChoice;
use session::Session;

/// In bytes: room for a game of some 30,000 moves.
const LONGEST_LINE: usize = 1 << 18;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    rules: RulesArguments,
}

impl Arguments {
    pub fn run(self, context: &Context) -> Result<(), Failure> {
        let rules = self.rules.rules(context)?;
        let choice = RulesChoice::of(rules, self.rules.names_a_variant());
        let (mut session, mut input) = (Session::new(choice, context), io::stdin().lock());
        while let Some(line) = read_line(&mut input)? {
            match session.obey(&line) {
                Ok(ControlFlow::Continue(())) => {}
                Ok(ControlFlow::Break(())) => break,
                Err(fault) => say(fault.message(context.language)),
            }
        }
        session.stop();
        Ok(())
    }
}

/// `None` at the end of the input. Of a line that is too long, only enough is kept to show it.
fn read_line(input: &mut impl BufRead) -> io::Result<Option<String>> {
    let mut line = Vec::new();
    let length = input.take(LONGEST_LINE as u64 + 1).read_until(b'\n', &mut line)?;
    if line.pop_if(|last| *last == b'\n').is_none() && length > LONGEST_LINE {
        input.skip_until(b'\n')?;
    }
    Ok((length > 0).then(|| String::from_utf8_lossy(&line).into_owned()))
}

fn parse(line: &str) -> Result<Message, Fault> {
    if line.len() > LONGEST_LINE {
        return Err(Fault::LineTooLong { limit: LONGEST_LINE });
    }
    // Some Windows programs begin their output with a byte order mark.
    line.trim_start_matches('\u{feff}').parse().map_err(|_| Fault::UnclosedQuote)
}

fn say(message: Message) {
    // A client that has gone closes the input too, and that ends the session.
    let _ = output::line(&message.to_string());
}

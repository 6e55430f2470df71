//! `damas perft`: counts the lines of play of a given length.

use damas_rules::{Position, TooManyRoutes};

use crate::context::Context;
use crate::failure::Failure;
use crate::output;
use crate::position::PositionArguments;
use crate::usage::number_in;

/// Far beyond any count that would finish, but for positions with next to no moves.
const DEEPEST: u8 = 100;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    position: PositionArguments,
    #[arg(long)]
    divide: bool,
    #[arg(required = true, value_parser = number_in(0..=DEEPEST))]
    depth: u8,
}

impl Arguments {
    pub fn run(self, context: &Context) -> Result<(), Failure> {
        let position = self.position.position(context)?;
        let count = |position: Position, depth| {
            let _spinner = output::progress(&context.language.text("cli-counting"), None);
            let refuse = |_: TooManyRoutes| Failure::Input(context.language.too_many_routes());
            position.perft(depth).map_err(refuse)
        };
        let mut total = 0;
        if self.divide && self.depth > 0 {
            for first in position.moves() {
                let leaves = count(position.play(&first), self.depth - 1)?;
                output::line(&format!("{} {leaves}", first.notation(position.rules())))?;
                total += leaves;
            }
        } else {
            total = count(position, self.depth)?;
        }
        Ok(output::line(&total.to_string())?)
    }
}

//! `damas show`: applies actions to a position, and describes the result.

use damas_coach::diagram::Diagram;
use damas_rules::{Action, Game};
use damas_text::Language;

use crate::context::Context;
use crate::failure::Failure;
use crate::position::PositionArguments;
use crate::{diagram, output};

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    position: PositionArguments,
    #[arg(long)]
    json: bool,
    #[arg(long, conflicts_with = "json")]
    svg: bool,
    #[arg(value_name = "ACTION")]
    actions: Vec<String>,
}

impl Arguments {
    pub fn run(self, context: &Context) -> Result<(), Failure> {
        let mut game = Game::new(self.position.position(context)?);
        play_all(&mut game, &self.actions, context)?;
        if self.json {
            return Ok(output::json(&damas_app::view::state(&game))?);
        }
        if self.svg {
            return Ok(output::line(Diagram::of(game.position()).svg().trim_end())?);
        }
        Ok(output::line(&description(&game, context.language))?)
    }
}

pub fn play_all(game: &mut Game, actions: &[String], context: &Context) -> Result<(), Failure> {
    for (index, action) in actions.iter().enumerate() {
        if let Err(illegal) = game.play_text(action) {
            let arguments = [
                ("number", (index + 1).into()),
                ("action", output::excerpt(action).into()),
                ("reason", context.language.refusal(&illegal, game.position()).into()),
            ];
            return Err(context.refuse("show-refused", &arguments));
        }
    }
    Ok(())
}

fn description(game: &Game, language: Language) -> String {
    let position = game.position();
    let standing = match game.outcome() {
        Some(outcome) => language.outcome(outcome, game.rules()),
        None => choices(game, language),
    };
    let (board, key) = (diagram::text(position), language.text("show-key"));
    format!("{board}\n\n{key}\nFEN: {}\n{standing}", position.fen())
}

/// Whose turn it is, and all that they may do.
pub fn choices(game: &Game, language: Language) -> String {
    let notation = |action: &Action| action.notation(game.rules());
    let actions: Vec<_> = game.legal_actions().iter().map(notation).collect();
    let arguments = [("turn", game.turn().name().into()), ("actions", actions.join(" ").into())];
    language.format("show-choices", &arguments)
}

//! `pos`: the game to search.

use damas_hub::Message;
use damas_rules::{Action, Game, Position};

use super::fault::Fault;
use super::rules::RulesChoice;

pub fn read_game(line: &Message, choice: &RulesChoice) -> Result<Game, Fault> {
    let start = match line.get("pos") {
        Some(text) => {
            let rules = choice.rules_for(text);
            damas_hub::read_position(rules, text)
                .map_err(|error| Fault::BadPosition { error, rules })?
        }
        None if line.get("start").is_some() => Position::start(choice.rules()),
        None => return Err(Fault::MissingArgument { name: "pos" }),
    };

    let mut game = Game::new(start);
    for (number, text) in (1..).zip(line.get("moves").unwrap_or_default().split_whitespace()) {
        let before = *game.position();
        let action = damas_hub::find_action(&game, text).ok_or_else(|| Fault::IllegalMove {
            number,
            text: text.to_owned(),
            position: damas_hub::position_text(&before),
        })?;
        game = play_on(game, &action)?;
    }
    Ok(game)
}

/// The client is the referee: where it plays on past one of our draws, the counts begin again.
fn play_on(mut game: Game, action: &Action) -> Result<Game, Fault> {
    let (rules, before) = (*game.rules(), *game.position());
    let is_played = game.play(action).is_ok();
    if is_played && game.outcome().is_none() {
        return Ok(game);
    }
    let after = action.as_move().map_or(*game.position(), |played| before.play(played));
    Position::from_pieces(rules, after.turn(), after.pieces())
        .map(Game::new)
        .map_err(|error| Fault::BadPosition { error: error.into(), rules })
}

//! `pos`: the game to search.

use damas_hub::Message;
use damas_rules::{Game, Move, Position, Rules, Variant};

use super::fault::Fault;

pub fn read_game(line: &Message, variant: Option<Variant>) -> Result<Game, Fault> {
    let start = match line.get("pos") {
        Some(text) => {
            let rules = variant.map_or_else(|| rules_that_fit(text), Rules::new);
            damas_hub::read_position(rules, text)
                .map_err(|error| Fault::BadPosition { error, rules })?
        }
        None if line.get("start").is_some() => {
            Position::start(Rules::new(variant.unwrap_or_default()))
        }
        None => return Err(Fault::MissingArgument { name: "pos" }),
    };

    let mut game = Game::new(start);
    for (number, text) in (1..).zip(line.get("moves").unwrap_or_default().split_whitespace()) {
        let before = *game.position();
        let played = damas_hub::find_move(&before, text).ok_or_else(|| Fault::IllegalMove {
            number,
            text: text.to_owned(),
            position: damas_hub::position_text(&before),
        })?;
        game = play_on(game, played)?;
    }
    Ok(game)
}

/// The client is the referee: where it plays on past one of our draws, the counts begin again.
fn play_on(mut game: Game, played: Move) -> Result<Game, Fault> {
    let (rules, after) = (*game.rules(), game.position().play(&played));
    if game.play(&played.into()).is_ok() && game.outcome().is_none() {
        return Ok(game);
    }
    Position::from_pieces(rules, after.turn(), after.pieces())
        .map(Game::new)
        .map_err(|error| Fault::BadPosition { error: error.into(), rules })
}

/// Most clients know only the International game, and so never name a variant.
fn rules_that_fit(position: &str) -> Rules {
    let international = Rules::new(Variant::International);
    if position.len() == 1 + international.squares().len() {
        international
    } else {
        Rules::default()
    }
}

//! Reviews, puzzles and diagrams, through the crate's public face.

mod diagram;
mod puzzles;
mod records;
mod review;

use damas_rules::{Game, Position, Rules, Variant};

/// `setting` is a variant's name and any house rules, as in `deluxe capture=huff`.
fn rules(setting: &str) -> Rules {
    let mut words = setting.split(' ');
    let variant: Variant = words.next().unwrap().parse().unwrap();
    words.fold(variant.into(), |rules: Rules, rule| {
        let (key, value) = rule.split_once('=').unwrap();
        rules.with_house_rule(key, value).unwrap()
    })
}

/// An empty `fen` is the usual start.
fn game(setting: &str, fen: &str, actions: &str) -> Game {
    let rules = rules(setting);
    let start =
        if fen.is_empty() { Ok(Position::start(rules)) } else { Position::from_fen(rules, fen) };
    let mut game = Game::new(start.unwrap());
    for action in actions.split_whitespace() {
        game.play_text(action).unwrap_or_else(|error| panic!("{action}: {error}"));
    }
    game
}

//! Reviews, puzzles and diagrams, through the crate's public face.

mod claims;
mod diagram;
mod endgames;
mod practice;
mod puzzles;
mod records;
mod review;
mod strategy;

use std::sync::LazyLock;

use damas_engine::{Stop, Tables};
use damas_rules::{Game, Position, Rules, Variant};

/// The automatic tables of some rules, shared so that each is built once.
fn tables(rules: &Rules) -> Tables {
    static SHARED: LazyLock<Tables> = LazyLock::new(Tables::in_memory);
    SHARED.build(rules, Tables::automatic_pieces(rules), |_| {}, &Stop::new()).unwrap();
    SHARED.clone()
}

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

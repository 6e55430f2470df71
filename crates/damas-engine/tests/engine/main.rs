mod book;
mod data;
mod opponent;
mod search;
mod tables;

use damas_rules::{Game, Position, Rules};

/// `rules` is a variant and its house rules: `deluxe capture=huff`.
fn game(rules: &str, fen: &str, actions: &str) -> Game {
    let mut words = rules.split(' ');
    let mut rules = Rules::new(words.next().unwrap().parse().unwrap());
    for (key, value) in words.map(|word| word.split_once('=').unwrap()) {
        rules = rules.with_house_rule(key, value).unwrap();
    }
    let mut game = Game::new(if fen == "start" {
        Position::start(rules)
    } else {
        Position::from_fen(rules, fen).unwrap()
    });
    for action in actions.split_whitespace() {
        game.play_text(action).unwrap();
    }
    game
}

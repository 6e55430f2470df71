mod cases;
mod draws;
mod house_rules;
mod naive;
mod notation;
mod packed;
mod perft;
mod properties;
mod refusals;

use damas_rules::{Game, Position, Rules};

/// Rules written as a variant and its house rules: `deluxe capture=huff board=10`.
fn rules(text: &str) -> Rules {
    let mut words = text.split(' ');
    let plain = Rules::new(words.next().unwrap().parse().unwrap());
    words
        .map(|word| word.split_once('=').unwrap())
        .fold(plain, |rules, (key, value)| rules.with_house_rule(key, value).unwrap())
}

fn position(rules_text: &str, fen: &str) -> Position {
    let rules = rules(rules_text);
    if fen == "start" { Position::start(rules) } else { Position::from_fen(rules, fen).unwrap() }
}

fn game(rules: &str, fen: &str, actions: &str) -> Game {
    let mut game = Game::new(position(rules, fen));
    for action in actions.split_whitespace() {
        game.play_text(action).unwrap_or_else(|error| panic!("{action}: {error}"));
    }
    game
}

fn tsv_rows(text: &str) -> impl Iterator<Item = Vec<&str>> {
    text.lines().skip(1).map(|line| line.split('\t').collect())
}

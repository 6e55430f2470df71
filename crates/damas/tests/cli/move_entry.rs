//! The terminal's move entry, on the cases that the browser's also passes.
//!
//! A case `taps` some squares. `then` is the action that the last one plays, or what else it leads
//! to, and `holds` is the path that stays in hand.

#[path = "../../src/commands/play/screen/entry.rs"]
mod entry;

use damas_rules::{Game, Position, Rules, Square};
use entry::{Entry, Progress};
use serde_json::Value;

fn game_of(case: &Value) -> Game {
    let mut rules = Rules::new(case["variant"].as_str().unwrap().parse().unwrap());
    for (key, value) in case["rules"].as_object().unwrap() {
        rules = rules.with_house_rule(key, value.as_str().unwrap()).unwrap();
    }
    let mut game = Game::new(Position::from_fen(rules, case["fen"].as_str().unwrap()).unwrap());
    for action in case["actions"].as_array().unwrap() {
        game.play_text(action.as_str().unwrap()).unwrap();
    }
    game
}

#[test]
fn every_case_leads_where_it_says() {
    for line in include_str!("../data/move-entry.jsonl").lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let game = game_of(&case);
        let squares = |key: &str| -> Vec<Square> {
            let names = case[key].as_str().unwrap().split_whitespace();
            names.map(|name| game.rules().parse_square(name).unwrap()).collect()
        };
        let (mut entry, mut then) = (Entry::default(), "waits".to_owned());
        for square in squares("taps") {
            assert_eq!(then, "waits", "{line}");
            then = match entry.choose(square, &game) {
                Progress::Complete(action) => action,
                Progress::Illegal(_) => "illegal".into(),
                Progress::MustGoOn(_) => "must-go-on".into(),
                Progress::SkippedAhead => "hop-by-hop".into(),
                Progress::Continues | Progress::Advice(_) | Progress::Stuck => "waits".into(),
            };
        }
        assert_eq!(then, case["then"], "{line}");
        assert_eq!(entry.path(), squares("holds"), "{line}");
        let is_hidden = game.rules().allows_huff() && !game.is_demanded();
        assert!(!is_hidden || entry.targets(&game).is_empty(), "{line}");
    }
}

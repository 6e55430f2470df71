//! The worked cases of the data files.

use damas_rules::{Game, Move, Position, Reason};
use serde_json::{Value, json};

use crate::{position, rules, tsv_rows};

fn assert_same_moves<'a>(
    position: &Position,
    found: &[Move],
    expected: impl Iterator<Item = &'a str>,
    case: &str,
) {
    let expected: Vec<Move> =
        expected.map(|text| position.resolve(&text.parse().unwrap()).expect(case)).collect();
    assert_eq!(found.len(), expected.len(), "{case}: {found:?}");
    for wanted in &expected {
        assert!(
            found.iter().any(|found| found.is_same_move(wanted)),
            "{case}: {wanted:?} is missing"
        );
    }
}

fn texts(list: &Value) -> impl Iterator<Item = &str> {
    list.as_array().unwrap().iter().map(|text| text.as_str().unwrap())
}

fn replay(case: &Value) -> Result<Game, Box<dyn std::error::Error>> {
    let mut rules = rules(case["variant"].as_str().unwrap_or("deluxe"));
    for (key, value) in case["rules"].as_object().into_iter().flatten() {
        rules = rules.with_house_rule(key, value.as_str().unwrap())?;
    }
    let mut game = Game::new(
        case["fen"]
            .as_str()
            .map_or(Ok(Position::start(rules)), |fen| Position::from_fen(rules, fen))?,
    );
    for action in texts(&case["actions"]) {
        game.play_text(action)?;
    }
    Ok(game)
}

fn check_cases(lines: &str) {
    for line in lines.lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let name = case["case"].as_str().unwrap();
        let Some(expected) = case["expect"].as_object() else {
            assert!(replay(&case).is_err(), "{name}");
            continue;
        };
        let game = replay(&case).expect(name);
        let state = json!({
            "fen": game.position().fen(),
            "turn": game.turn().name(),
            "huffs": game.huffs().iter().map(|&square| game.rules().square_name(square)).collect::<Vec<_>>(),
            "can_demand": game.can_demand(),
            "outcome": game.outcome().map(|end| json!({"winner": end.winner.map(|side| side.name()), "reason": end.reason.name()})),
        });
        for (key, value) in expected {
            match key.as_str() {
                "moves" => assert_same_moves(game.position(), &game.moves(), texts(value), name),
                _ => assert_eq!(&state[key], value, "{name}: {key}"),
            }
        }
    }
}

#[test]
fn deluxe_cases() {
    check_cases(include_str!("../data/deluxe-cases.jsonl"));
}

#[test]
fn pitfalls_of_other_programs() {
    check_cases(include_str!("../data/pitfalls.jsonl"));
}

#[test]
fn rulebook_positions() {
    for row in tsv_rows(include_str!("../data/positions.tsv")) {
        let position = position(row[0], row[1]);
        assert_same_moves(&position, &position.moves(), row[2].split(' '), row[3]);
    }
}

#[test]
fn move_limits_draw_at_their_ply() {
    for line in include_str!("../data/draw-cases.jsonl").lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let game = replay(&case).expect(line);
        let is_drawn = game.outcome().is_some_and(|outcome| outcome.reason == Reason::MoveLimit);
        assert_eq!(json!(is_drawn.then_some(game.actions().len())), case["drawn_at"], "{line}");
    }
}

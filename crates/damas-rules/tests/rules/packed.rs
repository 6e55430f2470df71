use std::collections::HashMap;

use damas_rules::{Game, Position, Variant};

use crate::position;

#[test]
fn every_position_of_a_game_comes_back_and_has_a_key_of_its_own() {
    for &variant in Variant::ALL {
        let (mut game, mut seen) = (Game::new(Position::start(variant.into())), HashMap::new());
        while game.outcome().is_none() && game.actions().len() < 300 {
            let (now, actions) = (*game.position(), game.legal_actions());
            let unpacked = Position::from_packed(*now.rules(), now.packed().as_bytes()).unwrap();
            assert_eq!(unpacked.fen(), now.fen());
            assert_eq!(*seen.entry(now.key()).or_insert(now.fen()), now.fen());
            game.play(&actions[now.key() as usize % actions.len()]).unwrap();
        }
    }
}

#[test]
fn the_bytes_are_as_documented() {
    let packed = position("international", "B:W46,K41:BK5").packed();
    let sets = [[0x21, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 2], [0x20, 0, 0, 0, 0, 0, 2]];
    assert_eq!(packed.as_bytes(), [sets.concat(), vec![1]].concat());
}

#[test]
fn bytes_that_are_no_position_are_refused() {
    let start = position("deluxe", "start");
    let with = |index: usize, byte| {
        let mut bytes = start.packed().as_bytes().to_vec();
        bytes[index] = byte;
        bytes
    };
    let (both_sides, lone_crown, third_side) = (with(4, 1), with(10, 1), with(12, 2));
    for bytes in [vec![], vec![0; 13], vec![1; 22], both_sides, lone_crown, third_side] {
        assert_eq!(Position::from_packed(*start.rules(), &bytes), None, "{bytes:?}");
    }
}

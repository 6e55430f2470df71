use damas_hub::{PositionError, find_move, move_text, position_text, read_position};
use damas_rules::{Position, Rules, Variant};

#[test]
fn positions_follow_each_variants_numbering_with_true_colours() {
    for (variant, text) in [
        (Variant::International, "Wbbbbbbbbbbbbbbbbbbbbeeeeeeeeeewwwwwwwwwwwwwwwwwwww"),
        (Variant::English, "Bbbbbbbbbbbbbeeeeeeeewwwwwwwwwwww"),
        (Variant::Deluxe, "Wwwwwwwwwwwwweeeeeeeebbbbbbbbbbbb"),
        (Variant::Russian, "Wbbbbbbbbbbbbeeeeeeeewwwwwwwwwwww"),
    ] {
        assert_eq!(position_text(&Position::start(Rules::new(variant))), text, "{variant}");
    }
}

#[test]
fn positions_and_moves_survive_a_round_trip_in_every_variant() {
    for &variant in Variant::ALL {
        let rules = Rules::new(variant);
        let mut position = Position::start(rules);
        for ply in 0..150 {
            let read = read_position(rules, &position_text(&position)).unwrap();
            assert_eq!(read.fen(), position.fen());
            let moves = position.moves();
            for played in &moves {
                let found = find_move(&position, &move_text(played, &rules)).unwrap();
                assert!(found.is_same_move(played), "{variant} {played:?}");
            }
            let Some(played) = moves.iter().cycle().nth(ply * 7) else { break };
            position = position.play(played);
        }
    }
}

#[test]
fn a_capture_is_its_ends_and_its_victims_in_any_order() {
    let rules = Rules::new(Variant::English);
    let position = Position::from_fen(rules, "B:W6,7,14,15:B2").unwrap();
    let route = |text| find_move(&position, text).map(|played| played.notation(&rules));
    assert_eq!(route("2x18x6x14").as_deref(), Some("2x9x18"));
    assert_eq!(route("2x18x15x7").as_deref(), Some("2x11x18"));
    for wrong in ["2x18", "2x9x18", "2x18x6", "2x18x6x6", "2x18x6x15", "2x99", "2", ""] {
        assert_eq!(route(wrong), None, "{wrong}");
    }
}

#[test]
fn a_bad_position_is_refused_with_its_cause() {
    let read = |text: &str| read_position(Rules::default(), text).unwrap_err();
    assert_eq!(read(""), PositionError::Turn);
    assert_eq!(read("Wwb"), PositionError::Length { expected: 32, found: 2 });
    assert_eq!(
        read(&format!("Wwñ{}", "e".repeat(30))),
        PositionError::Letter { number: 2, letter: 'ñ' }
    );
    assert!(matches!(read(&format!("W{}", "b".repeat(32))), PositionError::Setup(_)));
}

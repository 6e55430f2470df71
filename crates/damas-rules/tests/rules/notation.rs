use damas_rules::{Position, Rules, Variant};

use crate::{game, position, rules};

#[test]
fn each_variant_numbers_from_its_own_corner() {
    for (variant, first, last) in [
        ("deluxe", "h1", "a8"),
        ("deluxe board=10", "j1", "a10"),
        ("spanish", "h1", "a8"),
        ("english", "b8", "g1"),
        ("italian", "a8", "h1"),
        ("russian", "b8", "g1"),
        ("thai", "g1", "b8"),
        ("international", "b10", "i1"),
        ("canadian", "b12", "k1"),
        ("turkish", "a8", "h1"),
    ] {
        let squares: Vec<String> =
            rules(variant).squares().map(|square| square.to_string()).collect();
        assert_eq!(
            (squares[0].as_str(), squares.last().unwrap().as_str()),
            (first, last),
            "{variant}"
        );
    }
}

#[test]
fn numbers_and_names_lead_back_to_their_squares() {
    for &variant in Variant::ALL {
        let rules = Rules::new(variant);
        for (square, number) in rules.squares().zip(1..) {
            assert_eq!(rules.square_number(square), Some(number));
            for name in [number.to_string(), square.to_string(), rules.square_name(square)] {
                assert_eq!(rules.parse_square(&name), Ok(square));
            }
        }
    }
}

#[test]
fn unusual_starting_positions() {
    assert_eq!(position("thai", "start").fen(), "B:W1,2,3,4,5,6,7,8:B25,26,27,28,29,30,31,32");
    assert_eq!(position("frysk", "start").fen(), "W:W46,47,48,49,50:B1,2,3,4,5");
    assert!(position("turkish", "start").fen().starts_with("W:Wa3,b3,c3,d3,e3,f3,g3,h3,a2,"));
}

#[test]
fn a_fen_is_read_as_people_write_it() {
    for fen in [
        "B:W1,2,3,K14:B19,32",
        "B:B32,19:WK14,1-3.",
        " b : w 01 , 2 , 3 , k14 : b 19 , 32 \r\n",
        "[FEN \"B:W1-3,K14:B19,32\"]",
        "B:Wh1,f1,D1,Ke4:Bd5,a8",
        "B:W1,2,3,K14:B19,32:H0:F1",
    ] {
        assert_eq!(position("deluxe", fen).fen(), "B:W1,2,3,K14:B19,32", "{fen}");
    }
    assert_eq!(position("canadian", "W:Wk1,K3,Kk3:B7").fen(), "W:WK3,K60,72:B7");
}

#[test]
fn a_bad_fen_names_its_fault() {
    for (fen, message) in [
        ("", "side to move"),
        ("?:W1:B32", "\"?\""),
        ("W:W:B", "no pieces"),
        ("W:W1:B1", "h1 is listed twice"),
        ("W:W1,1:B32", "h1 is listed twice"),
        ("W:W29:B20", "g8 stands uncrowned"),
        ("W:W33:B20", "square 33"),
        ("W:W0:B20", "square 0"),
        ("W:W+1:B20", "\"+1\""),
        ("W:Wa1:B20", "a1 is of the colour"),
        ("W:W1 2:B20", "\"1 2\""),
        ("W:W5-1:B20", "\"5-1\""),
        ("W:W1:W2", "listed twice"),
        ("W:W1:ñ2", "\"ñ2\""),
        (&"W".repeat(5000), "at most 4096"),
    ] {
        let error = Position::from_fen(Rules::default(), fen).unwrap_err().to_string();
        assert!(error.contains(message), "{fen}: {error}");
    }
}

#[test]
fn a_move_is_read_in_any_of_its_forms() {
    let game = game("deluxe", "W:W1:B5,14,23", "");
    for text in ["1x10x19x28", "1x28", "1x19x28", "1-28", "h1:b7", "01 X 28", "1×28"] {
        assert_eq!(game.parse_action(text).unwrap().notation(game.rules()), "1x10x19x28", "{text}");
    }
    assert!(game.parse_action("1x19x10x28").is_err());
}

#[test]
fn either_way_round_a_circle_is_kept_as_played() {
    for route in ["6x15x22x13x6", "6x13x22x15x6"] {
        let game = game("deluxe", "W:WK6:B10,11,18,19,32", route);
        assert_eq!(game.actions()[0].notation(game.rules()), route);
    }
}

#[test]
fn candidates_are_all_the_moves_that_a_short_form_fits() {
    let position = position("russian", "W:We3,g3,h4,a5,b2,h2,a3,Kf8:Bc5,e5,g5,g7,h8");
    let found: Vec<String> = position
        .candidates(&"f8:b4".parse().unwrap())
        .iter()
        .map(|fit| fit.notation(position.rules()))
        .collect();
    assert_eq!(found, ["f8xb4", "f8xh6xf4xd6xb4"]);
}

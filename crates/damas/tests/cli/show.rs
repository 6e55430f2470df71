//! `damas show` and `damas perft`.

use serde_json::json;

use crate::support::damas;

#[test]
fn the_state_is_printed_as_json() {
    let run = damas(&["show", "--fen", "B:W1,K14:B19,32", "--json"]);
    let state = json!({
        "fen": "B:W1,K14:B19,32", "turn": "black", "moves": ["19x10"], "routes": ["19x10"],
        "huffs": [], "can_demand": false, "outcome": null,
    });
    assert_eq!(run.json_lines(), [state]);
}

#[test]
fn the_board_is_drawn_with_its_numbers_and_the_choices() {
    let arguments = ["show", "--rule", "capture=huff", "--fen", "W:WK1,14:B19", "1-5"];
    let expected = "   +-----------------+
 8 | .   .   .   .   |  32  31  30  29
 7 |   .   .   .   . |    28  27  26  25
 6 | .   .   .   .   |  24  23  22  21
 5 |   .   x   .   . |    20  19  18  17
 4 | .   .   o   .   |  16  15  14  13
 3 |   .   .   .   . |    12  11  10   9
 2 | .   .   .   O   |   8   7   6   5
 1 |   .   .   .   . |     4   3   2   1
   +-----------------+
     a b c d e f g h

o white, x black; capitals are kings
FEN: B:WK5,14:B19
Black to move: ";
    let shown = damas(&arguments).success();
    assert!(shown.starts_with(expected), "{shown}");
    assert!(shown.ends_with(" huff:14 demand\n"), "{shown}");
}

#[test]
fn the_diagram_shows_the_position_after_the_actions() {
    let diagram = damas(&["show", "--svg", "--fen", "W:W10:B32", "10-14"]).success();
    assert!(diagram.starts_with("<svg") && diagram.ends_with("</svg>\n"), "{diagram}");
    assert_eq!(diagram, damas(&["show", "--svg", "--fen", "B:W14:B32"]).success());
}

#[test]
fn a_finished_game_says_why() {
    let shown = damas(&["show", "--lang", "es", "--fen", "W:W10:B14", "10x19"]).success();
    assert!(
        shown.ends_with("Ganan las blancas: las negras se han quedado sin fichas.\n"),
        "{shown}"
    );
}

#[test]
fn a_refused_action_is_named_with_its_place_and_reason() {
    let run = damas(&["show", "--json", "10-14", "23-19", "9-13"]);
    assert_eq!(run.stdout, "");
    assert_eq!(
        run.failure(1),
        "error: Action 3, \"9-13\": Capturing is compulsory: you must capture with this piece (square 14).\n"
    );
}

#[test]
fn a_bad_fen_is_bad_input() {
    assert!(damas(&["show", "--fen", "W:W5:B5"]).failure(1).contains("Square 5 is listed twice"));
}

#[test]
fn perft_prints_the_count_last() {
    assert_eq!(damas(&["perft", "6"]).success(), "36768\n");
    assert_eq!(damas(&["perft", "0", "--divide"]).success(), "1\n");
    let divided = damas(&["perft", "--variant", "Internacionales", "--divide", "2"]).success();
    assert!(divided.contains("32-28 9\n") && divided.ends_with("\n81\n"), "{divided}");
}

#[test]
fn a_bad_depth_is_bad_usage() {
    assert!(damas(&["perft"]).failure(2).contains("missing: <DEPTH>"));
    assert!(damas(&["perft", "deep"]).failure(2).contains("from 0 to 100"));
}

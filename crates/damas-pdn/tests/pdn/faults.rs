use damas_pdn::Fault;

use crate::{moves, read_all, refusal};

const GOOD: &str = "[Event \"good\"]\n1. 32-28 19-23 *\n\n";

#[test]
fn a_bad_game_is_located_and_the_rest_are_read() {
    for (body, cause) in [
        ("1. 32-28 19-23 2. 31-27 *", "move 2, 31-27: capturing is compulsory"),
        ("32-28 19-23 28x19 14x23 32-27", "move 3, 32-27: there is no piece"),
        ("1. 32-28 19-77", "move 1, 19-77: square 77 is not on this board"),
        ("1. 32-28 19-234", "\"19-234\" is not a move"),
        ("1. 32-28 19-", "\"19-\" is not a move"),
        ("1. 32-28 19 *", "\"19\" is not a move"),
        ("1. banana *", "\"banana\" is not a move"),
        ("1. 32-28 2-0 36x27", "move 1, 36x27"),
        ("1. 32-28 {no end *", "never closes"),
        ("1. 32-28 (1. 33-28 *", "never closes"),
        ("[FEN \"W:W32:B1 1. 32-28 *", "is not a tag"),
        ("1. 32-28 {[%huff 28]}", "these rules have no huff"),
        ("1. 32-28 /FEN \"W:W99\"/", "square 99"),
        ("[FEN \"W:W4,50:B49\"] *", "uncrowned"),
        ("[GameType \"20\"][FEN \"W:WK4:B13,20,32,37\"] 4x15 *", "several captures fit"),
    ] {
        let games = read_all(format!("{GOOD}[Event \"bad\"]\n{body}\n\n{GOOD}"));
        let [Ok(_), Err(error), Ok(last)] = &games[..] else { panic!("{body}: {games:?}") };
        let message = error.to_string();
        assert!(message.starts_with("game 2, line 5: ") && message.contains(cause), "{message}");
        assert_eq!(moves(last), "32-28 19-23");
    }
}

#[test]
fn tags_that_name_no_playable_rules_are_refused() {
    let fault = |tags| refusal(format!("{tags} 1. 11-15")).fault().to_string();
    assert!(fault("[GameType \"41,W,10,8,A0,0\"]").contains("41,W,10,8,A0,0"));
    assert!(fault("[GameType \"21\"][HouseRules \"capture=never\"]").contains("never"));
    assert!(fault("[HouseRules \"colour=blue\"]").contains("colour"));
}

#[test]
fn what_was_sound_of_a_bad_game_is_there_to_see() {
    let error = refusal("[White \"Chinook\"] 1. 32-28 19-23 2. 31-27");
    let partial = error.partial().unwrap();
    assert_eq!(
        (moves(partial).as_str(), partial.tags.get("White")),
        ("32-28 19-23", Some("Chinook"))
    );
}

#[test]
fn a_bad_games_text_is_there_as_it_was_written() {
    let games =
        ["[Event \"a\"]\n1. 32-28 19-99 {slip} 2. 28x19 2-0", "[Event \"b\"]\n1. 32-28 {no end"];
    let file = games.join("\n\n");
    let mut reader = damas_pdn::Reader::new(file.as_bytes());
    for text in games {
        assert!(reader.next().unwrap().is_err());
        assert_eq!(reader.text(), text);
    }
}

#[test]
fn text_with_no_games_is_refused() {
    for text in ["", " \n", "Dear all,\nno games today.", "{\"json\": [1, 2]}", "<p>10-4</p>"] {
        assert!(matches!(refusal(text).fault(), Fault::NoGames), "{text}");
    }
}

#[test]
fn a_demand_obliges_the_capture() {
    let start = "[Variant \"deluxe\"][HouseRules \"capture=huff\"] 1. 10-14 23-19";
    let fault = |rest| refusal(format!("{start} {rest}")).fault().to_string();
    assert!(fault("{[%demand 9-13]} 2. 9-13").contains("compulsory"));
    assert!(fault("{[%demand 14x23]}").contains("missed no capture"));
    assert!(fault("2. 9-13 {[%huff 13]}").contains("cannot be huffed"));
}

//! A refused action names the law at work.

use damas_rules::{CaptureLaw, FenError, IllegalAction, Position, SetupError};

use crate::{game, rules};

/// The refusal's kind, and the squares that it lights.
fn refusal(rules: &str, fen: &str, actions: &str) -> String {
    let (before, last) = actions.rsplit_once(' ').unwrap_or(("", actions));
    let mut game = game(rules, fen, before);
    let untouched = game.clone();
    let error = game.play_text(last).expect_err(actions);
    assert_eq!(game, untouched);
    let kind: String = match &error {
        IllegalAction::Outranked { law, .. } => format!("{law:?}"),
        other => format!("{other:?}").chars().take_while(char::is_ascii_alphabetic).collect(),
    };
    error
        .squares()
        .iter()
        .fold(kind, |text, &square| format!("{text} {}", game.rules().square_name(square)))
}

#[test]
fn each_fault_has_its_own_reason() {
    for (rules, fen, actions, expected) in [
        ("deluxe", "start", "14-18", "EmptySquare 14"),
        ("deluxe", "start", "22-18", "NotYourPiece 22"),
        ("deluxe", "start", "6-10", "Occupied 10"),
        ("deluxe", "start", "10-18", "Unreachable 10"),
        ("deluxe", "start", "10x14", "NothingToCapture 10"),
        ("deluxe", "start", "10-33", "Square"),
        ("deluxe", "start", "a1-b2", "Square"),
        ("deluxe", "start", "10", "Text"),
        ("deluxe", "start", "10-14 23-19 9-13", "MustCapture 14"),
        ("deluxe", "W:W14:B32", "14-10", "ManMovesForward 14"),
        ("deluxe", "W:W14:B10,32", "14x5", "ManCapturesForward 14"),
        ("deluxe", "W:WK1:B32", "1-10", "KingDoesNotFly 1"),
        ("deluxe", "W:W1,8:B5,12,14", "1x10", "CaptureUnfinished 1"),
        ("deluxe", "W:W10:B14", "10x19 19-23", "GameOver"),
        ("deluxe", "start", "demand", "HuffNotInForce"),
        ("deluxe capture=huff", "start", "10-14 huff:14", "NoOffence"),
        ("deluxe capture=huff", "start", "10-14 23-19 9-13 huff:13", "NotACulprit 14"),
        ("deluxe capture=huff", "start", "10-14 23-19 9-13 demand 9-13", "MustCapture 14"),
        ("deluxe capture=huff", "start", "10-14 23-19 9-18", "Unreachable 9"),
        ("deluxe capture=may-stop", "start", "10-14 23-19 9-13", "MustCapture 14"),
        ("deluxe kings=flying-stop", "W:WK1:B14,29", "1x23", "KingLandsBehindVictim 1"),
        ("russian", "W:WKa1:Bc3,f4", "a1xd4", "MustLandToGoOn e5"),
        ("spanish", "W:W1,8:B5,14,12", "8x15", "MostPieces 1"),
        ("spanish", "W:W1,8:BK5,12", "8x15", "MostKings 1"),
        ("spanish", "W:WK1,4:B10,14,32,29", "1-19", "TwoInARow 10 14"),
        ("deluxe", "start", "5-14", "OwnPieceInTheWay 10"),
        ("turkish", "W:WKa1:Ba3,a4", "a1-a6", "TwoInARow a3 a4"),
        ("turkish", "W:WKa1:Bb2,c3", "a1-d4", "Unreachable a1"),
        ("czech", "W:WKh6,a3,e3:Bb4,g5", "a3xc5", "WithKing h6"),
        ("italian", "W:W30:BK26", "30x21", "ManCannotTakeKing 30"),
        ("italian", "W:WK23,31:B19,26,27", "31x22x15", "WithKing 23"),
        ("italian", "W:WK30:B10,12,18,K20,K26,27", "30x23x16x7", "KingsEarliest 30"),
        ("frisian", "W:W28:BK27,29", "28x30", "HighestValue 28"),
        ("frisian", "W:WK6,22,50:B11,40", "50x30", "WithKing 6"),
        ("frisian", "W:WK46,50:B1,2,3", "46-41 1-6 41-37 2-7 37-41 3-9 41-46", "KingMustRest 41"),
        ("international", "W:W28:B33", "28-23", "MustCapture 28"),
        ("international", "W:WK4:B13,20,32,37", "4x15", "Ambiguous 4"),
    ] {
        assert_eq!(refusal(rules, fen, actions), expected, "{rules} {fen} {actions}");
    }
}

#[test]
fn an_outranked_capture_comes_with_the_legal_ones() {
    let game = game("spanish", "W:W1,8:BK5,12", "");
    assert_eq!(
        game.parse_action("8x15"),
        Err(IllegalAction::Outranked { law: CaptureLaw::MostKings, legal: game.moves() })
    );
}

#[test]
fn a_frisian_king_rests_only_while_its_side_has_men() {
    assert!(
        game("frisian", "W:WK46:B1,2,3", "46-41 1-6 41-37 2-7 37-41 3-9")
            .parse_action("41-46")
            .is_ok()
    );
    assert!(
        game("frisian", "W:WK46,50:B3,4,5", "46-41 3-9 41-37 4-10 50-45 10-15 37-41 15-20")
            .parse_action("41-46")
            .is_ok()
    );
}

#[test]
fn a_move_of_another_position_is_refused() {
    let foreign = game("deluxe", "W:W10:B14", "").legal_actions().remove(0);
    assert!(game("deluxe", "start", "").play(&foreign).is_err());
}

#[test]
fn a_position_with_thousands_of_routes_is_listed_whole() {
    let lattice = "W:WK2:B7,8,9,10,17,18,19,20,27,28,29,30,37,38,39,40";
    let position = crate::position("international capture=optional", lattice);
    let expected = crate::naive::Naive(&position).routes("optional");
    assert!(expected.len() > 1000);
    assert_eq!(position.routes().len(), expected.len());
    assert_eq!(position.perft(1), Ok(position.moves().len() as u64));
}

#[test]
fn a_position_with_endless_routes_is_refused() {
    let rules = rules("turkish");
    let men: Vec<String> = rules
        .squares()
        .filter(|at| at.rank() > 0 && (at.file() + at.rank()) % 2 == 1)
        .map(|at| at.to_string())
        .collect();
    let refusal = Position::from_fen(rules, &format!("W:WKa1:B{}", men.join(",")));
    assert!(matches!(refusal, Err(FenError::Setup(SetupError::TooManyRoutes(_)))), "{refusal:?}");
}

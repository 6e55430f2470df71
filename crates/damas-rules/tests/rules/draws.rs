//! A case on each side of every way to end a game.

use damas_rules::{Color, DrawRule, Ending, Game, Move, Outcome, Position, Reason, Role};

use crate::{game, rules};

fn reason(game: &Game) -> Option<Reason> {
    game.outcome().map(|outcome| outcome.reason)
}

/// Plays moves that `allowed` lets through, never into a capture or a repetition, until the game ends or 130 plies pass.
fn shuffle(game: &mut Game, allowed: &impl Fn(&Game, &Move) -> bool) -> bool {
    if game.actions().len() == 130 || game.outcome().is_some() {
        return true;
    }
    for step in game.moves() {
        let next = game.position().play(&step);
        if allowed(game, &step)
            && !next.can_capture()
            && game.history().all(|played| *played.before != next)
        {
            game.play(&step.into()).unwrap();
            if shuffle(game, allowed) {
                return true;
            }
            game.undo();
        }
    }
    false
}

fn is_by_king(game: &Game, step: &Move) -> bool {
    game.position().piece_at(step.origin()).unwrap().role == Role::King
}

/// The ply at which shuffling reaches a move limit, if it does.
fn limit_of(mut game: Game, allowed: impl Fn(&Game, &Move) -> bool) -> Option<usize> {
    assert!(shuffle(&mut game, &allowed), "{:?} cannot be shuffled", game.start());
    game.outcome().map(|outcome| {
        assert_eq!(
            outcome,
            Outcome { winner: None, reason: Reason::MoveLimit },
            "{:?}",
            game.start()
        );
        game.actions().len()
    })
}

/// The same, where only kings move after the `first` moves.
fn limit_with(
    rules: &str,
    fen: &str,
    first: &str,
    allowed: impl Fn(&Position, &Move) -> bool,
) -> Option<usize> {
    limit_of(game(rules, fen, first), |game, step| {
        is_by_king(game, step) && allowed(game.position(), step)
    })
}

fn stays_off_the_long_diagonal(_: &Position, step: &Move) -> bool {
    step.end().file() != step.end().rank()
}

#[test]
fn each_move_limit_falls_on_its_ply() {
    for (rules, fen, plies) in [
        ("deluxe", "W:WK3,K4:BK29,K30", Some(80)),
        ("deluxe auto-draw=no", "W:WK3,K4:BK29,K30", None),
        ("english", "W:WK3,K4:BK29,K30", Some(80)),
        ("italian", "W:WK3,K4:BK29,K30", Some(80)),
        ("thai", "W:WK2,K3:BK29,K30", Some(80)),
        ("spanish", "W:WK2,K3:BK29,K30", Some(40)),
        ("spanish", "W:WK1,K2,K3:BK29", Some(24)),
        ("portuguese", "W:WK1,K2,K3:BK29", Some(24)),
        ("pool", "W:WK1,K2:BK31,K32", Some(60)),
        ("pool", "W:WK1,K2,K3:BK32", Some(26)),
        ("czech", "W:WKc1,Ke1:BKb8,Kd8", Some(30)),
        ("russian", "W:WKc1,Ke1:BKb8,Kd8", Some(30)),
        ("russian", "W:WKc1,Ke1:BKb8", Some(10)),
        ("brazilian", "W:WKc1,a3:BKb8", Some(10)),
        ("international", "W:WK47,K48:BK1,K2", Some(50)),
        ("international", "W:WK47,K48,K49,K50:BK1", Some(50)),
        ("international", "W:WK47,36,45:BK2", Some(32)),
        ("international", "W:WK47,K48:BK2", Some(10)),
        ("international", "W:WK47:BK2", Some(10)),
        ("canadian", "W:WK68,K69:BK2", Some(10)),
        ("frisian", "W:WK47,K48:BK1", Some(14)),
        ("frysk", "W:WK47,K48:BK1", Some(14)),
        ("frisian", "W:WK47,K48:BK1,K5", None),
        ("turkish", "W:WKa1,Kb1:BKg8,Kh8", None),
        ("giveaway", "W:WK47,K48:BK1,K2", None),
    ] {
        assert_eq!(limit_with(rules, fen, "", |_, _| true), plies, "{rules} {fen}");
    }
}

#[test]
fn the_long_diagonal_decides_some_limits() {
    let keeps_black_on_it = |position: &Position, step: &Move| {
        (position.turn() == Color::White) == stays_off_the_long_diagonal(position, step)
    };
    assert_eq!(limit_with("russian", "W:WKc1,a3,h2:BKh8", "", keeps_black_on_it), Some(10));
    assert_eq!(
        limit_with("russian", "W:WKc1,a3,h2:BKb8", "", stays_off_the_long_diagonal),
        Some(30)
    );
    let stays_off_spains = |_: &Position, step: &Move| step.end().file() + step.end().rank() != 7;
    assert_eq!(limit_with("spanish", "W:WK2,K3,K4:BK29", "", stays_off_spains), Some(40));
}

#[test]
fn a_capture_starts_a_count_and_a_mans_move_does_not_stop_it() {
    assert_eq!(limit_with("international", "W:WK47,K48:BK2,42", "48x37", |_, _| true), Some(11));
    assert_eq!(limit_with("international", "W:WK47,45:BK2", "45-40", |_, _| true), Some(10));
    assert_eq!(limit_with("english", "W:WK30,K31,29:BK1,K2", "29-25", |_, _| true), Some(81));
}

#[test]
fn russian_endings_have_limits_that_mens_moves_do_not_restart() {
    // A man moves often enough that the fifteen-move rule never falls.
    let a_man_now_and_then =
        |game: &Game, step: &Move| is_by_king(game, step) != (game.actions().len() % 26 == 24);
    for (fen, plies) in [
        ("W:WKc1,Ke1,Kd2,a1:BKd8", Some(30)),
        ("W:WKc1,Ke1,a1:BKd8,Kf8", Some(60)),
        ("W:WKc1,Ke1,a1,g1:BKd8,Kf8", Some(120)),
        ("W:WKc1,Ke1,a1,g1:BKd8,Kf8,a7,h8", None),
    ] {
        assert_eq!(limit_of(game("russian", fen, ""), a_man_now_and_then), plies, "{fen}");
    }
}

#[test]
fn each_variant_draws_at_its_own_repetition() {
    for (rules, fen, cycle, rounds) in [
        ("english", "W:WK32:BK1", "32-28 1-5 28-32 5-1", Some(2)),
        ("italian", "W:WK29:BK4", "29-25 4-8 25-29 8-4", Some(3)),
        ("giveaway", "W:WK47:BK1", "47-41 1-6 41-47 6-1", Some(2)),
        ("turkish", "W:Wa2,h2:Ba7,h7", "a2-b2 a7-b7 b2-a2 b7-a7", Some(2)),
        ("frisian", "W:WK47,K48:BK1,K5", "47-36 1-7 36-47 7-1", None),
    ] {
        let drawn_after = |rounds| {
            reason(&game(rules, fen, &format!("{cycle} ").repeat(rounds)))
                == Some(Reason::Repetition)
        };
        assert_eq!((1..6).find(|&rounds| drawn_after(rounds)), rounds, "{rules}");
    }
}

#[test]
fn bare_material_draws_on_the_spot() {
    for (rules, fen, expected) in [
        ("turkish", "W:Wa2:BKh8", Some(Reason::Material)),
        ("turkish", "W:WKh1:Bh5", None),
        ("turkish", "B:WKh1:Bh5", Some(Reason::Material)),
        ("turkish", "W:Wa2,b2:BKh8", None),
        ("turkish auto-draw=no", "W:Wa2:BKh8", None),
        ("frisian", "W:WK47:BK1", Some(Reason::Material)),
        ("frisian", "W:WK46:BK23", None),
        ("frisian", "W:WK46:BK5", None),
        ("frisian", "W:WK47:B1", None),
    ] {
        assert_eq!(reason(&game(rules, fen, "")), expected, "{rules} {fen}");
    }
}

#[test]
fn each_goal_has_its_winner() {
    for (rules, fen, actions, winner, reason) in [
        ("giveaway", "W:W28:B23", "28x19", Color::Black, Reason::NoPieces),
        ("giveaway", "W:W46:B41,37", "", Color::White, Reason::Blocked),
        ("breakthrough", "W:W7:B20", "7-1", Color::White, Reason::FirstKing),
        ("portuguese", "W:W9-16:B17-24", "", Color::Black, Reason::Blocked),
    ] {
        assert_eq!(
            game(rules, fen, actions).outcome(),
            Some(Outcome { winner: Some(winner), reason }),
            "{rules} {fen}"
        );
    }
    assert_eq!(game("breakthrough", "W:W15:B9,10,30", "15x4x13").outcome(), None);
}

const FIVE_MOVES: &str = "1-18 46-41 18-9 41-28 9-13 28-6 13-19 6-44 19-28 44x22";

#[test]
fn a_count_runs_on_when_the_last_king_of_the_stronger_side_falls_or_is_huffed() {
    assert_eq!(limit_of(game("international", "B:WK28,45:BK44", "44x6"), |_, _| true), Some(10));
    let huffed = game("international capture=huff", "W:WK1,K2:BK46", "2-8 46-23 8-2 huff:1");
    assert_eq!(limit_of(huffed, |_, _| true), Some(11));
}

#[test]
fn a_waived_limit_lasts_one_action_and_is_back_after_an_undo() {
    let mut game = game("international", "W:WK1,K2:BK46", FIVE_MOVES);
    let drawn = game.clone();
    game.waive_move_limit();
    game.play_text("2-11").unwrap();
    assert_eq!(reason(&game), Some(Reason::MoveLimit));
    game.undo();
    assert_eq!(game, drawn);
}

#[test]
fn the_draw_rules_can_be_read() {
    let names = |text| {
        let names = rules(text).draw_rules().into_iter().map(DrawRule::name);
        names.collect::<Vec<_>>().join(" ")
    };
    assert_eq!(names("deluxe"), "both-blocked repetition quiet-moves");
    assert_eq!(names("deluxe auto-draw=no"), "both-blocked");
    assert_eq!(names("frisian"), "two-kings king-against-king");
    let forzosa =
        DrawRule::Ending { ending: Ending::ThreeKingsOnLongDiagonalAgainstKing, moves: 12 };
    assert!(rules("spanish").draw_rules().contains(&forzosa));
}

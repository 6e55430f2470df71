//! A win in the tables is a win in a game only if it comes in time.

use damas_engine::{Engine, Limits, Tables, Verdict};
use damas_rules::{Action, Color, Game, Move};
use fastrand::Rng;

use super::built;
use crate::game;

fn after(game: &Game, played: Move) -> Game {
    let mut game = game.clone();
    game.play(&Action::Move(played)).unwrap();
    game
}

/// Plain minimax, for a game of kings near its move limit. A capture leaves time enough.
fn white_wins(tables: &Tables, game: &Game) -> bool {
    if let Some(outcome) = game.outcome() {
        return outcome.winner == Some(Color::White);
    }
    let is_whites_turn = game.turn() == Color::White;
    if game.position().pieces().count() < game.start().pieces().count() {
        let verdict = tables.probe(game.position()).unwrap().verdict;
        return verdict == if is_whites_turn { Verdict::Win } else { Verdict::Loss };
    }
    let mut replies =
        game.moves().into_iter().map(|played| white_wins(tables, &after(game, played)));
    if is_whites_turn { replies.any(|wins| wins) } else { replies.all(|wins| wins) }
}

/// Wanders without a capture, keeping White's win in the tables.
fn wander(tables: &Tables, start: &Game, plies: usize, rng: &mut Rng) -> Option<Game> {
    (0..plies).try_fold(start.clone(), |game, _| {
        let verdict = tables.probe(game.position()).unwrap().verdict;
        let steps = game.moves().into_iter().filter(|played| !played.is_capture());
        let keeps_on = |next: &Game| {
            next.outcome().is_none()
                && !next.moves().iter().any(Move::is_capture)
                && tables.probe(next.position()).unwrap().verdict == -verdict
        };
        rng.choice(steps.map(|played| after(&game, played)).filter(keeps_on).collect::<Vec<_>>())
    })
}

#[test]
fn near_the_limit_the_verdict_is_that_of_a_full_search() {
    let start = game("english", "W:WK14,K15,K22:BK4", "");
    let (tables, mut rng) = (built(start.rules(), 4), Rng::with_seed(1));
    let mut found = [0; 2];
    for game in (0..300).filter_map(|attempt| wander(&tables, &start, 73 + attempt % 6, &mut rng)) {
        let is_won = white_wins(&tables, &game);
        let expected =
            if is_won { tables.probe(game.position()).unwrap().verdict } else { Verdict::Draw };
        assert_eq!(
            tables.probe_game(&game).map(|entry| entry.verdict),
            Some(expected),
            "{:?}",
            game.position()
        );
        found[usize::from(is_won)] += 1;
    }
    assert!(found.iter().all(|&count| count >= 3), "{found:?}");
}

#[test]
fn a_long_win_stands_where_men_move_or_fall_in_time() {
    for (rules, fen, plies) in
        [("english", "B:WK6,21:B15,K18", 81), ("international", "W:W33,46:B4,5", 39)]
    {
        let game = game(rules, fen, "");
        let entry = built(game.rules(), 4).probe_game(&game).unwrap();
        assert_eq!((entry.verdict, entry.plies), (Verdict::Win, Some(plies)), "{fen}");
    }
}

#[test]
fn a_win_is_gone_if_the_loser_can_repeat_a_third_time() {
    let round = "1-5 32-28 5-1 28-32";
    let game = game("deluxe", "W:WK1,K2:BK32", &format!("{round} 1-5 32-28 5-1"));
    let tables = built(game.rules(), 3);
    assert_eq!(tables.probe(game.position()).unwrap().verdict, Verdict::Loss);
    assert_eq!(tables.probe_game(&game).unwrap().verdict, Verdict::Draw);
}

#[test]
fn an_unanswered_offence_has_no_verdict() {
    let game = game("deluxe capture=huff", "W:W1,10:B14", "1-5");
    let tables = built(game.rules(), 3);
    assert!(tables.probe(game.position()).is_some());
    assert_eq!(tables.probe_game(&game), None);
}

/// Three kings against one, until one of the three falls at ply 26 of the 32.
const THREE_KINGS: &str = "47-38 3-9 46-23 9-22 38-24 22-17 48-31 17-39 24-38 39-17 31-42 17-22 38-15 \
    22-6 42-31 6-1 31-18 1-6 18-13 6-17 15-20 17-39 13-18 39-17 20-33 17x39";

#[test]
fn a_win_after_a_capture_is_too_late_if_the_count_ran_on() {
    let start = game("international", "W:WK46,K47,K48:BK3", THREE_KINGS);
    let tables = built(start.rules(), 3);
    let steps = |game: Game| {
        let steps = game.moves().into_iter().filter(|played| !played.is_capture());
        steps.map(move |played| after(&game, played))
    };
    let is_won_in_three = |game: &Game| {
        let entry = tables.probe(game.position()).unwrap();
        (entry.verdict, entry.plies) == (Verdict::Win, Some(3))
    };
    let mut at_ply_30 = steps(start.clone()).flat_map(steps).flat_map(steps).flat_map(steps);
    let late = at_ply_30.find(is_won_in_three).unwrap();
    assert_eq!(tables.probe_game(&late).unwrap().verdict, Verdict::Draw);

    // The second search must not believe what the first remembered.
    let (mut engine, limits) = (Engine::new(), Limits::default().depth(6));
    let mut is_won = |game: &Game| {
        engine.analyze(game, &limits).best().unwrap().score.proven() == Some(Verdict::Win)
    };
    assert!(is_won(&Game::new(*late.position())));
    assert!(!is_won(&late));
}

#[test]
fn one_turkish_piece_wins_if_it_can_take_the_other() {
    let game = game("turkish", "W:WKh1:Bh5", "");
    let entry = built(game.rules(), 2).probe(game.position()).unwrap();
    assert_eq!((entry.verdict, entry.plies), (Verdict::Win, Some(1)));
}

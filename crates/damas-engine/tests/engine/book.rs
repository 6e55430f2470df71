use std::collections::HashSet;

use damas_engine::{Engine, Level, Limits, book_action, book_moves};
use damas_rules::Game;

use crate::game;

fn follow_book(mut game: Game, seed: u64) -> Game {
    while let Some(action) = book_action(&game, seed) {
        game.play(&action).unwrap();
    }
    game
}

#[test]
fn each_book_values_every_first_move_and_leads_to_varied_level_games() {
    for rules in
        ["deluxe", "deluxe capture=huff first=black", "english", "spanish", "international"]
    {
        let start = game(rules, "start", "");
        let first = book_moves(start.position());
        assert_eq!(first.len(), start.moves().len(), "{rules}");
        assert!(first.is_sorted_by(|one, next| one.score >= next.score), "{rules}");

        let games: Vec<_> = (0..20).map(|seed| follow_book(start.clone(), seed)).collect();
        assert!(games.iter().map(Game::position).collect::<HashSet<_>>().len() >= 8, "{rules}");
        let first_moves = games.iter().map(|game| game.actions()[0].notation(game.rules()));
        assert!(first_moves.collect::<HashSet<_>>().len() >= 3, "{rules}");
        for game in &games[..4] {
            assert!(game.actions().len() >= 3, "{rules}");
            let analysis = Engine::new().analyze(game, &Limits::default().nodes(20_000));
            assert!(analysis.lines[0].score.hundredths().abs() < 30, "{:?}", game.position());
        }
    }
}

#[test]
fn other_laws_and_goals_have_no_book() {
    for rules in ["deluxe kings=flying", "italian", "giveaway", "canadian"] {
        assert_eq!(book_moves(game(rules, "start", "").position()), [], "{rules}");
    }
}

#[test]
fn the_top_levels_play_from_the_book_unless_told() {
    let (start, mut engine) = (game("english", "start", ""), Engine::new());
    let follows = |engine: &mut Engine, level| {
        let (level, limits) = (Level::new(level).unwrap(), Limits::default().depth(1));
        (0..20).all(|seed| {
            engine.choose_within(&start, level, seed, &limits) == book_action(&start, seed)
        })
    };
    assert_eq!([8, 9, 10].map(|level| follows(&mut engine, level)), [false, true, true]);
    engine.set_book(false);
    assert!(!follows(&mut engine, 10));
}

use std::collections::HashSet;

use damas_engine::{Engine, Level, Stop};
use damas_rules::{Color, Game, HouseRule, Position, Rules, Variant};

use crate::game;

/// Plays until the game ends, or for 400 actions.
fn play(engine: &mut Engine, mut game: Game, white: u8, black: u8, seed: u64) -> Game {
    while game.actions().len() < 400 {
        let level = Level::new(if game.turn() == Color::White { white } else { black }).unwrap();
        let Some(action) = engine.choose(&game, level, seed, &Stop::new()) else { break };
        game.play(&action).unwrap();
    }
    game
}

fn winner(game: &Game) -> Option<Color> {
    game.outcome()?.winner
}

#[test]
fn a_middle_level_beats_the_first_under_every_variant_and_house_rule() {
    let house_rules = HouseRule::ALL
        .iter()
        .flat_map(|rule| rule.values()[1..].iter().map(move |value| (rule.key(), value)));
    let houses =
        house_rules.map(|(key, value)| Rules::default().with_house_rule(key, value).unwrap());
    let mut engine = Engine::new();
    for rules in Variant::ALL.iter().map(|&variant| Rules::new(variant)).chain(houses) {
        let games =
            (0..3).map(|seed| play(&mut engine, Game::new(Position::start(rules)), 1, 6, seed));
        assert!(games.filter(|game| winner(game) == Some(Color::Black)).count() >= 2, "{rules:?}");
    }
}

#[test]
fn games_vary_with_the_seed_and_only_with_it() {
    let mut engine = Engine::new();
    let mut actions =
        |seed| play(&mut engine, game("deluxe", "start", ""), 5, 5, seed).actions().to_vec();
    assert_eq!((0..6).map(&mut actions).collect::<HashSet<_>>().len(), 6);
    assert_eq!(actions(1), actions(1));
}

#[test]
fn only_the_lowest_levels_overlook_a_capture_and_never_after_a_demand() {
    let mut engine = Engine::new();
    let mut oversights = |actions: &str, level| {
        let game = game("deluxe capture=huff", "start", actions);
        let choices = (0..100).map(|seed| {
            engine.choose(&game, Level::new(level).unwrap(), seed, &Stop::new()).unwrap()
        });
        choices.filter(|action| !action.as_move().unwrap().is_capture()).count()
    };
    assert!((10..45).contains(&oversights("10-14 23-19", 1)));
    assert_eq!(oversights("10-14 23-19", 5), 0);
    assert_eq!(oversights("10-14 23-19 9-13 demand", 1), 0);
}

#[test]
fn a_weak_level_finishes_a_won_ending() {
    let mut engine = Engine::new();
    for seed in 0..4 {
        let ended = play(&mut engine, game("deluxe", "W:WK1,K2,K3,K4:BK29", ""), 2, 5, seed);
        assert_eq!(winner(&ended), Some(Color::White), "seed {seed}");
    }
}

#[test]
fn a_draw_is_accepted_only_by_a_side_that_stands_no_better() {
    for fen in ["W:W1-10:B25-32", "B:W1-10:B25-32"] {
        let game = game("deluxe", fen, "");
        assert!(!Engine::new().accepts_draw(&game, Color::White));
        assert!(Engine::new().accepts_draw(&game, Color::Black));
    }
}

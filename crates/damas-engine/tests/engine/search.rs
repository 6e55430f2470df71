use damas_engine::{Analysis, Engine, Limits, Stop, Tables, Verdict};
use damas_rules::{Game, Position, Rules, Variant};

use crate::game;

fn analyze(game: &Game, depth: u32) -> Analysis {
    Engine::new().analyze(game, &Limits::default().depth(depth))
}

fn best_action(game: &Game, depth: u32) -> String {
    analyze(game, depth).lines[0].actions[0].notation(game.rules())
}

#[test]
fn finds_a_shot_and_counts_the_plies_to_the_end() {
    let game = game("international", "W:W32,37,38,43:B18,22", "");
    let line = &analyze(&game, 30).lines[0];
    assert_eq!(line.score.proven(), Some(Verdict::Win));
    let mut replay = game.clone();
    line.actions.iter().for_each(|action| replay.play(action).unwrap());
    assert_eq!(replay.outcome().unwrap().winner, Some(game.turn()));
    assert_eq!(line.score.plies_to_end(), Some(line.actions.len() as u32));
}

#[test]
fn every_variants_lines_are_legal_distinct_and_in_order() {
    for &variant in Variant::ALL {
        let game = Game::new(Position::start(Rules::new(variant)));
        let analysis = Engine::new().analyze(&game, &Limits::default().depth(7).lines(3));
        assert_eq!((analysis.depth, analysis.lines.len()), (7, 3), "{variant}");
        assert!(analysis.lines.is_sorted_by(
            |first, next| first.score >= next.score && first.actions[0] != next.actions[0]
        ));
        for line in &analysis.lines {
            let mut replay = game.clone();
            line.actions.iter().for_each(|action| replay.play(action).unwrap());
        }
    }
}

#[test]
fn a_node_limit_is_kept_and_repeats_exactly() {
    let (game, limits) = (game("spanish", "start", ""), Limits::default().nodes(50_000));
    let mut engine = Engine::new();
    let first = engine.analyze(&game, &limits);
    assert!((50_000..50_100).contains(&first.nodes), "{}", first.nodes);
    engine.clear();
    assert_eq!(engine.analyze(&game, &limits), first);
}

#[test]
fn a_search_stopped_at_once_still_has_a_move() {
    let stop = Stop::new();
    stop.stop();
    for limits in [Limits::default().stop(stop), Limits::default().nodes(0)] {
        let mut game = game("deluxe", "start", "");
        let analysis = Engine::new().analyze(&game, &limits);
        assert!(analysis.nodes < 2000);
        game.play(&analysis.lines[0].actions[0]).unwrap();
    }
}

#[test]
fn several_threads_find_the_same_win() {
    let mut engine = Engine::new();
    engine.set_threads(3);
    let analysis =
        engine.analyze(&game("english", "B:WK4:BK13,17,18", ""), &Limits::default().depth(30));
    assert_eq!(analysis.lines[0].score.plies_to_end(), Some(11));
}

#[test]
fn a_finished_game_has_no_lines() {
    assert_eq!(analyze(&game("deluxe", "W:W10:B14", "10x19"), 5), Analysis::default());
}

#[test]
fn the_losing_side_takes_a_repetition() {
    let game = game("deluxe", "W:WK4:BK29,K30,K31", "4-8 29-25 8-4 25-29 4-8 29-25");
    assert_eq!(
        (best_action(&game, 8).as_str(), analyze(&game, 8).lines[0].score.hundredths()),
        ("8-4", 0)
    );
}

#[test]
fn blocking_everybody_is_a_draw_only_in_deluxe() {
    let fen = "W:W5,10,11,12,13,14,15,16:B17,18,19,20,21,22,23,24";
    assert_eq!(analyze(&game("deluxe", fen, ""), 6).lines[0].score.hundredths(), 0);
    assert_eq!(
        analyze(&game("portuguese", fen, ""), 6).lines[0].score.proven(),
        Some(Verdict::Win)
    );
}

#[test]
fn each_goal_is_played_for() {
    assert_eq!(best_action(&game("giveaway", "W:W33:B22", ""), 6), "33-28");
    assert_eq!(
        analyze(&game("breakthrough", "W:W11,50:B35,20", ""), 6).lines[0].score.plies_to_end(),
        Some(3)
    );
}

#[test]
fn an_offence_gets_its_best_answer() {
    assert_eq!(best_action(&game("deluxe capture=huff", "W:W10:B14,32", "10-13"), 6), "huff:13");
    // 9x18 is a trap: 21x14x7 would take both of White's men.
    assert_eq!(
        best_action(&game("deluxe capture=huff", "W:W9,11:B13,21,25", "11-15"), 4),
        "demand"
    );
}

#[test]
fn a_line_goes_on_wherever_the_budget_ends() {
    let game = game("english", "start", "11-15 23-19");
    for nodes in (5_000..40_000).step_by(700) {
        let analysis = Engine::new().analyze(&game, &Limits::default().nodes(nodes));
        assert!(analysis.lines[0].actions.len() > 2, "{nodes}: {:?}", analysis.lines[0]);
    }
}

/// Any change to the search or the weights changes these. Update them only with the match result that justifies it.
#[test]
fn node_count_signature() {
    let nodes = ["english", "spanish", "international", "turkish", "canadian"]
        .map(|variant| analyze(&game(variant, "start", ""), 11).nodes);
    assert_eq!(nodes, [15159, 18913, 58617, 256204, 71879]);
}

#[test]
fn slow_kings_hunt_down_their_prey_on_a_giant_board() {
    let mut game = game("deluxe board=10", "W:WK1,K2,K3,K4,K5,K6,K7:BK45,K46,K49,K50", "");
    let (mut engine, hunter) = (Engine::new(), game.turn());
    while let Some(line) = engine.analyze(&game, &Limits::default().nodes(20_000)).best() {
        game.play(&line.actions[0]).unwrap();
    }
    assert_eq!(game.outcome().unwrap().winner, Some(hunter));
}

fn engine_with_tables(game: &Game) -> (Engine, Tables) {
    let (tables, mut engine) = (Tables::in_memory(), Engine::new());
    tables.build(game.rules(), 3, |_| {}, &Stop::new()).unwrap();
    engine.set_tables(tables.clone());
    (engine, tables)
}

#[test]
fn an_ending_in_the_tables_is_proven_and_its_line_reaches_the_end() {
    let mut game = game("deluxe", "W:WK1,K2:BK29", "");
    let line = engine_with_tables(&game).0.analyze(&game, &Limits::default()).lines.remove(0);
    assert_eq!(line.score.plies_to_end(), Some(line.actions.len() as u32));
    line.actions.iter().for_each(|action| game.play(action).unwrap());
    assert_eq!(game.outcome().unwrap().winner, Some(game.start().turn()));
}

#[test]
fn a_draw_in_the_tables_is_proven_and_held() {
    let mut game = game("deluxe", "W:WK4:BK29", "");
    let (mut engine, _) = engine_with_tables(&game);
    while let Some(line) = engine.analyze(&game, &Limits::default().depth(2)).best() {
        assert_eq!((line.score.proven(), line.score.hundredths()), (Some(Verdict::Draw), 0));
        game.play(&line.actions[0]).unwrap();
    }
    assert_eq!(game.outcome().unwrap().winner, None);
}

#[test]
fn a_table_win_that_comes_too_late_is_not_announced() {
    // Two kings catch one in the double corner, but not in the moves that are left.
    let mut game = game("deluxe", "W:WK1,K2:BK29", "");
    let (mut engine, tables) = engine_with_tables(&game);
    while game.actions().len() < 70 {
        let position = *game.position();
        let is_new = |next: &Position| {
            !next.can_capture() && game.history().all(|played| played.before != next)
        };
        let steps = game.moves().into_iter().filter(|step| is_new(&position.play(step)));
        let slowest = steps.max_by_key(|step| tables.probe(&position.play(step)).unwrap().plies);
        game.play(&slowest.unwrap().into()).unwrap();
    }
    assert_eq!(tables.probe(game.position()).unwrap().verdict, Verdict::Win);
    assert_eq!(
        engine.analyze(&game, &Limits::default()).lines[0].score.proven(),
        Some(Verdict::Draw)
    );
}

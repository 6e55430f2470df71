//! Proves every goal of the endgame course, in its own positions and in dealt ones.

use std::collections::HashSet;

use damas_coach::endgames::{Aim, LEARNER, Slip, Sparring, Standing, courses};
use damas_engine::{Tables, Verdict};
use damas_rules::{Game, Move, Position};
use damas_text::Language;

use crate::{game, tables};

fn after(game: &Game, played: Move) -> Game {
    let mut next = game.clone();
    next.play(&played.into()).unwrap();
    next
}

/// Plays the lesson as the browser does, with the learner following the hints.
fn prove(start: Position, aim: Aim, tables: &Tables) {
    let (sparring, mut game) = (Sparring { tables, aim }, Game::new(start));
    let Some(Standing::Playing { moves_left }) = sparring.standing(&game) else {
        panic!("{start:?}")
    };
    let (verdict, range) = match aim {
        Aim::Win(fewest, most) => (Verdict::Win, fewest..=most),
        Aim::Hold(moves) => (Verdict::Draw, moves..=moves),
    };
    assert!(range.contains(&moves_left), "{start:?}");
    // Against every defence, and within the variant's move limits.
    assert_eq!(tables.probe_game(&game).map(|entry| entry.verdict), Some(verdict), "{start:?}");
    while sparring.standing(&game) != Some(Standing::Reached) {
        game = after(&game, sparring.best_move(&game).unwrap());
    }
    if verdict == Verdict::Win {
        let moves = game.history().filter(|played| played.by == LEARNER).count() as u32;
        assert_eq!(
            (game.outcome().unwrap().winner, moves),
            (Some(LEARNER), moves_left),
            "{start:?}"
        );
    }
}

#[test]
fn every_goal_is_reached_in_its_moves_and_every_lesson_deals_fresh_positions() {
    for course in courses() {
        let (rules, least) =
            (course.rules().unwrap(), if course.variant == "international" { 10 } else { 15 });
        let tables = tables(&rules);
        assert!(course.lessons.len() >= least);
        for lesson in &course.lessons {
            let own = Position::from_fen(rules, &lesson.fen).unwrap();
            assert!(lesson.is_taught_by(&own, &tables).unwrap(), "{}", lesson.id);
            let dealt = (0..4).map(|seed| lesson.deal(rules, &tables, seed).unwrap());
            let starts: HashSet<_> = dealt.chain([own]).collect();
            assert!(starts.len() >= 3, "{} deals {starts:?}", lesson.id);
            starts.into_iter().for_each(|start| prove(start, lesson.aim, &tables));
            for id in [format!("lesson-{}", lesson.id), format!("endgame-idea-{}", lesson.idea)] {
                assert!(Language::Spanish.lookup(&id).is_some(), "{id}");
            }
        }
    }
}

#[test]
fn a_slip_is_told_at_the_move_that_makes_it() {
    let standing = |setting, fen, actions| {
        let game = game(setting, fen, actions);
        Sparring { tables: &tables(game.rules()), aim: Aim::Win(1, 20) }.standing(&game).unwrap()
    };
    assert!(matches!(standing("deluxe", "W:WK1,K2:BK32", "1-5"), Standing::Playing { .. }));
    assert_eq!(standing("deluxe", "W:WK4,K19:BK28", "19-23"), Standing::Slipped(Slip::Drawn));
    assert_eq!(standing("deluxe", "W:WK19:BK28", "19-23"), Standing::Slipped(Slip::Lost));
    let dawdling = "1-5 32-28 5-1 28-32 1-5 32-28 5-1";
    assert_eq!(standing("deluxe", "W:WK1,K2:BK32", dawdling), Standing::Slipped(Slip::TooLate));
}

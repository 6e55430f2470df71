use std::collections::HashSet;

use damas_coach::Balance;
use damas_coach::puzzles::{self, Difficulty, Likeness, Puzzle, Theme, read_set};
use damas_engine::{Engine, Limits};
use damas_rules::{Game, Position, Variant};

use crate::game;

fn all() -> impl Iterator<Item = &'static Puzzle> {
    Variant::ALL.iter().copied().flat_map(puzzles::of)
}

#[test]
fn every_set_is_large_and_varied() {
    use Variant::*;
    for &variant in Variant::ALL {
        let set = puzzles::of(variant);
        // The least of puzzles, of each difficulty, of themes, and of plies in the longest.
        let (least, least_of_a_level, themes, plies) = match variant {
            Deluxe | English | Spanish | Portuguese | International => (300, 12, 5, 9),
            Russian | Brazilian | Italian => (100, 12, 5, 9),
            _ => (60, 6, 3, 7),
        };
        assert!(set.len() >= least, "{variant}: {}", set.len());
        assert!(puzzles::of_the_day(set, 0).is_some(), "{variant}");
        assert!(set.is_sorted_by_key(|puzzle| puzzle.rating), "{variant}");
        assert!(set.iter().any(|puzzle| puzzle.solution.len() == 1), "{variant}");
        assert!(set.iter().any(|puzzle| puzzle.solution.len() >= plies), "{variant}");
        let has = |&theme: &Theme| set.iter().any(|puzzle| puzzle.fits(Some(theme), None));
        assert!(Theme::ALL.into_iter().filter(has).count() >= themes, "{variant}");
        for level in Difficulty::ALL {
            let count = set.iter().filter(|it| it.fits(None, Some(level))).count();
            assert!(count >= least_of_a_level, "{variant} {level:?}: {count}");
        }
    }
}

#[test]
fn every_puzzle_replays_from_a_choice_to_a_gain() {
    for puzzle in all() {
        let (id, rules) = (puzzle.id(), *puzzle.start.rules());
        let mut game = Game::new(Position::from_fen(rules, &puzzle.start.fen()).unwrap());
        let solver = game.turn();
        assert!(game.moves().len() > 1, "{id} starts with no choice");
        for text in puzzle.solution_text() {
            game.play_text(&text).unwrap();
        }
        assert_eq!(game.turn(), !solver, "{id} does not end with the solver's move");
        let has_paid = match game.outcome() {
            Some(outcome) => outcome.winner == Some(solver),
            None if puzzle.variant() == Variant::Giveaway => {
                let now = game.position();
                now.moves().iter().all(|answer| now.play(answer).moves().is_empty())
            }
            None => Balance::between(game.start(), game.position(), solver).is_plain_gain(),
        };
        assert!(has_paid, "{id} gains nothing");
        assert_eq!(puzzle.themes, Theme::all_in(&game), "{id}");
    }
}

/// Mining searched far deeper; this catches a set that has fallen out of step with the rules.
#[test]
fn the_engine_agrees_with_a_sample() {
    let mut engine = Engine::new();
    // Endings were mined with the tables.
    let is_plain = |it: &&Puzzle| it.solution.len() <= 5 && !it.themes.contains(&Theme::Ending);
    for puzzle in all().filter(is_plain).step_by(40) {
        let analysis = engine.analyze(&Game::new(puzzle.start), &Limits::default().nodes(60_000));
        let best = analysis.best().unwrap().actions[0].as_move().unwrap();
        assert!(best.is_same_move(&puzzle.solution[0]), "{}", puzzle.id());
    }
}

#[test]
fn no_two_are_alike() {
    let ids: HashSet<_> = all().map(Puzzle::id).collect();
    assert_eq!(ids.len(), all().count());
    for &variant in Variant::ALL {
        let seen: Vec<_> = puzzles::of(variant).iter().map(Likeness::of).collect();
        for (index, likeness) in seen.iter().enumerate() {
            assert!(
                !seen[..index].iter().any(|other| other.is_near(likeness)),
                "{variant} {index}"
            );
        }
    }
}

#[test]
fn likeness_sees_through_colours_and_bystanders() {
    let set = "W:W1,3,4,5,6,8,13,16:B14,15,22,24,28,29,31,32\t6-11 15x6 3x10x19x26\t900\tshot\n\
               B:W19,18,11:B30,27\t27-22 18x27 30x23x14x7\t900\tshot\n\
               W:W6,9,10,16,28:B17,18,19,23,27\t28-31\t900\tending";
    let set = read_set(Variant::Deluxe.into(), set).unwrap();
    let [first, turned, other] = [0, 1, 2].map(|index| Likeness::of(&set[index]));
    assert!(first.is_near(&turned));
    assert!(!first.is_near(&other));
}

#[test]
fn english_mirrors_deluxe() {
    let (deluxe, english) = (puzzles::of(Variant::Deluxe), puzzles::of(Variant::English));
    assert_eq!(deluxe.len(), english.len());
    for (original, image) in deluxe.iter().zip(english) {
        assert_eq!(image.start.turn(), !original.start.turn());
        assert_eq!(image.start.perft(3), original.start.perft(3));
    }
}

#[test]
fn ids_find_their_puzzles() {
    for puzzle in all().step_by(97) {
        assert_eq!(puzzles::find(&puzzle.id()), Some(puzzle));
    }
    for id in ["", "deluxe", "deluxe-", "deluxe-xyz", "thai-00000000", "chess-00000000"] {
        assert_eq!(puzzles::find(id), None);
    }
}

#[test]
fn themes_are_read_from_the_solution() {
    use Theme::*;
    let cases: [(&str, &str, &[Theme]); 4] = [
        ("W:W1,3,4,5,6,8,13,16:B14,15,22,24,28,29,31,32", "6-11 15x6 3x10x19x26", &[Shot]),
        (
            "W:WK18,K28,K31:BK10,K11,K20",
            "18-14 11x18 28-23 20x27 31x22x13x6",
            &[Shot, Sacrifice, Ending],
        ),
        ("B:W9,10,11,12,13,14,16:B17,19,20,21,23,27,32", "27-22 11-15 20x11", &[Block]),
        ("W:W25:B12", "25-29", &[Crowning, Ending]),
    ];
    for (fen, solution, themes) in cases {
        assert_eq!(Theme::all_in(&game("deluxe", fen, solution)), themes, "{fen}");
    }
}

#[test]
fn each_day_of_a_month_has_its_own_puzzle() {
    let set = puzzles::of(Variant::Deluxe);
    let daily = |day| puzzles::of_the_day(set, day).unwrap().id();
    assert_eq!((20_000..20_031).map(daily).collect::<HashSet<_>>().len(), 31);
    assert_eq!(puzzles::of_the_day(&[], 7), None);
}

#[test]
fn a_sample_depends_on_its_seed_alone() {
    let draw = |seed| puzzles::sample(puzzles::of(Variant::Spanish).iter(), 12, seed);
    assert_eq!((draw(1).len(), draw(1)), (12, draw(1)));
    assert!(draw(1).iter().filter(|puzzle| draw(2).contains(puzzle)).count() < 4);
}

#[test]
fn a_rating_moves_fast_at_first_and_stays_in_bounds() {
    assert_eq!(puzzles::next_rating(900, 0, 900, true), 980);
    assert_eq!(puzzles::next_rating(900, 50, 900, false), 884);
    assert_eq!(puzzles::next_rating(2000, 50, 400, true), 2001);
    assert_eq!(puzzles::next_rating(300, 0, 300, false), 300);
}

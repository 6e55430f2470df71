//! Each entry must follow from the entries one move later, as a `Game` plays and judges them.

use damas_engine::{Tables, Verdict};
use damas_rules::{Game, HouseRule, Position, Rules, Variant};
use fastrand::Rng;

use super::{built, random_position, rules};

fn look_ahead(tables: &Tables, position: Position) -> (Verdict, Option<u32>) {
    if let Some(outcome) = Game::new(position).outcome() {
        return match outcome.winner {
            None => (Verdict::Draw, None),
            Some(winner) if winner == position.turn() => (Verdict::Win, Some(0)),
            Some(_) => (Verdict::Loss, Some(0)),
        };
    }
    let replies: Vec<_> = position
        .moves()
        .iter()
        .map(|played| tables.probe(&position.play(played)).unwrap())
        .collect();
    let best = replies.iter().map(|reply| reply.verdict).min().unwrap();
    let lengths = replies.iter().filter(|reply| reply.verdict == best).map(|reply| reply.plies);
    let plies = if best == Verdict::Loss { lengths.min() } else { lengths.max() };
    (-best, plies.flatten().map(|plies| plies + 1))
}

/// Checks positions along short random games, which gives Frisian kings their streaks.
fn check(rules: Rules, pieces: u32, games: u32) {
    let (tables, mut rng) = (built(&rules, pieces), Rng::with_seed(pieces.into()));
    for _ in 0..games {
        let mut position = random_position(rules, pieces, &mut rng);
        for _ in 0..10 {
            let (entry, (verdict, plies)) =
                (tables.probe(&position).unwrap(), look_ahead(&tables, position));
            assert_eq!(entry.verdict, verdict, "{position:?}");
            if position.pieces().count() <= 4 {
                assert_eq!(entry.plies, plies, "{position:?}");
            }
            let Some(played) = rng.choice(Game::new(position).moves()) else { break };
            position = position.play(&played);
        }
    }
}

#[test]
fn every_variant_is_consistent() {
    for &variant in Variant::ALL {
        check(variant.into(), 3, 400);
    }
}

#[test]
fn random_house_rules_are_consistent() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..24 {
        let mut rules = Rules::new(*rng.choice(Variant::ALL).unwrap());
        for rule in HouseRule::ALL {
            let value = rng.choice(rule.values()).unwrap();
            rules = rules.with_house_rule(rule.key(), value).unwrap_or(rules);
        }
        // The tables know the game that a demand restores, not the offences.
        if !rules.allows_huff() {
            check(rules, 3, 200);
        }
    }
}

#[test]
fn four_pieces_are_consistent_where_captures_have_a_choice() {
    for text in ["italian", "russian", "deluxe capture=optional men-capture-backward=yes"] {
        check(rules(text), 4, 1000);
    }
}

#[test]
fn compressed_tables_are_consistent_with_themselves_and_the_distances() {
    check(rules("english"), 5, 10_000);
    check(rules("russian"), 5, 3000);
}

#[test]
#[ignore = "takes minutes and gigabytes"]
fn the_largest_tables_are_consistent() {
    let largest =
        [("english", 7), ("spanish", 6), ("russian", 6), ("brazilian", 6), ("international", 5)];
    for (text, pieces) in largest {
        check(rules(text), pieces, 20_000);
    }
}

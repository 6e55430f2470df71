//! The large tables' solver and files against the tables with distances, at four pieces.

use std::collections::HashMap;

use damas_rules::{HouseRule, Rules, Variant};
use fastrand::Rng;

use super::band::Muster;
use super::exits::Solved;
use super::*;
use crate::tables::crew::Crew;
use crate::{Stop, Tables};

fn compare(rules: Rules, pieces: u32, dice: &mut Rng) {
    let (atlas, tables, stop) = (Atlas::new(Key::of(&rules)), Tables::in_memory(), Stop::new());
    tables.build(&rules, pieces, |_| {}, &stop).unwrap();
    let (distances, mut planes) = (tables.reader(&rules).unwrap(), HashMap::new());
    for pair in (2..=pieces).flat_map(Slice::pairs_of) {
        let solved = Solved::new(
            pair.exits().into_iter().map(|exit| (exit, Arc::clone(&planes[&exit]))).collect(),
        );
        let crew = &mut Crew { threads: 1, stop: &stop, report: &mut |_| {} };
        for (slice, (bits, draft)) in
            pair.both_turns().zip(wavefront::solve(&atlas, pair, &solved, crew).unwrap())
        {
            let (bytes, mut large) =
                (draft.into_file(&atlas.heading(slice)), LargeTables::empty(&atlas));
            large.set(slice, Compressed::from_bytes(&bytes, &atlas, slice).ok());
            let musters = [slice.mover, slice.enemy].map(|class| Muster::new(&atlas, class));
            for _ in 0..3000 {
                let numbers = musters.each_ref().map(|muster| dice.usize(..muster.layout.count));
                let [mover, enemy] = [0, 1].map(|side| musters[side].army(numbers[side]));
                let board = mover.facing(enemy.turned(atlas.key.laws.geometry));
                if mover.is_possible()
                    && enemy.is_possible()
                    && board.occupied().count() == slice.pieces()
                {
                    let expected = distances.probe(&board).unwrap().verdict;
                    assert_eq!(bits.get(numbers[0], numbers[1]), expected, "{rules:?} {board:?}");
                    assert_eq!(
                        large.look_up(&board),
                        (!large.leave_out(&board)).then_some(expected)
                    );
                }
            }
            planes.insert(slice, Arc::new(bits));
        }
    }
}

#[test]
fn both_solvers_agree_in_every_variant_and_under_random_house_rules() {
    let mut dice = Rng::with_seed(1);
    let on_small_board = |&variant| {
        let rules = Rules::new(variant);
        rules.with_house_rule("board", "8").unwrap_or(rules)
    };
    let plain: Vec<Rules> = Variant::ALL.iter().map(on_small_board).collect();
    let mut all = plain.clone();
    for _ in 0..10 {
        let mut rules = *dice.choice(&plain).unwrap();
        for rule in HouseRule::ALL.iter().filter(|rule| rule.key() != "board") {
            let value = dice.choice(rule.values()).unwrap();
            rules = rules.with_house_rule(rule.key(), value).unwrap_or(rules);
        }
        all.push(rules);
    }
    let mut seen = Vec::new();
    for rules in all.into_iter().filter(|rules| Tables::most_pieces(rules) > 4) {
        if !seen.contains(&Key::of(&rules)) {
            seen.push(Key::of(&rules));
            compare(rules, 4, &mut dice);
        }
    }
    assert!(seen.len() > 12, "{}", seen.len());
}

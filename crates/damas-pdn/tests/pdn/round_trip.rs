use std::time::Duration;

use damas_pdn::{Glyph, NodeId, Record};
use damas_rules::{Action, Game, HouseRule, Position, Rules, Variant};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use crate::read;

/// Any variant under any house rules, and half of the time with the huff.
fn rules() -> impl Strategy<Value = Rules> {
    let settings = vec((select(HouseRule::ALL), any::<Index>()), 0..6);
    (select(Variant::ALL), settings, any::<bool>()).prop_map(|(variant, settings, has_huff)| {
        let chosen =
            settings.into_iter().map(|(rule, value)| (rule.key(), *value.get(rule.values())));
        chosen
            .chain(has_huff.then_some(("capture", "huff")))
            .fold(variant.into(), |rules: Rules, (key, value)| {
                rules.with_house_rule(key, value).unwrap_or(rules)
            })
    })
}

/// Huffs and demands are few among the legal actions, so they get a share of their own.
fn choose(game: &Game, choice: Index) -> Option<Action> {
    let mut actions = game.legal_actions();
    if game.can_demand() && choice.index(3) > 0 {
        actions.retain(|action| action.as_move().is_none());
        actions.reverse();
    }
    (!actions.is_empty()).then(|| choice.get(&actions).clone())
}

/// A route may differ only in where a king rests between two victims in a straight line.
fn is_alike(one: &Action, other: &Action) -> bool {
    match (one.as_move(), other.as_move()) {
        (Some(one), Some(other)) => one.is_same_move(other) && one.captured() == other.captured(),
        _ => one == other,
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 200,
        rng_seed: RngSeed::Fixed(3),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn house_rules_huffs_and_demands_survive(rules in rules(), choices in vec(any::<Index>(), 0..250)) {
        let mut game = Game::new(Position::start(rules));
        for choice in choices {
            let Some(action) = choose(&game, choice) else { break };
            game.play(&action).unwrap();
        }
        let written = Record::from(&game);
        let record = read(written.to_string());
        let again = record.game_at(record.end());

        prop_assert_eq!((again.start(), again.position()), (game.start(), game.position()));
        prop_assert_eq!((again.outcome(), record.result), (game.outcome(), written.result));
        prop_assert_eq!(again.actions().len(), game.actions().len());
        prop_assert!(again.actions().iter().zip(game.actions()).all(|(a, b)| is_alike(a, b)));
        prop_assert_eq!(record.remarks(), []);
    }

    #[test]
    fn variations_and_notes_survive(
        rules in rules(),
        steps in vec((any::<Index>(), any::<Index>(), 0..30_u16, "[a-zñ0-9*\"();%/-]{1,6}"), 0..60),
    ) {
        let mut record = Record::new(Position::start(rules));
        let mut nodes = vec![NodeId::ROOT];
        for (place, choice, kind, comment) in steps {
            let after = if kind % 5 == 0 { *place.get(&nodes) } else { nodes[nodes.len() - 1] };
            let Some(action) = choose(&record.game_at(after), choice) else { continue };
            let node = record.play(after, &action).unwrap();
            nodes.push(node);
            let notes = record.notes_mut(node);
            match kind {
                0..4 => notes.comment = comment,
                4..9 => notes.glyphs.push(Glyph(kind)),
                9..12 => notes.clock = Some(Duration::from_secs(u64::from(kind) * 401)),
                _ => {}
            }
        }
        let again = read(record.to_string());
        let mut pairs = vec![(NodeId::ROOT, NodeId::ROOT)];
        while let Some((one, other)) = pairs.pop() {
            prop_assert_eq!(record[one].position(), again[other].position());
            prop_assert_eq!(record[one].notes(), again[other].notes());
            prop_assert_eq!(record.children(one).count(), again.children(other).count());
            pairs.extend(record.children(one).zip(again.children(other)));
        }
    }
}

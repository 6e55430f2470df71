use damas_rules::{Color, HouseRule, Rules, RulesError, Variant};

use crate::{game, rules};

#[test]
fn deluxe_has_each_rules_first_value_and_takes_all_the_others() {
    for &rule in HouseRule::ALL {
        assert_eq!(Rules::default().house_rule(rule), Some(rule.values()[0]));
        for &value in &rule.values()[1..] {
            assert_eq!(
                Rules::default().with_house_rule(rule.key(), value).unwrap().house_rules(),
                [(rule, value)]
            );
        }
    }
}

#[test]
fn a_variants_own_values_change_nothing() {
    for &variant in Variant::ALL {
        let plain = Rules::new(variant);
        for &rule in HouseRule::ALL {
            assert!(
                plain
                    .house_rule(rule)
                    .is_none_or(|value| plain.with_house_rule(rule.key(), value) == Ok(plain))
            );
        }
    }
}

#[test]
fn senseless_rules_are_refused_with_the_reason() {
    let refusal = |variant, key, value| rules(variant).with_house_rule(key, value).unwrap_err();
    assert!(matches!(refusal("deluxe", "colour", "red"), RulesError::UnknownKey { .. }));
    assert!(matches!(
        refusal("deluxe", "board", "9"),
        RulesError::UnknownValue { rule: HouseRule::Board, .. }
    ));
    assert!(matches!(refusal("frisian", "board", "12"), RulesError::FixedBoard { .. }));
    assert!(matches!(refusal("breakthrough", "kings", "short"), RulesError::KingsNeverMove { .. }));
    assert!(matches!(
        refusal("giveaway", "capture", "huff"),
        RulesError::CaptureMustBeCompulsory { .. }
    ));
}

#[test]
fn a_fen_overrides_who_starts() {
    assert_eq!(game("deluxe first=black", "start", "").turn(), Color::Black);
    assert_eq!(game("deluxe first=black", "W:W1:B32", "").turn(), Color::White);
}

#[test]
fn an_offence_let_pass_stays_passed_after_a_demand() {
    let game = game("deluxe capture=huff", "start", "10-14 23-19 9-13 24-20 demand");
    assert_eq!((game.turn(), game.can_demand(), game.is_demanded()), (Color::Black, false, true));
    assert_eq!(game.moves().len(), 1);
}

#[test]
fn a_blocked_player_must_answer_an_offence() {
    let mut game = game("deluxe capture=huff", "B:W10:B13,14,17,19,32", "32-28");
    assert_eq!((game.outcome(), game.moves().len(), game.huffs().len()), (None, 0, 2));
    game.play_text("huff:13").unwrap();
    assert_eq!((game.outcome(), game.moves().len()), (None, 1));
}

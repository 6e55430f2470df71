use damas_rules::{HouseRule, Position, Rules, Variant};
use damas_text::Language;

use super::pieces;
use crate::protocol::{
    BoardView, RuleChoice, RuleOption, RulesOptions, RulesView, SquareView, VariantView,
};

pub fn rules(rules: &Rules) -> RulesView {
    let in_force = |rule: &HouseRule| Some((rule.key(), rules.house_rule(*rule)?));
    RulesView {
        variant: rules.variant().name(),
        house_rules: rules
            .house_rules()
            .into_iter()
            .map(|(rule, value)| (rule.key(), value))
            .collect(),
        in_force: HouseRule::ALL.iter().filter_map(in_force).collect(),
    }
}

pub fn board(rules: &Rules) -> BoardView {
    let is_a1_played_on = rules.squares().any(|square| (square.file(), square.rank()) == (0, 0));
    let squares = rules.squares().map(|square| SquareView {
        name: rules.square_name(square),
        algebraic: square.to_string(),
        file: square.file(),
        rank: square.rank(),
    });
    BoardView {
        size: rules.size(),
        a1_dark: is_a1_played_on != rules.is_on_light_squares(),
        squares: squares.collect(),
    }
}

pub fn rules_options(chosen: Rules, language: Language) -> RulesOptions {
    let option = |&rule: &HouseRule| {
        let choice = |&value: &&'static str| {
            let refusal = chosen.with_house_rule(rule.key(), value).err();
            RuleChoice { value, refusal: refusal.map(|error| language.rules_error(&error)) }
        };
        RuleOption {
            key: rule.key(),
            value: chosen.house_rule(rule),
            default: Rules::new(chosen.variant()).house_rule(rule),
            choices: rule.values().iter().map(choice).collect(),
        }
    };
    RulesOptions {
        rules: rules(&chosen),
        options: HouseRule::ALL.iter().map(option).collect(),
        board: board(&chosen),
        start_pieces: pieces(&Position::start(chosen)),
    }
}

pub fn variants() -> Vec<VariantView> {
    let describe = |&variant: &Variant| {
        let rules = Rules::new(variant);
        VariantView {
            name: variant.name(),
            size: rules.size(),
            men: Position::start(rules).pieces().count() / 2,
            first: rules.first_mover().into(),
        }
    };
    Variant::ALL.iter().map(describe).collect()
}

use damas_rules::raw::{Goal, LONGEST_KING_STREAK, Priority, Removal};
use damas_rules::{DrawRule, Ending, HouseRule, Position, Rules, Variant};
use damas_text::Language;

use super::pieces;
use crate::protocol::{
    BoardView, DrawView, RuleChoice, RuleOption, RulesOptions, RulesView, SquareView, Traits,
    VariantView,
};

pub fn rules(rules: &Rules) -> RulesView {
    let in_force = |rule: &HouseRule| Some((rule.key(), rules.house_rule(*rule)?));
    RulesView {
        variant: rules.variant().name(),
        house_rules: rules.house_settings(),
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
        traits: traits(&chosen),
    }
}

fn traits(rules: &Rules) -> Traits {
    let laws = rules.search_laws();
    Traits {
        goal: match rules.goal() {
            Goal::LastToMove | Goal::LastToMoveUnlessBothBlocked => "capture",
            Goal::FirstWithNoMove => "giveaway",
            Goal::FirstKing => "first-king",
        },
        men_capture_kings: laws.men_capture_kings,
        straight_captures: laws.straight_captures,
        removal: match laws.removal {
            Removal::AfterTheMove => "stay",
            Removal::AtOnceNoTurningBack => "lifted",
            Removal::AtOnce => "lifted-may-turn",
        },
        crowns_at_once: laws.crowns_at_once,
        king_streak: laws.limits_king_streak.then_some(LONGEST_KING_STREAK),
        priority: match laws.priority {
            Priority::Free | Priority::Most | Priority::MostThenKings => None,
            Priority::KingFirst => Some("czech"),
            Priority::Italian => Some("italian"),
            Priority::Frisian => Some("frisian"),
        },
        draws: rules.draw_rules().into_iter().map(draw).collect(),
    }
}

fn draw(rule: DrawRule) -> DrawView {
    let (count, ending) = match rule {
        DrawRule::Repetition { occurrence: count } | DrawRule::QuietMoves { moves: count } => {
            (Some(count), None)
        }
        DrawRule::Ending { ending, moves } => (Some(moves), Some(ending)),
        _ => (None, None),
    };
    let pieces = match ending {
        Some(Ending::KingsOnBothSides { fewest, most }) => Some((fewest, most)),
        _ => None,
    };
    DrawView { name: rule.name(), count, pieces, runs_on: ending.is_some_and(Ending::runs_on) }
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

//! The rules to play by: a variant, and house rules that stay when the variant changes.

use std::collections::BTreeMap;

use damas_rules::{HouseRule, Rules, RulesError, Variant};

/// The value that leaves a rule as the variant has it. A client that sends every declared value
/// back, whatever the variant, must change nothing.
pub const AS_THE_VARIANT: &str = "variant";

#[derive(Clone, PartialEq)]
pub struct RulesChoice {
    /// `None` until the command line or the client names one.
    variant: Option<Variant>,
    house_rules: BTreeMap<HouseRule, String>,
    rules: Rules,
}

impl RulesChoice {
    pub fn of(rules: Rules, is_variant_named: bool) -> Self {
        let house_rules =
            rules.house_rules().into_iter().map(|(rule, value)| (rule, value.to_owned()));
        Self {
            variant: is_variant_named.then(|| rules.variant()),
            house_rules: house_rules.collect(),
            rules,
        }
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Most clients know only the International game, and so never name a variant.
    pub fn rules_for(&self, position: &str) -> Rules {
        let fits = |rules: &Rules| position.len() == 1 + rules.squares().len();
        let is_in_doubt = self.variant.is_none() && !fits(&self.rules);
        let international = self.applied_to(Variant::International).ok();
        international.filter(|rules| is_in_doubt && fits(rules)).unwrap_or(self.rules)
    }

    pub fn value(&self, rule: HouseRule) -> &str {
        self.house_rules.get(&rule).map_or(AS_THE_VARIANT, String::as_str)
    }

    pub fn with_variant(&self, variant: Variant) -> Result<Self, RulesError> {
        Ok(Self { variant: Some(variant), rules: self.applied_to(variant)?, ..self.clone() })
    }

    pub fn with_rule(&self, rule: HouseRule, value: &str) -> Result<Self, RulesError> {
        let mut choice = self.clone();
        match value {
            AS_THE_VARIANT => choice.house_rules.remove(&rule),
            _ => choice.house_rules.insert(rule, value.trim().to_ascii_lowercase()),
        };
        choice.rules = choice.applied_to(self.rules.variant())?;
        Ok(choice)
    }

    fn applied_to(&self, variant: Variant) -> Result<Rules, RulesError> {
        let apply = |rules: Rules, (rule, value): (&HouseRule, &String)| {
            rules.with_house_rule(rule.key(), value)
        };
        self.house_rules.iter().try_fold(Rules::new(variant), apply)
    }
}

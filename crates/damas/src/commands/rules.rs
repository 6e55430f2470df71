//! `damas rules`: the variants and house rules that there are, or those in force.

use damas_rules::{HouseRule, Rules, Variant};
use damas_text::Language;

use crate::context::Context;
use crate::failure::Failure;
use crate::output;
use crate::position::RulesArguments;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    rules: RulesArguments,
}

impl Arguments {
    pub fn run(self, context: &Context) -> Result<(), Failure> {
        let lines = if self.rules.is_empty() {
            everything(context.language)
        } else {
            in_force(&self.rules.rules(context)?, context.language)
        };
        Ok(output::line(&lines.join("\n"))?)
    }
}

fn everything(language: Language) -> Vec<String> {
    let mut lines = vec![language.text("cli-variants")];
    for &variant in Variant::ALL {
        lines.push(format!("  {:<15}{}", variant.name(), headline(variant, language)));
    }
    lines.extend([String::new(), language.text("cli-house-rules")]);
    for &rule in HouseRule::ALL {
        for value in rule.values() {
            let setting = format!("{rule}={value}");
            lines.push(format!("  {setting:<26}{}", language.house_rule(rule, value)));
        }
    }
    lines
}

/// The variant in a line, then each rule in plain words.
pub fn in_force(rules: &Rules, language: Language) -> Vec<String> {
    let settings = HouseRule::ALL
        .iter()
        .filter(|&&rule| rule != HouseRule::HuffUsesTurn || rules.allows_huff())
        .filter_map(|&rule| Some(language.house_rule(rule, rules.house_rule(rule)?)));
    // House rules may contradict the summary.
    let title = if rules.house_rules().is_empty() {
        headline(rules.variant(), language)
    } else {
        language.rules_name(rules)
    };
    [title].into_iter().chain(settings.map(|setting| format!("- {setting}"))).collect()
}

fn headline(variant: Variant, language: Language) -> String {
    format!("{} · {}", language.variant_name(variant), language.variant_summary(variant))
}

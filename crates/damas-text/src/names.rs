//! The names of sides, variants and outcomes, and the reading of names that people type.

use damas_rules::{Color, HouseRule, Outcome, Reason, Rules, Variant};
use unicode_normalization::UnicodeNormalization;

use crate::Language;

/// A list longer than this ends in "and 12 more".
const LONGEST_LIST: usize = 8;

/// How alike, from 0 to 1, a known name must be to a misspelt one to be suggested.
const LIKENESS_TO_SUGGEST: f64 = 0.75;

/// The variant of this name in any language, letter case or accents: `spanish`, `Españolas`,
/// `damas espanolas`, `española`.
pub fn find_variant(name: &str) -> Option<Variant> {
    let name = plain(name);
    let name = name.strip_prefix("damas").unwrap_or(&name);
    let fits = |known: &str| {
        known.strip_prefix(name).is_some_and(|ending| ["", "s", "es"].contains(&ending))
    };
    let by_key = Variant::ALL.iter().copied().find(|variant| variant.name() == name);
    by_key
        .or_else(|| variant_names().find(|(known, _)| fits(&plain(known))).map(|(_, found)| found))
}

fn variant_names() -> impl Iterator<Item = (String, Variant)> {
    let in_language = |language: Language| {
        Variant::ALL.iter().map(move |&variant| (language.variant_name(variant), variant))
    };
    Language::ALL.into_iter().flat_map(in_language)
}

/// The letters and digits of a name, in lower case and without accents.
pub fn plain(name: &str) -> String {
    name.nfd().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

impl Language {
    pub fn side_name(self, side: Color) -> String {
        self.text(&format!("side-{}", side.name()))
    }

    pub fn variant_name(self, variant: Variant) -> String {
        self.text(&format!("variant-{}", variant.name()))
    }

    /// The variant's name, and whether house rules change it.
    pub fn rules_name(self, rules: &Rules) -> String {
        let variant = self.variant_name(rules.variant());
        if rules.house_rules().is_empty() {
            return variant;
        }
        self.format("variant-with-house-rules", &[("variant", variant.into())])
    }

    /// How a variant differs from the others, in a line.
    pub fn variant_summary(self, variant: Variant) -> String {
        self.text(&format!("variant-{}-summary", variant.name()))
    }

    /// A house rule's setting in plain words, such as "Kings: fly…".
    pub fn house_rule(self, rule: HouseRule, value: &str) -> String {
        let id = format!("house-rule-{}", rule.key());
        format!("{}: {}", self.text(&id), self.text(&format!("{id}-{value}")))
    }

    /// Who won and why, as a sentence.
    pub fn outcome(self, outcome: Outcome, rules: &Rules) -> String {
        let is_reversed = rules.variant() == Variant::Giveaway
            && matches!(outcome.reason, Reason::NoPieces | Reason::Blocked);
        let reason = if is_reversed { "giveaway" } else { outcome.reason.name() };
        let winner = outcome.winner.map_or("none", Color::name);
        self.format(&format!("outcome-{reason}"), &[("winner", winner.into())])
    }

    /// "1, 2 and 3".
    pub fn list(self, items: impl IntoIterator<Item = String>) -> String {
        self.joined("list-and", items.into_iter().collect())
    }

    /// "1, 2 or 3".
    pub fn alternatives(self, items: impl IntoIterator<Item = String>) -> String {
        self.joined("list-or", items.into_iter().collect())
    }

    fn joined(self, id: &str, items: Vec<String>) -> String {
        match items.as_slice() {
            [] | [_] => items.concat(),
            [first @ .., last] if items.len() <= LONGEST_LIST => {
                self.format(id, &[("first", first.join(", ").into()), ("last", last.into())])
            }
            _ => {
                let (first, rest) = items.split_at(LONGEST_LIST);
                let arguments = [("first", first.join(", ").into()), ("count", rest.len().into())];
                self.format("list-more", &arguments)
            }
        }
    }

    /// Says that no variant has this name, and which was probably meant.
    pub fn unknown_variant(self, name: &str) -> String {
        let name: String = name.chars().take(40).collect();
        let known = variant_names().map(|(known, _)| known.to_lowercase());
        let advice = self.suggestion(&name, known).unwrap_or_else(|| {
            self.choices(&Variant::ALL.iter().map(|variant| variant.name()).collect::<Vec<_>>())
        });
        format!("{} {advice}", self.format("refusal-unknown-variant", &[("name", name.into())]))
    }

    /// "Did you mean…?", if one of the `known` names is like the `typed` one.
    pub fn suggestion(
        self,
        typed: &str,
        known: impl IntoIterator<Item = String>,
    ) -> Option<String> {
        let typed = plain(typed);
        let scored = known.into_iter().map(|name| (strsim::jaro(&typed, &plain(&name)), name));
        let (likeness, name) = scored.max_by(|a, b| a.0.total_cmp(&b.0))?;
        (likeness >= LIKENESS_TO_SUGGEST)
            .then(|| self.format("usage-suggestion", &[("name", name.into())]))
    }

    /// "Possible values: …".
    pub(crate) fn choices(self, values: &[&str]) -> String {
        self.format("usage-choices", &[("values", values.join(", ").into())])
    }
}

//! What the fuzz targets share.

use damas_rules::{HouseRule, Rules, Variant};

/// Rules chosen by the first three bytes, and the rest as text.
pub fn rules_and_text(data: &[u8]) -> Option<(Rules, &str)> {
    let ([variant, house_rules @ ..], text) = data.split_first_chunk::<3>()?;
    let mut rules = Rules::new(pick(Variant::ALL, *variant));
    for choice in house_rules {
        let rule = pick(HouseRule::ALL, choice % 16);
        let value = pick(rule.values(), choice / 16);
        rules = rules.with_house_rule(rule.key(), value).unwrap_or(rules);
    }
    Some((rules, str::from_utf8(text).ok()?))
}

fn pick<T: Copy>(choices: &[T], byte: u8) -> T {
    choices[usize::from(byte) % choices.len()]
}

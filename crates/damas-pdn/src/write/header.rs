//! The tags.

use std::fmt::{self, Write};

use damas_rules::{Position, Rules, Variant};

use crate::date::{self, DATE_TAGS};
use crate::game_type::{GameType, is_standard, usual_first_mover};
use crate::{GameResult, Record, Step};

/// These come first, in the standard's order.
const ROSTER: [&str; 6] = ["Event", "Site", "Date", "Round", "White", "Black"];

/// The record alone speaks for these.
const DERIVED: [&str; 6] = ["Result", "GameType", "Variant", "HouseRules", "FEN", "SetUp"];

pub fn write(record: &Record, out: &mut impl Write) -> fmt::Result {
    let rules = record.rules();
    let tags = || record.tags.iter().map(|(name, value)| (identifier(name), value));
    let is_among = |names: &[&str], name: &str| names.iter().any(|n| n.eq_ignore_ascii_case(name));

    let mut originals = Vec::new();
    let mut standard = |name: &str, value: &str| {
        if value.is_empty() || !is_among(&DATE_TAGS, name) {
            return value.to_owned();
        }
        date::exact(value).unwrap_or_else(|| {
            if value.contains(char::is_alphanumeric) {
                originals.push((format!("Original{name}"), value.to_owned()));
            }
            date::approximate(value)
        })
    };

    for wanted in ROSTER {
        // A second tag of one of these names would seem to begin another game.
        let found = tags().filter(|(name, _)| name.eq_ignore_ascii_case(wanted));
        let values: Vec<&str> = found.map(|(_, value)| value).filter(|v| !v.is_empty()).collect();
        tag(out, wanted, &standard(wanted, &values.join("; ")))?;
    }
    let own_score = record.tags.get("Result").filter(|_| record.result == GameResult::Unknown);
    tag(out, "Result", own_score.unwrap_or(record.result.score(rules)))?;
    tag(out, "GameType", &GameType::tag(rules))?;
    if !is_standard(rules.variant()) {
        tag(out, "Variant", rules.variant().name())?;
    }
    tag(out, "HouseRules", &house_rules(rules))?;
    if needs_fen(record) {
        tag(out, "FEN", &record.start().fen())?;
    }
    tags()
        .filter(|(name, _)| !is_among(&ROSTER, name) && !is_among(&DERIVED, name))
        .try_for_each(|(name, value)| tag(out, &name, &standard(&name, value)))?;
    originals.iter().try_for_each(|(name, value)| tag(out, name, value))
}

fn house_rules(rules: &Rules) -> String {
    let settings = rules.house_rules().into_iter().map(|(rule, value)| format!("{rule}={value}"));
    settings.collect::<Vec<_>>().join(" ")
}

/// Whether a program that knows only the GameType would start from another position.
fn needs_fen(record: &Record) -> bool {
    let rules = record.rules();
    let first_step = record.main_line().next().map(|node| record[node].step());
    *record.start() != Position::start(*rules)
        || rules.first_mover() != usual_first_mover(rules)
        || rules.variant() == Variant::Frysk
        // With no FEN, a set-up that comes first is taken for the start.
        || first_step == Some(&Step::SetUp)
}

/// The standard omits a tag that has no value.
fn tag(out: &mut impl Write, name: &str, value: &str) -> fmt::Result {
    let value = value.trim_matches(|letter: char| letter.is_whitespace() || letter.is_control());
    if value.is_empty() {
        return Ok(());
    }
    write!(out, "[{name} \"")?;
    for letter in value.chars() {
        match letter {
            '"' | '\\' => write!(out, "\\{letter}")?,
            _ => out.write_char(if letter.is_control() { ' ' } else { letter })?,
        }
    }
    out.write_str("\"]\n")
}

/// A name as the grammar wants it: a capital, then ASCII letters, digits and underscores.
fn identifier(name: &str) -> String {
    let mut identifier = String::with_capacity(name.len());
    for letter in name.chars() {
        match letter {
            _ if letter.is_ascii_alphanumeric() => identifier.push(letter),
            _ if letter.is_ascii() => identifier.push('_'),
            _ => identifier.push_str(&format!("U{:04X}", u32::from(letter))),
        }
    }
    if !identifier.starts_with(|letter: char| letter.is_ascii_alphabetic()) {
        identifier.insert_str(0, "Tag");
    }
    identifier[..1].make_ascii_uppercase();
    identifier
}

//! What is stored of each game of an import.

use std::collections::BTreeMap;

use damas_pdn::{GameResult, ReadError, Record};
use damas_store::library::{Heading, NewGame};
use damas_text::{Language, plain};

/// Lists show no more of a tag. The PDN keeps all of it.
const LONGEST_LABEL: usize = 120;
const MOST_REMARKS: usize = 10;

/// A game with a fault is kept as far as it goes, and ends in a comment that says why.
pub fn of(number: u32, game: Result<Record, ReadError>, language: Language) -> NewGame {
    let (record, fault) = match game {
        Ok(record) => (Some(record), None),
        Err(error) => {
            let mut partial = error.partial().cloned();
            if let Some(record) = &mut partial {
                let comment = &mut record.notes_mut(record.end()).comment;
                comment.extend([" ", &language.pdn_error(&error)]);
            }
            (partial, Some(in_every_language(|language| vec![language.pdn_error(&error)])))
        }
    };
    let bare = Heading { number, fault, result: "other".to_owned(), ..Heading::default() };
    let Some(record) = record else { return NewGame { heading: bare, ..NewGame::default() } };

    let heading = heading(&record, bare);
    let plain_of = |label: &Option<String>| plain(label.as_deref().unwrap_or_default());
    NewGame {
        plain_players: format!("{} {}", plain_of(&heading.white), plain_of(&heading.black)),
        plain_event: plain_of(&heading.event),
        pdn: Some(record.to_string()),
        heading,
    }
}

fn heading(record: &Record, bare: Heading) -> Heading {
    let label = |name| {
        let says_something = |value: &&str| value.contains(char::is_alphanumeric);
        let value = record.tags.get(name).filter(says_something)?;
        Some(value.chars().take(LONGEST_LABEL).collect::<String>())
    };
    let remarks = |language: Language| {
        let first = record.remarks().iter().take(MOST_REMARKS);
        first.map(|remark| language.pdn_remark(remark)).collect()
    };
    Heading {
        white: label("White"),
        black: label("Black"),
        event: label("Event"),
        date: label("Date"),
        variant: Some(record.rules().variant().name().to_owned()),
        plies: record.plies() as u32,
        result: match record.result {
            GameResult::Win(side) => side.name().to_owned(),
            GameResult::Draw => "draw".to_owned(),
            _ => bare.result,
        },
        score: label("Result").unwrap_or_else(|| record.result.score(record.rules()).to_owned()),
        remarks: (!record.remarks().is_empty()).then(|| in_every_language(remarks)),
        ..bare
    }
}

/// The file is not kept, so what was found in it is worded now for whoever looks later.
fn in_every_language(word: impl Fn(Language) -> Vec<String>) -> String {
    let worded = Language::ALL.into_iter().map(|language| (language.code(), word(language)));
    serde_json::Value::from_iter(worded).to_string()
}

/// The sentences of a stored fault or remarks.
pub fn worded(stored: Option<&str>, language: Language) -> Vec<String> {
    let mut by_language: BTreeMap<String, Vec<String>> =
        stored.and_then(|json| serde_json::from_str(json).ok()).unwrap_or_default();
    let any_other = by_language.values().next().cloned();
    by_language.remove(language.code()).or(any_other).unwrap_or_default()
}

//! What is stored of each game of an import.

use std::collections::BTreeMap;

use damas_pdn::{ReadError, Record, Remark};
use damas_store::library::{Game, Heading};
use damas_text::Language;

/// Lists show no more of a tag. The PDN keeps all of it.
const LONGEST_LABEL: usize = 120;
const MOST_REMARKS: usize = 10;
/// A later game of an import keeps its original text only if it has a fault, or a large collection
/// would take a third more room.
const MOST_ORIGINALS: u32 = 20_000;

pub struct Entries {
    language: Language,
    word_fault: fn(Language, &ReadError) -> String,
    /// Game after game has the same remarks, which are worded once.
    last_remarks: (Vec<Remark>, Option<String>),
}

impl Entries {
    /// For the games of a file.
    pub fn new(language: Language) -> Self {
        Self { language, word_fault: Language::pdn_error, last_remarks: Default::default() }
    }

    /// For games that are read again, each from its own text.
    pub fn apart(language: Language) -> Self {
        Self { word_fault: fault_within_text, ..Self::new(language) }
    }

    /// The PDN of a game with a fault goes as far as it can, and ends in a comment that says why.
    pub fn of(&mut self, number: u32, read: &Result<Record, ReadError>, text: &str) -> Game {
        let word = self.word_fault;
        let mut game = match read {
            Ok(record) => self.of_record(record),
            Err(error) => {
                let mut game = error.partial().cloned().map_or_else(unreadable, |mut record| {
                    let comment = &mut record.notes_mut(record.end()).comment;
                    comment.extend([" ", &word(self.language, error)]);
                    self.of_record(&record)
                });
                game.heading.fault =
                    Some(in_every_language(|language| vec![word(language, error)]));
                game
            }
        };
        let text = Some(text.trim()).filter(|text| !text.is_empty());
        game.original =
            text.filter(|_| read.is_err() || number <= MOST_ORIGINALS).map(str::to_owned);
        game.heading.number = number;
        game
    }

    fn of_record(&mut self, record: &Record) -> Game {
        let remarks = &record.remarks()[..record.remarks().len().min(MOST_REMARKS)];
        if self.last_remarks.0 != remarks {
            let word =
                |language: Language| remarks.iter().map(|it| language.pdn_remark(it)).collect();
            self.last_remarks =
                (remarks.to_vec(), remarks.first().map(|_| in_every_language(word)));
        }
        let heading = Heading { remarks: self.last_remarks.1.clone(), ..heading(record) };
        Game { heading, pdn: Some(record.to_string()), original: None }
    }
}

fn unreadable() -> Game {
    Game {
        heading: Heading { result: "other".to_owned(), ..Heading::default() },
        ..Game::default()
    }
}

pub fn fault_within_text(language: Language, error: &ReadError) -> String {
    let (line, cause) = (error.line().to_string(), language.pdn_cause(error));
    language.format("library-fault-at", &[("line", line.into()), ("cause", cause.into())])
}

pub fn heading(record: &Record) -> Heading {
    let label = |name| {
        let says_something = |value: &&str| value.contains(char::is_alphanumeric);
        let value = record.tags.get(name).filter(says_something)?;
        Some(value.chars().take(LONGEST_LABEL).collect::<String>())
    };
    Heading {
        white: label("White"),
        black: label("Black"),
        event: label("Event"),
        date: label("Date"),
        variant: Some(record.rules().variant().name().to_owned()),
        plies: record.plies() as u32,
        result: record.result.name().to_owned(),
        score: label("Result").unwrap_or_else(|| record.result.score(record.rules()).to_owned()),
        ..Heading::default()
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

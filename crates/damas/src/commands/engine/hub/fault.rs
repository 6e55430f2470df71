//! What can be wrong with a client's line.

use std::ops::RangeInclusive;
use std::str::FromStr;

use damas_engine::OutOfMemory;
use damas_hub::{Message, PositionError};
use damas_rules::{Rules, RulesError};
use damas_text::Language;

use crate::commands::engine::resources::memory_refused;
use crate::output::excerpt;

pub enum Fault {
    LineTooLong { limit: usize },
    UnclosedQuote,
    MissingArgument { name: &'static str },
    BadNumber { name: String, text: String, range: RangeInclusive<String> },
    UnknownParameter { name: String },
    UnknownVariant { name: String },
    NotTrueOrFalse { name: String, text: String },
    OutOfMemory(OutOfMemory),
    BadRules(RulesError),
    BadPosition { error: PositionError, rules: Rules },
    IllegalMove { number: usize, text: String, position: String },
    NoPosition,
    NoMove,
}

impl Fault {
    pub fn message(&self, language: Language) -> Message {
        Message::new("error").with("message", self.wording(language))
    }

    fn wording(&self, language: Language) -> String {
        match self {
            Self::LineTooLong { limit } => {
                language.format("hub-line-too-long", &[("limit", limit.into())])
            }
            Self::UnclosedQuote => language.text("hub-unclosed-quote"),
            Self::MissingArgument { name } => {
                language.format("hub-missing-argument", &[("name", (*name).into())])
            }
            Self::BadNumber { name, text, range } => language.format(
                "hub-bad-number",
                &[
                    ("name", name.into()),
                    ("text", excerpt(text).into()),
                    ("least", range.start().into()),
                    ("most", range.end().into()),
                ],
            ),
            Self::UnknownParameter { name } => {
                language.format("hub-unknown-parameter", &[("name", excerpt(name).into())])
            }
            Self::UnknownVariant { name } => language.unknown_variant(&excerpt(name)),
            Self::NotTrueOrFalse { name, text } => language.format(
                "hub-not-true-or-false",
                &[("name", name.into()), ("text", excerpt(text).into())],
            ),
            Self::OutOfMemory(error) => memory_refused(*error, language),
            Self::BadRules(error) => language.rules_error(error),
            Self::BadPosition { error, rules } => language.format(
                "hub-bad-position",
                &[
                    ("variant", rules.variant().name().into()),
                    ("cause", position_error(error, rules, language).into()),
                ],
            ),
            Self::IllegalMove { number, text, position } => language.format(
                "hub-illegal-move",
                &[
                    ("number", number.into()),
                    ("move", excerpt(text).into()),
                    ("position", position.into()),
                ],
            ),
            Self::NoPosition => language.text("hub-no-position"),
            Self::NoMove => language.text("hub-no-move"),
        }
    }
}

fn position_error(error: &PositionError, rules: &Rules, language: Language) -> String {
    match error {
        PositionError::Turn => language.text("hub-position-turn"),
        PositionError::Length { expected, found } => language.format(
            "hub-position-length",
            &[("expected", expected.into()), ("found", found.into())],
        ),
        PositionError::Letter { number, letter } => language.format(
            "hub-position-letter",
            &[("square", number.into()), ("letter", letter.to_string().into())],
        ),
        PositionError::Setup(error) => language.setup_error(error, rules),
    }
}

/// Reads the value of the argument or parameter `name`.
pub fn number<N>(name: &str, text: &str, range: RangeInclusive<N>) -> Result<N, Fault>
where
    N: FromStr + PartialOrd + std::fmt::Display + Clone,
{
    crate::usage::number_in(range)(text).map_err(|bounds| Fault::BadNumber {
        name: name.to_owned(),
        text: text.to_owned(),
        range: bounds.least..=bounds.most,
    })
}

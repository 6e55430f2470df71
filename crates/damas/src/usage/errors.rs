//! Words clap's errors, which are data, from the catalogue.

use std::error::Error as _;
use std::num::ParseIntError;

use clap::Command;
use clap::error::{ContextKind, ContextValue, Error, ErrorKind};
use damas_text::Language;

use super::values::OutOfRange;
use crate::output::excerpt;

pub fn word(error: &Error, command: &Command, language: Language) -> String {
    let advice = missing_subcommand(error, command, language).or_else(|| advice(error, language));
    let sentences = [Some(fault(error, language)), advice];
    sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

fn fault(error: &Error, language: Language) -> String {
    let joined = |kind| details(error, kind).join(", ");
    let (argument, value) = (joined(ContextKind::InvalidArg), joined(ContextKind::InvalidValue));
    let other = joined(ContextKind::PriorArg);
    let id = match error.kind() {
        ErrorKind::UnknownArgument => "usage-unknown-argument",
        ErrorKind::InvalidSubcommand => "usage-unknown-command",
        ErrorKind::MissingSubcommand => "usage-missing-command",
        ErrorKind::MissingRequiredArgument => "usage-missing",
        ErrorKind::InvalidValue if value.is_empty() => "usage-missing-value",
        ErrorKind::InvalidValue | ErrorKind::ValueValidation => "usage-invalid-value",
        ErrorKind::TooManyValues => "usage-unexpected-value",
        ErrorKind::ArgumentConflict if other == argument => "usage-repeated",
        ErrorKind::ArgumentConflict => "usage-conflict",
        ErrorKind::InvalidUtf8 => "usage-not-utf8",
        _ => "usage-other",
    };
    let arguments = [
        ("argument", argument.as_str().into()),
        ("arguments", argument.as_str().into()),
        ("count", details(error, ContextKind::InvalidArg).len().into()),
        ("command", joined(ContextKind::InvalidSubcommand).into()),
        ("value", value.into()),
        ("other", other.into()),
    ];
    language.format(id, &arguments)
}

fn advice(error: &Error, language: Language) -> Option<String> {
    use ContextKind::{
        SuggestedArg, SuggestedSubcommand, SuggestedValue, ValidSubcommand, ValidValue,
    };
    if let Some(source) = error.source() {
        if let Some(OutOfRange { least, most }) = source.downcast_ref() {
            let range = [("least", least.into()), ("most", most.into())];
            return Some(language.format("usage-range", &range));
        }
        return source.is::<ParseIntError>().then(|| language.text("usage-whole-number"));
    }
    // clap lists the likeliest suggestion last.
    let suggestions = [SuggestedArg, SuggestedSubcommand, SuggestedValue];
    if let Some(name) = suggestions.into_iter().find_map(|kind| details(error, kind).pop()) {
        return Some(language.format("usage-suggestion", &[("name", name.into())]));
    }
    let choices = [details(error, ValidValue), details(error, ValidSubcommand)].concat().join(", ");
    (!choices.is_empty()).then(|| language.format("usage-choices", &[("values", choices.into())]))
}

/// For an option that belongs to a subcommand: `damas --lan` means `damas serve --lan`.
fn missing_subcommand(error: &Error, command: &Command, language: Language) -> Option<String> {
    let option = details(error, ContextKind::InvalidArg).pop()?;
    let long = option.strip_prefix("--").filter(|_| error.kind() == ErrorKind::UnknownArgument)?;
    let has_it =
        |owner: &&Command| owner.get_arguments().any(|known| known.get_long() == Some(long));
    let meant = format!("{} {option}", command.get_subcommands().find(has_it)?.get_name());
    Some(language.format("usage-suggestion", &[("name", meant.into())]))
}

fn details(error: &Error, kind: ContextKind) -> Vec<String> {
    match error.get(kind) {
        Some(ContextValue::String(text)) => vec![excerpt(text)],
        Some(ContextValue::Strings(texts)) => texts.iter().map(|text| excerpt(text)).collect(),
        _ => Vec::new(),
    }
}

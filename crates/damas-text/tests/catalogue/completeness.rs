//! No message is missing: from a language, or from the catalogue when the source names it.

use std::collections::BTreeSet;
use std::fs;
use std::path::PathBuf;

use damas_text::Language::{self, English, Spanish};
use serde_json::{Map, Value};

fn messages(language: Language) -> Map<String, Value> {
    serde_json::from_str(language.catalogue_json()).unwrap()
}

fn printed_variables(message: &Value) -> BTreeSet<&str> {
    match message {
        Value::Array(parts) => parts.iter().flat_map(printed_variables).collect(),
        Value::Object(part) => match part.get("variants").and_then(Value::as_object) {
            Some(variants) => variants.values().flat_map(printed_variables).collect(),
            None => part["var"].as_str().into_iter().collect(),
        },
        _ => BTreeSet::new(),
    }
}

fn files_under(path: PathBuf) -> Vec<PathBuf> {
    match fs::read_dir(&path) {
        Ok(entries) => entries.flat_map(|entry| files_under(entry.unwrap().path())).collect(),
        Err(_) => vec![path],
    }
}

/// The literal first arguments of calls that begin with `opening`, where they look like ids.
fn literal_ids<'a>(source: &'a str, opening: &'a str) -> impl Iterator<Item = &'a str> {
    source.match_indices(opening).filter_map(move |(at, _)| {
        let continues_a_name = source[..at].ends_with(|c: char| c.is_alphanumeric() || c == '_');
        if continues_a_name && !opening.starts_with('.') {
            return None;
        }
        let literal = source[at + opening.len()..].trim_start().strip_prefix(['"', '\''])?;
        let id = literal.split(['"', '\'']).next()?;
        let is_id = id.starts_with(|c: char| c.is_ascii_lowercase())
            && id.chars().all(|c| c.is_ascii_alphanumeric() || "-_".contains(c));
        is_id.then_some(id)
    })
}

#[test]
fn every_file_is_sound() {
    for language in Language::ALL {
        assert_eq!(language.catalogue_faults(), [""; 0]);
    }
}

#[test]
fn both_languages_have_the_same_messages() {
    let [spanish, english] =
        Language::ALL.map(|language| messages(language).keys().cloned().collect::<BTreeSet<_>>());
    let lonely: Vec<_> = spanish.symmetric_difference(&english).collect();
    assert!(lonely.is_empty(), "in one language only: {lonely:#?}");
}

#[test]
fn translations_print_the_same_variables() {
    let english = messages(English);
    for (id, message) in &messages(Spanish) {
        if let Some(translation) = english.get(id) {
            assert_eq!(printed_variables(message), printed_variables(translation), "{id}");
        }
    }
}

#[test]
fn every_id_in_the_source_is_defined() {
    let defined = messages(Spanish);
    let mut uses = 0;
    let mut undefined = Vec::new();
    for path in ["..", "../../web"].into_iter().flat_map(|folder| files_under(folder.into())) {
        let openings: &[&str] = match path.extension().and_then(|extension| extension.to_str()) {
            Some("rs") => &[".text(", ".format(", ".refuse("],
            Some("js") => &["t("],
            _ => continue,
        };
        let source = fs::read_to_string(&path).unwrap();
        for id in openings.iter().flat_map(|opening| literal_ids(&source, opening)) {
            uses += 1;
            if !defined.contains_key(id) {
                undefined.push(format!("{id} in {}", path.display()));
            }
        }
    }
    assert!(uses > 0, "the scan found no source");
    assert!(undefined.is_empty(), "not in the catalogue: {undefined:#?}");
}

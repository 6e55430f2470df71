//! Imports and their games, as JSON.

use std::iter::once;

use damas_pdn::{Node, NodeId, Record};
use damas_rules::Game;
use damas_store::library::{Found, Heading, Import};
use damas_text::Language;

use super::entry::worded;
use super::protocol::{Annotation, GameHeading, ImportView, ImportedGame};
use crate::protocol::{RouteView, Step, StepKind};
use crate::view;

/// Each step carries a whole board, so the steps that are sent have a bound.
const MOST_STEPS: usize = 5000;
const STEPS_OF_A_VARIATION: usize = 10;

pub fn import(Import { id, name, created_at, games, faults, encoding, .. }: Import) -> ImportView {
    ImportView { id, name, created_at: view::timestamp(created_at), games, faults, encoding }
}

pub fn imported_heading(Found { import, game }: &Found, language: Language) -> GameHeading {
    heading(format!("{}-{}", import.id, game.heading.number), game.heading.clone(), language)
}

pub fn heading(id: String, heading: Heading, language: Language) -> GameHeading {
    GameHeading {
        id,
        number: heading.number,
        white: heading.white,
        black: heading.black,
        event: heading.event,
        date: heading.date,
        variant: heading.variant,
        plies: heading.plies,
        result: heading.result,
        score: heading.score,
        fault: worded(heading.fault.as_deref(), language).pop(),
        remarks: worded(heading.remarks.as_deref(), language),
    }
}

pub fn game(found: Found, record: &Record, language: Language) -> ImportedGame {
    let mut heading = imported_heading(&found, language);
    if record.main_line().nth(MOST_STEPS).is_some() {
        let arguments = [("limit", MOST_STEPS.to_string().into())];
        heading.remarks.push(language.format("library-cut-short", &arguments));
    }
    let line = || record.main_line().take(MOST_STEPS);
    ImportedGame {
        heading,
        import: import(found.import),
        tags: record.tags.iter().map(|(name, value)| (name.to_owned(), value.to_owned())).collect(),
        setting: view::setting(&Game::new(*record.start())),
        steps: line().map(|node| step(record, node)).collect(),
        annotations: once(NodeId::ROOT)
            .chain(line())
            .map(|node| annotation(record, node))
            .collect(),
    }
}

fn parent(record: &Record, node: NodeId) -> &Node {
    &record[record[node].parent().unwrap_or(node)]
}

fn step(record: &Record, node: NodeId) -> Step {
    let ((kind, route), after) = (route(record, node), record[node].position());
    let by = parent(record, node).position().turn().into();
    Step { kind, by, route, fen: after.fen(), pieces: view::pieces(after) }
}

fn route(record: &Record, node: NodeId) -> (StepKind, RouteView) {
    let Some(action) = record[node].action() else {
        let notation = "FEN".to_owned();
        return (
            StepKind::Move,
            RouteView { notation, path: vec![], captured: vec![], crowns: false },
        );
    };
    view::route(record.rules(), action, parent(record, node).action())
}

fn annotation(record: &Record, node: NodeId) -> Annotation {
    let notes = record[node].notes();
    let siblings = record[node].parent().into_iter().flat_map(|parent| record.children(parent));
    Annotation {
        signs: notes.glyphs.iter().filter_map(|glyph| glyph.sign()).collect(),
        comment: without_commands(&notes.comment),
        clock_ms: notes.clock.map(|left| left.as_millis() as u64),
        variations: siblings.skip(1).map(|first| variation(record, first)).collect(),
    }
}

fn variation(record: &Record, first: NodeId) -> String {
    let mut line = once(first).chain(record.line_from(first));
    let shown = line.by_ref().take(STEPS_OF_A_VARIATION).flat_map(|node| {
        let notes = record[node].notes();
        let [before, after] =
            [&notes.introduction, &notes.comment].map(|text| without_commands(text));
        [before, route(record, node).1.notation, after]
    });
    let mut words: Vec<String> = shown.filter(|word| !word.is_empty()).collect();
    words.extend(line.next().map(|_| "…".to_owned()));
    words.join(" ")
}

/// Such as `[%eval 0.3]`, which are for programs.
fn without_commands(comment: &str) -> String {
    let mut pieces = comment.split("[%");
    let before = pieces.next();
    let after = pieces.map(|piece| piece.split_once(']').map_or(piece, |(_, after)| after));
    before.into_iter().chain(after).collect::<String>().trim().to_owned()
}

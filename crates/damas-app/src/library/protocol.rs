//! The library's JSON.

use serde::Serialize;
use ts_rs::TS;

use crate::protocol::{Setting, Step};

/// A file or a pasted text.
#[derive(Serialize, TS)]
pub struct ImportView {
    pub id: String,
    /// The file's name. Pasted text has none.
    pub name: Option<String>,
    /// In milliseconds since 1970.
    pub created_at: u64,
    pub games: u32,
    /// How many of the games could not be read to their end.
    pub faults: u32,
}

/// What a list shows of an imported game.
#[derive(Serialize, TS)]
pub struct GameHeading {
    /// Its import's id, a hyphen and its number.
    pub id: String,
    /// Its place in the file, from 1.
    pub number: u32,
    pub white: Option<String>,
    pub black: Option<String>,
    pub event: Option<String>,
    pub date: Option<String>,
    pub variant: Option<String>,
    pub plies: u32,
    #[ts(type = r#""white" | "black" | "draw" | "other""#)]
    pub result: String,
    /// As PDN writes it.
    pub score: String,
    /// Why it could not be read to its end, in the caller's language.
    pub fault: Option<String>,
    /// What had to be assumed, likewise.
    pub remarks: Vec<String>,
}

#[derive(Serialize, TS)]
pub struct GamePage {
    /// How many games match, on all pages.
    pub total: u32,
    pub games: Vec<GameHeading>,
}

/// What is written at one position of the main line.
#[derive(Serialize, TS)]
pub struct Annotation {
    /// Such as `!?`, on the step that led here.
    pub signs: String,
    pub comment: String,
    /// The mover's time left.
    pub clock_ms: Option<u64>,
    /// How each alternative to that step begins.
    pub variations: Vec<String>,
}

#[derive(Serialize, TS)]
pub struct ImportedGame {
    pub heading: GameHeading,
    pub import: ImportView,
    pub tags: Vec<(String, String)>,
    pub setting: Setting,
    /// The main line. A set-up is a move with no path.
    pub steps: Vec<Step>,
    /// One for the start, and one after each step.
    pub annotations: Vec<Annotation>,
}

/// The text of `web/library/protocol.d.ts`.
pub fn declarations() -> String {
    let types = crate::declare_types![ImportView, GameHeading, GamePage, Annotation, ImportedGame];
    format!("import type {{ Setting, Step }} from \"../protocol\";\n\n{types}")
}

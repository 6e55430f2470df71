//! Imports and their games.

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
    /// What the file's encoding was taken for, if it had to be guessed.
    pub encoding: Option<String>,
}

#[derive(Serialize, TS)]
pub struct ListedImport {
    #[serde(flatten)]
    pub import: ImportView,
    /// How many of its games were in the library already, or come earlier in it.
    pub duplicates: u32,
}

#[derive(Clone, Copy, Serialize, TS)]
pub struct ImportLimits {
    /// Of one import.
    pub bytes: u64,
    pub games: u32,
    /// Of one browser.
    pub games_in_all: u32,
    pub imports: u32,
}

/// How much has been read of an import that is under way.
#[derive(Clone, Serialize, TS)]
pub struct ImportProgress {
    pub name: Option<String>,
    pub games: u32,
    pub bytes: u64,
}

/// A game's text, to be mended.
#[derive(Serialize, TS)]
pub struct GameText {
    pub text: String,
    /// What is wrong with it, and on which of its lines.
    pub fault: Option<String>,
    pub line: Option<u64>,
}

/// What a list shows of an imported game.
#[derive(Serialize, TS)]
pub struct GameHeading {
    /// Its import's id, a hyphen and its number; or the id of a game played here.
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

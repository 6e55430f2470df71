//! The JSON of the archive's calls, and of recovery's.

use std::collections::BTreeMap;

use damas_store::keeping::Holdings;
use damas_text::Language;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::view::timestamp;

/// The tables whose counts are told to people, each by the message `keeping-count-TABLE`.
const TOLD: [&str; 8] = [
    "games",
    "analyses",
    "imports",
    "tournaments",
    "profiles",
    "finished_lessons",
    "puzzle_attempts",
    "mistakes",
];

/// What one browser has.
#[derive(Serialize, TS)]
pub struct Belongings {
    /// What `damas browsers` calls it.
    pub id: String,
    /// Its profiles' names, and those that it has played under.
    pub names: Vec<String>,
    /// How many things of each kind, by the name of their table. None is 0.
    pub counts: BTreeMap<&'static str, u32>,
    /// Those counts, in the caller's language.
    pub text: String,
    /// When its last game, analysis or import changed.
    pub changed_at: Option<u64>,
}

impl Belongings {
    pub fn of(holdings: Holdings, language: Language) -> Self {
        let (id, text) = (holdings.label().to_owned(), in_words(&holdings.counts, language));
        let Holdings { names, counts, changed_at, .. } = holdings;
        Self { id, names, counts, text, changed_at: changed_at.map(timestamp) }
    }
}

/// "3 games, 1 analysis".
pub(super) fn in_words(counts: &BTreeMap<&str, u32>, language: Language) -> String {
    let told = TOLD.iter().filter_map(|table| {
        let count = ("count", (*counts.get(table)?).into());
        Some(language.format(&format!("keeping-count-{table}").replace('_', "-"), &[count]))
    });
    told.collect::<Vec<_>>().join(", ")
}

#[derive(Serialize, TS)]
pub struct Contents {
    #[serde(flatten)]
    pub belongings: Belongings,
    /// The largest file that the caller may load.
    pub largest_mib: u64,
}

#[derive(Serialize, TS)]
pub struct LoadReport {
    /// How many things of each kind were new, by the name of their table. None is 0.
    pub added: BTreeMap<&'static str, u32>,
    /// Those counts in words, by language code, since a load may bring another language. Settings
    /// and the like go unsaid.
    pub texts: BTreeMap<&'static str, String>,
    /// Those that would have passed a limit, or were damaged already when the file was saved.
    pub left_out: u32,
}

#[derive(Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct RecoveryRequest {
    /// The link's.
    pub code: String,
    /// The `id` of the offer to take, or the empty text for none. Without it, nothing is taken.
    #[ts(optional)]
    pub take: Option<String>,
}

#[derive(Serialize, TS)]
pub struct Recovery {
    /// What there is to choose from. With none, this browser has what it should.
    pub offers: Vec<Belongings>,
    /// Whether the link was made by starting the program, and not for one browser.
    pub is_owners: bool,
}

/// The text of `web/keeping/protocol.d.ts`.
pub fn declarations() -> String {
    crate::declare_types![Belongings, Contents, LoadReport, RecoveryRequest, Recovery]
}

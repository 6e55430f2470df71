//! Variants and house rules.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{BoardView, Pieces, Side};

#[derive(Clone, Debug, Default, Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields = nullable)]
pub struct RulesRequest {
    pub variant: Option<String>,
    #[ts(type = "Record<string, string>", optional)]
    pub rules: Option<BTreeMap<String, String>>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct RulesView {
    pub variant: &'static str,
    /// The house rules that differ from the variant: what to send as `rules` to play the same game.
    #[ts(type = "Record<string, string>")]
    pub house_rules: BTreeMap<&'static str, &'static str>,
    /// Every house rule's value. One is missing where the variant has a law that no value names.
    #[ts(type = "Record<string, string>")]
    pub in_force: BTreeMap<&'static str, &'static str>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct RuleChoice {
    pub value: &'static str,
    /// Why it cannot be chosen here, in the caller's language.
    pub refusal: Option<String>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct RuleOption {
    pub key: &'static str,
    /// The value in force.
    pub value: Option<&'static str>,
    /// The variant's own value.
    pub default: Option<&'static str>,
    pub choices: Vec<RuleChoice>,
}

/// A set of rules, and the ways in which it can be changed.
#[derive(Clone, Debug, Serialize, TS)]
pub struct RulesOptions {
    pub rules: RulesView,
    pub options: Vec<RuleOption>,
    pub board: BoardView,
    pub start_pieces: Pieces,
    pub traits: Traits,
}

/// The laws in force that no house rule names.
#[derive(Clone, Debug, Serialize, TS)]
pub struct Traits {
    #[ts(type = r#""capture" | "giveaway" | "first-king""#)]
    pub goal: &'static str,
    pub men_capture_kings: bool,
    /// Whether captures also run along the ranks and files of a chequered board.
    pub straight_captures: bool,
    /// Whether jumped pieces stay until the move ends, and if not, whether a king may turn back.
    #[ts(type = r#""stay" | "lifted" | "lifted-may-turn""#)]
    pub removal: &'static str,
    /// Whether a man that touches the far row in a capture goes on as a king.
    pub crowns_at_once: bool,
    /// How many steps running one king may take while its side has men.
    pub king_streak: Option<u8>,
    /// The choice among captures, where `in_force` has no `priority`.
    #[ts(type = r#""italian" | "czech" | "frisian" | null"#)]
    pub priority: Option<&'static str>,
    pub draws: Vec<DrawView>,
}

/// A draw that needs no agreement.
#[derive(Clone, Debug, Serialize, TS)]
pub struct DrawView {
    pub name: &'static str,
    /// Moves by each side, or for `repetition` the occurrence.
    pub count: Option<u8>,
    /// The fewest and the most pieces on the board, for `kings-on-both-sides`.
    pub pieces: Option<(u32, u32)>,
    /// Whether a capture leaves the count running.
    pub runs_on: bool,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct VariantView {
    pub name: &'static str,
    pub size: u8,
    /// Men a side.
    pub men: usize,
    pub first: Side,
}

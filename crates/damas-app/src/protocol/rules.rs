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
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct VariantView {
    pub name: &'static str,
    pub size: u8,
    /// Men a side.
    pub men: usize,
    pub first: Side,
}

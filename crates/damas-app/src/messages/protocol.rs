//! The JSON of games by message. `web/messages/protocol.d.ts` is generated from these types.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::protocol::Side;

#[derive(Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields = nullable)]
pub struct NewMessageGame {
    pub variant: Option<String>,
    #[ts(type = "Record<string, string>", optional)]
    pub rules: Option<BTreeMap<String, String>>,
    pub fen: Option<String>,
    /// The caller's.
    pub side: Side,
    pub name: Option<String>,
    pub profile: Option<String>,
}

#[derive(Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields = nullable)]
pub struct Delivery {
    /// A link, its code, or a message that has the link in it.
    pub text: String,
    /// Accepts what the link says that the caller did on another device.
    pub trusted: Option<bool>,
    /// Under which a new game is listed.
    pub profile: Option<String>,
}

/// `new` and `advanced` changed something. The link of `known` tells what the game already has,
/// an `old` one less, an `own` one was written here, and an `over` one came after the ending.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Arrival {
    New,
    Advanced,
    Known,
    Old,
    Own,
    Over,
}

#[derive(Serialize, TS)]
pub struct Received {
    /// The game's, on this device.
    pub id: String,
    pub arrival: Arrival,
    /// How many of the last steps are the friend's, and new here.
    pub unseen: usize,
}

#[derive(Serialize, TS)]
pub struct LetterView {
    /// What follows the link's `#`.
    pub code: String,
    /// The game's `seq` in that link.
    pub seq: u32,
    /// The last `seq` that the friend has or was sent: null until they know of the game.
    pub sent_seq: Option<u32>,
}

#[derive(Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields = nullable)]
pub struct LetterChange {
    pub sent_seq: Option<u32>,
    /// The caller's.
    pub name: Option<String>,
}

/// The text of `web/messages/protocol.d.ts`.
pub fn declarations() -> String {
    crate::declare_types![
        Side,
        NewMessageGame,
        Delivery,
        Arrival,
        Received,
        LetterView,
        LetterChange
    ]
}

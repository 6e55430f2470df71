//! Creating, joining and playing a game.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{RouteView, Side, Sides, StepKind};

#[derive(Clone, Copy, Debug, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum SeatKind {
    Human,
    Invite,
}

#[derive(Clone, Copy, Debug, Deserialize, TS)]
#[serde(
    untagged,
    deny_unknown_fields,
    expecting = r#"expected "human", "invite" or {"level": 1 to 10}"#
)]
pub enum SeatRequest {
    Person(SeatKind),
    Computer { level: u8 },
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct TimeControl {
    pub initial_ms: u64,
    #[serde(default)]
    pub increment_ms: u64,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize, TS)]
#[serde(
    untagged,
    expecting = r#"expected {"initial_ms", "increment_ms"}, or one for "white" and "black""#
)]
pub enum ClockRequest {
    Same(TimeControl),
    Each(Sides<TimeControl>),
}

/// A text for some of the sides.
#[derive(Clone, Debug, Default, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub struct BySeat {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub white: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub black: Option<String>,
}

#[derive(Clone, Debug, Default, Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields = nullable)]
pub struct NewGame {
    pub variant: Option<String>,
    #[ts(type = "Record<string, string>", optional)]
    pub rules: Option<BTreeMap<String, String>>,
    pub fen: Option<String>,
    pub white: Option<SeatRequest>,
    pub black: Option<SeatRequest>,
    pub clock: Option<ClockRequest>,
    /// Outside link games, begins with a `pause`, so that the clock waits for the first move.
    pub paused: Option<bool>,
    pub names: Option<BySeat>,
    /// The tournament or class that the game belongs to.
    pub event: Option<String>,
    /// The local profile under which this browser lists the game.
    pub profile: Option<String>,
}

/// The secrets that the caller holds in a game.
#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct Seats {
    pub id: String,
    /// Tokens.
    pub seats: BySeat,
    /// The codes of the open invitations, for the game's creator.
    pub invites: BySeat,
}

#[derive(Clone, Debug, Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields = nullable)]
pub struct JoinRequest {
    pub invite: String,
    pub name: Option<String>,
    pub profile: Option<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct Joined {
    pub side: Side,
    pub token: String,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct ActionRequest {
    pub seq: u64,
    pub action: String,
    /// Lets the action apply at a later `seq`, if it is no repeat and is still meant there.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub patient: Option<bool>,
}

/// The action that the computer would play at `seq`, shaped like a `Step`, and why.
#[derive(Clone, Debug, Serialize, TS)]
pub struct Hint {
    pub seq: u32,
    pub kind: StepKind,
    #[serde(flatten)]
    pub route: RouteView,
    /// A sentence that names no square.
    pub reason: String,
    /// The opponent's capture, if the reason is that they threaten it.
    pub threat: Option<RouteView>,
    /// The action, and as much of what follows as the reason tells of.
    pub line: Vec<String>,
}

//! A television's short code.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Clone, Debug, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct TelevisionRequest {
    /// The id of the game to show.
    pub game: String,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct TelevisionCode {
    pub code: String,
    /// Milliseconds since 1970.
    pub expires_at: u64,
}

/// What a television is to show.
#[derive(Clone, Debug, Serialize, TS)]
pub struct Programme {
    /// The secret by which it asks again.
    pub channel: String,
    /// Null if the game was erased.
    pub game: Option<String>,
}

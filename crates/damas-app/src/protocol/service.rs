//! Errors, and what the server says of itself.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Clone, Debug, Serialize, TS)]
pub struct ErrorDetail {
    /// Stable, for programs.
    pub code: &'static str,
    /// In the caller's language, for people.
    pub message: String,
    /// The squares to light up.
    pub squares: Vec<String>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct ErrorBody {
    pub error: ErrorDetail,
}

#[derive(Clone, Debug, Default, Serialize, TS)]
pub struct ServerInfo {
    pub version: &'static str,
    /// The language that `--lang` asked for, if it did.
    pub language: Option<&'static str>,
    /// Where other devices reach this server, with no final slash. Null while only its own
    /// computer can.
    pub share_url: Option<String>,
    /// Whether that address is on the internet, and not only on the home network.
    pub hosted: bool,
    /// Whether the caller may let the home network in.
    pub can_open_lan: bool,
}

#[derive(Clone, Debug, Deserialize, TS)]
pub struct QrRequest {
    pub text: String,
}

/// Draw `path` in black on white, in an SVG with `viewBox="0 0 size size"`. It has its margin.
#[derive(Clone, Debug, Serialize, TS)]
pub struct QrCode {
    pub size: usize,
    pub path: String,
}

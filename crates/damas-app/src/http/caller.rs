//! Who a request is from.

use std::sync::Arc;

use axum::extract::FromRequestParts;
use axum::http::header::{ACCEPT_LANGUAGE, AUTHORIZATION};
use axum::http::request::Parts;
use axum::http::{HeaderMap, HeaderName};
use damas_text::Language;

use super::ApiError;
use crate::client::Client;

/// The host puts one in each request's extensions.
#[derive(Clone)]
pub struct Caller {
    /// The secret under which this browser's things are kept.
    pub browser: String,
    /// The bearer token: empty if there is none.
    pub token: String,
    pub language: Language,
    /// Minutes that its clock is ahead of UTC, if it says.
    pub utc_offset: Option<i16>,
    pub client: Arc<dyn Client>,
    /// Whether it is on the machine that the application runs on.
    pub is_own_computer: bool,
}

impl Caller {
    /// `usual` is for a caller that asks for no language that the program speaks.
    pub fn new(
        browser: String,
        client: Arc<dyn Client>,
        headers: &HeaderMap,
        usual: Language,
    ) -> Self {
        let asked = header_items(headers, ACCEPT_LANGUAGE, ',').find_map(Language::from_tag);
        Self {
            browser,
            token: bearer_token(headers).unwrap_or_default().to_owned(),
            language: asked.unwrap_or(usual),
            utc_offset: utc_offset(headers),
            client,
            is_own_computer: false,
        }
    }
}

impl<S: Sync> FromRequestParts<S> for Caller {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, ApiError> {
        parts.extensions.get().cloned().ok_or_else(|| ApiError::busy("the host named no caller"))
    }
}

/// The items of a header that is a list. Another site on this host may have set a cookie that is
/// not text, which must not hide ours.
pub fn header_items(
    headers: &HeaderMap,
    name: HeaderName,
    separator: char,
) -> impl Iterator<Item = &str> {
    let lines = headers.get_all(name).into_iter();
    let items = lines
        .flat_map(move |line| line.as_bytes().split(move |&byte| char::from(byte) == separator));
    items.filter_map(|item| str::from_utf8(item).ok()).map(str::trim)
}

fn utc_offset(headers: &HeaderMap) -> Option<i16> {
    const A_DAY: i16 = 24 * 60;
    let minutes = headers.get("damas-utc-offset")?.to_str().ok()?.parse().ok()?;
    (-A_DAY..A_DAY).contains(&minutes).then_some(minutes)
}

fn bearer_token(headers: &HeaderMap) -> Option<&str> {
    let (scheme, token) = headers.get(AUTHORIZATION)?.to_str().ok()?.split_once(' ')?;
    scheme.eq_ignore_ascii_case("bearer").then(|| token.trim())
}

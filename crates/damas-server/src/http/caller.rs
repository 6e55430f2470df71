//! Who a request is from.

use std::net::IpAddr;
use std::sync::Arc;

use axum::extract::FromRequestParts;
use axum::http::header::{ACCEPT_LANGUAGE, AUTHORIZATION, COOKIE};
use axum::http::request::Parts;
use axum::http::{HeaderMap, HeaderName};
use damas_text::Language;

use super::ApiError;
use crate::app::App;
use crate::quota::Client;

const COOKIE_PREFIX: &str = "damas=";
/// The most that browsers allow. Each page load renews it.
const COOKIE_SECONDS: u32 = 400 * 24 * 60 * 60;
const FORWARDED_FOR: HeaderName = HeaderName::from_static("x-forwarded-for");

#[derive(Clone)]
pub struct Caller {
    /// The id in the browser's cookie, or a fresh one.
    pub browser: String,
    pub has_cookie: bool,
    /// The bearer token: empty if there is none.
    pub token: String,
    pub language: Language,
    /// The quotas of the caller's address.
    pub client: Arc<Client>,
    pub address: IpAddr,
    pub is_own_computer: bool,
}

impl Caller {
    pub(super) fn identify(app: &App, peer: IpAddr, headers: &HeaderMap) -> Self {
        let is_hosted = app.config.public_url.is_some();
        // The proxy appends the address that it saw; anything before it is the client's own claim.
        let forwarded =
            items(headers, FORWARDED_FOR, ',').last().and_then(|last| last.parse().ok());
        let address = forwarded.filter(|_| is_hosted && could_be_a_proxy(peer)).unwrap_or(peer);
        let is_own_computer =
            peer.is_loopback() && !is_hosted && !headers.contains_key(FORWARDED_FOR);

        let cookies =
            items(headers, COOKIE, ';').filter_map(|pair| pair.strip_prefix(COOKIE_PREFIX));
        let cookie = cookies.filter(|id| damas_store::is_secret(id)).last();
        Self {
            browser: cookie.map_or_else(damas_store::secret, str::to_owned),
            has_cookie: cookie.is_some(),
            token: bearer_token(headers).unwrap_or_default().to_owned(),
            language: items(headers, ACCEPT_LANGUAGE, ',')
                .find_map(Language::from_tag)
                .unwrap_or(app.config.language),
            client: app.clients.at(address, is_own_computer),
            address,
            is_own_computer,
        }
    }

    pub(super) fn cookie(&self, is_https: bool) -> String {
        let (browser, secure) = (&self.browser, if is_https { "; Secure" } else { "" });
        format!(
            "{COOKIE_PREFIX}{browser}; Path=/; Max-Age={COOKIE_SECONDS}; HttpOnly; SameSite=Lax{secure}"
        )
    }
}

impl<S: Sync> FromRequestParts<S> for Caller {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, ApiError> {
        parts.extensions.get().cloned().ok_or_else(|| ApiError::busy("a route is outside the gate"))
    }
}

/// The items of a header that is a list. Another site on this host may have set a cookie that is
/// not text, which must not hide ours.
fn items(headers: &HeaderMap, name: HeaderName, separator: char) -> impl Iterator<Item = &str> {
    let lines = headers.get_all(name).into_iter();
    let items = lines
        .flat_map(move |line| line.as_bytes().split(move |&byte| char::from(byte) == separator));
    items.filter_map(|item| str::from_utf8(item).ok()).map(str::trim)
}

fn bearer_token(headers: &HeaderMap) -> Option<&str> {
    let (scheme, token) = headers.get(AUTHORIZATION)?.to_str().ok()?.split_once(' ')?;
    scheme.eq_ignore_ascii_case("bearer").then(|| token.trim())
}

fn could_be_a_proxy(peer: IpAddr) -> bool {
    peer.is_loopback() || matches!(peer, IpAddr::V4(address) if address.is_private())
}

//! Who a request is from.

use std::net::IpAddr;

use axum::http::header::COOKIE;
use axum::http::{HeaderMap, HeaderName};
use damas_app::http::{Caller, header_items as items};

use crate::site::Site;

const COOKIE_PREFIX: &str = "damas=";
/// The most that browsers allow. Each page load renews it.
const COOKIE_SECONDS: u32 = 400 * 24 * 60 * 60;
const FORWARDED_FOR: HeaderName = HeaderName::from_static("x-forwarded-for");

/// On a response: the browser whose cookie the visitor is to have from now on.
#[derive(Clone)]
pub struct Becomes(pub String);

pub struct Visitor {
    /// Its browser is the id in the cookie, or a fresh one.
    pub caller: Caller,
    pub has_cookie: bool,
    pub address: IpAddr,
}

impl Visitor {
    pub fn identify(site: &Site, peer: IpAddr, headers: &HeaderMap) -> Self {
        let config = &site.reach.config;
        let is_hosted = config.public_url.is_some();
        // The proxy appends the address that it saw; anything before it is the client's own claim.
        let forwarded =
            items(headers, FORWARDED_FOR, ',').last().and_then(|last| last.parse().ok());
        let address = forwarded.filter(|_| is_hosted && could_be_a_proxy(peer)).unwrap_or(peer);
        let is_own_computer =
            peer.is_loopback() && !is_hosted && !headers.contains_key(FORWARDED_FOR);

        let cookies =
            items(headers, COOKIE, ';').filter_map(|pair| pair.strip_prefix(COOKIE_PREFIX));
        let cookie = cookies.filter(|id| damas_store::is_secret(id)).last();
        let browser = cookie.map_or_else(damas_store::secret, str::to_owned);
        let client = if is_own_computer && config.limits.spares_own_computer {
            site.app.owner.clone()
        } else {
            site.clients.at(address)
        };
        let caller = Caller::new(browser, client, headers, config.language);
        Self { caller: Caller { is_own_computer, ..caller }, has_cookie: cookie.is_some(), address }
    }
}

pub fn cookie(browser: &str, is_https: bool) -> String {
    let secure = if is_https { "; Secure" } else { "" };
    format!(
        "{COOKIE_PREFIX}{browser}; Path=/; Max-Age={COOKIE_SECONDS}; HttpOnly; SameSite=Lax{secure}"
    )
}

fn could_be_a_proxy(peer: IpAddr) -> bool {
    peer.is_loopback() || matches!(peer, IpAddr::V4(address) if address.is_private())
}

//! Keeping other sites' pages out. `Origin` gives away a page that calls this server by its true
//! name, and `Host` one that has pointed its own name at this address (DNS rebinding).

use std::net::IpAddr;

use axum::http::header::{HOST, ORIGIN};
use axum::http::uri::Authority;
use axum::http::{HeaderMap, StatusCode};
use damas_app::http::{ApiError, ApiResult};

use crate::reach::Reach;

/// Nobody on the internet can register a name under these.
const PRIVATE_SUFFIXES: [&str; 6] = [".local", ".lan", ".home", ".home.arpa", ".internal", ".test"];

/// Whether the request may come in.
pub fn check(reach: &Reach, headers: &HeaderMap) -> ApiResult<()> {
    let authority = headers.get(HOST).and_then(|host| Authority::try_from(host.as_bytes()).ok());
    let authority = authority
        .filter(|authority| !authority.as_str().contains('@'))
        .filter(|authority| is_own_name(reach, &authority.host().to_ascii_lowercase()))
        .ok_or_else(|| ApiError::new(StatusCode::FORBIDDEN, "foreign-host"))?;
    match headers.get(ORIGIN).map(|origin| origin.to_str().unwrap_or_default()) {
        Some(origin) if !is_own_origin(reach, origin, &authority) => {
            Err(ApiError::new(StatusCode::FORBIDDEN, "foreign-origin"))
        }
        _ => Ok(()),
    }
}

fn is_own_name(reach: &Reach, name: &str) -> bool {
    let config = &reach.config;
    let is_open = config.lan || reach.home.lock().opening.is_some();
    let is_private =
        !name.contains('.') || PRIVATE_SUFFIXES.iter().any(|suffix| name.ends_with(suffix));
    let is_local = match name.trim_matches(['[', ']']).parse::<IpAddr>() {
        Ok(address) => address.is_loopback() || is_open,
        Err(_) => name == "localhost" || name.ends_with(".localhost") || (is_open && is_private),
    };
    is_local
        || config.public_url.as_ref().is_some_and(|url| url.host == name)
        || config.allowed_hosts.iter().any(|allowed| allowed.eq_ignore_ascii_case(name))
}

fn is_own_origin(reach: &Reach, origin: &str, authority: &Authority) -> bool {
    origin.split_once("://").is_some_and(|(_, named)| authority == named)
        || reach.config.public_url.as_ref().is_some_and(|url| url.origin == origin)
}

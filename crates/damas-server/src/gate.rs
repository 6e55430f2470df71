//! What happens to every request before its handler, and to every response after.

use std::net::SocketAddr;
use std::sync::atomic::Ordering;
use std::time::Instant;

use axum::extract::{ConnectInfo, Request, State};
use axum::http::{HeaderMap, HeaderValue, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use damas_app::http::put_into_words;

use crate::site::Site;
use crate::visitor::{Becomes, Visitor, cookie};
use crate::{assets, hosts};

const CONTENT_POLICY: &str = "default-src 'self'; img-src 'self' data: blob:; object-src 'none'; \
                              base-uri 'none'; form-action 'self'; frame-ancestors 'none'";

pub async fn guard(
    State(site): State<Site>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    mut request: Request,
    next: Next,
) -> Response {
    let started = Instant::now();
    let visitor = Visitor::identify(&site, peer.ip(), request.headers());
    let caller = &visitor.caller;
    let (method, uri) = (request.method().clone(), request.uri().clone());
    let is_page = method.is_safe() && assets::is_page(uri.path());

    let admission = hosts::check(&site.reach, request.headers());
    let response = match admission.clone().and_then(|()| caller.client.begin_request()) {
        Ok(_under_way) => {
            request.extensions_mut().insert(caller.clone());
            next.run(request).await
        }
        Err(refusal) => refusal.into_response(),
    };
    let mut response = put_into_words(response, caller.language);
    if response.status() == StatusCode::INTERNAL_SERVER_ERROR {
        site.health.suspect();
    }
    if !caller.is_own_computer {
        site.reach.has_guests.store(true, Ordering::Relaxed);
    }

    let other = response.extensions_mut().remove().map(|Becomes(browser)| browser);
    let headers = response.headers_mut();
    protect(headers);
    // Not for a first GET of anything else: those come several at once, and each would get its own.
    let is_cookie_due = is_page || other.is_some() || !(method.is_safe() || visitor.has_cookie);
    if admission.is_ok() && is_cookie_due {
        let is_https = site.reach.config.public_url.as_ref().is_some_and(|url| url.is_https());
        let cookie = cookie(other.as_ref().unwrap_or(&caller.browser), is_https);
        headers.extend(cookie.parse().map(|cookie| (header::SET_COOKIE, cookie)));
    }
    tracing::debug!(
        %method,
        path = uri.path(),
        status = response.status().as_u16(),
        client = %visitor.address,
        micros = started.elapsed().as_micros() as u64,
        "request"
    );
    response
}

fn protect(headers: &mut HeaderMap) {
    headers.insert(header::CONTENT_SECURITY_POLICY, HeaderValue::from_static(CONTENT_POLICY));
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    headers.insert(header::REFERRER_POLICY, HeaderValue::from_static("same-origin"));
    headers.entry(header::CACHE_CONTROL).or_insert(HeaderValue::from_static("no-store"));
}

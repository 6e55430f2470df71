//! What happens to every request before its handler, and to every response after.

use std::net::SocketAddr;
use std::time::Instant;

use axum::extract::{ConnectInfo, Request, State};
use axum::http::uri::Authority;
use axum::http::{HeaderMap, HeaderValue, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

use super::{ApiError, Caller, assets, error, hosts};
use crate::app::App;

pub async fn guard(
    State(app): State<App>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    mut request: Request,
    next: Next,
) -> Response {
    let started = Instant::now();
    let caller = Caller::identify(&app, peer.ip(), request.headers());
    let (method, uri) = (request.method().clone(), request.uri().clone());
    let is_page = method.is_safe() && assets::is_page(uri.path());

    let authority = hosts::check(&app, request.headers());
    let response = match authority.clone().and_then(|_| caller.client.begin_request()) {
        Ok(_under_way) => {
            request.extensions_mut().insert(caller.clone());
            next.run(request).await
        }
        Err(refusal) => refusal.into_response(),
    };
    let mut response = error::put_into_words(response, caller.language);

    let headers = response.headers_mut();
    protect(headers, authority.as_ref().ok());
    // Not for a first GET of anything else: those come several at once, and each would get its own.
    if authority.is_ok() && (is_page || !(method.is_safe() || caller.has_cookie)) {
        let is_https = app.config.public_url.as_ref().is_some_and(|url| url.is_https());
        headers.extend(caller.cookie(is_https).parse().map(|cookie| (header::SET_COOKIE, cookie)));
    }
    tracing::debug!(
        %method,
        path = uri.path(),
        status = response.status().as_u16(),
        client = %caller.address,
        micros = started.elapsed().as_micros() as u64,
        "request"
    );
    response
}

/// Finishes a request even if its caller leaves, so that what is stored is also announced.
pub async fn run_to_the_end(State(app): State<App>, request: Request, next: Next) -> Response {
    let finished = app.tasks.spawn(next.run(request)).await;
    finished.unwrap_or_else(|panic| ApiError::busy(panic).into_response())
}

fn protect(headers: &mut HeaderMap, authority: Option<&Authority>) {
    // Before Safari 15.4, 'self' does not cover WebSockets.
    let sockets = authority.map(|name| format!(" ws://{name} wss://{name}")).unwrap_or_default();
    let policy = format!(
        "default-src 'self'; img-src 'self' data: blob:; object-src 'none'; base-uri 'none'; \
         form-action 'self'; frame-ancestors 'none'; connect-src 'self'{sockets}"
    );
    headers.extend(policy.parse().map(|policy| (header::CONTENT_SECURITY_POLICY, policy)));
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    headers.insert(header::REFERRER_POLICY, HeaderValue::from_static("same-origin"));
    headers.entry(header::CACHE_CONTROL).or_insert(HeaderValue::from_static("no-store"));
}

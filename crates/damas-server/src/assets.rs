//! The browser client's files, embedded in the binary.

use axum::http::{HeaderMap, Method, StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};
use damas_app::http::{ApiError, ApiResult};
use damas_web::Files;

/// Whether a path is one of the client's screens, which it tells apart by itself.
pub fn is_page(path: &str) -> bool {
    !(path.contains('.') || path == "/health" || path == "/api" || path.starts_with("/api/"))
}

pub async fn serve(method: Method, uri: Uri, headers: HeaderMap) -> ApiResult<Response> {
    let name = if is_page(uri.path()) { "index.html" } else { uri.path().trim_start_matches('/') };
    let is_plain = !name.contains("..") && matches!(method, Method::GET | Method::HEAD);
    let file = is_plain.then(|| Files::get(name)).flatten().ok_or_else(ApiError::not_found)?;

    let hash = file
        .metadata
        .sha256_hash()
        .into_iter()
        .fold(0, |hash: u64, byte| hash << 8 | u64::from(byte));
    // Weak, since the same file may go out compressed or not.
    let tag = format!("W/\"{hash:x}\"");
    let is_cached = headers.get(header::IF_NONE_MATCH).is_some_and(|cached| *cached == tag);
    let caching = [(header::ETAG, tag), (header::CACHE_CONTROL, "private, no-cache".to_owned())];
    if is_cached {
        return Ok((StatusCode::NOT_MODIFIED, caching).into_response());
    }
    let kind = file.metadata.mimetype();
    let charset = if kind.starts_with("text/") { "; charset=utf-8" } else { "" };
    Ok((caching, [(header::CONTENT_TYPE, format!("{kind}{charset}"))], file.data).into_response())
}

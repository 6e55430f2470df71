//! Reading requests within limits.

use std::time::Duration;

use axum::body::Bytes;
use axum::extract::{FromRequest, FromRequestParts, Request};
use axum::http::StatusCode;
use axum::http::request::Parts;
use serde::de::DeserializeOwned;

use super::{ApiError, ApiResult};
use crate::app::App;

const LARGEST_JSON: usize = 256 * 1024;
/// With a second more for each 16 KiB that the body is allowed.
const BODY_TIMEOUT: Duration = Duration::from_secs(15);
/// Errors quote the input, which may be long.
const LONGEST_QUOTE: usize = 300;

/// A request's whole body, if it comes in good time and has `limit` bytes at most.
async fn read_body(app: &App, request: Request, limit: usize) -> ApiResult<Bytes> {
    let patience = BODY_TIMEOUT + Duration::from_secs((limit / (16 * 1024)) as u64);
    let body = tokio::select! {
        biased;
        body = axum::body::to_bytes(request.into_body(), limit) => body,
        () = app.sleep(patience) => {
            return Err(ApiError::new(StatusCode::REQUEST_TIMEOUT, "too-slow"));
        }
    };
    // A body that broke off fails here too, but then nobody is left to read the answer.
    body.map_err(|_| ApiError::too_large("http-too-large", limit >> 10))
}

/// A JSON object of at most `LIMIT` bytes, whatever its `Content-Type`. No body at all is `{}`.
pub struct Body<T, const LIMIT: usize = LARGEST_JSON>(pub T);

impl<T: DeserializeOwned, const LIMIT: usize> FromRequest<App> for Body<T, LIMIT> {
    type Rejection = ApiError;

    async fn from_request(request: Request, app: &App) -> ApiResult<Self> {
        let bytes = read_body(app, request, LIMIT).await?;
        let text = if bytes.trim_ascii().is_empty() { b"{}" } else { bytes.trim_ascii_start() };
        // Serde would read an array's items as the fields, in order.
        if !text.starts_with(b"{") {
            return Err(not_json("expected {"));
        }
        let mut json = serde_json::Deserializer::from_slice(text);
        let value = serde_path_to_error::deserialize(&mut json).map_err(|error| {
            if error.inner().is_data() { misshapen(error) } else { not_json(error.inner()) }
        })?;
        json.end().map(|()| Self(value)).map_err(not_json)
    }
}

/// A URL's query.
pub struct Query<T>(pub T);

impl<S: Sync, T: DeserializeOwned> FromRequestParts<S> for Query<T> {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> ApiResult<Self> {
        axum::extract::Query::try_from_uri(&parts.uri).map(|query| Self(query.0)).map_err(misshapen)
    }
}

fn not_json(cause: impl ToString) -> ApiError {
    ApiError::new(StatusCode::BAD_REQUEST, "bad-request").saying("http-not-json", quoted(cause))
}

fn misshapen(cause: impl ToString) -> ApiError {
    ApiError::bad_field("http-bad-field", quoted(cause))
}

fn quoted(cause: impl ToString) -> [(&'static str, String); 1] {
    [("cause", cause.to_string().chars().take(LONGEST_QUOTE).collect())]
}

//! Receiving an archive. It is read twice, so it is held whole in memory.

use std::sync::Arc;
use std::time::Duration;

use axum::body::Bytes;
use axum::extract::Request;
use axum::http::{StatusCode, header};
use futures_util::StreamExt;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use web_time::Instant;

use super::file::{not_an_archive, too_large};
use crate::app::App;
use crate::http::{ApiError, ApiResult, Caller};

const GZIP_MARK: [u8; 2] = [0x1f, 0x8b];
/// For all visitors' archives together, not counting the first of each.
const SHARED_MIB: usize = 1024;
const UNCOUNTED_MIB: usize = 4;
/// With a second more for each so many bytes that have come.
const PATIENCE: Duration = Duration::from_secs(30);
const SLOWEST_BYTES: usize = 16 << 10;

struct Memory(Arc<Semaphore>);

impl Default for Memory {
    fn default() -> Self {
        Self(Arc::new(Semaphore::new(SHARED_MIB)))
    }
}

pub struct Upload {
    pub bytes: Bytes,
    _mebibytes: Vec<OwnedSemaphorePermit>,
}

pub async fn receive(
    app: &App,
    caller: &Caller,
    request: Request,
    limit: u64,
) -> ApiResult<Upload> {
    let length = request.headers().get(header::CONTENT_LENGTH).and_then(|it| it.to_str().ok());
    if length.and_then(|length| length.parse().ok()).is_some_and(|length: u64| length > limit) {
        return Err(too_large(limit));
    }
    let (began, memory) = (Instant::now(), app.state::<Memory>());
    let mut chunks = request.into_body().into_data_stream();
    let (mut bytes, mut mebibytes, mut received) = (Vec::new(), Vec::new(), 0);
    loop {
        let earned = PATIENCE + Duration::from_secs(received / SLOWEST_BYTES as u64);
        let chunk = tokio::select! {
            biased;
            chunk = chunks.next() => chunk,
            () = app.sleep(earned.saturating_sub(began.elapsed()).min(2 * PATIENCE)) => {
                return Err(ApiError::new(StatusCode::REQUEST_TIMEOUT, "too-slow"));
            }
        };
        let Some(chunk) = chunk else { break };
        // If it broke off, nobody is left to read the answer.
        let chunk = chunk.map_err(|_| not_an_archive())?;
        received += chunk.len() as u64;
        if received > limit {
            return Err(too_large(limit));
        }
        // Another kind of file is heard out, or the browser would not show the refusal.
        if bytes.len() >= GZIP_MARK.len() && !bytes.starts_with(&GZIP_MARK) {
            continue;
        }
        bytes.try_reserve(chunk.len()).map_err(|_| too_large(bytes.len() as u64))?;
        bytes.extend_from_slice(&chunk);
        while !caller.is_own_computer && mebibytes.len() + UNCOUNTED_MIB < bytes.len() >> 20 {
            mebibytes.push(Arc::clone(&memory.0).try_acquire_owned().map_err(ApiError::busy)?);
        }
    }
    Ok(Upload { bytes: bytes.into(), _mebibytes: mebibytes })
}

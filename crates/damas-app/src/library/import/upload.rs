//! A request's body, as input for a reader that cannot wait.

use std::collections::VecDeque;
use std::io::{self, Read};
use std::sync::Arc;
use std::time::Duration;

use axum::body::BodyDataStream;
use axum::extract::Request;
use axum::http::{StatusCode, header};
use futures_util::StreamExt;
use parking_lot::Mutex;
use web_time::Instant;

use crate::app::App;
use crate::client::Client;
use crate::http::{ApiError, ApiResult};

/// How far the body is kept ahead of the reader: far more than a parcel and its look-ahead take.
pub const LEAD: usize = 32 << 20;
/// In all, with a second more for each 16 KiB that has come.
const PATIENCE: Duration = Duration::from_secs(60);
/// An import counts towards a client's allowance as one new game for each so many bytes.
const BYTES_A_RECORD: u64 = 1 << 20;

#[derive(Default)]
struct Buffer {
    bytes: VecDeque<u8>,
    has_ended: bool,
}

/// What has come and is not yet read. Running dry before the end is an error.
#[derive(Clone, Default)]
pub struct Feed(Arc<Mutex<Buffer>>);

impl Read for Feed {
    fn read(&mut self, into: &mut [u8]) -> io::Result<usize> {
        let mut buffer = self.0.lock();
        if buffer.bytes.is_empty() && !buffer.has_ended {
            return Err(io::ErrorKind::WouldBlock.into());
        }
        buffer.bytes.read(into)
    }
}

pub struct Upload {
    body: BodyDataStream,
    pub feed: Feed,
    client: Arc<dyn Client>,
    limit: u64,
    received: u64,
    waited: Duration,
    has_failed: bool,
}

impl Upload {
    pub fn new(request: Request, limit: u64, client: Arc<dyn Client>) -> ApiResult<Self> {
        let length = request.headers().get(header::CONTENT_LENGTH);
        if length.and_then(|length| length.to_str().ok()?.parse().ok()) > Some(limit) {
            return Err(too_large(limit));
        }
        client.spend_record()?;
        let (body, feed) = (request.into_body().into_data_stream(), Feed::default());
        Ok(Self {
            body,
            feed,
            client,
            limit,
            received: 0,
            waited: Duration::ZERO,
            has_failed: false,
        })
    }

    /// How much the reader has taken.
    pub fn bytes_read(&self) -> u64 {
        self.received - self.feed.0.lock().bytes.len() as u64
    }

    pub async fn top_up(&mut self, app: &App) -> ApiResult<()> {
        let wants_more = |buffer: &Buffer| !buffer.has_ended && buffer.bytes.len() <= LEAD;
        while wants_more(&self.feed.0.lock()) {
            self.receive(app).await.inspect_err(|_| self.has_failed = true)?;
        }
        Ok(())
    }

    /// A browser that is still sending would take a refusal for a broken connection.
    pub async fn drain(&mut self, app: &App) {
        while !self.has_failed && !self.feed.0.lock().has_ended {
            self.feed.0.lock().bytes.clear();
            let _ = self.top_up(app).await;
        }
    }

    async fn receive(&mut self, app: &App) -> ApiResult<()> {
        let patience = PATIENCE + Duration::from_secs(self.received / (16 << 10));
        let began = Instant::now();
        let chunk = tokio::select! {
            biased;
            chunk = self.body.next() => chunk,
            () = app.sleep(patience.saturating_sub(self.waited).min(PATIENCE)) => {
                return Err(ApiError::new(StatusCode::REQUEST_TIMEOUT, "too-slow"));
            }
        };
        self.waited += began.elapsed();
        let Some(chunk) = chunk else {
            self.feed.0.lock().has_ended = true;
            return Ok(());
        };
        let chunk = chunk.map_err(|_| ApiError::new(StatusCode::BAD_REQUEST, "bad-request"))?;
        let paid_for = self.received / BYTES_A_RECORD;
        self.received += chunk.len() as u64;
        if self.received > self.limit {
            return Err(too_large(self.limit));
        }
        (paid_for..self.received / BYTES_A_RECORD).try_for_each(|_| self.client.spend_record())?;
        self.feed.0.lock().bytes.extend(&chunk[..]);
        Ok(())
    }
}

fn too_large(limit: u64) -> ApiError {
    ApiError::too_large("library-too-large", limit >> 20)
}

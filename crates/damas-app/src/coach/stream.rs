//! Answers that come a line of JSON at a time, for as long as the caller listens.

use std::convert::Infallible;

use axum::body::Body;
use axum::response::{IntoResponse, Response};
use futures_util::{StreamExt, stream};
use tokio::sync::mpsc;

use crate::app::App;
use crate::http::{ApiError, ApiResult, Caller, JsonText};
use crate::protocol::ErrorBody;

/// Unbounded, since a search has only so many depths, and a game so many actions.
#[derive(Clone)]
pub struct Outlet(mpsc::UnboundedSender<ApiResult<JsonText>>);

impl Outlet {
    pub fn send(&self, line: JsonText) {
        // The caller may have left.
        let _ = self.0.send(Ok(line));
    }
}

/// Drops `work`, which stops its searches, as soon as the caller leaves. A failure before the first
/// line is an ordinary refusal; a later one is the last line.
pub async fn answer<Work>(
    app: &App,
    caller: &Caller,
    work: impl FnOnce(Outlet) -> Work,
) -> ApiResult<Response>
where
    Work: Future<Output = ApiResult<()>> + Send + 'static,
{
    let (sender, mut messages) = mpsc::unbounded_channel();
    let (work, stopping) = (work(Outlet(sender.clone())), app.stopping.clone());
    let permit = caller.client.open_socket()?;
    app.spawn(async move {
        let _held = permit;
        tokio::select! {
            result = work => if let Err(error) = result {
                let _ = sender.send(Err(error));
            },
            () = sender.closed() => {}
            () = stopping.cancelled() => {}
        }
    });

    let first = messages.recv().await.ok_or_else(|| ApiError::busy("a stream had no lines"))??;
    let language = caller.language;
    let line = move |message: ApiResult<JsonText>| {
        let worded = |error: ApiError| JsonText::of(&ErrorBody { error: error.detail(language) });
        Ok::<_, Infallible>(format!("{}\n", message.unwrap_or_else(worded).0))
    };
    let rest = stream::poll_fn(move |context| messages.poll_recv(context));
    let lines = stream::iter([Ok(first)]).chain(rest).map(line);
    // The second keeps nginx from holding the lines back.
    let headers = [("content-type", "application/x-ndjson"), ("x-accel-buffering", "no")];
    Ok((headers, Body::from_stream(lines)).into_response())
}

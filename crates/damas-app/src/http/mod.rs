//! What all routes have in common: callers, bodies and refusals.

mod body;
mod caller;

use axum::extract::{Request, State};
use axum::middleware::Next;
use axum::response::Response;
pub use body::Body;
pub(crate) use body::Query;
pub use caller::{Caller, header_items};

use crate::app::App;
pub use crate::error::{ApiError, ApiResult, put_into_words};
pub use crate::protocol::JsonText;

/// Marks a response that is small and awaited, and not worth the time that compressing takes.
#[derive(Clone, Copy)]
pub struct Urgent;

/// Finishes a request even if its caller leaves, so that what is stored is also announced.
pub(crate) async fn run_to_the_end(
    State(app): State<App>,
    request: Request,
    next: Next,
) -> ApiResult<Response> {
    app.see_through(async { Ok(next.run(request).await) }).await
}

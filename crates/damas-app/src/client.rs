//! Whose allowance a request is charged to. A server limits each address; a phone has one owner.

use std::sync::Arc;

use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use crate::error::{ApiError, ApiResult};

/// Counts as one use of something for as long as it lives.
pub type Permit = Option<OwnedSemaphorePermit>;

pub trait Client: Send + Sync {
    /// Counts a new game, or anything else that the client makes the host keep.
    fn spend_record(&self) -> ApiResult<()>;

    fn begin_request(&self) -> ApiResult<Permit>;

    /// A WebSocket, or an answer that streams.
    fn open_socket(&self) -> ApiResult<Permit>;

    fn ask_for_search(&self) -> ApiResult<Permit>;

    /// Its share of the engines, which is never all of them.
    fn lanes(&self) -> &Lanes;
}

#[derive(Default)]
pub(crate) struct Owner(Lanes);

impl Client for Owner {
    fn spend_record(&self) -> ApiResult<()> {
        Ok(())
    }

    fn begin_request(&self) -> ApiResult<Permit> {
        Ok(None)
    }

    fn open_socket(&self) -> ApiResult<Permit> {
        Ok(None)
    }

    fn ask_for_search(&self) -> ApiResult<Permit> {
        Ok(None)
    }

    fn lanes(&self) -> &Lanes {
        &self.0
    }
}

/// Each kind of search queues apart, so that none waits behind a longer kind.
#[derive(Clone, Copy)]
pub(crate) enum Lane {
    /// Under a second, with a person waiting: hints, and moves below the top level.
    Quick,
    /// The top level's moves, and the computer playing itself.
    Slow,
    /// Analysis and reviews.
    Study,
}

/// How many searches may run at once in each lane. The default is one client's share.
pub struct Lanes([Arc<Semaphore>; 3]);

impl Default for Lanes {
    fn default() -> Self {
        Self::of([4, 3, 3])
    }
}

impl Lanes {
    pub(crate) fn for_everybody() -> Self {
        Self::of([6, 4, 4])
    }

    fn of(widths: [usize; 3]) -> Self {
        Self(widths.map(|width| Arc::new(Semaphore::new(width))))
    }

    pub(crate) async fn enter(&self, lane: Lane) -> ApiResult<Permit> {
        Arc::clone(&self.0[lane as usize]).acquire_owned().await.map(Some).map_err(ApiError::busy)
    }
}

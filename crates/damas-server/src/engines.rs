//! Searches, on threads of their own that give way to those serving requests.

use std::sync::Arc;
use std::thread;

use damas_engine::{Engine, Stop, Tables};
use tokio::sync::{OwnedSemaphorePermit, Semaphore, oneshot};

use crate::http::{ApiError, ApiResult};
use crate::lender::Lender;
use crate::quota::Client;

/// Each kind of search queues apart, so that none waits behind a longer kind.
#[derive(Clone, Copy)]
pub enum Lane {
    /// Under a second, with a person waiting: hints, and moves below the top level.
    Quick,
    /// The top level's moves, and the computer playing itself.
    Slow,
    /// Analysis and reviews.
    #[allow(dead_code, reason = "the coach's routes are yet to use it")]
    Study,
}

/// How many searches may run at once in each lane.
pub struct Lanes([Arc<Semaphore>; 3]);

impl Lanes {
    fn whole_server() -> Self {
        Self::of([6, 4, 4])
    }

    pub fn one_client() -> Self {
        Self::of([4, 3, 3])
    }

    fn of(widths: [usize; 3]) -> Self {
        Self(widths.map(|width| Arc::new(Semaphore::new(width))))
    }

    async fn enter(&self, lane: Lane) -> ApiResult<OwnedSemaphorePermit> {
        Arc::clone(&self.0[lane as usize]).acquire_owned().await.map_err(ApiError::busy)
    }
}

pub struct Engines {
    lanes: Lanes,
    idle: Lender<Engine>,
    tables: Tables,
}

impl Engines {
    pub fn new(tables: Tables) -> Self {
        Self { lanes: Lanes::whole_server(), idle: Lender::new(), tables }
    }

    /// Runs a search that `client` asked for, unless it is waiting on too many already. Dropping
    /// the future stops the search, so it ends when its caller leaves.
    pub async fn run<T: Send + 'static>(
        &self,
        lane: Lane,
        client: &Client,
        work: impl FnOnce(&mut Engine, &Stop) -> T + Send + 'static,
    ) -> ApiResult<T> {
        let _asked = client.ask_for_search()?;
        self.run_in_turn(lane, client, work).await
    }

    /// [`Self::run`] for the computer's own moves, which wait however long the queue is.
    pub async fn run_in_turn<T: Send + 'static>(
        &self,
        lane: Lane,
        client: &Client,
        work: impl FnOnce(&mut Engine, &Stop) -> T + Send + 'static,
    ) -> ApiResult<T> {
        let places = (client.lanes.enter(lane).await?, self.lanes.enter(lane).await?);
        let (guard, idle, tables) =
            (StopOnDrop(Stop::new()), self.idle.clone(), self.tables.clone());
        let (stop, (reply, answer)) = (guard.0.clone(), oneshot::channel());
        let search = move || {
            give_way();
            let result = idle.lend(|| Ok(new_engine(tables)), |engine| Ok(work(engine, &stop)));
            drop(places);
            // The caller may have left.
            let _ = reply.send(result);
        };
        thread::Builder::new().name("engine".to_owned()).spawn(search).map_err(ApiError::busy)?;
        answer.await.map_err(ApiError::busy)?
    }
}

fn new_engine(tables: Tables) -> Engine {
    let mut engine = Engine::new();
    engine.set_tables(tables);
    engine
}

struct StopOnDrop(Stop);

impl Drop for StopOnDrop {
    fn drop(&mut self) {
        self.0.stop();
    }
}

/// Lowers this thread's priority. Outside Linux the same call would lower the whole process's.
fn give_way() {
    #[cfg(target_os = "linux")]
    if let Err(error) = rustix::process::nice(5) {
        tracing::debug!(%error, "a search keeps its priority");
    }
}

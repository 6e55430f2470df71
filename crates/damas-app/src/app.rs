//! What every handler shares.

use std::any::{Any, TypeId};
use std::collections::HashMap;
use std::ops::Deref;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use tokio::sync::oneshot;
use tokio_util::sync::CancellationToken;

use crate::client::{Client, Owner};
use crate::database::Database;
use crate::engines::Engines;
use crate::error::{ApiError, ApiResult};
use crate::host::Host;
use crate::time::ServiceTime;

#[derive(Clone)]
pub struct App(Arc<Shared>);

pub struct Shared {
    pub time: Arc<ServiceTime>,
    pub database: Database,
    pub(crate) engines: Engines,
    /// The application itself, and whoever else has no limits.
    pub owner: Arc<dyn Client>,
    /// Cancelled when the host begins to stop.
    pub stopping: CancellationToken,
    pub(crate) host: Arc<dyn Host>,
    states: Mutex<HashMap<TypeId, Arc<dyn Any + Send + Sync>>>,
}

impl App {
    /// `time` is the one that the host commits with.
    pub fn new(host: impl Host, time: Arc<ServiceTime>) -> Self {
        let host: Arc<dyn Host> = Arc::new(host);
        Self(Arc::new(Shared {
            time,
            database: Database::new(Arc::clone(&host)),
            engines: Engines::new(Arc::clone(&host)),
            owner: Arc::new(Owner::default()),
            stopping: CancellationToken::new(),
            host,
            states: Mutex::default(),
        }))
    }

    /// Ends what is under way, and records the time, so that the clocks go on from here at the next start.
    pub async fn stop(&self) {
        self.stopping.cancel();
        // If it fails, the player to move gets half a second back.
        let _ = self.database.write(|_| Ok(())).await;
    }

    /// What a feature keeps in memory: one value of each type, made when it is first wanted.
    pub(crate) fn state<T: Any + Default + Send + Sync>(&self) -> Arc<T> {
        let mut states = self.states.lock();
        let state = states.entry(TypeId::of::<T>()).or_insert_with(|| Arc::new(T::default()));
        Arc::clone(state).downcast().expect("a state is filed under its own type")
    }

    pub(crate) fn spawn(&self, task: impl Future<Output = ()> + Send + 'static) {
        self.host.spawn(Box::pin(task));
    }

    /// Starts `task` at once, and finishes it even if nobody waits for the result.
    pub(crate) fn see_through<T, Task>(
        &self,
        task: Task,
    ) -> impl Future<Output = ApiResult<T>> + use<T, Task>
    where
        T: Send + 'static,
        Task: Future<Output = ApiResult<T>> + Send + 'static,
    {
        let (reply, answer) = oneshot::channel();
        self.spawn(async move { drop(reply.send(task.await)) });
        async move { answer.await.map_err(ApiError::busy)? }
    }

    pub(crate) async fn sleep(&self, time: Duration) {
        self.host.sleep(time).await;
    }

    /// Does work whose size the caller chose away from the threads that serve live games.
    pub(crate) async fn compute<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> ApiResult<T> + Send + 'static,
    ) -> ApiResult<T> {
        let (reply, answer) = oneshot::channel();
        self.host.compute(Box::new(move || drop(reply.send(work())))).await;
        answer.await.map_err(ApiError::busy)?
    }

    /// [`Self::compute`] for work that borrows.
    pub(crate) fn without_blocking<T>(&self, work: impl FnOnce() -> T) -> T {
        let (mut work, mut result) = (Some(work), None);
        self.host.without_blocking(&mut || result = work.take().map(|work| work()));
        result.expect("the host runs the work once")
    }
}

impl Deref for App {
    type Target = Shared;

    fn deref(&self) -> &Shared {
        &self.0
    }
}

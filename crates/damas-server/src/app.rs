//! What every handler shares.

use std::sync::Arc;

use tokio::sync::Semaphore;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use crate::Config;
use crate::database::Database;
use crate::engines::Engines;
use crate::http::{ApiError, ApiResult};
use crate::lan::Lan;
use crate::quota::Clients;
use crate::rooms::Rooms;
use crate::time::ServiceTime;

const COMPUTATIONS: usize = 4;

pub type App = Arc<Shared>;

pub struct Shared {
    pub config: Config,
    pub port: u16,
    pub time: Arc<ServiceTime>,
    pub database: Database,
    pub rooms: Rooms,
    pub engines: Engines,
    pub clients: Clients,
    pub lan: Lan,
    /// Cancelled when the server begins to stop.
    pub stopping: CancellationToken,
    /// What is given a moment to finish then.
    pub tasks: TaskTracker,
    computing: Arc<Semaphore>,
}

impl Shared {
    pub fn new(config: Config, port: u16, time: Arc<ServiceTime>, database: Database) -> App {
        Arc::new(Self {
            port,
            time,
            database,
            rooms: Rooms::default(),
            engines: Engines::new(config.tables.clone()),
            clients: Clients::new(config.limits),
            lan: Lan::default(),
            stopping: CancellationToken::new(),
            tasks: TaskTracker::new(),
            computing: Arc::new(Semaphore::new(COMPUTATIONS)),
            config,
        })
    }

    /// Where other devices reach the server, if they can.
    pub fn share_url(&self) -> Option<String> {
        self.config.public_url.as_ref().map(|url| url.origin.clone()).or_else(|| self.lan.url())
    }

    /// Does work whose size the caller chose away from the threads that serve live games.
    pub async fn compute<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> ApiResult<T> + Send + 'static,
    ) -> ApiResult<T> {
        let turn = Arc::clone(&self.computing).acquire_owned().await.map_err(ApiError::busy)?;
        let compute = move || {
            let _turn = turn;
            work()
        };
        tokio::task::spawn_blocking(compute).await.map_err(ApiError::busy)?
    }
}

//! What the application runs on here: Tokio's tasks, and threads for the database and the engines.

mod database;
mod engines;
mod lender;
mod pool;

use std::io;
use std::sync::Arc;
use std::time::Duration;

use damas_app::protocol::ServerInfo;
use damas_app::{Computer, Host, Query, ServiceTime, Task, Thought, Write};
use damas_store::Store;
use tokio_util::task::TaskTracker;

use self::database::Database;
use self::engines::Engines;
use self::pool::Pool;
use crate::reach::Reach;

const COMPUTATIONS: usize = 4;

pub struct Threads {
    reach: Arc<Reach>,
    tasks: TaskTracker,
    computing: Pool,
    engines: Engines,
    database: Database,
}

impl Threads {
    pub fn start(
        reach: Arc<Reach>,
        tasks: TaskTracker,
        store: Store,
        time: Arc<ServiceTime>,
    ) -> io::Result<Self> {
        Ok(Self {
            database: Database::start(&reach.config.data_folder, store, time)?,
            engines: Engines::new(reach.config.tables.clone()),
            computing: Pool::new(COMPUTATIONS),
            tasks,
            reach,
        })
    }
}

impl Host for Threads {
    fn spawn(&self, task: Task) {
        self.tasks.spawn(task);
    }

    fn sleep(&self, time: Duration) -> Task {
        Box::pin(tokio::time::sleep(time))
    }

    fn compute(&self, work: Box<dyn FnOnce() + Send>) -> Task {
        self.computing.run(work)
    }

    fn without_blocking(&self, work: &mut dyn FnMut()) {
        tokio::task::block_in_place(work);
    }

    fn read(&self, query: Query) -> Task {
        self.database.read(query)
    }

    fn write(&self, write: Box<dyn Write>) {
        self.database.write(write);
    }

    fn think(&self, thought: Thought) -> Task {
        self.engines.think(thought)
    }

    fn describe(&self, to_own_computer: bool) -> ServerInfo {
        self.reach.describe(to_own_computer)
    }

    fn computer(&self) -> Option<Computer> {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        Some(Computer { cores, tables: self.reach.config.tables.clone() })
    }
}

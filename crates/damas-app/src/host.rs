//! What only a host has: tasks, timers, the store, and somewhere to think.

use std::pin::Pin;
use std::time::Duration;

use damas_engine::Tables;
use damas_store::Store;
use tokio::sync::oneshot;

use crate::client::Permit;
use crate::job::{Failure, Work};
use crate::protocol::{JsonText, ServerInfo};

pub type Task<T = ()> = Pin<Box<dyn Future<Output = T> + Send>>;
pub type Query = Box<dyn FnOnce(damas_store::Result<&Store>) + Send>;

/// Results come back through channels inside what is handed over, so dropping a piece of work
/// undone tells its caller that it failed.
pub trait Host: Send + Sync + 'static {
    /// Runs a task to its end, unless the host stops.
    fn spawn(&self, task: Task);

    fn sleep(&self, time: Duration) -> Task;

    /// Runs work that may take seconds, apart from live games if the host can.
    fn compute(&self, work: Box<dyn FnOnce() + Send>) -> Task;

    /// Runs such work here and now, once other tasks have been moved out of its way.
    fn without_blocking(&self, work: &mut dyn FnMut());

    /// Gives `query` a store that has every write that has been answered.
    fn read(&self, query: Query) -> Task;

    /// Passes `write`, alone or with others, to [`crate::database::commit`].
    fn write(&self, write: Box<dyn Write>);

    /// Passes the work to [`crate::think`], and stops it if the task is dropped.
    fn think(&self, thought: Thought) -> Task;

    fn describe(&self, to_own_computer: bool) -> ServerInfo;

    /// `None` where there are no threads and no files.
    fn computer(&self) -> Option<Computer> {
        None
    }
}

/// What the owner of a computer may use in full.
pub struct Computer {
    pub cores: usize,
    /// Those that the engines share.
    pub tables: Tables,
}

pub trait Write: Send {
    /// Fails only if the whole transaction is lost.
    fn run(&mut self, store: &Store) -> damas_store::Result<()>;

    fn answer(self: Box<Self>, committed: damas_store::Result<()>);
}

/// Work for an engine, and where its results go.
pub struct Thought {
    pub work: Work,
    pub report: Box<dyn Fn(JsonText) + Send>,
    pub reply: oneshot::Sender<Result<JsonText, Failure>>,
    /// To be held until the engine is free again.
    pub places: [Permit; 2],
}

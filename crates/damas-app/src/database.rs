//! The store, for asynchronous callers.

use std::io;
use std::sync::Arc;

use damas_store::{Error, Result, Store};
use tokio::sync::oneshot;

use crate::host::{Host, Write};
use crate::time::ServiceTime;

pub struct Database(Arc<dyn Host>);

impl Database {
    pub(crate) fn new(host: Arc<dyn Host>) -> Self {
        Self(host)
    }

    /// Runs queries beside the writer. They see every write that has been answered.
    pub async fn read<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Store) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let (reply, answer) = oneshot::channel();
        self.0.read(Box::new(move |store| drop(reply.send(store.and_then(work))))).await;
        answer.await.map_err(interrupted)?
    }

    /// Does all of `work` or none, and answers once it is synced to disk. Every game's next move
    /// waits for it, so keep it to a few milliseconds.
    pub async fn write<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Store) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let (reply, answer) = oneshot::channel();
        self.0.write(Box::new(Pending { work: Some(work), result: None, reply }));
        answer.await.map_err(interrupted)?
    }
}

fn interrupted(cause: impl ToString) -> Error {
    io::Error::other(cause.to_string()).into()
}

/// Commits writes together, with the service time, and answers each.
pub fn commit(store: &Store, mut batch: Vec<Box<dyn Write>>, time: &ServiceTime) {
    let committed = store.atomically(|store| {
        batch.iter_mut().try_for_each(|write| write.run(store))?;
        store.advance_service_time(time.now())
    });
    if let Some(error) = committed.as_ref().err().filter(|_| time.is_running()) {
        tracing::error!(%error, "the database cannot be written, so the clocks are stopped");
    }
    time.note_commit(committed.is_ok());
    batch.into_iter().for_each(|write| write.answer(committed.clone()));
}

struct Pending<F, T> {
    work: Option<F>,
    result: Option<Result<T>>,
    reply: oneshot::Sender<Result<T>>,
}

impl<F: FnOnce(&Store) -> Result<T> + Send, T: Send> Write for Pending<F, T> {
    fn run(&mut self, store: &Store) -> Result<()> {
        self.result = self.work.take().map(|work| store.atomically(work));
        match &self.result {
            Some(Err(error)) if !store.is_in_transaction() => Err(error.clone()),
            _ => Ok(()),
        }
    }

    fn answer(self: Box<Self>, committed: Result<()>) {
        let Self { result, reply, .. } = *self;
        if let Some(result) = committed.err().map(Err).or(result) {
            // The caller may have left.
            let _ = reply.send(result);
        }
    }
}

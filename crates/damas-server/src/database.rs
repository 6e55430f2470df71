//! The store, for asynchronous callers. One thread writes, and commits together all that arrived
//! during its last commit, so that thousands of games share a few syncs a second.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, mpsc};
use std::thread::{self, JoinHandle};

use damas_store::{Error, Result, Store};
use tokio::sync::{Semaphore, oneshot};

use crate::lender::Lender;
use crate::time::ServiceTime;

const READERS: usize = 8;
const LARGEST_BATCH: usize = 500;

pub struct Database {
    folder: PathBuf,
    readers: Lender<Store>,
    reading: Arc<Semaphore>,
    // Dropped in this order: closing the queue ends the thread that `_writer` waits for.
    queue: mpsc::Sender<Box<dyn Write>>,
    _writer: Joining,
}

impl Database {
    pub fn start(folder: &Path, store: Store, time: Arc<ServiceTime>) -> io::Result<Self> {
        let (queue, writes) = mpsc::channel();
        let writer = thread::Builder::new()
            .name("database".to_owned())
            .spawn(move || commit_in_batches(&store, &writes, &time))?;
        Ok(Self {
            folder: folder.to_owned(),
            readers: Lender::new(),
            reading: Arc::new(Semaphore::new(READERS)),
            queue,
            _writer: Joining(Some(writer)),
        })
    }

    /// Runs queries beside the writer. They see every write that has been answered.
    pub async fn read<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Store) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let turn = Arc::clone(&self.reading).acquire_owned().await.map_err(interrupted)?;
        let (readers, folder) = (self.readers.clone(), self.folder.clone());
        let read = move || {
            let _turn = turn;
            readers.lend(|| Store::open(&folder), |store| work(store))
        };
        tokio::task::spawn_blocking(read).await.map_err(interrupted)?
    }

    /// Does all of `work` or none, and answers once it is synced to disk. Every game's next move
    /// waits for it, so keep it to a few milliseconds.
    pub async fn write<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Store) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let (reply, answer) = oneshot::channel();
        let write = Pending { work: Some(work), result: None, reply };
        self.queue.send(Box::new(write)).map_err(interrupted)?;
        answer.await.map_err(interrupted)?
    }
}

fn interrupted(cause: impl ToString) -> Error {
    io::Error::other(cause.to_string()).into()
}

fn commit_in_batches(store: &Store, writes: &mpsc::Receiver<Box<dyn Write>>, time: &ServiceTime) {
    while let Ok(first) = writes.recv() {
        let mut batch = vec![first];
        batch.extend(writes.try_iter().take(LARGEST_BATCH));
        let committed = store.atomically(|store| {
            batch.iter_mut().try_for_each(|write| write.run(store))?;
            store.advance_service_time(time.now())
        });
        if let Some(error) = committed.as_ref().err().filter(|_| time.is_running()) {
            tracing::error!(%error, "the database cannot be written, so the clocks are stopped");
        }
        time.set_running(committed.is_ok());
        batch.into_iter().for_each(|write| write.answer(committed.clone()));
    }
}

trait Write: Send {
    /// Fails only if the whole transaction is lost.
    fn run(&mut self, store: &Store) -> Result<()>;

    fn answer(self: Box<Self>, committed: Result<()>);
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

/// Waits for a thread when dropped.
struct Joining(Option<JoinHandle<()>>);

impl Drop for Joining {
    fn drop(&mut self) {
        if self.0.take().is_some_and(|thread| thread.join().is_err()) {
            tracing::error!("the database's thread panicked");
        }
    }
}

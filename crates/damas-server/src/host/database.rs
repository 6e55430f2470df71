//! One thread writes, and commits together all that arrived during its last commit, so that
//! thousands of games share a few syncs a second. Others read beside it.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, mpsc};
use std::thread::{self, JoinHandle};

use damas_app::{Query, ServiceTime, Task, Write};
use damas_store::Store;

use super::lender::Lender;
use super::pool::Pool;

const READERS: usize = 8;
const LARGEST_BATCH: usize = 500;

pub struct Database {
    folder: PathBuf,
    readers: Lender<Store>,
    reading: Pool,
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
            reading: Pool::new(READERS),
            queue,
            _writer: Joining(Some(writer)),
        })
    }

    pub fn read(&self, query: Query) -> Task {
        let (readers, folder) = (self.readers.clone(), self.folder.clone());
        self.reading.run(move || match readers.take().map_or_else(|| Store::open(&folder), Ok) {
            Ok(store) => {
                query(Ok(&store));
                readers.give_back(store);
            }
            Err(error) => query(Err(error)),
        })
    }

    pub fn write(&self, write: Box<dyn Write>) {
        // If the thread is gone, dropping the write tells its caller.
        let _ = self.queue.send(write);
    }
}

fn commit_in_batches(store: &Store, writes: &mpsc::Receiver<Box<dyn Write>>, time: &ServiceTime) {
    while let Ok(first) = writes.recv() {
        let mut batch = vec![first];
        batch.extend(writes.try_iter().take(LARGEST_BATCH));
        damas_app::database::commit(store, batch, time);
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

//! Blocking work, so many pieces at a time.

use std::sync::Arc;

use damas_app::Task;
use tokio::sync::Semaphore;

pub struct Pool(Arc<Semaphore>);

impl Pool {
    pub fn new(threads: usize) -> Self {
        Self(Arc::new(Semaphore::new(threads)))
    }

    /// Work whose task is dropped before its turn is never done.
    pub fn run(&self, work: impl FnOnce() + Send + 'static) -> Task {
        let turn = Arc::clone(&self.0).acquire_owned();
        Box::pin(async move {
            let turn = turn.await;
            // A panic has been logged, and dropping the work has told its caller.
            let _ = tokio::task::spawn_blocking(move || {
                work();
                drop(turn);
            })
            .await;
        })
    }
}

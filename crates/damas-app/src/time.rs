//! The time that game clocks run on.

use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use tokio::sync::Notify;
use web_time::Instant;

/// Tells the time since some moment, and never goes back. Tests bring their own.
#[derive(Clone)]
pub struct Stopwatch(Arc<dyn Fn() -> Duration + Send + Sync>);

impl Stopwatch {
    pub fn new(elapsed: impl Fn() -> Duration + Send + Sync + 'static) -> Self {
        Self(Arc::new(elapsed))
    }

    pub fn real() -> Self {
        let start = Instant::now();
        Self::new(move || start.elapsed())
    }

    pub(crate) fn elapsed(&self) -> Duration {
        (self.0)()
    }
}

/// How long this data folder has been in service, over all runs. It stands still while the host
/// is down or cannot write, so that such time is charged to no player.
pub struct ServiceTime {
    stopwatch: Stopwatch,
    state: Mutex<State>,
    committed: Notify,
}

struct State {
    banked: Duration,
    /// The stopwatch's reading when time last began to run.
    running_since: Option<Duration>,
}

impl ServiceTime {
    pub fn resume(from: Duration, stopwatch: Stopwatch) -> Self {
        let state = Mutex::new(State { banked: from, running_since: Some(stopwatch.elapsed()) });
        Self { stopwatch, state, committed: Notify::new() }
    }

    pub fn now(&self) -> Duration {
        let now = self.state.lock().at(self.stopwatch.elapsed());
        // What is stored has whole milliseconds.
        Duration::from_millis(now.as_millis() as u64)
    }

    pub fn is_running(&self) -> bool {
        self.state.lock().running_since.is_some()
    }

    /// Waits for a commit, which may have started a clock. One since the last call counts.
    pub(crate) async fn next_commit(&self) {
        self.committed.notified().await;
    }

    /// Time runs if the commit went well.
    pub(crate) fn note_commit(&self, is_running: bool) {
        let mut state = self.state.lock();
        let reading = self.stopwatch.elapsed();
        *state = State { banked: state.at(reading), running_since: is_running.then_some(reading) };
        self.committed.notify_one();
    }
}

impl State {
    fn at(&self, reading: Duration) -> Duration {
        self.banked + reading.saturating_sub(self.running_since.unwrap_or(reading))
    }
}

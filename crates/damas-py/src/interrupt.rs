//! Long work that lets other Python threads run, and obeys Ctrl-C.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;
use std::{panic, thread};

use damas_engine::Stop;
use pyo3::prelude::*;

const SIGNAL_CHECK: Duration = Duration::from_millis(20);

/// Python handles signals only on its main thread, so the work goes on another.
pub fn run<T: Send>(py: Python<'_>, work: impl FnOnce(&Stop) -> T + Send) -> PyResult<T> {
    let stop = &Stop::new();
    py.detach(|| {
        thread::scope(|scope| {
            let (working, ended) = mpsc::channel::<()>();
            let worker = scope.spawn(move || {
                let _working = working;
                work(stop)
            });
            while ended.recv_timeout(SIGNAL_CHECK) == Err(RecvTimeoutError::Timeout) {
                Python::attach(|py| py.check_signals()).inspect_err(|_| stop.stop())?;
            }
            Ok(worker.join().unwrap_or_else(|cause| panic::resume_unwind(cause)))
        })
    })
}

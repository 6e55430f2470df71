//! Runs the engine on another thread, so that the keyboard and the clock stay live.

use std::panic::resume_unwind;
use std::thread::{self, JoinHandle};

use damas_engine::{Engine, Stop};

/// An engine that thinks about one thing at a time, and reaches a conclusion of type `T`.
pub struct Thinker<T> {
    /// Absent while a thought has it.
    engine: Option<Engine>,
    thought: Option<(Stop, JoinHandle<(Engine, T)>)>,
}

impl<T: Send + 'static> Thinker<T> {
    pub fn new(engine: Engine) -> Self {
        Self { engine: Some(engine), thought: None }
    }

    /// Starts a thought, in place of any other.
    pub fn start(&mut self, think: impl FnOnce(&mut Engine, &Stop) -> T + Send + 'static) {
        self.abandon();
        let mut engine = self.engine.take().expect("no thought is left to hold it");
        let stop = Stop::default();
        let signal = stop.clone();
        let thread = thread::spawn(move || {
            let conclusion = think(&mut engine, &signal);
            (engine, conclusion)
        });
        self.thought = Some((stop, thread));
    }

    pub fn is_busy(&self) -> bool {
        self.thought.is_some()
    }

    /// The conclusion, if it has been reached.
    pub fn poll(&mut self) -> Option<T> {
        let (_, thread) = self.thought.as_ref()?;
        if thread.is_finished() { self.join() } else { None }
    }

    pub fn abandon(&mut self) {
        if let Some((stop, _)) = &self.thought {
            stop.stop();
        }
        self.join();
    }

    fn join(&mut self) -> Option<T> {
        let (_, thread) = self.thought.take()?;
        let (engine, conclusion) = thread.join().unwrap_or_else(|panic| resume_unwind(panic));
        self.engine = Some(engine);
        Some(conclusion)
    }
}

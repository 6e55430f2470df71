//! A server on loopback whose time the test controls, and clients for it.

mod game;
mod socket;
mod visitor;

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

use damas_app::Stopwatch;
use damas_server::{Config, Server};
pub use game::Game;
pub use serde_json::{Value, json};
use tempfile::TempDir;
pub use visitor::{Reply, Visitor};

pub struct Site {
    server: Option<Server>,
    pub config: Config,
    millis: Arc<AtomicU64>,
    pub folder: TempDir,
}

impl Site {
    pub fn start() -> Self {
        Self::start_with(|_| {})
    }

    pub fn start_with(configure: impl FnOnce(&mut Config)) -> Self {
        let (folder, millis) = (TempDir::new().unwrap(), Arc::new(AtomicU64::new(0)));
        let reading = Arc::clone(&millis);
        let stopwatch =
            Stopwatch::new(move || Duration::from_millis(reading.load(Ordering::SeqCst)));
        let mut config = Config { port: Some(0), stopwatch, ..Config::new(folder.path()) };
        configure(&mut config);
        Self { server: Some(Server::start(config.clone()).unwrap()), config, millis, folder }
    }

    /// Stops the server, lets time pass, and starts it again on another port.
    pub fn restart_after(&mut self, seconds: u64) {
        self.server = None;
        self.wait(seconds);
        self.server = Some(Server::start(self.config.clone()).unwrap());
    }

    /// Advances the server's time.
    pub fn wait(&self, seconds: u64) {
        self.millis.fetch_add(seconds * 1000, Ordering::SeqCst);
    }

    pub fn url(&self) -> String {
        self.server.as_ref().unwrap().url()
    }

    /// A browser that has not been here before.
    pub fn visitor(&self) -> Visitor {
        Visitor::new(self.url())
    }
}

/// Waits for what the server does in its own time.
#[track_caller]
pub fn eventually<T>(mut look: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(found) = look() {
            return found;
        }
        assert!(start.elapsed() < Duration::from_secs(60), "it never happened");
        std::thread::sleep(Duration::from_millis(10));
    }
}

#[track_caller]
pub fn text(value: &Value) -> String {
    value.as_str().unwrap_or_else(|| panic!("{value} is not a string")).to_owned()
}

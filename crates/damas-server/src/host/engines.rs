//! Searches, on threads of their own that give way to those serving requests.

use std::thread;

use damas_app::{Task, Thought};
use damas_engine::{Engine, Stop, Tables};
use tokio::sync::oneshot;

use super::lender::Lender;

pub struct Engines {
    idle: Lender<Engine>,
    tables: Tables,
}

impl Engines {
    pub fn new(tables: Tables) -> Self {
        Self { idle: Lender::new(), tables }
    }

    pub fn think(&self, Thought { work, report, reply, places }: Thought) -> Task {
        let (stop, idle, tables) = (Stop::new(), self.idle.clone(), self.tables.clone());
        let (guard, (thinking, ended)) = (StopOnDrop(stop.clone()), oneshot::channel::<()>());
        let search = move || {
            give_way();
            let mut engine = idle.take().unwrap_or_else(|| new_engine(tables));
            let output = damas_app::think(work, &mut engine, &stop, &report);
            idle.give_back(engine);
            drop((places, report));
            // The caller may have left.
            let _ = reply.send(output);
            drop(thinking);
        };
        if let Err(error) = thread::Builder::new().name("engine".to_owned()).spawn(search) {
            tracing::error!(%error, "a search has no thread");
        }
        Box::pin(async move {
            let _ = ended.await;
            drop(guard);
        })
    }
}

fn new_engine(tables: Tables) -> Engine {
    let mut engine = Engine::new();
    engine.set_tables(tables);
    engine
}

struct StopOnDrop(Stop);

impl Drop for StopOnDrop {
    fn drop(&mut self) {
        self.0.stop();
    }
}

/// Lowers this thread's priority. Outside Linux the same call would lower the whole process's.
fn give_way() {
    #[cfg(target_os = "linux")]
    if let Err(error) = rustix::process::nice(5) {
        tracing::debug!(%error, "a search keeps its priority");
    }
}

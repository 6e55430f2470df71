//! What the application runs on here: one worker's event loop, and other workers for the engines.

use std::cell::OnceCell;
use std::sync::Arc;
use std::time::Duration;

use damas_app::job::Failure;
use damas_app::protocol::{JsonText, ServerInfo};
use damas_app::{Host, Query, ServiceTime, Task, Thought, Write};
use damas_store::Store;
use js_sys::Promise;
use parking_lot::Mutex;
use tokio::sync::oneshot;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};

#[wasm_bindgen]
extern "C" {
    /// What the worker's script does for the application.
    #[derive(Clone)]
    pub type Surroundings;

    /// With 0, it only lets waiting messages in.
    #[wasm_bindgen(method)]
    fn sleep(this: &Surroundings, milliseconds: f64) -> Promise;

    #[wasm_bindgen(method)]
    fn think(this: &Surroundings, work: &str, report: &Closure<dyn Fn(String)>) -> Search;

    type Search;

    #[wasm_bindgen(method, getter)]
    fn output(this: &Search) -> Promise;

    /// Nothing is reported after this.
    #[wasm_bindgen(method)]
    fn cancel(this: &Search);
}

thread_local! {
    /// A host must be `Send`, which no JavaScript value is.
    static SURROUNDINGS: OnceCell<Surroundings> = const { OnceCell::new() };
}

fn surroundings() -> Surroundings {
    SURROUNDINGS.with(|cell| cell.get().expect("the host has been made").clone())
}

pub struct Worker {
    store: Arc<Mutex<Store>>,
    time: Arc<ServiceTime>,
}

impl Worker {
    pub fn new(surroundings: Surroundings, store: Store, time: Arc<ServiceTime>) -> Self {
        SURROUNDINGS.with(|cell| drop(cell.set(surroundings)));
        Self { store: Arc::new(Mutex::new(store)), time }
    }

    /// There is one thread, so a long series of such pieces must let others in between.
    fn in_its_turn(&self, work: impl FnOnce() + Send + 'static) -> Task {
        let turn = self.sleep(Duration::ZERO);
        Box::pin(async move {
            turn.await;
            work();
        })
    }
}

impl Host for Worker {
    fn spawn(&self, task: Task) {
        spawn_local(task);
    }

    fn sleep(&self, time: Duration) -> Task {
        let timer = surroundings().sleep(time.as_secs_f64() * 1000.0);
        locally(async move { drop(JsFuture::from(timer).await) })
    }

    fn compute(&self, work: Box<dyn FnOnce() + Send>) -> Task {
        self.in_its_turn(work)
    }

    fn without_blocking(&self, work: &mut dyn FnMut()) {
        work();
    }

    fn read(&self, query: Query) -> Task {
        let store = Arc::clone(&self.store);
        self.in_its_turn(move || query(Ok(&store.lock())))
    }

    fn write(&self, write: Box<dyn Write>) {
        let (store, time) = (Arc::clone(&self.store), Arc::clone(&self.time));
        let commit = move || damas_app::database::commit(&store.lock(), vec![write], &time);
        spawn_local(self.in_its_turn(commit));
    }

    fn think(&self, Thought { work, report, reply, places }: Thought) -> Task {
        let report =
            Closure::<dyn Fn(String)>::new(move |line: String| report(JsonText(line.into())));
        let search = Cancelling(surroundings().think(&JsonText::of(&work).0, &report));
        locally(async move {
            // Dropped in this order, so that nothing is reported to a closure that is gone.
            let held = (search, report, places);
            let output = JsFuture::from(held.0.0.output()).await;
            drop(held);
            let text = |value: JsValue| value.as_string().unwrap_or_default();
            let output = output.map(|output| JsonText(text(output).into()));
            // The caller may have left.
            let _ = reply.send(output.map_err(|cause| Failure::from(text(cause))));
        })
    }

    fn describe(&self, _: bool) -> ServerInfo {
        ServerInfo { version: env!("CARGO_PKG_VERSION"), ..ServerInfo::default() }
    }
}

/// Runs what is not `Send` for as long as the task that stands for it lives.
fn locally(work: impl Future<Output = ()> + 'static) -> Task {
    let (mut running, ended) = oneshot::channel::<()>();
    spawn_local(async move {
        tokio::select! {
            biased;
            () = work => {}
            () = running.closed() => {}
        }
    });
    Box::pin(async move { drop(ended.await) })
}

struct Cancelling(Search);

impl Drop for Cancelling {
    fn drop(&mut self) {
        self.0.cancel();
    }
}

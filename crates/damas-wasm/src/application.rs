//! The router and the live sessions, as JavaScript sees them.

use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::body::Body;
use axum::http::Request;
use damas_app::http::{Caller, put_into_words};
use damas_app::play::{self, Session};
use damas_app::{App, ServiceTime, Stopwatch};
use damas_text::Language;
use futures_util::StreamExt;
use js_sys::Promise;
use tokio::sync::mpsc;
use tower::ServiceExt;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};

use crate::database;
use crate::host::{Surroundings, Worker};

/// The database belongs to one browser, which needs no secret.
const BROWSER: &str = "phone";
const IDLE_TIME: Duration = Duration::from_secs(60);

#[wasm_bindgen]
extern "C" {
    /// Where an answer, or a session's messages, go.
    pub type Listener;

    /// The headers are names and values in turn.
    #[wasm_bindgen(method)]
    fn head(this: &Listener, status: u16, headers: Vec<String>);

    /// The bytes are lent only for the call.
    #[wasm_bindgen(method)]
    fn chunk(this: &Listener, bytes: &[u8]);

    #[wasm_bindgen(method)]
    fn message(this: &Listener, text: &str);

    #[wasm_bindgen(method)]
    fn closed(this: &Listener);

    /// Settles if nobody listens any more.
    #[wasm_bindgen(method, getter)]
    fn left(this: &Listener) -> Promise;
}

#[wasm_bindgen]
pub struct Application {
    app: App,
    router: Router,
}

#[wasm_bindgen]
impl Application {
    /// With no folder, nothing outlives the worker. Fails with a word for the obstacle.
    pub async fn open(folder: Option<String>, surroundings: Surroundings) -> Result<Self, String> {
        let store = match folder {
            Some(folder) => database::open(&folder).await,
            None => database::in_memory(),
        }?;
        let so_far = store.service_time().map_err(database::from_store)?;
        let time = Arc::new(ServiceTime::resume(so_far, Stopwatch::real()));
        let app = App::new(Worker::new(surroundings, store, Arc::clone(&time)), time);
        damas_app::start(&app);
        Ok(Self { router: damas_app::router(&app), app })
    }

    /// Settles when the whole answer has been given, or nobody wants it.
    pub async fn call(
        &self,
        method: &str,
        path: &str,
        headers: Vec<String>,
        body: Vec<u8>,
        listener: Listener,
    ) -> Result<(), JsError> {
        let request = Request::builder().method(method).uri(path);
        let (pairs, _) = headers.as_chunks();
        let request =
            pairs.iter().fold(request, |request, [name, value]| request.header(name, value));
        let request = request.body(Body::from(body))?;
        play::drop_idle_rooms(&self.app, IDLE_TIME);
        tokio::select! {
            biased;
            answered = self.answer(request, &listener) => answered,
            _ = JsFuture::from(listener.left()) => Ok(()),
        }
    }

    /// What a WebSocket is to a server.
    pub fn connect(&self, listener: Listener) -> Connection {
        let ((mut session, mut outgoing), (sender, mut incoming)) =
            (Session::open(&self.app), mpsc::unbounded_channel::<String>());
        spawn_local(async move {
            loop {
                tokio::select! {
                    biased;
                    () = session.overflowed() => break,
                    Some(text) = outgoing.recv() => listener.message(&text.0),
                    text = incoming.recv() => match text {
                        Some(text) => session.obey(&text).await,
                        None => break,
                    },
                }
            }
            listener.closed();
            session.close().await;
        });
        Connection(sender)
    }

    pub async fn stop(&self) {
        self.app.stop().await;
    }
}

impl Application {
    async fn answer(&self, mut request: Request<Body>, listener: &Listener) -> Result<(), JsError> {
        let (browser, client) = (BROWSER.to_owned(), Arc::clone(&self.app.owner));
        let caller = Caller::new(browser, client, request.headers(), Language::default());
        let language = caller.language;
        request.extensions_mut().insert(Caller { is_own_computer: true, ..caller });
        let Ok(response) = self.router.clone().oneshot(request).await;
        let (head, body) = put_into_words(response, language).into_parts();
        let headers = head.headers.iter().flat_map(|(name, value)| {
            [name.to_string(), String::from_utf8_lossy(value.as_bytes()).into_owned()]
        });
        listener.head(head.status.as_u16(), headers.collect());
        let mut chunks = body.into_data_stream();
        while let Some(chunk) = chunks.next().await {
            listener.chunk(&chunk?);
        }
        Ok(())
    }
}

/// Freeing it ends the session.
#[wasm_bindgen]
pub struct Connection(mpsc::UnboundedSender<String>);

#[wasm_bindgen]
impl Connection {
    pub fn send(&self, text: String) {
        // A session that has ended has said so.
        let _ = self.0.send(text);
    }
}

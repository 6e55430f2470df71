//! The host that runs the application in a browser: the phone app. `web/phone/` drives it.
//!
//! One worker has the [`application::Application`], with the router and SQLite. Others each have a
//! [`thinker::Thinker`]. They are instances of one module, and share no memory.
#![cfg(target_arch = "wasm32")]

mod application;
mod database;
mod host;
mod thinker;

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// Raises the worker's `error` event.
    #[wasm_bindgen(js_name = reportError)]
    fn report_error(error: JsError);
}

/// A panic leaves the instance unusable, so the page must hear of it and start another.
#[wasm_bindgen(start)]
fn report_panics() {
    std::panic::set_hook(Box::new(|panic| report_error(JsError::new(&panic.to_string()))));
}

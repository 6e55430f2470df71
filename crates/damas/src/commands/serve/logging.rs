//! The server's log, on standard error: text for a terminal, and JSON lines otherwise.

use std::io::{IsTerminal, stderr};

use tracing_subscriber::filter::{LevelFilter, Targets};
use tracing_subscriber::fmt::layer;
use tracing_subscriber::prelude::*;

use crate::context::Context;

pub fn start(context: &Context, is_hosted: bool) {
    let usual = if is_hosted { LevelFilter::INFO } else { LevelFilter::WARN };
    let level = std::env::var("DAMAS_LOG").map_or(usual, |name| {
        name.parse().unwrap_or_else(|_| {
            context.warn(&context.language.format("serve-bad-log-level", &[("name", name.into())]));
            usual
        })
    });
    // Our own events only: a library's trace may quote frames, and the tokens in them.
    let log = tracing_subscriber::registry()
        .with(Targets::new().with_target("damas_server", level).with_target("damas_app", level));
    let lines = layer().with_writer(stderr).log_internal_errors(false);
    if stderr().is_terminal() {
        log.with(lines).init();
    } else {
        log.with(lines.json().flatten_event(true)).init();
    }
}

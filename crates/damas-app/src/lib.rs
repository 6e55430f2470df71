//! The application: every route, room and view, written once for all hosts.
//!
//! This crate is internal to the program: its interface may change in any release.
//!
//! A host implements [`Host`], makes an [`App`], and hands requests to [`router`], each with its
//! [`http::Caller`]. A feature is a folder with its own routes, jobs and JSON types.

// What the features stand on. A test keeps the imports between all these modules free of circles.
mod app;
pub mod client;
pub mod database;
mod engines;
mod error;
mod host;
pub mod http;
mod input;
pub mod job;
pub mod protocol;
mod time;
pub mod view;

// The features.
pub mod coach;
pub mod keeping;
pub mod learning;
pub mod library;
pub mod messages;
pub mod play;
mod positions;
pub mod progress;
mod service;
pub mod tournaments;

mod features;

pub use app::App;
pub use features::{router, start, think};
pub use host::{Computer, Host, Query, Task, Thought, Write};
pub use time::{ServiceTime, Stopwatch};

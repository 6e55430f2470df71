//! The HTTP server and the embedded browser client.
//!
//! This crate is internal to the program: its interface may change in any release.
//!
//! A request passes the gate in `http`, and reaches a handler in `routes`. Handlers change a game
//! only through its room, which stores each event before anybody hears of it. [`view`] turns games
//! into the JSON of [`protocol`].

mod app;
pub mod coach;
mod config;
mod database;
mod engines;
mod http;
mod input;
mod lan;
pub mod learning;
mod lender;
pub mod library;
pub mod opponent;
pub mod protocol;
mod quota;
mod rooms;
mod routes;
mod server;
mod time;
pub mod view;

pub use config::{BadPublicUrl, Config, DEFAULT_PORT, Limits, PublicUrl};
pub use server::{Server, StartError};
pub use time::Stopwatch;

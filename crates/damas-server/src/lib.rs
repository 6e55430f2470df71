//! The host that serves the application over HTTP, with the browser client embedded.
//!
//! This crate is internal to the program: its interface may change in any release.
//!
//! It has only what a server has: sockets, cookies, the home network, threads, and limits on each
//! client. A request passes the `gate`, and goes on to `damas_app`'s router.

mod address;
mod assets;
mod config;
mod gate;
mod health;
mod host;
mod hosts;
mod lan;
mod listener;
mod live;
mod network;
mod quota;
mod reach;
mod recovery;
mod routes;
mod server;
mod site;
mod visitor;

pub use address::widest_url;
pub use config::{BadPublicUrl, Config, DEFAULT_PORT, Limits, PublicUrl};
pub use recovery::link as recovery_link;
pub use server::{Server, StartError};

//! Everything that the program keeps, in one SQLite database.
//!
//! This crate is internal to the program: its interface may change in any release.
//!
//! A [`Store`] is one connection. Any number of them, in any number of processes, may share a data
//! folder, and a write that returns `Ok` outside a transaction has been synced to disk.

pub mod coach;
mod columns;
mod error;
mod games;
mod holders;
pub mod keeping;
pub mod learning;
pub mod library;
mod listing;
mod loading;
pub mod messages;
mod overdue;
mod preferences;
pub mod progress;
mod record;
pub mod rescue;
mod schema;
mod service;
mod store;
mod televisions;
pub mod tournaments;

pub use error::{Error, Result};
pub use holders::Holder;
pub use listing::{Filter, Listed};
pub use preferences::LARGEST_PREFERENCES;
pub use record::{Record, Seat, Series, is_secret, secret};
pub use schema::SCHEMA_VERSION;
pub use store::{DATABASE_FILE, Store, create_folder};
pub use televisions::Television;

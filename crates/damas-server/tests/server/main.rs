//! The server, as its clients see it.

mod coach;
mod learning;
mod library;
mod typescript;

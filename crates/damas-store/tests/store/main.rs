//! The store, through real files.

mod coach;
mod learning;
mod library;

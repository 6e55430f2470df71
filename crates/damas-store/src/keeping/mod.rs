//! All that belongs to one browser: packing it, loading it elsewhere, and finding it again.
//!
//! `tables.rs` says how each table travels. An archive is untrusted: a [`Gatherer`] checks its rows
//! against their columns, a [`Rehearsal`] tries them in an empty database, and only then does a
//! [`Loader`] add them.

mod browsers;
mod entry;
mod games;
mod load;
mod own;
mod pack;
mod recovery;
mod rehearsal;
mod shape;
mod tables;

pub use browsers::Holdings;
pub use entry::{Entry, Flaw, Gatherer};
pub use load::{Loaded, Loader};
pub use pack::Packer;
pub use recovery::Grant;
pub use rehearsal::Rehearsal;
pub(crate) use tables::DERIVED;

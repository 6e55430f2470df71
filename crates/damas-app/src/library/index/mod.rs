//! The library's index. `docs/programmers/stored-formats.md` gives its format, which is stored:
//! a change to it needs a migration that empties `segments`.
//!
//! A [`Digest`] is what is indexed of one game. Up to a block of them make a [`Segment`], which
//! never changes and is written once, in order, so an import touches no page at random:
//!
//! - its [`Headings`] stay in memory, and answer every filter;
//! - its `postings` say which games went from a position to which next one;
//! - its `tracks` replay its games with no rules, for patterns and material.

mod digest;
mod headings;
mod postings;
mod segment;
mod tracks;

pub use digest::{Digest, family, read_date};
pub use headings::{Headings, Outcome, Row};
pub use postings::Departures;
pub use segment::{Builder, Segment};
pub use tracks::Shape;

/// Folds a word into a hash.
fn mix(hash: u64, word: u64) -> u64 {
    let product = u128::from(hash ^ word ^ 0x2545_f491_4f6c_dd1d) * 0x9e37_79b9_7f4a_7c15;
    product as u64 ^ (product >> 64) as u64
}

/// Folds a text into a hash, the same in every release.
pub fn mix_text(hash: u64, text: &str) -> u64 {
    text.bytes().fold(mix(hash, text.len() as u64), |hash, byte| mix(hash, byte.into()))
}

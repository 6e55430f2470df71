//! What a search may be given: memory, threads, lines and endgame tables.

use std::hash::{BuildHasher, RandomState};
use std::ops::RangeInclusive;

use damas_engine::{OutOfMemory, Stop, Tables};
use damas_rules::Rules;
use damas_text::Language;

use crate::commands::tables::MOST_PIECES;
use crate::context::Context;

pub const HASH_MEGABYTES: RangeInclusive<usize> = 1..=16_384;
pub const DEFAULT_HASH_MEGABYTES: usize = 64;
pub const THREADS: RangeInclusive<usize> = 1..=256;
pub const TABLE_PIECES: RangeInclusive<u32> = 0..=MOST_PIECES;
pub const LINES: RangeInclusive<usize> = 1..=100;

pub fn memory_refused(error: OutOfMemory, language: Language) -> String {
    language.format("engine-memory-refused", &[("megabytes", error.megabytes.into())])
}

/// The data folder's tables, once those of so many pieces are ready. A folder that cannot be
/// written is no reason to play worse: the small ones are then built in memory.
pub fn ready_tables(context: &Context, rules: &Rules, pieces: u32) -> Tables {
    let built = |tables: Tables, pieces: u32| {
        tables.build(rules, pieces, |_| {}, &Stop::new()).ok().map(|()| tables)
    };
    context
        .tables()
        .ok()
        .and_then(|tables| built(tables, pieces.min(Tables::most_pieces(rules))))
        .or_else(|| {
            context.warn(&context.language.text("engine-tables-not-saved"));
            built(Tables::in_memory(), pieces.min(Tables::automatic_pieces(rules)))
        })
        .unwrap_or_else(Tables::in_memory)
}

pub fn fresh_seed() -> u64 {
    RandomState::new().hash_one(())
}

//! Reviews, puzzles and lessons. Internal: no stable interface.

pub mod lessons;

//! Analysis, reviews and puzzles.

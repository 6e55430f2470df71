//! Analyses, reviews and puzzle progress.

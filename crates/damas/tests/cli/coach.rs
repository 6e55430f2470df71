//! `damas review` and `damas puzzles`.

//! Imported games.

//! Imported games, and PDN downloads.

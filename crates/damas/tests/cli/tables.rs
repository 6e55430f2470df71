//! `damas tables`.

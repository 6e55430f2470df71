//! `damas serve`.

//! `damas analyze` and `damas hub`.

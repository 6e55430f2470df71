//! `damas pdn`.

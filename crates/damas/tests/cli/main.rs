//! Runs the `damas` binary as a user would.

mod coach;
mod engine;
mod pdn;
mod serve;
mod support;
mod tables;
mod usage;

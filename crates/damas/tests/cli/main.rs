//! Runs the `damas` binary as a user would.

mod coach;
mod engine;
mod pdn;
mod rules;
mod serve;
mod show;
mod support;
mod tables;
mod usage;

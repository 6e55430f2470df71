//! Runs the `damas` binary as a user would.

mod coach;
mod engine;
mod library;
mod move_entry;
mod pdn;
mod play;
#[cfg(unix)]
mod pty;
mod rules;
#[cfg(unix)]
mod screen;
mod serve;
mod show;
mod support;
mod tables;
mod usage;

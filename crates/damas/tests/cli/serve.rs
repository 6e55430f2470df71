//! `damas serve` and `damas backup`, as real processes.

mod crashes;
#[cfg(target_os = "linux")]
mod networks;
mod process;
mod rescue;
mod starting;

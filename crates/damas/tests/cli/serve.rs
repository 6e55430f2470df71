//! `damas serve` and `damas backup`, as real processes.

mod browsers;
mod crashes;
#[cfg(target_os = "linux")]
mod networks;
mod process;
mod rescue;
mod starting;

//! `damas serve` and `damas backup`, as real processes.

mod crashes;
mod process;
mod starting;

//! What the referee asks of a player.

use std::ops::RangeInclusive;
use std::time::Duration;
use std::{fmt, fs};

use damas_rules::{Action, Game};

use super::fault::Fault;
use crate::usage::number_in;

/// What any limit on a move may be.
pub const LIMITS: RangeInclusive<u64> = 1..=u32::MAX as u64;

pub trait Player {
    /// Forgets the last game. The seed decides whatever the player leaves to chance.
    fn begin_game(&mut self, seed: u64) -> Result<(), Fault>;

    fn reply(&mut self, game: &Game) -> Result<Reply, Fault>;

    /// A clock that runs only while the player has a processor, where the system keeps one.
    fn processor_time(&self) -> Option<Duration> {
        processor_time_of("thread-self")
    }
}

pub struct Reply {
    pub action: Action,
    /// 0 where the player does not say.
    pub nodes: u64,
}

/// The limits on each move.
#[derive(clap::Args, Clone, Copy, Default)]
pub struct Effort {
    #[arg(long, value_name = "N", value_parser = number_in(LIMITS))]
    pub time_ms: Option<u64>,
    #[arg(long, value_name = "N", value_parser = number_in(LIMITS))]
    pub nodes: Option<u64>,
    #[arg(long, value_name = "N", value_parser = number_in(LIMITS))]
    pub depth: Option<u64>,
}

impl Effort {
    pub fn is_limited(self) -> bool {
        self.time_ms.is_some() || self.nodes.is_some() || self.depth.is_some()
    }

    pub fn time(self) -> Option<Duration> {
        self.time_ms.map(Duration::from_millis)
    }
}

/// As arguments.
impl fmt::Display for Effort {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let limits = [("time-ms", self.time_ms), ("nodes", self.nodes), ("depth", self.depth)];
        let mut given = limits.into_iter().filter_map(|(name, limit)| Some((name, limit?)));
        given.try_for_each(|(name, limit)| write!(f, " --{name} {limit}"))
    }
}

/// The user and system time of an entry in Linux's `/proc`.
pub fn processor_time_of(entry: impl fmt::Display) -> Option<Duration> {
    const TICK: Duration = Duration::from_millis(10);
    const FIELDS_FROM_NAME_TO_TIMES: usize = 11;
    let status = fs::read_to_string(format!("/proc/{entry}/stat")).ok()?;
    let (_, after_name) = status.rsplit_once(')')?;
    let times = after_name.split_whitespace().skip(FIELDS_FROM_NAME_TO_TIMES).take(2);
    times.map(|ticks| Some(TICK * ticks.parse().ok()?)).sum()
}

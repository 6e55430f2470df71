//! What the referee asks of a player.

use std::time::Duration;
use std::{fmt, fs};

use anyhow::Result;
use damas_rules::{Action, Game};

pub trait Player {
    /// Forgets the last game. The seed decides whatever the player leaves to chance.
    fn begin_game(&mut self, seed: u64) -> Result<()>;

    fn reply(&mut self, game: &Game) -> Result<Reply>;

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
    /// Milliseconds a move.
    #[arg(long, value_name = "N")]
    pub time_ms: Option<u64>,
    /// Nodes a move.
    #[arg(long, value_name = "N")]
    pub nodes: Option<u64>,
    /// Plies to search for each move.
    #[arg(long, value_name = "N")]
    pub depth: Option<u32>,
}

impl Effort {
    pub fn is_limited(self) -> bool {
        self.time_ms.is_some() || self.nodes.is_some() || self.depth.is_some()
    }

    pub fn time(self) -> Option<Duration> {
        self.time_ms.map(Duration::from_millis)
    }
}

impl fmt::Display for Effort {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let limits =
            [(self.time_ms, "ms"), (self.nodes, "nodes"), (self.depth.map(u64::from), "plies")];
        let limits: Vec<_> =
            limits.iter().filter_map(|&(limit, unit)| Some(format!("{} {unit}", limit?))).collect();
        match limits.as_slice() {
            [] => f.write_str("the players' own limits"),
            _ => write!(f, "{} a move", limits.join(" or ")),
        }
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

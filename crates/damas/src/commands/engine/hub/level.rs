//! `level`: the limits on a search.

use std::time::Duration;

use damas_engine::Limits;
use damas_hub::Message;

use super::fault::{Fault, number};

/// Over thirty years.
const MOST_SECONDS: f64 = 1e9;
/// For `go think` from a client that has set no limit.
const DEFAULT_TIME: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Allowance {
    depth: Option<u32>,
    nodes: Option<u64>,
    move_time: Option<Duration>,
    clock: Option<Clock>,
    is_infinite: bool,
}

#[derive(Clone, Copy, PartialEq)]
struct Clock {
    /// With this move's increment.
    remaining: Duration,
    increment: Duration,
    moves_to_go: Option<u32>,
}

impl Allowance {
    /// These limits, and those of a `level` line.
    pub fn and(self, line: &Message) -> Result<Allowance, Fault> {
        if line.get("infinite").is_some() {
            return Ok(Allowance { is_infinite: true, ..Allowance::default() });
        }
        let count = |name| line.get(name).map(|text| number(name, text, 0..=u32::MAX)).transpose();
        let nodes =
            line.get("nodes").map(|text| number("nodes", text, 0..=u64::MAX)).transpose()?;
        let seconds = |name, least| {
            line.get(name).map(|text| number(name, text, least..=MOST_SECONDS)).transpose()
        };

        // A client takes the increment off the time that it reports, which may leave less than nothing.
        let (time, increment) =
            (seconds("time", -MOST_SECONDS)?, seconds("inc", 0.0)?.unwrap_or(0.0));
        let moves_to_go = count("moves")?.filter(|&moves| moves > 0);
        let clock = time.map(|time| Clock {
            remaining: Duration::from_secs_f64((time + increment).max(0.0)),
            increment: Duration::from_secs_f64(increment),
            moves_to_go,
        });
        Ok(Allowance {
            depth: count("depth")?.or(self.depth),
            nodes: nodes.or(self.nodes),
            move_time: seconds("move-time", 0.0)?.map(Duration::from_secs_f64).or(self.move_time),
            clock: clock.or(self.clock),
            is_infinite: false,
        })
    }

    /// The limits on a move in a game.
    pub fn for_thinking(self) -> Limits {
        let move_time = self.move_time.or((self == Allowance::default()).then_some(DEFAULT_TIME));
        Allowance { move_time, ..self }.for_analysis().quick_when_forced()
    }

    pub fn for_analysis(self) -> Limits {
        let limits = self.move_time.into_iter().fold(self.for_pondering(), Limits::time);
        match self.clock {
            Some(clock) => limits.clock(clock.remaining, clock.increment, clock.moves_to_go),
            None => limits,
        }
    }

    /// The limits that are not of time.
    pub fn for_pondering(self) -> Limits {
        let limits = self.depth.into_iter().fold(Limits::default(), Limits::depth);
        self.nodes.into_iter().fold(limits, Limits::nodes)
    }
}

//! A game clock with an increment, which can be wound back.

use std::time::Duration;

use damas_rules::{ByColor, Color};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TimeControl {
    initial: Duration,
    increment: Duration,
}

impl TimeControl {
    /// The most that a clock starts with, gains with a move, or is adjusted to.
    pub const MAX: Duration = Duration::from_secs(30 * 24 * 60 * 60);

    /// `None` if there is no time to begin with, or either part is over [`Self::MAX`].
    pub fn new(initial: Duration, increment: Duration) -> Option<Self> {
        let is_sound = !initial.is_zero() && initial <= Self::MAX && increment <= Self::MAX;
        is_sound.then_some(Self { initial, increment })
    }

    pub fn initial(self) -> Duration {
        self.initial
    }

    pub fn increment(self) -> Duration {
        self.increment
    }
}

#[derive(Clone, Debug)]
pub struct Clock {
    control: ByColor<TimeControl>,
    /// As of `since`.
    remaining: ByColor<Duration>,
    since: Duration,
    running: Option<Color>,
    has_started: bool,
    is_paused: bool,
    /// Both times as play began, and after each action that stands.
    readings: Vec<ByColor<Duration>>,
}

impl Clock {
    pub(crate) fn new(control: ByColor<TimeControl>, now: Duration) -> Self {
        let remaining = ByColor { white: control.white.initial, black: control.black.initial };
        Self {
            control,
            remaining,
            since: now,
            running: None,
            has_started: false,
            is_paused: false,
            readings: vec![remaining],
        }
    }

    pub fn control(&self) -> ByColor<TimeControl> {
        self.control
    }

    /// The side whose time is running, if anybody's is.
    pub fn running(&self) -> Option<Color> {
        self.running
    }

    pub fn is_paused(&self) -> bool {
        self.is_paused
    }

    pub fn remaining(&self, side: Color, now: Duration) -> Duration {
        match self.running {
            Some(running) if running == side => {
                self.remaining[side].saturating_sub(now.saturating_sub(self.since))
            }
            _ => self.remaining[side],
        }
    }

    /// When the running side's flag falls.
    pub fn deadline(&self) -> Option<Duration> {
        self.running.map(|side| self.since + self.remaining[side])
    }

    /// Both times after each action of the game's history.
    pub fn readings(&self) -> &[ByColor<Duration>] {
        &self.readings[1..]
    }

    /// Stops the clock, charging the running side. Every change happens while it is stopped.
    pub(crate) fn stop(&mut self, now: Duration) {
        if let Some(side) = self.running {
            self.remaining[side] = self.remaining(side, now);
        }
        self.running = None;
        self.since = self.since.max(now);
    }

    /// Runs `side`'s time, unless the clock is paused or has yet to start.
    pub(crate) fn run(&mut self, side: Color) {
        self.running = (self.has_started && !self.is_paused).then_some(side);
    }

    pub(crate) fn start(&mut self) {
        self.has_started = true;
    }

    pub(crate) fn set_paused(&mut self, is_paused: bool) {
        self.is_paused = is_paused;
    }

    /// Notes an action, with the side that it earns an increment.
    pub(crate) fn press(&mut self, earner: Option<Color>) {
        if let Some(side) = earner.filter(|_| self.has_started) {
            self.remaining[side] += self.control[side].increment;
        }
        self.is_paused = false;
        self.readings.push(self.remaining);
    }

    /// Restores both times to what they were with so many actions played.
    pub(crate) fn wind_back(&mut self, actions: usize) {
        self.readings.truncate(actions + 1);
        self.remaining = self.readings[actions];
    }

    pub(crate) fn adjust(&mut self, side: Color, millis: i64) {
        self.remaining[side] = adjusted(self.remaining[side], millis);
        // Undoing the next move must not undo this too.
        if let Some(reading) = self.readings.last_mut() {
            reading[side] = adjusted(reading[side], millis);
        }
    }

    /// Whether an adjustment leaves `side` some time, and not too much.
    pub(crate) fn can_adjust(&self, side: Color, millis: i64, now: Duration) -> bool {
        let time = adjusted(self.remaining(side, now), millis);
        !time.is_zero() && time <= TimeControl::MAX
    }
}

fn adjusted(time: Duration, millis: i64) -> Duration {
    let change = Duration::from_millis(millis.unsigned_abs());
    if millis < 0 { time.saturating_sub(change) } else { time.saturating_add(change) }
}

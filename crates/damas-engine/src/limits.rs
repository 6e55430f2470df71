use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

/// A signal that ends a search from another thread. Clones share it, and it stays raised.
#[derive(Clone, Debug, Default)]
pub struct Stop(Arc<AtomicBool>);

impl Stop {
    /// A signal not yet raised.
    pub fn new() -> Stop {
        Stop::default()
    }

    /// Ends the searches that watch it. Each still returns the best that it has.
    pub fn stop(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    /// Whether it has been raised.
    pub fn is_stopped(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// When a search ends: at the first limit reached, or once the result is proven. The default has no limit.
///
/// On one thread of a new [`Engine`](crate::Engine), a search limited by depth or nodes is the same on every machine.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Limits {
    pub(crate) time: Option<Duration>,
    /// After this long, a steady best move is not searched deeper.
    pub(crate) usual_time: Option<Duration>,
    pub(crate) nodes: Option<u64>,
    pub(crate) depth: Option<u32>,
    pub(crate) extra_lines: usize,
    pub(crate) stop: Option<Stop>,
    pub(crate) quick_when_forced: bool,
}

impl Limits {
    /// Searches for this long.
    ///
    /// ```
    /// # use std::time::Duration;
    /// # use damas_engine::{Engine, Limits};
    /// # use damas_rules::{Game, Position, Rules};
    /// # let game = Game::new(Position::start(Rules::default()));
    /// let limits = Limits::default().time(Duration::from_millis(20));
    /// assert!(Engine::new().analyze(&game, &limits).best().is_some());
    /// ```
    pub fn time(self, time: Duration) -> Limits {
        Limits { time: Some(time), ..self }
    }

    /// Spends a fitting share of a game clock: more while the best move keeps changing, none on a forced move.
    /// `moves_to_go` counts the moves until more time is added, if it ever is.
    pub fn clock(
        self,
        remaining: Duration,
        increment: Duration,
        moves_to_go: Option<u32>,
    ) -> Limits {
        const MOVES_AHEAD: u32 = 25;
        const DELAY_IN_DELIVERY: Duration = Duration::from_millis(15);
        let safe = remaining.saturating_sub(DELAY_IN_DELIVERY).mul_f32(0.8);
        let share = (remaining / moves_to_go.unwrap_or(MOVES_AHEAD).clamp(1, MOVES_AHEAD))
            .saturating_add(increment)
            .min(safe);
        let longest = share.saturating_mul(3).min(safe);
        Limits {
            time: Some(self.time.map_or(longest, |time| time.min(longest))),
            usual_time: Some(share.mul_f32(0.6)),
            ..self.quick_when_forced()
        }
    }

    /// Visits about this many positions.
    pub fn nodes(self, nodes: u64) -> Limits {
        Limits { nodes: Some(nodes), ..self }
    }

    /// Searches this many plies deep, and at least one.
    pub fn depth(self, plies: u32) -> Limits {
        Limits { depth: Some(plies), ..self }
    }

    /// Finds this many best lines, and at least one.
    ///
    /// ```
    /// # use damas_engine::{Engine, Limits};
    /// # use damas_rules::{Game, Position, Rules};
    /// # let game = Game::new(Position::start(Rules::default()));
    /// let analysis = Engine::new().analyze(&game, &Limits::default().depth(6).lines(3));
    /// assert_eq!(analysis.lines.len(), 3);
    /// ```
    pub fn lines(self, lines: usize) -> Limits {
        Limits { extra_lines: lines.saturating_sub(1), ..self }
    }

    /// Ends when the signal is raised.
    ///
    /// ```
    /// # use damas_engine::{Engine, Limits, Stop};
    /// # use damas_rules::{Game, Position, Rules};
    /// # let game = Game::new(Position::start(Rules::default()));
    /// let stop = Stop::new();
    /// let limits = Limits::default().stop(stop.clone());
    /// let search = std::thread::spawn(move || Engine::new().analyze(&game, &limits));
    /// stop.stop();
    /// assert!(search.join().expect("it does not panic").best().is_some());
    /// ```
    pub fn stop(self, stop: Stop) -> Limits {
        Limits { stop: Some(stop), ..self }
    }

    /// Answers at once when there is only one thing to play, or the endgame tables show a draw.
    pub fn quick_when_forced(self) -> Limits {
        Limits { quick_when_forced: true, ..self }
    }

    pub(crate) fn lines_among(&self, choices: usize) -> usize {
        self.extra_lines.saturating_add(1).min(choices)
    }
}

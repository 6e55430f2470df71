//! Keeping a search within its limits.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use web_time::Instant;

use crate::{Limits, Stop};

/// What all threads of a search have spent.
pub(super) struct Budget<'a> {
    limits: &'a Limits,
    started: Option<Instant>,
    nodes: AtomicU64,
    finished: AtomicBool,
}

impl<'a> Budget<'a> {
    pub fn starting_now(limits: &'a Limits) -> Self {
        let started = limits.time.map(|_| Instant::now());
        Budget { limits, started, nodes: AtomicU64::new(0), finished: AtomicBool::new(false) }
    }

    pub fn finish(&self) {
        self.finished.store(true, Relaxed);
    }

    /// Whether the usual share of the clock, stretched by a factor, is gone.
    pub fn has_used_usual_time(&self, stretch: f32) -> bool {
        self.started
            .zip(self.limits.usual_time)
            .is_some_and(|(started, usual)| started.elapsed() >= usual.mul_f32(stretch))
    }

    fn is_spent(&self) -> bool {
        self.finished.load(Relaxed)
            || self.limits.nodes.is_some_and(|limit| self.nodes.load(Relaxed) >= limit)
            || self.limits.stop.as_ref().is_some_and(Stop::is_stopped)
            || self
                .started
                .zip(self.limits.time)
                .is_some_and(|(started, time)| started.elapsed() >= time)
    }
}

/// One thread's count of nodes, which looks at the shared budget only now and then.
pub(super) struct Meter<'a> {
    pub budget: &'a Budget<'a>,
    unreported: u32,
    batch: u32,
    /// Once set, every value that the search returns is meaningless.
    pub is_out: bool,
}

const LARGEST_BATCH: u64 = 1024;

impl<'a> Meter<'a> {
    pub fn new(budget: &'a Budget<'a>) -> Self {
        let mut meter = Meter { budget, unreported: 0, batch: 0, is_out: false };
        meter.plan_batch();
        meter
    }

    #[inline(always)]
    pub fn count_node(&mut self) {
        self.unreported += 1;
        if self.unreported >= self.batch {
            self.report();
        }
    }

    pub fn nodes(&self) -> u64 {
        self.budget.nodes.load(Relaxed) + u64::from(self.unreported)
    }

    #[cold]
    fn report(&mut self) {
        self.budget.nodes.fetch_add(std::mem::take(&mut self.unreported).into(), Relaxed);
        self.is_out = self.budget.is_spent();
        self.plan_batch();
    }

    fn plan_batch(&mut self) {
        let left =
            self.budget.limits.nodes.map_or(u64::MAX, |limit| limit.saturating_sub(self.nodes()));
        self.batch = left.clamp(1, LARGEST_BATCH) as u32;
    }
}

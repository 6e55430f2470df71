//! Sharing out a build's work, watching for a stop and reporting how far it has come.

use std::ops::Range;
use std::sync::{Mutex, PoisonError};
use std::thread;

use super::TablesError;
use crate::Stop;

pub(super) struct Crew<'a> {
    pub threads: usize,
    pub stop: &'a Stop,
    /// Told the share of the work that is done, from 0 to 1.
    pub report: &'a mut dyn FnMut(f64),
}

impl Crew<'_> {
    /// Works on every item, which takes the progress from one end of `share` to the other.
    pub fn each<T: Send>(
        &mut self,
        items: &mut [T],
        share: Range<f64>,
        work: &(dyn Fn(&mut T) + Sync),
    ) -> Result<(), TablesError> {
        const REPORTS: usize = 200;
        let (count, stop) = (items.len(), self.stop);
        let queue = Mutex::new(items.iter_mut().enumerate());
        let work_on_next = || {
            let (index, item) = queue.lock().unwrap_or_else(PoisonError::into_inner).next()?;
            (!stop.is_stopped()).then(|| work(item)).map(|()| index)
        };
        thread::scope(|scope| {
            for _ in 1..self.threads.min(count) {
                // If the system has no thread to give, the work goes on with fewer.
                let _ = thread::Builder::new()
                    .spawn_scoped(scope, || while work_on_next().is_some() {});
            }
            let mut next_report = 0;
            while let Some(index) = work_on_next() {
                if index >= next_report {
                    next_report = index + count / REPORTS;
                    (self.report)(part_of(&share, index, count).end);
                }
            }
        });
        if stop.is_stopped() { Err(TablesError::Stopped) } else { Ok(()) }
    }
}

/// One of `count` equal parts of a range.
pub(super) fn part_of(whole: &Range<f64>, index: usize, count: usize) -> Range<f64> {
    let at = |index| whole.start + (whole.end - whole.start) * index as f64 / count as f64;
    at(index)..at(index + 1)
}

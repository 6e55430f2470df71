//! One run's figures, as a row of a Markdown table.

use std::fmt;
use std::time::Duration;

pub struct Report {
    pub games: u32,
    pub period: Duration,
    pub elapsed: Duration,
    pub latencies: Vec<Duration>,
    pub peak_bytes: Option<u64>,
    pub lost: usize,
}

impl Report {
    pub const HEADING: &str = "\
| Games | Moves/s asked | Moves/s made | Median ms | 99th ms | Worst ms | Server's peak MB | Lost |
|---|---|---|---|---|---|---|---|";
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { games, lost, .. } = self;
        let mut sorted = self.latencies.clone();
        sorted.sort_unstable();
        let [median, tail, worst] =
            [50, 99, 100].map(|percent| percentile(&sorted, percent).as_secs_f64() * 1e3);
        let asked = f64::from(*games) / self.period.as_secs_f64();
        let made = sorted.len() as f64 / self.elapsed.as_secs_f64();
        let peak = self.peak_bytes.map_or("?".to_owned(), |bytes| (bytes / 1_000_000).to_string());
        write!(
            f,
            "| {games} | {asked:.0} | {made:.0} | {median:.1} | {tail:.1} | {worst:.1} | {peak} | {lost} |"
        )
    }
}

/// By nearest rank.
fn percentile(sorted: &[Duration], percent: usize) -> Duration {
    let rank = (sorted.len() * percent).div_ceil(100);
    sorted.get(rank.saturating_sub(1)).copied().unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_percentile_is_the_nearest_rank() {
        let sorted: Vec<_> = (1..=200).map(Duration::from_millis).collect();
        assert_eq!(
            [50, 99, 100].map(|percent| percentile(&sorted, percent).as_millis()),
            [100, 198, 200]
        );
    }
}

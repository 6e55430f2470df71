//! Elo, its interval and the sequential test.
//!
//! The sample is the pair and not the game, since a lopsided opening ties its two games together.

use std::str::FromStr;

use super::fault::Fault;
use super::referee::Pair;

/// Standard errors to either end of a 95% interval.
const INTERVAL: f64 = 1.96;
/// The sequential test's chance of each wrong verdict.
const ERROR_RATE: f64 = 0.05;

/// How many pairs gave the first player 0, ½, 1, 1½ and 2 points.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tally(pub [u32; 5]);

impl From<&[Pair]> for Tally {
    fn from(pairs: &[Pair]) -> Tally {
        let mut tally = Tally::default();
        for Pair { games: [one, other], .. } in pairs {
            tally.0[one.half_points + other.half_points] += 1;
        }
        tally
    }
}

impl Tally {
    /// The first player's share of the points.
    pub fn score(&self) -> f64 {
        self.mean(|score| score)
    }

    pub fn elo(&self) -> f64 {
        elo_of(self.score())
    }

    pub fn elo_interval(&self) -> [f64; 2] {
        let margin = INTERVAL * self.variance_of_score().sqrt();
        [self.score() - margin, self.score() + margin].map(elo_of)
    }

    fn pairs(&self) -> f64 {
        self.0.iter().sum::<u32>().into()
    }

    fn mean(&self, of: impl Fn(f64) -> f64) -> f64 {
        let scores = [0.0, 0.25, 0.5, 0.75, 1.0].into_iter().zip(self.0);
        scores.map(|(score, count)| of(score) * f64::from(count)).sum::<f64>() / self.pairs()
    }

    fn variance_of_score(&self) -> f64 {
        let mean = self.score();
        // Pairs that all ended alike prove no certainty: reckon that one might have been a point apart.
        let least = 0.25 / self.pairs();
        self.mean(|score| (score - mean).powi(2)).max(least) / self.pairs()
    }
}

fn elo_of(score: f64) -> f64 {
    let score = score.clamp(0.0, 1.0);
    400.0 * (score / (1.0 - score)).log10()
}

fn score_of(elo: f64) -> f64 {
    1.0 / (1.0 + 10f64.powf(-elo / 400.0))
}

/// A sequential probability ratio test between two leads in Elo, by the normal approximation.
#[derive(Clone, Copy, Debug)]
pub struct Sprt {
    pub low: f64,
    pub high: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Passed,
    Failed,
}

impl Sprt {
    /// The test ends when the log-likelihood ratio is this far from zero.
    pub fn bound() -> f64 {
        ((1.0 - ERROR_RATE) / ERROR_RATE).ln()
    }

    pub fn log_likelihood_ratio(self, tally: &Tally) -> f64 {
        let (low, high) = (score_of(self.low), score_of(self.high));
        (high - low) * (tally.score() - low.midpoint(high)) / tally.variance_of_score()
    }

    pub fn verdict(self, tally: &Tally) -> Option<Verdict> {
        let ratio = self.log_likelihood_ratio(tally);
        let leaning = if ratio > 0.0 { Verdict::Passed } else { Verdict::Failed };
        (ratio.abs() >= Sprt::bound()).then_some(leaning)
    }
}

impl FromStr for Sprt {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Sprt, Fault> {
        let lead = |text: &str| text.trim().parse().ok().filter(|elo: &f64| elo.is_finite());
        let test = text
            .split_once(',')
            .and_then(|(low, high)| Some(Sprt { low: lead(low)?, high: lead(high)? }));
        test.filter(|test| test.low < test.high).ok_or(Fault::new("match-bad-sprt"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn elo_and_its_interval_follow_from_the_pairs() {
        // The mean is 0.55 and the variance 0.06, so the margin is 1.96 × √(0.06 / 100) = 0.048.
        let tally = Tally([5, 15, 45, 25, 10]);
        assert_eq!(tally.elo().round(), 35.0);
        assert_eq!(tally.elo_interval().map(f64::round), [1.0, 69.0]);
    }

    #[test]
    fn a_few_like_pairs_prove_nothing() {
        assert_eq!(Tally([0, 0, 10, 0, 0]).elo_interval().map(f64::round), [-69.0, 69.0]);
        for tally in [Tally::default(), Tally([0, 0, 0, 0, 3]), Tally([0, 0, 10, 0, 0])] {
            assert_eq!(Sprt { low: 0.0, high: 10.0 }.verdict(&tally), None, "{tally:?}");
        }
    }

    #[test]
    fn the_test_ends_once_the_evidence_suffices() {
        let verdict = |counts| Sprt { low: 0.0, high: 10.0 }.verdict(&Tally(counts));
        assert_eq!(verdict([10, 30, 90, 50, 20]), None);
        assert_eq!(verdict([15, 45, 135, 75, 30]), Some(Verdict::Passed));
        assert_eq!(verdict([30, 75, 135, 45, 15]), Some(Verdict::Failed));
    }
}

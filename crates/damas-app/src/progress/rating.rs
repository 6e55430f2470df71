//! A scale of our own, on which the levels stand as far apart as their matches show.

use damas_rules::{Rules, Variant};

pub const LEVELS: usize = 10;

/// The percentage that each level from 2 up scored against the one below: see `docs/programmers/engine.md`.
const SHORT_KINGS: [u8; LEVELS - 1] = [76, 78, 82, 82, 80, 84, 80, 76, 73];
const FLYING_KINGS: [u8; LEVELS - 1] = [75, 78, 77, 77, 78, 83, 74, 71, 68];
const BIG_BOARD: [u8; LEVELS - 1] = [79, 83, 84, 89, 84, 88, 80, 79, 90];

const FIRST_LEVEL: f64 = 400.0;
const LOWEST: f64 = 100.0;
/// A newcomer is taken for the equal of the level that the first screen offers.
const NEWCOMER_LEVEL: usize = 3;
const NEWCOMER_DOUBT: f64 = 350.0;
/// How much a player may have changed from one game to the next.
const DRIFT: f64 = 30.0;
/// Rating points for each unit of the log of the odds, as in Elo's scale.
const SLOPE: f64 = 400.0 / std::f64::consts::LN_10;

/// Glicko's estimate of a player, against opponents whose strength is known.
pub struct Rating {
    levels: [f64; LEVELS],
    value: f64,
    variance: f64,
}

impl Rating {
    /// A variant whose levels were not measured borrows from the most similar one that was.
    pub fn new(variant: Variant) -> Self {
        let rules = Rules::new(variant);
        let scores = match rules.size() {
            10.. => BIG_BOARD,
            _ if rules.search_laws().kings.slide() => FLYING_KINGS,
            _ => SHORT_KINGS,
        };
        let mut levels = [FIRST_LEVEL; LEVELS];
        for (below, score) in scores.map(f64::from).into_iter().enumerate() {
            levels[below + 1] = levels[below] + SLOPE * (score / (100.0 - score)).ln();
        }
        Self { levels, value: levels[NEWCOMER_LEVEL - 1], variance: NEWCOMER_DOUBT.powi(2) }
    }

    /// Takes in a game against `level` that gave so many `points` out of 2.
    pub fn update(&mut self, level: u8, points: u8) {
        let gap = self.levels[usize::from(level) - 1] - self.value;
        let expected = 1.0 / (1.0 + (gap / SLOPE).exp());
        let information = expected * (1.0 - expected) / SLOPE.powi(2);
        self.variance = 1.0 / (1.0 / (self.variance + DRIFT.powi(2)) + information);
        let surprise = f64::from(points) / 2.0 - expected;
        self.value = (self.value + self.variance / SLOPE * surprise).max(LOWEST);
    }

    pub fn value(&self) -> u32 {
        self.value.round() as u32
    }

    pub fn levels(&self) -> Vec<u32> {
        self.levels.iter().map(|level| level.round() as u32).collect()
    }

    /// The level against which the expected score is nearest to a half.
    pub fn closest_level(&self) -> u8 {
        let below = self.levels.windows(2).filter(|pair| pair[0].midpoint(pair[1]) < self.value);
        1 + below.count() as u8
    }
}

//! Which puzzles to offer.

use serde::{Deserialize, Serialize};

use super::{Puzzle, Theme};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
}

impl Difficulty {
    pub const ALL: [Difficulty; 3] = [Self::Easy, Self::Medium, Self::Hard];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        }
    }

    pub fn named(name: &str) -> Option<Difficulty> {
        Self::ALL.into_iter().find(|difficulty| difficulty.name() == name)
    }
}

impl Puzzle {
    pub fn difficulty(&self) -> Difficulty {
        match self.rating {
            ..1050 => Difficulty::Easy,
            1050..1500 => Difficulty::Medium,
            1500.. => Difficulty::Hard,
        }
    }

    /// `None` asks for nothing.
    pub fn fits(&self, theme: Option<Theme>, difficulty: Option<Difficulty>) -> bool {
        theme.is_none_or(|theme| self.themes.contains(&theme))
            && difficulty.is_none_or(|difficulty| difficulty == self.difficulty())
    }

    /// A place in a shuffle that is the same everywhere.
    fn lot(&self, seed: u32) -> u32 {
        // The checksum is linear, so the seed must be mixed in by something that is not.
        (self.fingerprint() ^ crc32fast::hash(&seed.to_le_bytes())).wrapping_mul(0x9e37_79b1)
    }
}

/// The same for everybody on a numbered day. It goes in turn through all of medium difficulty
/// whose board is not nearly bare.
pub fn of_the_day(set: &[Puzzle], day: u32) -> Option<&Puzzle> {
    let is_fit = |puzzle: &&Puzzle| {
        puzzle.difficulty() == Difficulty::Medium && puzzle.start.pieces().count() >= 8
    };
    let mut fitting: Vec<_> = set.iter().filter(is_fit).collect();
    fitting.sort_by_cached_key(|puzzle| puzzle.lot(0));
    fitting.get((day as usize).checked_rem(fitting.len())?).copied()
}

/// The puzzle that best fits a rating.
pub fn nearest<'a>(puzzles: impl Iterator<Item = &'a Puzzle>, rating: u16) -> Option<&'a Puzzle> {
    puzzles.min_by_key(|puzzle| puzzle.rating.abs_diff(rating))
}

/// Up to `count` puzzles drawn by lot, easiest first.
pub fn sample<'a>(
    puzzles: impl Iterator<Item = &'a Puzzle>,
    count: usize,
    seed: u32,
) -> Vec<&'a Puzzle> {
    let mut drawn: Vec<_> = puzzles.collect();
    drawn.sort_by_cached_key(|puzzle| puzzle.lot(seed));
    drawn.truncate(count);
    drawn.sort_by_key(|puzzle| puzzle.rating);
    drawn
}

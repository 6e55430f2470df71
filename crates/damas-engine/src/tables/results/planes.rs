//! A slice's results as bits, captures included: the form in which they are solved.

use std::ops::Range;

use crate::Verdict;
use crate::tables::lanes::{LANES, Results};

/// For each strip of movers, a word for each enemy.
pub(super) struct Planes {
    pub enemies: usize,
    pub words: Vec<Results>,
}

impl Planes {
    pub fn all_drawn(movers: usize, enemies: usize) -> Planes {
        Planes { enemies, words: bytemuck::zeroed_vec(movers / LANES * enemies) }
    }

    #[inline(always)]
    pub fn word(&self, strip: usize, enemy: usize) -> Results {
        self.words[strip * self.enemies + enemy]
    }

    #[inline(always)]
    pub fn get(&self, mover: usize, enemy: usize) -> Verdict {
        self.word(mover / LANES, enemy).verdict(mover % LANES)
    }

    /// Copies in a block's words.
    pub fn paste(&mut self, movers: &Range<usize>, enemies: &Range<usize>, words: &[Results]) {
        let rows = self.words.chunks_mut(self.enemies).skip(movers.start / LANES);
        for (row, words) in rows.zip(words.chunks(enemies.len())) {
            row[enemies.clone()].copy_from_slice(words);
        }
    }
}

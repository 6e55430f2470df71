//! Tables with the distance to the end, a byte a position.

use super::Entry;
use crate::Verdict;

/// Longer endings keep their result but not their distance.
const LONGEST: usize = 252;

/// Each byte is 0 for a draw, or else one more than the plies to the end.
///
/// A game ends with the same result for whoever is then to move, so the parity tells who wins.
#[derive(Debug)]
pub(super) struct Distances {
    enemies: usize,
    bytes: Vec<u8>,
}

impl Distances {
    pub fn all_drawn(movers: usize, enemies: usize) -> Distances {
        Distances { enemies, bytes: vec![0; movers * enemies] }
    }

    pub fn from_bytes(bytes: Vec<u8>, movers: usize, enemies: usize) -> Option<Distances> {
        (bytes.len() == movers * enemies).then_some(Distances { enemies, bytes })
    }

    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    #[inline(always)]
    pub fn set(&mut self, mover: usize, enemy: usize, plies: usize) {
        let plies = if plies > LONGEST { LONGEST + 2 - plies % 2 } else { plies };
        self.bytes[mover * self.enemies + enemy] = plies as u8 + 1;
    }

    /// `at_the_end` is the result for the side to move when the game is over.
    #[inline(always)]
    pub fn get(&self, mover: usize, enemy: usize, at_the_end: Verdict) -> Entry {
        let Some(plies) = self.bytes[mover * self.enemies + enemy].checked_sub(1) else {
            return Entry::DRAW;
        };
        Entry {
            verdict: if plies % 2 == 0 { at_the_end } else { -at_the_end },
            plies: (usize::from(plies) <= LONGEST).then_some(plies.into()),
        }
    }
}

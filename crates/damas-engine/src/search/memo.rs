//! One thread's small memory of values near the leaves, where the shared table is too far away to pay.

use super::transpositions::{Bound, Entry};
use crate::score::Value;

/// As many as stay in the processor's second cache.
const MOST_SLOTS: u64 = 1 << 14;
const KEY_SHIFT: u32 = 18;

/// Each slot holds 46 bits of key, 2 of bound and 16 of value. The latest value takes it.
pub(super) struct Memo(Vec<u64>);

impl Memo {
    /// Smaller for a search of few nodes, which would otherwise spend its time clearing it.
    pub fn for_nodes(nodes: Option<u64>) -> Memo {
        Memo(vec![0; nodes.unwrap_or(u64::MAX).clamp(1, MOST_SLOTS) as usize])
    }

    #[inline(always)]
    fn slot(&self, key: u64) -> usize {
        (((key >> 32) * self.0.len() as u64) >> 32) as usize
    }

    #[inline(always)]
    pub fn recall(&self, key: u64) -> Option<Entry> {
        let packed = self.0[self.slot(key)];
        if (packed ^ key << KEY_SHIFT) >> KEY_SHIFT != 0 {
            return None;
        }
        let bound = Bound::from_bits(packed >> 16)?;
        Some(Entry { value: (packed as i16).into(), bound, depth: 0, best: None })
    }

    #[inline(always)]
    pub fn note(&mut self, key: u64, value: Value, bound: Bound) {
        let slot = self.slot(key);
        self.0[slot] = key << KEY_SHIFT | (bound as u64) << 16 | u64::from(value as u16);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_value_comes_back_only_for_its_own_key() {
        let mut memo = Memo::for_nodes(Some(0));
        assert_eq!(memo.recall(0), None);
        memo.note(0xdead_beef_1234_5678, -300, Bound::Upper);
        let entry = memo.recall(0xdead_beef_1234_5678).unwrap();
        assert_eq!((entry.value, entry.bound), (-300, Bound::Upper));
        assert_eq!(memo.recall(0xdead_beef_1234_5679), None);
    }
}

//! One thread's small memory of values near the leaves, where the shared table is too far away to pay.

use super::transpositions::{Bound, Entry, prefetch};
use crate::score::Value;

/// As many as stay in the processor's second cache.
const MOST_SLOTS: u64 = 1 << 15;
const KEY_SHIFT: u32 = 18;

#[derive(Clone, Copy)]
pub(super) enum Topic {
    /// The evaluation.
    Estimate,
    /// The value once the captures and threats are played out.
    Skirmish,
}

/// Each slot holds 46 bits of key, 2 of bound and 16 of value. The latest value takes it.
pub(super) struct Memo(Vec<u64>);

impl Memo {
    /// Smaller for a search of few nodes, which would otherwise spend its time clearing it.
    pub fn for_nodes(nodes: Option<u64>) -> Memo {
        Memo(vec![0; nodes.unwrap_or(u64::MAX).clamp(1, MOST_SLOTS).next_multiple_of(2) as usize])
    }

    /// A position's topics are neighbours, and so come in one fetch.
    #[inline(always)]
    fn slot(&self, key: u64, topic: Topic) -> usize {
        (((key >> 32) * self.0.len() as u64) >> 32) as usize ^ topic as usize
    }

    #[inline(always)]
    pub fn prefetch(&self, key: u64) {
        prefetch(&self.0[self.slot(key, Topic::Estimate)]);
    }

    #[inline(always)]
    pub fn recall(&self, key: u64, topic: Topic) -> Option<Entry> {
        let packed = self.0[self.slot(key, topic)];
        if (packed ^ (key ^ topic as u64) << KEY_SHIFT) >> KEY_SHIFT != 0 {
            return None;
        }
        let bound = Bound::from_bits(packed >> 16)?;
        Some(Entry { value: (packed as i16).into(), bound, depth: 0, best: None })
    }

    #[inline(always)]
    pub fn note(&mut self, key: u64, topic: Topic, value: Value, bound: Bound) {
        let slot = self.slot(key, topic);
        self.0[slot] =
            (key ^ topic as u64) << KEY_SHIFT | (bound as u64) << 16 | u64::from(value as u16);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_value_comes_back_only_for_its_own_key_and_topic() {
        let mut memo = Memo::for_nodes(Some(0));
        assert_eq!(memo.recall(0, Topic::Estimate), None);
        memo.note(0xdead_beef_1234_5678, Topic::Skirmish, -300, Bound::Upper);
        let entry = memo.recall(0xdead_beef_1234_5678, Topic::Skirmish).unwrap();
        assert_eq!((entry.value, entry.bound), (-300, Bound::Upper));
        assert_eq!(memo.recall(0xdead_beef_1234_5679, Topic::Skirmish), None);
        assert_eq!(memo.recall(0xdead_beef_1234_5678, Topic::Estimate), None);
    }
}

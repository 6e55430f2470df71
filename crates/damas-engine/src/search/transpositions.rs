//! The table of positions already searched, shared by all threads.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use damas_rules::raw::high_product;

use super::tree::Window;
use super::{Depth, Ply};
use crate::score::{Value, is_decisive};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Bound {
    Lower = 1,
    Upper = 2,
    Exact = 3,
}

impl Bound {
    /// What a value that a search returned says of the true one.
    #[inline(always)]
    pub fn of(value: Value, window: Window) -> Bound {
        match value {
            _ if value >= window.beta => Bound::Lower,
            _ if value > window.alpha => Bound::Exact,
            _ => Bound::Upper,
        }
    }

    /// From the two lowest bits, which are 0 in an empty slot.
    #[inline(always)]
    pub fn from_bits(bits: u64) -> Option<Bound> {
        match bits & 3 {
            1 => Some(Bound::Lower),
            2 => Some(Bound::Upper),
            3 => Some(Bound::Exact),
            _ => None,
        }
    }
}

/// What a search learnt of one position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Entry {
    pub value: Value,
    pub bound: Bound,
    pub depth: Depth,
    /// The best move's place in the generator's list.
    pub best: Option<usize>,
}

impl Entry {
    #[inline(always)]
    pub fn settles(&self, window: Window) -> bool {
        // With no branch, since none could be predicted.
        (self.bound == Bound::Exact)
            | (self.bound == Bound::Lower) & (self.value >= window.beta)
            | (self.bound == Bound::Upper) & (self.value <= window.alpha)
    }
}

/// An entry in one word, so that threads never see half of one:
/// 30 bits of key, 3 of age, 2 of bound, 7 of depth, 6 of move and 16 of value.
#[derive(Clone, Copy)]
struct Packed(u64);

const KEY_SHIFT: u32 = 34;
const AGES: u64 = 8;
const NO_MOVE: usize = 63;

impl Packed {
    fn new(key: u64, age: u64, entry: Entry) -> Packed {
        let best = entry.best.map_or(NO_MOVE, |index| index.min(NO_MOVE)) as u64;
        let depth = entry.depth.clamp(0, 127) as u64;
        Packed(
            key << KEY_SHIFT
                | age << 31
                | (entry.bound as u64) << 29
                | depth << 22
                | best << 16
                | u64::from(entry.value as u16),
        )
    }

    fn is_for(self, key: u64) -> bool {
        (self.0 ^ key << KEY_SHIFT) >> KEY_SHIFT == 0
    }

    fn age(self) -> u64 {
        (self.0 >> 31) % AGES
    }

    fn depth(self) -> Depth {
        (self.0 >> 22 & 127) as Depth
    }

    fn entry(self) -> Option<Entry> {
        let bound = Bound::from_bits(self.0 >> 29)?;
        let best = (self.0 >> 16) as usize & NO_MOVE;
        Some(Entry {
            value: (self.0 as i16).into(),
            bound,
            depth: self.depth(),
            best: (best != NO_MOVE).then_some(best),
        })
    }
}

#[derive(Default)]
#[repr(align(32))]
struct Bucket([AtomicU64; 4]);

pub(crate) struct Transpositions {
    buckets: Vec<Bucket>,
    searches: u64,
}

/// Wins are counted from the root in a search, and from the position itself in the table.
fn shifted(value: Value, plies: Value) -> Value {
    if is_decisive(value) { value + value.signum() * plies } else { value }
}

/// Probes land anywhere, and with small pages each would miss the processor's address cache.
#[allow(unsafe_code, unused_variables)]
fn ask_for_huge_pages<T>(memory: &mut [T]) {
    #[cfg(target_os = "linux")]
    {
        use std::ffi::{c_int, c_void};
        const HUGE_PAGE: usize = 2 << 20;
        const MADV_HUGEPAGE: c_int = 14;
        unsafe extern "C" {
            fn madvise(address: *mut c_void, length: usize, advice: c_int) -> c_int;
        }
        let start = memory.as_mut_ptr().cast::<u8>();
        let skipped = start.addr().wrapping_neg() % HUGE_PAGE;
        let length = size_of_val(memory).saturating_sub(skipped) / HUGE_PAGE * HUGE_PAGE;
        // SAFETY: the range is empty or lies within `memory`, and this advice changes only how it is mapped.
        unsafe { madvise(start.wrapping_add(skipped).cast(), length, MADV_HUGEPAGE) };
    }
}

/// Starts fetching from memory what will be read a little later.
#[inline(always)]
#[allow(unsafe_code, unused_variables)]
pub(super) fn prefetch<T>(item: &T) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 processor has SSE, and a prefetch reads and writes nothing.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(item).cast());
    }
}

impl Transpositions {
    pub fn with_megabytes(megabytes: usize) -> Option<Self> {
        let count = megabytes.saturating_mul((1 << 20) / size_of::<Bucket>());
        let mut buckets = Vec::new();
        buckets.try_reserve_exact(count).ok()?;
        ask_for_huge_pages(buckets.spare_capacity_mut());
        buckets.resize_with(count, Bucket::default);
        Some(Transpositions { buckets, searches: 0 })
    }

    pub fn clear(&mut self) {
        self.buckets.fill_with(Bucket::default);
        self.searches = 0;
    }

    pub fn begin_search(&mut self) {
        self.searches += 1;
    }

    /// A salt under which no earlier search has stored anything.
    pub(super) fn fresh_salt(&self) -> u64 {
        self.searches.wrapping_mul(0xd6e8_feb8_6659_fd93)
    }

    /// The key's high bits pick the bucket, and its low bits are stored.
    #[inline(always)]
    fn bucket(&self, key: u64) -> &Bucket {
        &self.buckets[high_product(key, self.buckets.len() as u64) as usize]
    }

    #[inline(always)]
    pub(super) fn prefetch(&self, key: u64) {
        prefetch(self.bucket(key));
    }

    #[inline(always)]
    pub(super) fn probe(&self, key: u64, ply: Ply) -> Option<Entry> {
        let mut found = Packed(0);
        for slot in &self.bucket(key).0 {
            let packed = Packed(slot.load(Relaxed));
            found = std::hint::select_unpredictable(packed.is_for(key), packed, found);
        }
        found.entry().map(|entry| Entry { value: shifted(entry.value, -(ply as Value)), ..entry })
    }

    /// Replaces the position's own entry, or else the stalest and shallowest.
    #[inline(always)]
    pub(super) fn store(&self, key: u64, ply: Ply, entry: Entry) {
        let (slots, age) = (&self.bucket(key).0, self.searches % AGES);
        let worth = |index: usize| {
            let packed = Packed(slots[index].load(Relaxed));
            let staleness = (age.wrapping_sub(packed.age()) % AGES) as Depth;
            let worth = std::hint::select_unpredictable(
                packed.is_for(key),
                -1000,
                packed.depth() - 6 * staleness,
            );
            worth * 4 + index as Depth
        };
        let slot = &slots[(worth(0).min(worth(1)).min(worth(2).min(worth(3))) & 3) as usize];
        let old = Packed(slot.load(Relaxed));
        if old.is_for(key)
            && old.age() == age
            && old.depth() > entry.depth + 3
            && entry.bound != Bound::Exact
        {
            return;
        }
        slot.store(
            Packed::new(key, age, Entry { value: shifted(entry.value, ply as Value), ..entry }).0,
            Relaxed,
        );
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::score::WIN;

    #[test]
    fn an_entry_comes_back_with_a_win_counted_from_the_new_root() {
        let table = Transpositions::with_megabytes(1).unwrap();
        let entry = Entry { value: -(WIN - 9), bound: Bound::Upper, depth: 12, best: Some(7) };
        table.store(0xdead_beef_1234_5678, 4, entry);
        assert_eq!(
            table.probe(0xdead_beef_1234_5678, 2),
            Some(Entry { value: -(WIN - 7), ..entry })
        );
        assert_eq!(table.probe(0xdead_beef_1234_5679, 2), None);
    }
}

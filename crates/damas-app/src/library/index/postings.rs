//! Which games went from a position to which next one.
//!
//! A posting is a bucket (8 bits) and a check (20) from the position's hash, 24 bits of the next
//! position's, and the game's row (12). It counts only if the next position is one that a legal
//! move leads to, so among a million games about one answer in five million has a stray game.

use damas_rules::{Move, Position};

use super::{family, mix};

const ROW_BITS: u32 = 12;
const NEXT_BITS: u32 = 24;
/// The bucket is not stored.
const STORED_BYTES: usize = 7;
const _: () = assert!(damas_store::library::BLOCK == 1 << ROW_BITS);

/// With no row yet. `next` is `None` where no move follows.
pub fn posting(family: u32, key: u64, next: Option<u64>) -> u64 {
    let hash = mix(family.into(), key);
    let next = mix(hash, next.unwrap_or(0)) >> (64 - NEXT_BITS);
    hash >> (NEXT_BITS + ROW_BITS) << (NEXT_BITS + ROW_BITS) | next << ROW_BITS
}

/// A small segment has fewer buckets, since each is a row of the database.
pub fn bucket_count(games: usize) -> usize {
    (games / 16).next_power_of_two()
}

fn bucket_of(posting: u64, buckets: usize) -> usize {
    (posting >> (8 * STORED_BYTES)) as usize % buckets
}

pub fn add(buckets: &mut [Vec<u8>], row: usize, postings: &[u64]) {
    for posting in postings {
        let bucket = &mut buckets[bucket_of(*posting, buckets.len())];
        bucket.extend_from_slice(&(posting | row as u64).to_le_bytes()[..STORED_BYTES]);
    }
}

/// The ways out of one position: its moves, and after them none.
pub struct Departures {
    pub moves: Vec<Move>,
    postings: Vec<u64>,
}

impl Departures {
    pub fn from(position: &Position) -> Self {
        let (moves, family, key) = (position.moves(), family(position.rules()), position.key());
        let next = moves.iter().map(|legal| Some(position.play(legal).key())).chain([None]);
        Self { postings: next.map(|next| posting(family, key, next)).collect(), moves }
    }

    pub(super) fn bucket(&self, games: usize) -> usize {
        bucket_of(self.postings[0], bucket_count(games))
    }

    /// Gives `visit` a row and a way out, in the order of the rows. A game that came back to the
    /// position and left it the same way is given once.
    pub(super) fn find(&self, bucket: &[u8], mut visit: impl FnMut(usize, usize)) {
        let stored: Vec<u64> = self.postings.iter().map(|it| it << 8 >> (8 + ROW_BITS)).collect();
        let check = stored[0] >> NEXT_BITS;
        // Which move comes next is unpredictable, so it is looked up and seldom searched for.
        let mut likely = [0; 256];
        (0..stored.len()).for_each(|way| likely[stored[way] as u8 as usize] = way);
        let way_of = |edge: u64| match likely[edge as u8 as usize] {
            way if stored[way] == edge => Some(way),
            _ => stored.iter().position(|&known| known == edge),
        };
        let mut last_rows = vec![usize::MAX; stored.len()];
        for &[a, b, c, d, e, f, g] in bucket.as_chunks::<STORED_BYTES>().0 {
            let posting = u64::from_le_bytes([a, b, c, d, e, f, g, 0]);
            let (edge, row) = (posting >> ROW_BITS, posting as usize % (1 << ROW_BITS));
            if edge >> NEXT_BITS == check
                && let Some(way) = way_of(edge)
                && std::mem::replace(&mut last_rows[way], row) != row
            {
                visit(row, way);
            }
        }
    }
}

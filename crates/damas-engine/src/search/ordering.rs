//! Trying the likeliest moves first.

use std::ops::Range;

use damas_rules::Color;
use damas_rules::raw::{Bits, Board, RawMove};

use super::{Depth, MAX_PLY, Ply};
use crate::score::Value;

const SLOTS: usize = 1 << 13;
const HIGHEST_MERIT: i32 = 8192;
const MERIT_OF_A_POINT: i32 = 100;

/// A move's mover, origin and end in one number.
type Signature = u16;

/// How often moves have refuted others: by themselves, and as answers to the last two moves.
pub(super) struct Ordering {
    merits: Box<[[i16; SLOTS]; 3]>,
    /// The moves of the current line, from index 2.
    played: [Signature; MAX_PLY + 3],
    /// Beside each move of the stack: its rank in the high half, then 16 bits of prospect, and its place in its list.
    queue: Vec<i64>,
}

#[inline(always)]
fn signature<B>(mover: Color, played: &RawMove<B>) -> Signature {
    (mover as u16) << 14 | u16::from(played.from) << 7 | u16::from(played.to)
}

impl Ordering {
    pub fn new() -> Self {
        Ordering {
            merits: bytemuck::zeroed_box(),
            played: [0; MAX_PLY + 3],
            queue: Vec::with_capacity(256),
        }
    }

    #[inline(always)]
    pub fn note_played<B>(&mut self, ply: Ply, mover: Color, played: &RawMove<B>) {
        self.played[ply + 2] = signature(mover, played);
    }

    #[inline(always)]
    fn slots(&self, ply: Ply, signature: Signature) -> [usize; 3] {
        [0, self.played[ply + 1], self.played[ply]].map(|context| {
            // Apart, so that the context's share is worked out once for a list of moves.
            let [context, own] = [u32::from(context) << 15, signature.into()]
                .map(|part| part.wrapping_mul(0x9e37_79b1));
            (context.wrapping_add(own) >> (32 - SLOTS.ilog2())) as usize
        })
    }

    #[inline(always)]
    pub fn merit<B>(&self, ply: Ply, mover: Color, played: &RawMove<B>) -> i32 {
        let slots = self.slots(ply, signature(mover, played));
        self.merits.iter().zip(slots).map(|(merits, slot)| i32::from(merits[slot])).sum()
    }

    /// Moves a merit toward one end of its range, the less the nearer it already is.
    #[inline(always)]
    fn adjust<B>(&mut self, ply: Ply, mover: Color, played: &RawMove<B>, change: i32) {
        let slots = self.slots(ply, signature(mover, played));
        for (merits, slot) in self.merits.iter_mut().zip(slots) {
            merits[slot] +=
                (change - i32::from(merits[slot]) * change.abs() / HIGHEST_MERIT) as i16;
        }
    }

    /// Ranks the list that begins at `start` of the move stack, and puts `first` at its head.
    #[inline(always)]
    pub fn enqueue<B: Bits>(
        &mut self,
        ply: Ply,
        board: &Board<B>,
        start: usize,
        list: &[RawMove<B>],
        first: Option<usize>,
    ) {
        if self.queue.len() < start + list.len() {
            self.queue.resize(2 * (start + list.len()), 0);
        }
        for (index, played) in list.iter().enumerate() {
            let victims = played.captured.count() + (played.captured & board.kings).count();
            let merit = self.merit(ply, board.turn, played)
                + HIGHEST_MERIT * (4 * victims as i32 + i32::from(played.crowns));
            self.queue[start + index] = i64::from(merit) << 32 | index as i64;
        }
        if let Some(first) = first {
            self.queue[start + first] = self.queue[start];
            self.queue[start] = first as i64;
        }
    }

    /// The place in its list of the move that is queued at `place` of the stack.
    #[inline(always)]
    pub fn queued(&self, place: usize) -> usize {
        usize::from(self.queue[place] as u16)
    }

    /// By how much that move seemed to beat alpha, or 0 if it has not been looked at.
    #[inline(always)]
    pub fn prospect(&self, place: usize) -> Value {
        Value::from((self.queue[place] >> 16) as i16)
    }

    #[inline(always)]
    pub fn rerank<B>(
        &mut self,
        place: usize,
        ply: Ply,
        mover: Color,
        played: &RawMove<B>,
        prospect: Value,
    ) {
        let rank = self.merit(ply, mover, played) + MERIT_OF_A_POINT * prospect;
        self.queue[place] =
            i64::from(rank) << 32 | i64::from(prospect as u16) << 16 | self.queued(place) as i64;
    }

    /// The place in its list of the best move from `next` up to `end` of the stack, which is brought to `next`.
    #[inline(always)]
    pub fn pick(&mut self, next: usize, end: usize) -> usize {
        let (first, rest) = self.queue[next..end].split_first_mut().expect("a move is left");
        let mut best = *first;
        for other in rest {
            (best, *other) = (best.max(*other), best.min(*other));
        }
        *first = best;
        usize::from(best as u16)
    }

    /// Credits a move of a list with a refutation, and blames those queued at `failed`.
    #[inline(always)]
    pub fn learn<B>(
        &mut self,
        ply: Ply,
        mover: Color,
        depth: Depth,
        list: &[RawMove<B>],
        refutation: usize,
        failed: Range<usize>,
    ) {
        let change = (160 * depth).min(1600);
        for place in failed {
            self.adjust(ply, mover, &list[self.queued(place)], -change);
        }
        self.adjust(ply, mover, &list[refutation], change);
    }
}

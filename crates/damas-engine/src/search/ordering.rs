//! Trying the likeliest moves first.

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
            let pair = u32::from(context) << 15 | u32::from(signature);
            (pair.wrapping_mul(0x9e37_79b1) >> (32 - SLOTS.ilog2())) as usize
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

    /// Ranks the list that begins at `start` of the move stack, with `first` ahead of all.
    #[inline(always)]
    pub fn enqueue<B: Bits>(
        &mut self,
        ply: Ply,
        board: &Board<B>,
        start: usize,
        list: &[RawMove<B>],
        first: Option<usize>,
    ) {
        self.queue.resize(start, 0);
        for (index, played) in list.iter().enumerate() {
            let mut merit = self.merit(ply, board.turn, played);
            if played.captured.any() {
                merit += 4
                    * HIGHEST_MERIT
                    * (played.captured.count() + (played.captured & board.kings).count()) as i32;
            }
            merit += if played.crowns { HIGHEST_MERIT } else { 0 };
            merit = if first == Some(index) { i32::MAX } else { merit };
            self.queue.push(i64::from(merit) << 32 | index as i64);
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
        for other in rest {
            (*first, *other) = ((*first).max(*other), (*first).min(*other));
        }
        usize::from(*first as u16)
    }

    /// Credits the last of `tried` moves from `start` with a refutation, and blames those before it.
    #[inline(always)]
    pub fn learn<B>(
        &mut self,
        ply: Ply,
        mover: Color,
        depth: Depth,
        start: usize,
        list: &[RawMove<B>],
        tried: usize,
    ) {
        let change = (160 * depth).min(1600);
        for turn in 0..tried {
            let played = &list[self.queued(start + turn)];
            self.adjust(ply, mover, played, if turn + 1 == tried { change } else { -change });
        }
    }
}

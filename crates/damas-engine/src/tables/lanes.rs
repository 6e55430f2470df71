//! Results as bits, 64 positions to a word: the form in which they are solved.

use bytemuck::{Pod, Zeroable};

use crate::Verdict;

/// A bit for each of 64 armies with consecutive numbers, which are called a strip.
pub(super) type Lanes = u64;
pub(super) const LANES: usize = Lanes::BITS as usize;

/// The lanes that the side to move is known to win and to lose.
#[derive(Clone, Copy, Debug, Default, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Results {
    pub won: Lanes,
    pub lost: Lanes,
}

impl Results {
    #[inline(always)]
    pub fn only(lanes: Lanes, verdict: Verdict) -> Results {
        let lanes_if = |wanted| if verdict == wanted { lanes } else { 0 };
        Results { won: lanes_if(Verdict::Win), lost: lanes_if(Verdict::Loss) }
    }

    #[inline(always)]
    pub fn map(self, change: impl Fn(Lanes) -> Lanes) -> Results {
        Results { won: change(self.won), lost: change(self.lost) }
    }

    #[inline(always)]
    pub fn verdict(self, lane: usize) -> Verdict {
        let bit = |lanes: Lanes| (lanes >> lane & 1) as usize;
        [Verdict::Loss, Verdict::Draw, Verdict::Win][1 + bit(self.won) - bit(self.lost)]
    }

    #[inline(always)]
    pub fn lanes(self, verdict: Verdict) -> Lanes {
        [self.lost, !(self.won | self.lost), self.won][verdict as usize]
    }
}

/// Swaps the rows and lanes of a plane, which has a word for each of its `rows`, one strip after another.
pub(super) fn transposed(plane: &[Lanes], rows: usize) -> Vec<Lanes> {
    let (squares, mut turned) = (plane.as_chunks::<LANES>().0, Vec::with_capacity(plane.len()));
    for first in 0..rows / LANES {
        for mut square in squares[first..].iter().copied().step_by(rows / LANES) {
            transpose(&mut square);
            turned.extend(square);
        }
    }
    turned
}

/// Swaps the rows and columns of a square of bits, by swapping ever smaller quarters.
pub(super) fn transpose(square: &mut [Lanes; LANES]) {
    #[inline(always)]
    fn swap<const SIZE: usize>(square: &mut [Lanes; LANES]) {
        let low_halves = Lanes::MAX / ((1 << SIZE) + 1);
        for [upper, lower] in square.as_chunks_mut::<SIZE>().0.as_chunks_mut::<2>().0 {
            for (upper, lower) in upper.iter_mut().zip(lower) {
                let difference = (*upper >> SIZE ^ *lower) & low_halves;
                *upper ^= difference << SIZE;
                *lower ^= difference;
            }
        }
    }
    swap::<32>(square);
    swap::<16>(square);
    swap::<8>(square);
    swap::<4>(square);
    swap::<2>(square);
    swap::<1>(square);
}

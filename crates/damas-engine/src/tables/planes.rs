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
    pub fn verdict(self, lane: usize) -> Verdict {
        let bit = |lanes: Lanes| (lanes >> lane & 1) as usize;
        [Verdict::Loss, Verdict::Draw, Verdict::Win][1 + bit(self.won) - bit(self.lost)]
    }

    #[inline(always)]
    pub fn lanes(self, verdict: Verdict) -> Lanes {
        [self.lost, !(self.won | self.lost), self.won][verdict as usize]
    }
}

/// A solved matchup without distances: for each strip of movers, a word for each enemy.
#[derive(Debug)]
pub(super) struct Planes {
    pub movers: usize,
    pub enemies: usize,
    pub results: Vec<Results>,
    /// The lanes that a file must keep: those that are positions, and have no compulsory capture.
    pub kept: Vec<Lanes>,
}

impl Planes {
    #[inline(always)]
    pub fn get(&self, mover: usize, enemy: usize) -> Verdict {
        self.results[mover / LANES * self.enemies + enemy].verdict(mover % LANES)
    }

    /// Reports each run of equal results, by enemy and then by mover, skipping what is not kept.
    /// A run comes with the place just past its last position, and the place where the next begins.
    pub fn for_each_run(&self, mut run: impl FnMut(Verdict, usize, usize)) {
        let (mut verdict, mut end) = (Verdict::Draw, 0);
        for enemy in 0..self.enemies {
            for strip in 0..self.movers.div_ceil(LANES) {
                let (word, first) =
                    (strip * self.enemies + enemy, enemy * self.movers + strip * LANES);
                let (results, mut rest) = (self.results[word], self.kept[word]);
                while rest != 0 {
                    let others = rest & !results.lanes(verdict);
                    let in_run = rest & !others & others.wrapping_sub(1);
                    if in_run != 0 {
                        end = first + in_run.ilog2() as usize + 1;
                    }
                    if others != 0 {
                        let lane = others.trailing_zeros() as usize;
                        run(verdict, end, first + lane);
                        verdict = results.verdict(lane);
                    }
                    rest ^= in_run;
                }
            }
        }
        run(verdict, end, usize::MAX);
    }
}

/// Swaps the rows and columns of a square of bits, by swapping ever smaller quarters.
pub(super) fn transpose(square: &mut [Lanes; LANES]) {
    let mut low_halves = Lanes::MAX;
    for size in [32, 16, 8, 4, 2, 1] {
        low_halves ^= low_halves << size;
        for band in square.chunks_exact_mut(2 * size) {
            let (upper, lower) = band.split_at_mut(size);
            for (upper, lower) in upper.iter_mut().zip(lower) {
                let difference = (*upper >> size ^ *lower) & low_halves;
                *upper ^= difference << size;
                *lower ^= difference;
            }
        }
    }
}

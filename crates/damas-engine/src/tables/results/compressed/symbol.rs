//! The alphabet of a compressed table: a result, and for how many positions it runs.

use crate::Verdict;

pub(super) const VERDICTS: [Verdict; 3] = [Verdict::Loss, Verdict::Draw, Verdict::Win];
pub(super) const SYMBOLS: usize = VERDICTS.len() * LENGTHS.len();

/// Every length up to 64, then each an eighth more than the last.
const LENGTHS: [u32; 160] = {
    let mut lengths = [1; 160];
    let mut index = 1;
    while index < lengths.len() {
        let last = lengths[index - 1];
        lengths[index] = last + if last < 64 { 1 } else { last / 8 };
        index += 1;
    }
    lengths
};

#[derive(Clone, Copy)]
pub(super) struct Symbol(pub u16);

impl Symbol {
    /// The longest run that fits in `room`, which is at least 1.
    pub fn longest(verdict: Verdict, room: usize) -> Symbol {
        let fitting = if room <= 64 {
            room
        } else {
            LENGTHS.partition_point(|&length| length as usize <= room)
        };
        Symbol((verdict as usize * LENGTHS.len() + fitting - 1) as u16)
    }

    pub fn index(self) -> usize {
        self.0.into()
    }

    /// The result's place in [`VERDICTS`]. It chooses the code in which the next symbol is written.
    pub fn context(self) -> usize {
        self.index() / LENGTHS.len()
    }

    pub fn length(self) -> u32 {
        LENGTHS[self.index() % LENGTHS.len()]
    }
}

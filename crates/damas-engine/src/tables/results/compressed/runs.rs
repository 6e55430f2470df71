//! A solved block as runs of equal results.

use super::symbol::Symbol;
use crate::Verdict;
use crate::tables::lanes::{LANES, Lanes, Results, transposed};
use crate::tables::results::block::Turn;

/// Whose armies change from one position of a run to the next. A file takes whichever is smaller.
#[derive(Clone, Copy, Debug)]
pub(super) enum Along {
    Movers,
    Enemies,
}

impl Along {
    pub const BOTH: [Along; 2] = [Along::Movers, Along::Enemies];
}

/// The symbols [`Along`] each side.
#[derive(Clone, Default)]
pub(in crate::tables::results) struct Runs(pub(super) [Box<[Symbol]>; 2]);

impl Runs {
    pub fn of(turn: &Turn, enemies: usize) -> Runs {
        let won: Vec<_> = turn.results.iter().map(|results| results.won).collect();
        let lost: Vec<_> = turn.results.iter().map(|results| results.lost).collect();
        let planes = [&won[..], &lost, &turn.kept];
        let turned = planes.map(|plane| transposed(plane, enemies));
        let movers = won.len() / enemies * LANES;
        Runs([symbols(planes, enemies), symbols(turned.each_ref().map(Vec::as_slice), movers)])
    }
}

/// Each plane has a word for each of its `rows`, one strip after another.
fn symbols([won, lost, kept]: [&[Lanes]; 3], rows: usize) -> Box<[Symbol]> {
    let (mut symbols, mut written) = (Vec::new(), 0);
    // A run may end anywhere from `end` to `next`, so most take one symbol.
    let mut write = |verdict, end: usize, next: usize| {
        while written < end {
            let symbol = Symbol::longest(verdict, next - written);
            written += symbol.length() as usize;
            symbols.push(symbol);
        }
    };
    let (mut verdict, mut end, mut first) = (Verdict::Draw, 0, 0);
    for word in (0..rows).flat_map(|row| (row..kept.len()).step_by(rows)) {
        let (results, mut rest) = (Results { won: won[word], lost: lost[word] }, kept[word]);
        while rest != 0 {
            let others = rest & !results.lanes(verdict);
            let in_run = rest & !others & others.wrapping_sub(1);
            if in_run != 0 {
                end = first + in_run.ilog2() as usize + 1;
            }
            if others != 0 {
                let lane = others.trailing_zeros() as usize;
                write(verdict, end, first + lane);
                verdict = results.verdict(lane);
            }
            rest ^= in_run;
        }
        first += LANES;
    }
    write(verdict, first, first);
    symbols.into()
}

//! Prefix codes short enough to be read with one look-up.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// The most bits in a code.
pub(super) const WIDEST: u8 = 12;

/// The bits in each symbol's code, given how often each occurs. An unused symbol has none.
pub(super) fn widths(counts: &[u64]) -> Vec<u8> {
    let mut least = 1;
    loop {
        let widths = unbounded_widths(counts, least);
        if widths.iter().all(|&width| width <= WIDEST) {
            return widths;
        }
        least *= 2;
    }
}

/// Huffman's construction, as if no symbol occurred fewer than `least` times.
fn unbounded_widths(counts: &[u64], least: u64) -> Vec<u8> {
    let used = counts.iter().enumerate().filter(|&(_, &count)| count > 0);
    let mut trees: BinaryHeap<_> =
        used.map(|(symbol, &count)| (Reverse(count.max(least)), vec![symbol])).collect();
    let mut widths = vec![0; counts.len()];
    while let (Some((Reverse(count), mut symbols)), next) = (trees.pop(), trees.pop()) {
        let Some((Reverse(next_count), next_symbols)) = next else {
            // Even a symbol that has no rival takes a bit.
            widths[symbols[0]] = widths[symbols[0]].max(1);
            break;
        };
        symbols.extend(next_symbols);
        symbols.iter().for_each(|&symbol| widths[symbol] += 1);
        trees.push((Reverse(count + next_count), symbols));
    }
    widths
}

/// The canonical code of each symbol, padded on the right with zeros to [`WIDEST`] bits.
pub(super) fn codes(widths: &[u8]) -> Vec<usize> {
    let (mut codes, mut next) = (vec![0; widths.len()], 0);
    for width in 1..=WIDEST {
        for (code, _) in codes.iter_mut().zip(widths).filter(|&(_, &own)| own == width) {
            *code = next;
            next += 1 << (WIDEST - width);
        }
    }
    codes
}

//! Writing a compressed table.

use super::huffman::{self, WIDEST};
use super::symbol::{SYMBOLS, Symbol, VERDICTS};
use super::{BLOCK, CONTEXT_BITS, PADDING, PLACE_BITS};
use crate::tables::planes::Planes;

pub(super) fn pack(planes: &Planes) -> Vec<u8> {
    let symbols = symbols(planes);
    let mut counts = [[0; SYMBOLS]; VERDICTS.len()];
    symbols.iter().fold(0, |context, symbol| {
        counts[context][symbol.index()] += 1;
        symbol.context()
    });
    let widths = counts.map(|counts| huffman::widths(&counts));
    let codes = widths.each_ref().map(|widths| huffman::codes(widths));

    let mut blocks = Blocks::default();
    let (mut place, mut context) = (0, 0);
    for symbol in symbols {
        let (code, width) = (codes[context][symbol.index()], widths[context][symbol.index()]);
        if blocks.room() < width.into() {
            blocks.begin_another();
            blocks.put(place, PLACE_BITS);
            blocks.put(context, CONTEXT_BITS);
        }
        blocks.put(code >> (WIDEST - width), width.into());
        (place, context) = (place + symbol.length() as usize, symbol.context());
    }
    [&widths.concat()[..], &blocks.bytes, &[0; PADDING]].concat()
}

/// A run may end anywhere among the positions that are not kept, so most take one symbol.
fn symbols(planes: &Planes) -> Vec<Symbol> {
    let (mut symbols, mut place) = (Vec::new(), 0);
    planes.for_each_run(|verdict, end, next| {
        while place < end {
            let symbol = Symbol::longest(verdict, next - place);
            place += symbol.length() as usize;
            symbols.push(symbol);
        }
    });
    symbols
}

#[derive(Default)]
struct Blocks {
    bytes: Vec<u8>,
    bits_used: usize,
}

impl Blocks {
    fn room(&self) -> usize {
        8 * self.bytes.len() - self.bits_used
    }

    fn begin_another(&mut self) {
        self.bits_used = 8 * self.bytes.len();
        self.bytes.extend([0; BLOCK]);
    }

    /// Writes the highest bit first.
    fn put(&mut self, value: usize, width: usize) {
        let aligned = (value as u64) << (64 - width - self.bits_used % 8);
        for (byte, bits) in self.bytes[self.bits_used / 8..].iter_mut().zip(aligned.to_be_bytes()) {
            *byte |= bits;
        }
        self.bits_used += width;
    }
}

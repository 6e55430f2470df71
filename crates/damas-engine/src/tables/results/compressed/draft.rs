//! Gathering the runs of a slice's blocks, and writing its file.

use super::huffman::{self, WIDEST};
use super::page::Printer;
use super::runs::{Along, Runs};
use super::symbol::{SYMBOLS, Symbol, VERDICTS};
use crate::tables::results::slice::Layout;

pub(in crate::tables::results) struct Draft {
    bands_of_movers: usize,
    blocks: Vec<Runs>,
}

struct Code {
    along: Along,
    /// By the result before, and the symbol.
    widths: [Vec<u8>; VERDICTS.len()],
    total_bits: u64,
}

impl Draft {
    pub fn new(movers: Layout, enemies: Layout) -> Draft {
        let blocks = vec![Runs::default(); movers.bands() * enemies.bands()];
        Draft { bands_of_movers: movers.bands(), blocks }
    }

    pub fn add(&mut self, band_of_movers: usize, band_of_enemies: usize, runs: Runs) {
        self.blocks[band_of_enemies * self.bands_of_movers + band_of_movers] = runs;
    }

    fn symbols(&self, along: Along) -> impl Iterator<Item = Symbol> {
        self.blocks.iter().flat_map(move |runs| &runs.0[along as usize]).copied()
    }

    fn code(&self, along: Along) -> Code {
        let mut counts = [[0; SYMBOLS]; VERDICTS.len()];
        self.symbols(along).fold(0, |context, symbol| {
            counts[context][symbol.index()] += 1;
            symbol.context()
        });
        let widths = counts.map(|counts| huffman::widths(&counts));
        let uses = counts.as_flattened().iter().zip(widths.iter().flatten());
        Code {
            along,
            total_bits: uses.map(|(count, &width)| count * u64::from(width)).sum(),
            widths,
        }
    }

    pub fn into_file(self, heading: &str) -> Vec<u8> {
        let [one, other] = Along::BOTH.map(|along| self.code(along));
        let Code { along, widths, .. } = std::cmp::min_by_key(one, other, |code| code.total_bits);
        let codes = widths.each_ref().map(|widths| huffman::codes(widths));
        let mut printer = Printer::default();
        self.symbols(along).fold(0, |context, symbol| {
            let width = widths[context][symbol.index()];
            let code = codes[context][symbol.index()] >> (WIDEST - width);
            printer.put(context, code, width.into(), symbol.length());
            symbol.context()
        });
        drop(self);

        let Printer { mut pages, places, .. } = printer;
        let mut file = [heading.as_bytes(), &[along as u8], &widths.concat()].concat();
        file.extend((pages.len() as u32).to_le_bytes());
        file.extend(places.iter().flat_map(|place| place.to_le_bytes()));
        let checksum = crc32fast::hash(&file);
        file.extend(checksum.to_le_bytes());
        pages.iter_mut().enumerate().for_each(|(number, page)| page.seal(checksum, number));
        file.extend_from_slice(bytemuck::cast_slice(&pages));
        file
    }
}

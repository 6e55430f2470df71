//! What is read from a file at one time: lines of codes, each of which can be decoded by itself.

use bytemuck::{Pod, Zeroable};

use super::huffman::{self, WIDEST};
use super::symbol::{SYMBOLS, Symbol, VERDICTS};
use crate::Verdict;

pub(super) const SIZE: usize = size_of::<Page>();
const LINES: usize = 60;
const LINE_BITS: usize = 512;
const UNUSED: [u8; 4] = [u8::MAX; 4];
/// A line begins nearer than this to its page's first position.
const REACH: u64 = (1 << 30) - 1;

#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Page {
    /// A CRC-32 of the rest, begun from the head's plus the page's number.
    checksum: [u8; 4],
    /// For each line, its first place within the page times four, plus the result before that.
    starts: [[u8; 4]; LINES],
    /// Highest bit first. The spare bytes let a whole word be read at the end of the last line.
    codes: [u8; LINES * LINE_BITS / 8 + 12],
}

impl Page {
    fn sum(&self, of_head: u32, number: usize) -> [u8; 4] {
        let mut hasher = crc32fast::Hasher::new_with_initial(of_head.wrapping_add(number as u32));
        hasher.update(&bytemuck::bytes_of(self)[self.checksum.len()..]);
        hasher.finalize().to_le_bytes()
    }

    pub fn seal(&mut self, of_head: u32, number: usize) {
        self.checksum = self.sum(of_head, number);
    }

    pub fn is_sealed(&self, of_head: u32, number: usize) -> bool {
        self.checksum == self.sum(of_head, number)
    }

    /// The result at a place, counted from the page's first.
    pub fn get(&self, place: u64, decoder: &Decoder) -> Option<Verdict> {
        let start = |bytes: &[u8; 4]| u64::from(u32::from_le_bytes(*bytes));
        let begun = self.starts.partition_point(|bytes| start(bytes) >> 2 <= place.min(REACH - 1));
        let line = begun.checked_sub(1)?;
        let (mut context, mut end) =
            (start(&self.starts[line]) as usize & 3, start(&self.starts[line]) >> 2);
        let mut bit = line * LINE_BITS;
        loop {
            let mut word =
                u64::from_be_bytes(*self.codes.get(bit / 8..)?.first_chunk()?) << (bit % 8);
            for _ in 0..(64 - 7) / WIDEST {
                let run = *decoder.0.get(context << WIDEST | (word >> (64 - WIDEST)) as usize)?;
                (context, end) = (run.context(), end + run.length());
                if end > place {
                    return Some(VERDICTS[context]);
                }
                word <<= run.width();
                bit += run.width();
            }
        }
    }
}

/// A decoded symbol in one word: its length, its context, and the width of its code.
#[derive(Clone, Copy, Debug)]
struct Run(u32);

impl Run {
    fn new(symbol: Symbol, width: u8) -> Run {
        Run(symbol.length() << 8 | (symbol.context() as u32) << 6 | u32::from(width))
    }

    fn length(self) -> u64 {
        (self.0 >> 8).into()
    }

    fn context(self) -> usize {
        (self.0 >> 6 & 3) as usize
    }

    fn width(self) -> usize {
        (self.0 & 63) as usize
    }
}

/// By the result before, and the next [`WIDEST`] bits.
#[derive(Debug)]
pub(super) struct Decoder(Vec<Run>);

impl Decoder {
    pub fn new(widths: &[u8]) -> Option<Decoder> {
        let mut decoder = vec![Run::new(Symbol(0), WIDEST); VERDICTS.len() << WIDEST];
        for (runs, widths) in decoder.chunks_mut(1 << WIDEST).zip(widths.chunks(SYMBOLS)) {
            for ((code, &width), symbol) in huffman::codes(widths).into_iter().zip(widths).zip(0..)
            {
                if width > 0 {
                    let spellings = 1 << WIDEST.checked_sub(width)?;
                    runs.get_mut(code..code + spellings)?.fill(Run::new(Symbol(symbol), width));
                }
            }
        }
        Some(Decoder(decoder))
    }
}

/// Fills pages with codes.
#[derive(Default)]
pub(super) struct Printer {
    pub pages: Vec<Page>,
    /// The place of each page's first position.
    pub places: Vec<u64>,
    place: u64,
    /// Where the next code goes in the last page, and where its line ends.
    bit: usize,
    end_of_line: usize,
}

impl Printer {
    /// Adds the code of a run of `length` positions, which follows the result `context`.
    #[inline(always)]
    pub fn put(&mut self, context: usize, code: usize, width: usize, length: u32) {
        if self.bit + width > self.end_of_line {
            self.begin_line(context);
        }
        let page = self.pages.last_mut().expect("a line has been begun");
        let bytes: &mut [u8; 4] =
            page.codes[self.bit / 8..].first_chunk_mut().expect("there are spare bytes");
        *bytes = (u32::from_be_bytes(*bytes) | (code as u32) << (32 - width - self.bit % 8))
            .to_be_bytes();
        self.bit += width;
        self.place += u64::from(length);
    }

    fn begin_line(&mut self, context: usize) {
        let is_in_reach = self.places.last().is_some_and(|first| self.place - first < REACH);
        if !is_in_reach || self.end_of_line == LINES * LINE_BITS {
            self.pages.push(Page { starts: [UNUSED; LINES], ..Page::zeroed() });
            self.places.push(self.place);
            self.end_of_line = 0;
        }
        let page = self.pages.len() - 1;
        let start = ((self.place - self.places[page]) as u32) << 2 | context as u32;
        self.pages[page].starts[self.end_of_line / LINE_BITS] = start.to_le_bytes();
        self.bit = self.end_of_line;
        self.end_of_line += LINE_BITS;
    }
}

//! Tables of wins, draws and losses, read while compressed.
//!
//! Positions are lined up by enemy and then by mover, and written as runs of equal results in
//! Huffman codes. A position with a compulsory capture is not kept, and joins either run beside it.
//!
//! The bytes are the widths of three codes, one to follow each result, and then blocks. A block
//! holds the place of its first position, the result before that, and as many runs as fit.

mod huffman;
mod pack;
mod symbol;

use super::planes::Planes;
use crate::Verdict;
use huffman::WIDEST;
use symbol::{SYMBOLS, Symbol, VERDICTS};

const WIDTHS: usize = VERDICTS.len() * SYMBOLS;
const BLOCK: usize = 64;
const PLACE_BITS: usize = 32;
const CONTEXT_BITS: usize = 2;
/// Lets a whole word be read at the end of the last block.
const PADDING: usize = 8;
/// The positions from one signpost to the next.
const STRETCH: usize = 2048;

#[derive(Debug)]
pub(super) struct Compressed {
    movers: usize,
    bytes: Vec<u8>,
    /// The place of each block's first position.
    places: Vec<u32>,
    /// For the start of each stretch, how many blocks begin no later.
    signposts: Vec<u32>,
    /// By the result before, and the next [`WIDEST`] bits.
    decoder: Vec<Run>,
}

/// A decoded symbol in one word: its length, its context, and the width of its code.
#[derive(Clone, Copy, Debug)]
struct Run(u32);

impl Run {
    fn new(symbol: Symbol, width: u8) -> Run {
        Run(symbol.length() << 8 | (symbol.context() as u32) << 6 | u32::from(width))
    }

    fn length(self) -> usize {
        (self.0 >> 8) as usize
    }

    fn context(self) -> usize {
        (self.0 >> 6 & 3) as usize
    }

    fn width(self) -> usize {
        (self.0 & 63) as usize
    }
}

impl Compressed {
    pub fn new(planes: &Planes) -> Compressed {
        Compressed::from_bytes(pack::pack(planes), planes.movers, planes.enemies)
            .expect("it was packed just now")
    }

    pub fn from_bytes(bytes: Vec<u8>, movers: usize, enemies: usize) -> Option<Compressed> {
        let (widths, blocks) = bytes.split_at_checked(WIDTHS)?;
        let places: Vec<u32> = blocks
            .chunks_exact(BLOCK)
            .filter_map(<[u8]>::first_chunk)
            .map(|&place| u32::from_be_bytes(place))
            .collect();
        if places.first() != Some(&0) || !places.is_sorted() || blocks.len() % BLOCK != PADDING {
            return None;
        }
        let mut begun = 0;
        let signposts = (0..=(movers * enemies).div_ceil(STRETCH)).map(|stretch| {
            while places.get(begun).is_some_and(|&place| place as usize <= stretch * STRETCH) {
                begun += 1;
            }
            begun as u32
        });
        Some(Compressed {
            movers,
            signposts: signposts.collect(),
            decoder: decoder(widths)?,
            places,
            bytes,
        })
    }

    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// The result of a position that is kept.
    pub fn get(&self, mover: usize, enemy: usize) -> Verdict {
        let place = enemy * self.movers + mover;
        let [first, last] = [0, 1].map(|next| self.signposts[place / STRETCH + next] as usize);
        let block =
            first + self.places[first..last].partition_point(|&start| start as usize <= place) - 1;
        let bytes = &self.bytes[WIDTHS + block * BLOCK..][..BLOCK + PADDING];
        let word_at = |bit: usize| {
            bytes[bit / 8..].first_chunk().map_or(0, |&word| u64::from_be_bytes(word)) << (bit % 8)
        };

        let mut context = (word_at(PLACE_BITS) >> (64 - CONTEXT_BITS)) as usize;
        let (mut bit, mut end) = (PLACE_BITS + CONTEXT_BITS, self.places[block] as usize);
        loop {
            let mut word = word_at(bit);
            for _ in 0..(64 - 7) / WIDEST {
                let run = self.decoder[context << WIDEST | (word >> (64 - WIDEST)) as usize];
                (context, end) = (run.context(), end + run.length());
                if end > place {
                    return VERDICTS[context];
                }
                word <<= run.width();
                bit += run.width();
            }
        }
    }
}

fn decoder(widths: &[u8]) -> Option<Vec<Run>> {
    let mut decoder = vec![Run::new(Symbol(0), WIDEST); VERDICTS.len() << WIDEST];
    for (runs, widths) in decoder.chunks_mut(1 << WIDEST).zip(widths.chunks(SYMBOLS)) {
        for ((code, &width), symbol) in huffman::codes(widths).into_iter().zip(widths).zip(0..) {
            if width > 0 {
                let spellings = 1 << WIDEST.checked_sub(width)?;
                runs.get_mut(code..code + spellings)?.fill(Run::new(Symbol(symbol), width));
            }
        }
    }
    Some(decoder)
}

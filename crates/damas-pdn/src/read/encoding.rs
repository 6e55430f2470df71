//! Telling a file's encoding from its bytes.
//!
//! A game file has only a few names' worth of letters beyond ASCII, too few for a general
//! detector, so this one knows just the encodings that draughts programs have written.

use encoding_rs::{Encoding, IBM866, UTF_16BE, UTF_16LE, WINDOWS_1251, WINDOWS_1252};

/// A label that names no encoding.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no encoding named {label:?}")]
#[non_exhaustive]
pub struct UnknownEncoding {
    /// What was asked for.
    pub label: String,
}

/// UTF-16 shows by its byte-order mark, or by the zero in every other byte of ASCII.
pub fn utf16(start: &[u8]) -> Option<&'static Encoding> {
    let pairs = start.len() / 2;
    let zeros = |offset| start.iter().skip(offset).step_by(2).filter(|&&byte| byte == 0).count();
    let (even, odd) = (zeros(0), zeros(1));
    match start {
        [0xff, 0xfe, ..] => Some(UTF_16LE),
        [0xfe, 0xff, ..] => Some(UTF_16BE),
        _ if 2 * odd > pairs && 20 * even < pairs => Some(UTF_16LE),
        _ if 2 * even > pairs && 20 * odd < pairs => Some(UTF_16BE),
        _ => None,
    }
}

/// Whether the start of a file has more control characters than a stray few.
pub fn is_binary(start: &str) -> bool {
    // Old programs pad their last block.
    let text = start.trim_end_matches(['\0', '\x1a']);
    let is_odd = |byte: &u8| byte.is_ascii_control() && !b"\t\n\r\x0c\x1a\x1b".contains(byte);
    let odd = text.bytes().filter(is_odd).count();
    (odd > 1 && 40 * odd > text.len()) || (text.is_empty() && start.contains('\0'))
}

/// How well some bytes that are not UTF-8 suit each of [`Evidence::ENCODINGS`].
#[derive(Default)]
pub struct Evidence([usize; 3]);

impl Evidence {
    const ENCODINGS: [&Encoding; 3] = [WINDOWS_1252, WINDOWS_1251, IBM866];
    /// What one accent, or two Cyrillic letters, are worth.
    const TELLING: usize = 6;

    /// Accents stand within ASCII words, whereas Cyrillic makes whole words of high bytes.
    pub fn weigh(&mut self, line: &[u8]) {
        let [western, windows, dos] = &mut self.0;
        let is_letter = |byte: &u8| byte.is_ascii_alphabetic() || !byte.is_ascii();
        for word in line.split(|byte| !is_letter(byte)) {
            let high = word.iter().filter(|byte| !byte.is_ascii()).count();
            if word.len() - high >= high.max(2) {
                *western += Self::TELLING * word.iter().filter(|&&byte| byte >= 0xc0).count();
            } else if high >= 3 && high > 2 * (word.len() - high) {
                for byte in word {
                    match byte {
                        0x80..=0xaf => *dos += 3,
                        0xc0..=0xdf | 0xf0..=0xff => *windows += 3,
                        // Letters in both, but a DOS word is seldom made of these alone.
                        0xe0..=0xef => *windows += 1,
                        _ => {}
                    }
                }
            }
        }
    }

    pub fn likeliest(&self) -> &'static Encoding {
        // Reversed, since the last of equals wins.
        Self::ENCODINGS[(0..3).rev().max_by_key(|&index| self.0[index]).unwrap_or(0)]
    }

    /// The encoding so far, unless the evidence is plainly for another.
    pub fn overrule(&self, so_far: &'static Encoding) -> &'static Encoding {
        let weight = |encoding| {
            Self::ENCODINGS.iter().position(|&known| known == encoding).map_or(0, |i| self.0[i])
        };
        let best = self.likeliest();
        if weight(best) >= Self::TELLING.max(2 * weight(so_far) + 1) { best } else { so_far }
    }
}

//! A window of decoded text that slides over a stream of bytes.

use std::io::Read;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Decoder, Encoding, UTF_8};

use super::Fault;

const CHUNK: usize = 256 << 10;

/// How much of the start is looked at to tell text from binary.
const SAMPLE: usize = 8 << 10;

/// The encodings that game files come in, to offer as a choice.
/// [`Reader::with_encoding`](crate::Reader::with_encoding) takes the web's other labels too.
pub const ENCODINGS: &[&str] = &[
    "UTF-8",
    "windows-1252",
    "windows-1250",
    "windows-1251",
    "windows-1254",
    "windows-1257",
    "ISO-8859-2",
    "KOI8-R",
    "KOI8-U",
    "IBM866",
    "macintosh",
    "UTF-16LE",
    "UTF-16BE",
];

/// A label that names no encoding.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no encoding named {label:?}")]
#[non_exhaustive]
pub struct UnknownEncoding {
    /// What was asked for.
    pub label: String,
}

pub struct Source<R> {
    input: R,
    /// UTF-8 with `\n` for every line end. What lies before `start` has been consumed.
    text: String,
    start: usize,
    /// `None` while there has been only ASCII, which tells no encoding from another.
    decoder: Option<Decoder>,
    is_named: bool,
    has_lost_letters: bool,
    follows_return: bool,
    has_begun: bool,
    has_ended: bool,
}

impl<R: Read> Source<R> {
    pub fn new(input: R) -> Source<R> {
        Source {
            input,
            text: String::new(),
            start: 0,
            decoder: None,
            is_named: false,
            has_lost_letters: false,
            follows_return: false,
            has_begun: false,
            has_ended: false,
        }
    }

    pub fn set_encoding(&mut self, encoding: &'static Encoding) {
        (self.decoder, self.is_named) = (Some(encoding.new_decoder()), true);
    }

    /// The encoding, if it is neither Unicode nor the caller's.
    pub fn guessed_encoding(&self) -> Option<&'static str> {
        let encoding = self.decoder.as_ref()?.encoding();
        (!self.is_named && encoding.output_encoding() != UTF_8).then(|| encoding.name())
    }

    /// The encoding, if some bytes were no letter of it.
    pub fn broken_encoding(&self) -> Option<&'static str> {
        Some(self.decoder.as_ref().filter(|_| self.has_lost_letters)?.encoding().name())
    }

    /// The next `length` bytes of text or nearly, and whether they are the last.
    pub fn window(&mut self, length: usize) -> Result<(&str, bool), Fault> {
        if self.start > length {
            self.text.drain(..self.start);
            self.start = 0;
        }
        while !self.has_ended && self.text.len() - self.start <= length {
            self.read_chunk()?;
        }
        let rest = &self.text[self.start..];
        Ok((&rest[..rest.floor_char_boundary(length)], rest.len() <= length))
    }

    pub fn consume(&mut self, length: usize) {
        self.start += length;
    }

    fn read_chunk(&mut self) -> Result<(), Fault> {
        let mut bytes = Vec::new();
        let read = self.input.by_ref().take(CHUNK as u64).read_to_end(&mut bytes);
        self.has_ended = read.map_err(Fault::Io)? < CHUNK;
        if self.decoder.is_none() && !bytes.is_ascii() {
            self.decoder = Some(detect(&bytes).new_decoder());
        }
        if let Some(decoder) = &mut self.decoder {
            let room = decoder.max_utf8_buffer_length(bytes.len()).expect("a chunk is small");
            let mut text = String::with_capacity(room);
            self.has_lost_letters |= decoder.decode_to_string(&bytes, &mut text, self.has_ended).2;
            self.append(&text);
        } else {
            self.append(str::from_utf8(&bytes).expect("it is ASCII"));
        }

        let is_first = !std::mem::replace(&mut self.has_begun, true);
        if is_first && is_binary(&self.text[..self.text.floor_char_boundary(SAMPLE)]) {
            return Err(Fault::Binary);
        }
        Ok(())
    }

    fn append(&mut self, text: &str) {
        for (index, piece) in text.split('\r').enumerate() {
            if index > 0 {
                self.text.push('\n');
                self.follows_return = true;
            }
            if !piece.is_empty() {
                let skips = std::mem::take(&mut self.follows_return) && piece.starts_with('\n');
                self.text.push_str(&piece[usize::from(skips)..]);
            }
        }
    }
}

fn detect(bytes: &[u8]) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    // Most lines are moves, which would only cost the detector time.
    for line in bytes.split_inclusive(|&byte| byte == b'\n').filter(|line| !line.is_ascii()) {
        detector.feed(line, false);
    }
    detector.guess(None, Utf8Detection::Allow)
}

/// Whether the start of a file has more control characters than a stray few.
fn is_binary(start: &str) -> bool {
    // Old programs pad their last block.
    let text = start.trim_end_matches(['\0', '\x1a']);
    let is_odd = |byte: &u8| byte.is_ascii_control() && !b"\t\n\r\x0c\x1a\x1b".contains(byte);
    let odd = text.bytes().filter(is_odd).count();
    (odd > 1 && 40 * odd > text.len()) || (text.is_empty() && start.contains('\0'))
}

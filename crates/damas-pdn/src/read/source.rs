//! A window of decoded text that slides over a stream of bytes.

use std::io::Read;

use encoding_rs::{Decoder, Encoding};

use super::Fault;
use super::encoding::{Evidence, is_binary, utf16};

const CHUNK: usize = 256 << 10;

/// How much of the start is looked at to tell text from binary.
const SAMPLE: usize = 8 << 10;

pub struct Source<R> {
    input: R,
    /// Read but not yet decoded: the start of a line.
    bytes: Vec<u8>,
    /// UTF-8 with `\n` for every line end. What lies before `start` has been consumed.
    text: String,
    start: usize,
    /// Set for UTF-16, or for the caller's encoding. Otherwise each line is judged.
    decoder: Option<Decoder>,
    /// The encoding of the latest line that was not UTF-8.
    legacy: Option<&'static Encoding>,
    follows_return: bool,
    has_begun: bool,
    has_ended: bool,
}

impl<R: Read> Source<R> {
    pub fn new(input: R) -> Source<R> {
        Source {
            input,
            bytes: Vec::new(),
            text: String::new(),
            start: 0,
            decoder: None,
            legacy: None,
            follows_return: false,
            has_begun: false,
            has_ended: false,
        }
    }

    pub fn set_encoding(&mut self, encoding: &'static Encoding) {
        self.decoder = Some(encoding.new_decoder());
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
        let read = self.input.by_ref().take(CHUNK as u64).read_to_end(&mut self.bytes);
        self.has_ended = read.map_err(Fault::Io)? < CHUNK;
        let is_first = !std::mem::replace(&mut self.has_begun, true);
        let mut bytes = std::mem::take(&mut self.bytes);
        if is_first && self.decoder.is_none() {
            self.decoder = utf16(&bytes[..bytes.len().min(SAMPLE)]).map(Encoding::new_decoder);
        }
        let decoded = self.decode(&bytes);
        bytes.drain(..decoded);
        self.bytes = bytes;
        if is_first && is_binary(&self.text[..self.text.floor_char_boundary(SAMPLE)]) {
            return Err(Fault::Binary);
        }
        Ok(())
    }

    /// Returns how many of the bytes it took.
    fn decode(&mut self, bytes: &[u8]) -> usize {
        if let Some(decoder) = &mut self.decoder {
            let room = decoder.max_utf8_buffer_length(bytes.len()).expect("a chunk is small");
            let mut text = String::with_capacity(room);
            let (_, taken, _) = decoder.decode_to_string(bytes, &mut text, self.has_ended);
            self.append(&text);
            return taken;
        }
        let whole = if self.has_ended { bytes } else { &bytes[..clean_cut(bytes)] };
        match str::from_utf8(whole) {
            Ok(text) => self.append(text),
            Err(_) => self.decode_each_line(whole),
        }
        whole.len()
    }

    /// Files get joined, so a line that is plainly in another encoding is read in its own.
    fn decode_each_line(&mut self, bytes: &[u8]) {
        let lines = || bytes.split_inclusive(is_line_end);
        let mut legacy = self.legacy.unwrap_or_else(|| {
            let mut evidence = Evidence::default();
            lines().filter(|line| str::from_utf8(line).is_err()).for_each(|l| evidence.weigh(l));
            evidence.likeliest()
        });
        for line in lines() {
            if let Ok(text) = str::from_utf8(line) {
                self.append(text);
            } else {
                let line = line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(line);
                let mut evidence = Evidence::default();
                evidence.weigh(line);
                legacy = evidence.overrule(legacy);
                self.append(&legacy.decode_without_bom_handling(line).0);
            }
        }
        self.legacy = Some(legacy);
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

fn is_line_end(byte: &u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}

/// Where to cut so as to split no line, or failing that no character.
fn clean_cut(bytes: &[u8]) -> usize {
    let last_character = || {
        let mut starts = (bytes.len().saturating_sub(4)..bytes.len()).rev();
        starts.find(|&index| bytes[index] & 0xc0 != 0x80)
    };
    let after_last_line = bytes.iter().rposition(is_line_end).map(|index| index + 1);
    after_last_line.or_else(last_character).unwrap_or(bytes.len())
}

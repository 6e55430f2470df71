use std::fmt;
use std::time::Duration;

/// What an annotator or a clock adds to a move.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Notes {
    /// The comment that comes before the move, as one that opens a variation does.
    pub introduction: String,
    /// The comment after the move, with any embedded commands that have no field of their own.
    pub comment: String,
    /// Judgements of the move or the position.
    pub glyphs: Vec<Glyph>,
    /// The time that the mover had left.
    pub clock: Option<Duration>,
}

impl Notes {
    pub(crate) const NONE: &Notes = &Notes {
        introduction: String::new(),
        comment: String::new(),
        glyphs: Vec::new(),
        clock: None,
    };

    pub(crate) fn add_comment(&mut self, text: &str) {
        if !self.comment.is_empty() && !text.is_empty() {
            self.comment.push(' ');
        }
        self.comment.push_str(text);
    }
}

/// A numeric annotation glyph. It displays as `!?` where it has such a sign, else as `$14`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Glyph(pub u16);

impl Glyph {
    /// `!`
    pub const GOOD: Glyph = Glyph(1);
    /// `?`
    pub const MISTAKE: Glyph = Glyph(2);
    /// `!!`
    pub const BRILLIANT: Glyph = Glyph(3);
    /// `??`
    pub const BLUNDER: Glyph = Glyph(4);
    /// `!?`
    pub const INTERESTING: Glyph = Glyph(5);
    /// `?!`
    pub const DUBIOUS: Glyph = Glyph(6);
    /// The only move, which books mark with `*`.
    pub const FORCED: Glyph = Glyph(7);

    const SIGNS: [&str; 6] = ["!", "?", "!!", "??", "!?", "?!"];

    /// The sign that follows a move, for the six glyphs that have one.
    pub fn sign(self) -> Option<&'static str> {
        Glyph::SIGNS.get(usize::from(self.0).checked_sub(1)?).copied()
    }

    pub(crate) fn from_sign(sign: &[u8]) -> Option<Glyph> {
        (1..).zip(Glyph::SIGNS).find(|(_, known)| known.as_bytes() == sign).map(|(n, _)| Glyph(n))
    }
}

impl fmt::Display for Glyph {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.sign() {
            Some(sign) => f.write_str(sign),
            None => write!(f, "${}", self.0),
        }
    }
}

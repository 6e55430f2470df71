//! Cutting text into the words of PDN. It refuses nothing: what it does not know is a `Word`.

mod braces;
mod moves;
mod tag;

use damas_rules::{MoveText, Square};

#[derive(Clone, Debug)]
pub enum Written {
    /// `32-28` or `28x19`, which are nearly all of a file, in a form that is quick to copy.
    Ends {
        from: u8,
        to: u8,
        is_capture: bool,
    },
    Squares(MoveText),
    /// `ed4`: only the file that the piece leaves.
    FromFile {
        file: u8,
        end: Square,
    },
}

#[derive(Debug)]
pub enum Lexeme<'a> {
    Tag {
        name: &'a str,
        value: String,
    },
    BadTag(&'a str),
    /// `12.`, `12...` or a bare `12`.
    Number {
        value: u32,
        dots: usize,
    },
    Move(Written),
    Score(&'a str),
    Star,
    /// Stands for a move that was not recorded.
    Dash,
    /// A run of `!` and `?`.
    Signs(&'a str),
    Glyph(u16),
    Comment(&'a str),
    UnclosedComment,
    SetUp(&'a str),
    Open,
    Close,
    Word(&'a str),
}

/// A place in the text.
#[derive(Clone, Copy)]
pub struct Mark {
    pub offset: usize,
    pub line: u64,
}

pub struct Lexer<'a> {
    text: &'a str,
    at: Mark,
    /// Within parentheses, `;` and `%` are prose, lest they swallow the closing one.
    pub is_in_parentheses: bool,
    /// Braces are known not to balance up to here.
    unbalanced_until: usize,
}

impl<'a> Lexer<'a> {
    pub fn new(text: &'a str, line: u64) -> Lexer<'a> {
        Lexer { text, at: Mark { offset: 0, line }, is_in_parentheses: false, unbalanced_until: 0 }
    }

    pub fn mark(&self) -> Mark {
        self.at
    }

    pub fn rewind(&mut self, mark: Mark) {
        self.at = mark;
    }

    pub fn rest(&self) -> &'a str {
        &self.text[self.at.offset..]
    }

    pub fn since(&self, mark: Mark) -> &'a str {
        &self.text[mark.offset..self.at.offset]
    }

    /// Moves on by so many bytes, and returns them.
    pub fn take(&mut self, length: usize) -> &'a str {
        let taken = &self.rest()[..length];
        self.at.offset += length;
        self.at.line += taken.bytes().filter(|&byte| byte == b'\n').count() as u64;
        taken
    }

    fn line_length(&self) -> usize {
        self.rest().find('\n').unwrap_or(self.rest().len())
    }

    /// The rest of the line, to look at. Only so much of it, since a whole file may be one line.
    pub fn line(&self) -> &'a str {
        const FARTHEST: usize = 8 << 10;
        let near = &self.rest()[..self.rest().floor_char_boundary(FARTHEST)];
        near.split('\n').next().unwrap_or_default()
    }

    pub fn begins_line(&self, mark: Mark) -> bool {
        let before = self.before(mark);
        before.is_empty() || before.ends_with('\n')
    }

    pub fn follows_colon(&self) -> bool {
        self.before(self.at).ends_with(':')
    }

    fn before(&self, mark: Mark) -> &'a str {
        self.text[..mark.offset].trim_end_matches([' ', '\t', '\u{feff}'])
    }

    /// Passes spaces, stray punctuation and `%` lines. Says whether a blank line was among them.
    #[inline]
    pub fn skip_space(&mut self) -> bool {
        let first_line = self.at.line;
        while let Some(&byte) = self.text.as_bytes().get(self.at.offset) {
            self.at.offset += match byte {
                b'\n' => {
                    self.at.line += 1;
                    1
                }
                ..=b' ' | b'.' | b',' | 0x7f => 1,
                b'%' if self.may_begin_line_comment() => self.line_length(),
                b';' if !self.may_begin_line_comment() => 1,
                0x80.. => match self.rest().chars().next().filter(|&letter| is_space(letter)) {
                    Some(space) => space.len_utf8(),
                    None => break,
                },
                _ => break,
            };
        }
        self.at.line > first_line + 1
    }

    /// The next lexeme, which [`Lexer::skip_space`] has led up to.
    #[inline(always)]
    pub fn next(&mut self) -> Option<Lexeme<'a>> {
        let rest = self.rest();
        let lexeme = match *rest.as_bytes().first()? {
            b'0'..=b'9' => self.numeric(),
            b'[' => self.tag(),
            b'{' => Some(self.braces()),
            b';' => Some(Lexeme::Comment(&self.take(self.line_length())[1..])),
            b'(' => Some(self.parenthesis()),
            b')' => Some(self.single(Lexeme::Close)),
            b'*' => Some(self.single(Lexeme::Star)),
            b'$' => self.glyph(),
            b'/' => self.set_up(),
            _ => self.bare_fen().or_else(|| self.signs()).or_else(|| self.lettered()),
        };
        Some(lexeme.unwrap_or_else(|| self.word()))
    }

    /// Whether there is no space before the next lexeme.
    pub fn is_glued(&self) -> bool {
        self.text[..self.at.offset].chars().next_back().is_some_and(|letter| !is_space(letter))
    }

    fn may_begin_line_comment(&self) -> bool {
        !self.is_in_parentheses && !self.is_glued()
    }

    fn single(&mut self, lexeme: Lexeme<'a>) -> Lexeme<'a> {
        self.at.offset += 1;
        lexeme
    }

    fn parenthesis(&mut self) -> Lexeme<'a> {
        let inside = &self.rest()[1..];
        let signs = sign_count(inside);
        if signs > 0 && inside[signs..].starts_with(')') {
            Lexeme::Signs(&self.take(signs + 2)[1..=signs])
        } else {
            self.single(Lexeme::Open)
        }
    }

    fn signs(&mut self) -> Option<Lexeme<'a>> {
        let signs = sign_count(self.rest());
        (signs > 0).then(|| Lexeme::Signs(self.take(signs)))
    }

    fn glyph(&mut self) -> Option<Lexeme<'a>> {
        let digits = digit_count(&self.rest().as_bytes()[1..]);
        let number = self.rest()[1..=digits].parse().ok()?;
        self.take(digits + 1);
        Some(Lexeme::Glyph(number))
    }

    /// `/FEN "W:W31:B20"/`
    fn set_up(&mut self) -> Option<Lexeme<'a>> {
        let (inside, _) = self.rest()[1..].split_once('/')?;
        let (word, fen) = inside.trim_start().split_at_checked(3)?;
        word.eq_ignore_ascii_case("FEN").then(|| {
            self.take(inside.len() + 2);
            Lexeme::SetUp(fen.trim().trim_matches('"'))
        })
    }

    fn word(&mut self) -> Lexeme<'a> {
        let ends_word = |letter| is_space(letter) || matches!(letter, '{' | '(' | ')' | '[');
        let mut letters = self.rest().char_indices().skip(1);
        let end = letters.find(|&(_, letter)| ends_word(letter));
        match self.take(end.map_or(self.rest().len(), |(index, _)| index)) {
            "-" | "--" | "–" | "—" => Lexeme::Dash,
            word => Lexeme::Word(word),
        }
    }
}

/// Joined files bring byte-order marks and Ctrl-Z into the middle.
fn is_space(letter: char) -> bool {
    letter.is_whitespace() || letter.is_control() || matches!(letter, '\u{feff}' | '\u{200b}' | '…')
}

fn sign_count(text: &str) -> usize {
    text.bytes().take_while(|byte| matches!(byte, b'!' | b'?')).count()
}

fn digit_count(bytes: &[u8]) -> usize {
    bytes.iter().take_while(|byte| byte.is_ascii_digit()).count()
}

//! Moves, and the numbers and scores that look like them.

use damas_rules::{MoveText, Square, SquareName};
use smallvec::SmallVec;

use super::{Lexeme, Lexer, Written, digit_count};

const DRAWS: [&str; 9] =
    ["1/2-1/2", "1/2 - 1/2", "1/2–1/2", "1/2:1/2", "1/2", "½-½", "½–½", "½:½", "0.5-0.5"];

impl<'a> Lexer<'a> {
    /// The fields of a [`Written::Ends`] that stands before a space.
    #[inline(always)]
    pub fn plain_move(&mut self) -> Option<(u8, u8, bool)> {
        let bytes = &self.text.as_bytes()[self.at.offset..];
        let (from, [sign @ (b'-' | b'x'), rest @ ..]) = small_number(bytes)? else { return None };
        let (to, rest @ [b' ' | b'\n', ..]) = small_number(rest)? else { return None };
        (!is_score(&[from, to].map(SquareName::Number))).then(|| {
            self.at.offset += bytes.len() - rest.len();
            (from, to, *sign == b'x')
        })
    }

    /// Whatever begins with a digit.
    pub(super) fn numeric(&mut self) -> Option<Lexeme<'a>> {
        let bytes = self.rest().as_bytes();
        let digits = digit_count(bytes);
        let value = || bytes[..digits].iter().fold(0, |n, digit| n * 10 + u32::from(digit - b'0'));
        match &bytes[digits..] {
            _ if digits > 5 => None,
            [b'/', ..] => self.draw(),
            [b'.', ..] if bytes.starts_with(b"0.5-") => self.draw(),
            after @ [b'.', ..] => {
                let dots = after.iter().take_while(|&&byte| byte == b'.').count();
                self.at.offset += digits + dots;
                Some(Lexeme::Number { value: value(), dots })
            }
            after if after.starts_with("…".as_bytes()) => {
                self.at.offset += digits + "…".len();
                Some(Lexeme::Number { value: value(), dots: 3 })
            }
            after => self.squares().or_else(|| {
                let stands_alone = after.first().is_none_or(|byte| b" \t\n)".contains(byte));
                let lexeme = match digits {
                    _ if !stands_alone => return None,
                    ..=3 => Lexeme::Number { value: value(), dots: 0 },
                    4 => run_together(value()),
                    _ => return None,
                };
                let has_bracket = after.starts_with(b")") && !self.is_in_parentheses;
                self.at.offset += digits + usize::from(has_bracket);
                Some(lexeme)
            }),
        }
    }

    /// Whatever else may be a move or a score.
    pub(super) fn lettered(&mut self) -> Option<Lexeme<'a>> {
        self.squares().or_else(|| self.file_and_square()).or_else(|| self.draw())
    }

    fn draw(&mut self) -> Option<Lexeme<'a>> {
        let draw = DRAWS.iter().find(|&draw| self.rest().starts_with(draw))?;
        Some(Lexeme::Score(self.take(draw.len())))
    }

    /// `32-28`, `1- 7`, `c3:e5`, `a3b4`, `1x10x19`; or a score such as `2-0`.
    fn squares(&mut self) -> Option<Lexeme<'a>> {
        let bytes = self.rest().as_bytes();
        let (first, mut rest) = square(bytes)?;
        let mut squares = SmallVec::<[SquareName; 8]>::new();
        squares.push(first);
        let (mut is_capture, mut has_cross, mut is_spaced) = (false, false, true);
        while squares.len() <= MoveText::MOST_SQUARES {
            // A spaced sign belongs to the move only if its first sign was spaced too.
            let before_sign = if is_spaced { skip_spaces(rest) } else { rest };
            is_spaced = before_sign.len() < rest.len();
            let (joint, after_sign) = match sign(before_sign) {
                Some((joint, after)) => (joint, after.trim_ascii_start()),
                None if rest.first().is_some_and(u8::is_ascii_alphabetic) => (Sign::Hyphen, rest),
                None => break,
            };
            let Some((next, after)) = square(after_sign) else { break };
            squares.push(next);
            is_capture |= joint != Sign::Hyphen;
            has_cross |= joint == Sign::Cross;
            rest = after;
        }
        if squares.len() < 2 {
            return None;
        }
        let length = bytes.len() - rest.len();
        if !has_cross && is_score(&squares) {
            return Some(Lexeme::Score(self.take(length)));
        }
        let text = MoveText::new(squares, is_capture).ok()?;
        self.take(length);
        Some(Lexeme::Move(Written::Squares(text)))
    }

    /// `ed4`, `e:g5`
    fn file_and_square(&mut self) -> Option<Lexeme<'a>> {
        let bytes = self.rest().as_bytes();
        let (file, rest) = file(bytes)?;
        let rest = sign(rest).map_or(rest, |(_, after)| after);
        let (SquareName::Algebraic(end), rest) = square(rest)? else { return None };
        self.take(bytes.len() - rest.len());
        Some(Lexeme::Move(Written::FromFile { file, end }))
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Sign {
    Hyphen,
    Colon,
    Cross,
}

fn sign(bytes: &[u8]) -> Option<(Sign, &[u8])> {
    match bytes {
        // The dashes of word processors are U+2010 to U+2014, and the minus sign.
        [b'-', rest @ ..]
        | [0xe2, 0x80, 0x90..=0x94, rest @ ..]
        | [0xe2, 0x88, 0x92, rest @ ..] => Some((Sign::Hyphen, rest)),
        [b':', rest @ ..] => Some((Sign::Colon, rest)),
        // × and the Cyrillic х.
        [b'x' | b'X', rest @ ..] | [0xc3, 0x97, rest @ ..] | [0xd1, 0x85, rest @ ..] => {
            Some((Sign::Cross, rest))
        }
        _ => None,
    }
}

fn file(bytes: &[u8]) -> Option<(u8, &[u8])> {
    let (letter, rest) = match bytes {
        [letter @ (b'a'..=b'l' | b'A'..=b'L'), rest @ ..] => (letter.to_ascii_lowercase(), rest),
        // Their Cyrillic look-alikes.
        [0xd0, 0xb0, rest @ ..] => (b'a', rest),
        [0xd1, 0x81, rest @ ..] => (b'c', rest),
        [0xd0, 0xb5, rest @ ..] => (b'e', rest),
        _ => return None,
    };
    Some((letter - b'a', rest))
}

fn square(bytes: &[u8]) -> Option<(SquareName, &[u8])> {
    match file(bytes) {
        None => small_number(bytes).map(|(number, rest)| (SquareName::Number(number), rest)),
        Some((file, rest)) => {
            let (rank, rest) = small_number(rest)?;
            Some((SquareName::Algebraic(Square::new(file, rank.checked_sub(1)?)?), rest))
        }
    }
}

#[inline(always)]
fn small_number(bytes: &[u8]) -> Option<(u8, &[u8])> {
    match bytes {
        [b'0'..=b'9', b'0'..=b'9', b'0'..=b'9', ..] => None,
        [tens @ b'0'..=b'9', units @ b'0'..=b'9', rest @ ..] => {
            Some(((tens - b'0') * 10 + (units - b'0'), rest))
        }
        [units @ b'0'..=b'9', rest @ ..] => Some((units - b'0', rest)),
        _ => None,
    }
}

fn skip_spaces(bytes: &[u8]) -> &[u8] {
    &bytes[bytes.iter().take_while(|&&byte| byte == b' ').count()..]
}

fn is_score(squares: &[SquareName]) -> bool {
    use SquareName::Number;
    matches!(
        squares,
        [Number(0), Number(0..=2)] | [Number(1..=2), Number(0)] | [Number(1), Number(1)]
    )
}

/// `3228`
fn run_together<'a>(digits: u32) -> Lexeme<'a> {
    let (from, to) = ((digits / 100) as u8, (digits % 100) as u8);
    Lexeme::Move(Written::Ends { from, to, is_capture: false })
}

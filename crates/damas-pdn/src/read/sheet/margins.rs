//! The text around games: titles, mail headers and afterwords.

use crate::read::lexer::{Lexeme, Lexer};

impl<'a> Lexer<'a> {
    /// Passes all that comes before a game, and returns it piece by piece.
    pub(super) fn margin(&mut self) -> Option<(u64, Lexeme<'a>)> {
        self.skip_space();
        let start = self.mark();
        if self.is_at_tag() || self.is_at_moves() {
            return None;
        }
        match self.next()? {
            comment @ Lexeme::Comment(_) => Some((start.line, comment)),
            Lexeme::Tag { .. } | Lexeme::SetUp(_) | Lexeme::UnclosedComment => {
                self.rewind(start);
                None
            }
            _ => {
                self.rewind(start);
                Some((start.line, Lexeme::Word(self.prose().trim_end())))
            }
        }
    }

    /// The rest of the line, or as much of it as comes before a tag, a FEN or a game's first move.
    pub fn prose(&mut self) -> &'a str {
        let (start, line) = (self.mark(), self.line());
        // A sentence may quote an opening: "1. 32-28 is the commonest."
        let may_quote = line.trim_end().ends_with(|last: char| last == '.' || last.is_alphabetic())
            && !line.contains(" 3.");
        for letter in self.rest().chars().take_while(|&letter| letter != '\n') {
            let begins_game = match letter {
                '[' => self.is_at_tag(),
                'W' | 'B' | '?' => self.is_at_bare_fen(),
                '1' => {
                    (!self.is_glued() && self.is_at_first_number())
                        && (!may_quote || self.follows_colon())
                        && self.is_at_moves()
                }
                _ => false,
            };
            if begins_game && self.mark().offset > start.offset {
                break;
            }
            self.take(letter.len_utf8());
        }
        self.since(start)
    }

    /// Whether `1.` comes next, and no ellipsis after it.
    pub(super) fn is_at_first_number(&self) -> bool {
        self.rest().strip_prefix("1.").is_some_and(|after| !begins_ellipsis(after))
    }

    fn is_at_moves(&mut self) -> bool {
        self.peek_move().is_some()
    }

    /// If a move comes next: its number, if it has one.
    pub(super) fn peek_move(&mut self) -> Option<Option<u32>> {
        let start = self.mark();
        let mut number = None;
        let found = loop {
            self.skip_space();
            // A comment could be long, so it is not read: after a number, a move is sure enough.
            match self.rest().as_bytes().first() {
                Some(b'{') => break number.map(Some),
                Some(b'[' | b';') => break None,
                _ => {}
            }
            match self.next() {
                Some(Lexeme::Number { value, .. }) if number.is_none() => number = Some(value),
                Some(Lexeme::Move(_)) => break Some(number),
                _ => break None,
            }
        };
        self.rewind(start);
        found
    }
}

/// Whether dots or "…" come next, perhaps after a space.
#[inline]
pub(super) fn begins_ellipsis(text: &str) -> bool {
    matches!(
        text.as_bytes(),
        [b'.', ..] | [b' ', b'.', ..] | [0xe2, 0x80, 0xa6, ..] | [b' ', 0xe2, 0x80, 0xa6, ..]
    )
}

/// Passes what is left of a game that was given up. Says whether another's tags were reached.
pub fn skip_to_header(lexer: &mut Lexer) -> bool {
    let mut follows_tag = true;
    while let Some(line_end) = lexer.rest().find('\n') {
        lexer.take(line_end + 1);
        let is_tag = lexer.is_at_tag();
        if is_tag && !follows_tag {
            return true;
        }
        follows_tag = is_tag;
    }
    lexer.take(lexer.rest().len());
    false
}

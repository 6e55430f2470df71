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

    /// The rest of the line, or as much of it as comes before a tag or a first move.
    fn prose(&mut self) -> &'a str {
        let start = self.mark();
        while let Some(letter) = self.rest().chars().next().filter(|&letter| letter != '\n') {
            let begins_game = match letter {
                '[' => self.is_at_tag(),
                '1' => !self.is_glued() && self.rest().starts_with("1.") && self.is_at_moves(),
                _ => false,
            };
            if begins_game && self.mark().offset > start.offset {
                break;
            }
            self.take(letter.len_utf8());
        }
        self.since(start)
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

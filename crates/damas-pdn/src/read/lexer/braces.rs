//! Where a comment ends.

use super::tag::begins_tag;
use super::{Lexeme, Lexer};

impl<'a> Lexer<'a> {
    /// Braces nest if they balance before the next game; otherwise the first `}` closes, as the
    /// standard has it. A comment that is never closed does not swallow the games after it.
    pub(super) fn braces(&mut self) -> Lexeme<'a> {
        let rest = self.rest();
        let nests = self.at.offset >= self.unbalanced_until;
        let (mut depth, mut first_close, mut next_game) = (0, None, None);
        let mut scanned = rest.len();
        for (index, byte) in rest.bytes().enumerate() {
            let gives_up = match byte {
                b'}' if depth == 1 || !nests => return self.comment_up_to(index),
                b'}' => {
                    depth -= 1;
                    first_close.get_or_insert(index);
                    false
                }
                b'{' => {
                    depth += 1;
                    next_game.is_some()
                }
                b'\n' if begins_tag(&rest[index + 1..]) => {
                    next_game.get_or_insert(index);
                    first_close.is_some()
                }
                _ => false,
            };
            if gives_up {
                scanned = index;
                break;
            }
        }
        if let Some(close) = first_close {
            self.unbalanced_until = self.at.offset + scanned;
            return self.comment_up_to(close);
        }
        self.take(next_game.unwrap_or(rest.len()));
        Lexeme::UnclosedComment
    }

    fn comment_up_to(&mut self, close: usize) -> Lexeme<'a> {
        Lexeme::Comment(&self.take(close + 1)[1..close])
    }
}

//! Words among the moves: a sentence, whose moves are never played, or the next game's heading.

use super::Token;
use super::parser::Parser;
use crate::read::lexer::{Lexeme, Lexer, Mark};
use crate::read::verdict;

/// A sentence that quotes more numbered moves than this has given way to the game.
const LONGEST_QUOTATION: u32 = 12;
const MOST_LINES_OF_A_HEADING: usize = 8;

/// What comes after a run of moves.
#[derive(PartialEq)]
enum Sequel {
    Words,
    FullStop,
    Nothing,
}

impl Parser<'_, '_> {
    /// Takes the text from here to where the game goes on.
    ///
    /// It goes on with a numbered move or a bare run of moves that begins a line or a sentence.
    /// Moves within a sentence are the game's only where its numbering cannot do without them.
    pub(super) fn sentence(&mut self) {
        let start = self.lexer.mark();
        let (number, has_moves) = (self.items.number, self.items.has_moves);
        let awaits_reply = number > 0 && self.items.moves_since_number == 1;
        let is_aside =
            !self.lexer.begins_line(start) && self.lexer.rest().starts_with(char::is_lowercase);
        let longest = if is_aside { 0 } else { LONGEST_QUOTATION };
        // The latest move that has the number due, and the latest that could be the reply due.
        let (mut due, mut reply) = (None::<(Mark, u32)>, None);
        let (mut highest, mut is_in_run) = (0, false);
        self.lexer.next();
        let (end, stop, next_number) = loop {
            let end = self.lexer.mark();
            let follows_blank_line = self.lexer.skip_space();
            let at = self.lexer.mark();
            let text = self.lexer.since(start).trim_end();
            let is_closed = match text.chars().next_back() {
                Some('.') => true,
                Some('!' | '?') => !is_in_run,
                last => last == Some(':') && !has_moves,
            };
            is_in_run &= !is_closed;
            let is_fresh = is_closed || at.line > end.line;
            let next_move = self.lexer.peek_move();
            let stops = match next_move {
                _ if follows_blank_line => true,
                Some(Some(next)) => {
                    let is_due = next == number + 1 || (next == number && awaits_reply);
                    let is_ahead = next > number || self.lexer.is_at_first_number();
                    (is_fresh && (is_due || is_ahead))
                        || due.is_some_and(|(_, due)| next > due + longest)
                }
                Some(None) if !has_moves => {
                    is_fresh || (!is_in_run && self.lexer.sequel() == Sequel::Nothing)
                }
                Some(None) if is_closed => self.lexer.sequel() != Sequel::Words,
                Some(None) => is_fresh && self.lexer.sequel() == Sequel::Nothing,
                None => at.line > end.line && self.is_at_heading(false),
            };
            if stops {
                break (end, at, next_move.flatten());
            }
            if let Some(Some(next)) = next_move {
                let is_due = next == number + 1 || (next == number && awaits_reply) || number == 0;
                if due.map_or(is_due, |(_, due)| next == due) {
                    due = Some((at, next));
                }
                highest = highest.max(next);
                self.lexer.next();
                self.lexer.skip_space();
            }
            match self.lexer.next() {
                Some(Lexeme::Move(_)) => {
                    is_in_run = true;
                    if next_move == Some(None) && !self.lexer.rest().starts_with('.') {
                        reply = Some(at).filter(|_| due.is_none()).or(reply);
                    }
                }
                Some(Lexeme::Signs(_) | Lexeme::Glyph(_)) => {}
                Some(Lexeme::Word(_) | Lexeme::Dash | Lexeme::Number { .. }) => is_in_run = false,
                Some(Lexeme::Score(_)) if self.lexer.sequel() == Sequel::Words => {}
                _ => break (end, at, next_move.flatten()),
            }
        };

        self.lexer.rewind(stop);
        let is_cut_off = stop.line == end.line && !self.lexer.rest().is_empty();
        let interrupts = is_aside && (is_cut_off || (awaits_reply && reply.is_some()));
        let due = due.filter(|&(_, due)| {
            next_number > Some(due) || (is_in_run && (highest > due || interrupts))
        });
        let lacks_reply = awaits_reply && due.map(|(_, n)| n).or(next_number) == Some(number + 1);
        let resumption = reply.filter(|_| lacks_reply).or(due.map(|(at, _)| at));
        self.lexer.rewind(resumption.unwrap_or(stop));
        let words: Vec<&str> = self.lexer.since(start).split_whitespace().collect();
        self.items.prose(start.line, &words.join(" "));
        self.lexer.rewind(resumption.unwrap_or(end));
    }

    /// "33-28 was better": a move that begins its line, and has no place in the numbering.
    pub(super) fn retract_subject(&mut self, line: u64) {
        if let [.., earlier, subject] = &mut self.items.list[..]
            && (self.items.number > 0 && self.items.moves_since_number == 3)
            && (earlier.line < line && subject.line == line)
            && self.lexer.rest().starts_with(char::is_lowercase)
            && let Token::Move(written) = &subject.token
        {
            subject.token = Token::Prose(written.to_string());
            self.items.moves_since_number = 2;
            self.items.is_in_prose = true;
        }
    }

    /// Whether the line that begins here introduces the next game.
    pub(super) fn is_at_heading(&mut self, follows_blank_line: bool) -> bool {
        if !self.items.has_moves && self.sheet.fen_line.is_none() {
            return false;
        }
        let start = self.lexer.mark();
        let line = self.lexer.line().trim_end();
        let goes_on = line.starts_with(|first: char| first.is_lowercase() || first.is_numeric());
        if (goes_on && self.items.has_moves && !follows_blank_line)
            || line.starts_with(['{', ';', '(', '*'])
            || self.lexer.peek_move().is_some()
            || verdict::in_words(line).is_some()
        {
            return false;
        }
        let mut is_apart = false;
        for _ in 0..MOST_LINES_OF_A_HEADING {
            is_apart |= self.lexer.skip_space();
            if self.lexer.margin().is_none() {
                break;
            }
        }
        let game = self.lexer.mark();
        let is_quoted = self.lexer.rest().starts_with('1')
            && !(self.lexer.begins_line(game) || self.lexer.follows_colon())
            && !self.lexer.line().contains(" 2.");
        let is_heading = (game.offset > start.offset && !is_quoted)
            && (!is_apart || (follows_blank_line && !line.ends_with('.')))
            && self.lexer.next().is_some_and(|first| self.begins_another_game(&first, true));
        self.lexer.rewind(start);
        is_heading
    }

    /// Whether this is a note before the moves, which may well begin with a number. "1." does so
    /// only in a list of positions.
    pub(super) fn is_at_note(&mut self) -> bool {
        let is_bare_position = self.sheet.fen_line.is_some() && self.sheet.tags.iter().len() == 1;
        let start = self.lexer.mark();
        let mut first = self.lexer.next();
        if matches!(first, Some(Lexeme::Number { dots, .. }) if dots == 0 || is_bare_position) {
            self.lexer.skip_space();
            first = self.lexer.next();
        }
        self.lexer.rewind(start);
        // What might be a misspelt move must not pass for a note.
        let has_sign = |word: &str| word.trim_end_matches(['-', ':']).contains(['-', 'x', ':']);
        matches!(first, Some(Lexeme::Word(word)) if !has_sign(word) || !word.contains(char::is_numeric))
    }
}

impl Lexer<'_> {
    /// What follows, on this line, the moves that come next.
    fn sequel(&mut self) -> Sequel {
        let start = self.mark();
        let sequel = loop {
            let has_full_stop = self.rest().starts_with('.');
            self.skip_space();
            let is_on_the_line = self.mark().line == start.line;
            match self.rest().starts_with('{').then_some(None).unwrap_or_else(|| self.next()) {
                _ if has_full_stop => break Sequel::FullStop,
                Some(Lexeme::Word(_)) if is_on_the_line => break Sequel::Words,
                Some(Lexeme::Move(_) | Lexeme::Signs(_)) if is_on_the_line => {}
                _ => break Sequel::Nothing,
            }
        };
        self.rewind(start);
        sequel
    }
}

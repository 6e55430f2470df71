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

/// The moves met within a sentence, in case the game's numbering turns out to need them.
struct Quoted {
    /// The game's latest move number, and whether that still lacks its reply.
    number: u32,
    awaits_reply: bool,
    /// Loose words among the moves, which begin no line and have no capital.
    is_aside: bool,
    /// The latest move that has the number due, with that number.
    due: Option<(Mark, u32)>,
    /// The latest move before that one which could be the reply.
    reply: Option<Mark>,
    highest: u32,
    /// Whether a move, and no word or full stop, came last.
    is_in_run: bool,
}

impl Quoted {
    fn is_due(&self, number: u32) -> bool {
        number == self.number + 1 || (number == self.number && self.awaits_reply)
    }

    fn is_too_long(&self, number: u32) -> bool {
        let longest = if self.is_aside { 0 } else { LONGEST_QUOTATION };
        self.due.is_some_and(|(_, due)| number > due + longest)
    }

    fn numbered(&mut self, at: Mark, number: u32) {
        if self.due.map_or(self.is_due(number) || self.number == 0, |(_, due)| number == due) {
            self.due = Some((at, number));
        }
        self.highest = self.highest.max(number);
    }

    /// Where the game went on, if it did so within the sentence. `next` is the number that follows
    /// the sentence, and `is_cut_off` says that more of the game stands on its last line.
    fn resumption(&self, next: Option<u32>, is_cut_off: bool) -> Option<Mark> {
        let reply = self.reply.filter(|_| self.awaits_reply);
        let interrupts = self.is_aside && (is_cut_off || reply.is_some());
        let due = self.due.filter(|&(_, due)| {
            next > Some(due) || (self.is_in_run && (self.highest > due || interrupts))
        });
        let lacks_reply = due.map(|(_, number)| number).or(next) == Some(self.number + 1);
        reply.filter(|_| lacks_reply).or(due.map(|(at, _)| at))
    }
}

impl Parser<'_, '_> {
    /// Takes the text from here to where the game goes on.
    ///
    /// It goes on with a numbered move or a bare run of moves that begins a line or a sentence.
    /// Moves within a sentence are the game's only where its numbering cannot do without them.
    pub(super) fn sentence(&mut self) {
        let (start, number) = (self.lexer.mark(), self.items.number);
        let mut quoted = Quoted {
            number,
            awaits_reply: number > 0 && self.items.moves_since_number == 1,
            is_aside: !self.lexer.begins_line(start)
                && self.lexer.rest().starts_with(char::is_lowercase),
            due: None,
            reply: None,
            highest: 0,
            is_in_run: false,
        };
        self.lexer.next();
        let (end, stop, next_move) = loop {
            let end = self.lexer.mark();
            let follows_blank_line = self.lexer.skip_space();
            let (at, next_move) = (self.lexer.mark(), self.lexer.peek_move());
            let is_closed = match self.lexer.since(start).trim_end().chars().next_back() {
                Some('.') => true,
                Some('!' | '?') => !quoted.is_in_run,
                last => last == Some(':') && !self.items.has_moves,
            };
            quoted.is_in_run &= !is_closed;
            if follows_blank_line
                || self.ends_sentence(&quoted, next_move, is_closed, at.line > end.line)
                || !self.take_word(&mut quoted, next_move)
            {
                break (end, at, next_move);
            }
        };

        self.lexer.rewind(stop);
        let is_cut_off = stop.line == end.line && !self.lexer.rest().is_empty();
        let resumption = quoted.resumption(next_move.flatten(), is_cut_off);
        self.lexer.rewind(resumption.unwrap_or(stop));
        let words: Vec<&str> = self.lexer.since(start).split_whitespace().collect();
        self.items.prose(start.line, &words.join(" "));
        self.lexer.rewind(resumption.unwrap_or(end));
    }

    fn ends_sentence(
        &mut self,
        quoted: &Quoted,
        next_move: Option<Option<u32>>,
        is_closed: bool,
        is_new_line: bool,
    ) -> bool {
        let is_fresh = is_closed || is_new_line;
        match next_move {
            Some(Some(number)) => {
                let is_ahead = number > quoted.number || self.lexer.is_at_first_number();
                (is_fresh && (is_ahead || quoted.is_due(number))) || quoted.is_too_long(number)
            }
            Some(None) if !self.items.has_moves => {
                is_fresh || (!quoted.is_in_run && self.lexer.sequel() == Sequel::Nothing)
            }
            Some(None) if is_closed => self.lexer.sequel() != Sequel::Words,
            Some(None) => is_new_line && self.lexer.sequel() == Sequel::Nothing,
            None => is_new_line && self.is_at_heading(false),
        }
    }

    /// Passes a word or a move with its number. Says whether it can be part of a sentence.
    fn take_word(&mut self, quoted: &mut Quoted, next_move: Option<Option<u32>>) -> bool {
        let at = self.lexer.mark();
        if let Some(Some(number)) = next_move {
            quoted.numbered(at, number);
            self.lexer.next();
            self.lexer.skip_space();
        }
        match self.lexer.next() {
            Some(Lexeme::Move(_)) => {
                quoted.is_in_run = true;
                if quoted.due.is_none()
                    && next_move == Some(None)
                    && !self.lexer.rest().starts_with('.')
                {
                    quoted.reply = Some(at);
                }
            }
            Some(Lexeme::Signs(_) | Lexeme::Glyph(_)) => {}
            Some(Lexeme::Word(_) | Lexeme::Dash | Lexeme::Number { .. }) => {
                quoted.is_in_run = false
            }
            Some(Lexeme::Score(_)) if self.lexer.sequel() == Sequel::Words => {}
            _ => return false,
        }
        true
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
            // A comment could be long, so it is not read.
            let next = if self.rest().starts_with('{') { None } else { self.next() };
            match next {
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

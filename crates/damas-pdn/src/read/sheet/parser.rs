//! From lexemes to a sheet, and where one game ends and the next begins.

use damas_rules::Color;

use super::items::Items;
use super::margins::begins_ellipsis;
use super::{Item, Sheet, Token};
use crate::read::error::{Located, excerpt};
use crate::read::lexer::{Lexeme, Lexer, Mark, Written};
use crate::read::verdict;
use crate::{Fault, GameResult, Glyph, Limit};

/// Anything longer is no word of any language.
const LONGEST_WORD: usize = 200;

/// The next game, or `None` if there is only text.
pub fn parse(lexer: &mut Lexer) -> Option<Sheet> {
    let start = lexer.mark();
    let mut parser = Parser::new(lexer, start);
    parser.leading_text();
    if parser.lexer.rest().is_empty() {
        return None;
    }
    parser.game();
    if parser.is_mere_text() {
        let text = parser.lexer.since(start).trim().to_owned();
        parser = Parser::new(lexer, start);
        parser.items.push(start.line, Token::Prose(text));
        parser.game();
    }
    parser.closing_words();
    let text = parser.lexer.since(start).to_owned();
    Some(Sheet { items: parser.items.list, text, ..parser.sheet })
}

pub(super) struct Parser<'l, 'a> {
    pub lexer: &'l mut Lexer<'a>,
    start: Mark,
    pub sheet: Sheet,
    pub items: Items,
    /// A Result tag in some other system, such as `4-6`, which the moves may end with.
    own_score: Option<String>,
}

impl<'l, 'a> Parser<'l, 'a> {
    fn new(lexer: &'l mut Lexer<'a>, start: Mark) -> Self {
        Parser { lexer, start, sheet: Sheet::default(), items: Items::new(), own_score: None }
    }

    fn leading_text(&mut self) {
        while let Some(piece) = self.lexer.margin() {
            if let (_, Lexeme::Word(heading)) = piece {
                self.sheet.scores.heading = pairing_score(heading).map(str::to_owned);
            }
            self.marginal(piece);
        }
    }

    /// Takes the text on the score's line, or all of it if no game follows.
    fn trailing_text(&mut self) {
        let (line, mut end) = (self.lexer.mark().line, self.lexer.mark());
        let mut later = Vec::new();
        while let Some(piece) = self.lexer.margin() {
            if piece.0 == line {
                end = self.lexer.mark();
                self.marginal(piece);
            } else {
                later.push(piece);
            }
        }
        if self.lexer.rest().is_empty() {
            later.into_iter().for_each(|piece| self.marginal(piece));
        } else {
            self.lexer.rewind(end);
        }
    }

    fn marginal(&mut self, (line, piece): (u64, Lexeme)) {
        match piece {
            Lexeme::Comment(text) => self.items.comment(line, text),
            // A score is often written twice, or followed by the standard's asterisk.
            Lexeme::Word(text) if GameResult::from_score(text, Color::White).is_some() => {}
            Lexeme::Word(text) => self.items.prose(line, text),
            _ => {}
        }
    }

    /// Takes a last sentence such as "White wins" for a result.
    fn closing_words(&mut self) {
        if let Some(Item { token, .. }) = self.items.list.last_mut()
            && let Token::Prose(text) = token
            && let Some(sentence) = text.trim_end_matches('.').rsplit(". ").next()
            && self.items.has_moves
            && verdict::in_words(sentence).is_some()
        {
            self.sheet.scores.words = Some(sentence.to_owned());
            *token = Token::Comment(std::mem::take(text));
        }
    }

    /// Whether what looked like a game with no tags was a foreword that quotes a move or a date.
    /// If so, passes the rest of it.
    fn is_mere_text(&mut self) -> bool {
        let sheet = &self.sheet;
        if !sheet.tags.is_empty()
            || sheet.is_terminated
            || matches!(sheet.fault, Some(Located { fault: Fault::Exceeded(_), .. }))
        {
            return false;
        }
        let is_words = |item: &Item| matches!(item.token, Token::Prose(_) | Token::Unreadable(_));
        let (has_words, is_numbered) =
            (self.items.list.iter().any(is_words), self.items.number > 0);
        let end = self.lexer.mark();
        while self.lexer.margin().is_some() {}
        let is_foreword = if self.lexer.is_at_tag() {
            has_words || !is_numbered
        } else {
            has_words && !is_numbered && self.lexer.is_at_first_number()
        };
        if !is_foreword {
            self.lexer.rewind(end);
        }
        is_foreword
    }

    fn game(&mut self) {
        self.sheet.line = self.lexer.mark().line;
        let mut follows_number = false;
        while !self.sheet.is_terminated {
            let follows_blank_line = self.lexer.skip_space();
            let at = self.lexer.mark();
            if self.takes_own_score() {
                break;
            }
            if self.items.list.len() < Limit::Items.most()
                && let Some((from, to, is_capture)) = self.lexer.plain_move()
            {
                self.items.played(at.line, Written::Ends { from, to, is_capture });
                follows_number = false;
                continue;
            }
            let Some(lexeme) = self.lexer.next() else { break };
            if self.begins_another_game(&lexeme, follows_blank_line)
                || self.begins_heading(&lexeme, at, follows_blank_line)
            {
                self.lexer.rewind(at);
                break;
            }
            let is_number = matches!(lexeme, Lexeme::Number { .. });
            self.accept(lexeme, at, follows_number);
            follows_number = is_number;
            self.lexer.is_in_parentheses = !self.items.is_main();
            if let Some(limit) = self.exceeded() {
                self.sheet.fault = Some(Located { line: at.line, fault: Fault::Exceeded(limit) });
                return;
            }
        }
        if let Some(line) = self.items.unclosed_line() {
            self.fail(line, Fault::UnclosedVariation);
        }
        self.lexer.is_in_parentheses = false;
        if self.sheet.is_terminated {
            self.trailing_text();
        }
    }

    fn has_moves(&self) -> bool {
        self.items.number > 0 || self.items.has_steps
    }

    fn exceeded(&self) -> Option<Limit> {
        if self.items.list.len() > Limit::Items.most() {
            Some(Limit::Items)
        } else if self.items.depth() > Limit::Nesting.most() {
            Some(Limit::Nesting)
        } else if self.sheet.tags.iter().len() > Limit::Tags.most() {
            Some(Limit::Tags)
        } else {
            None
        }
    }

    /// The lexer stands just after the lexeme.
    pub(super) fn begins_another_game(&self, lexeme: &Lexeme, follows_blank_line: bool) -> bool {
        match lexeme {
            Lexeme::Tag { name, .. } => {
                let may_not_repeat = follows_blank_line || matches!(*name, "Event" | "FEN");
                self.has_moves() || (may_not_repeat && self.sheet.tags.get(name).is_some())
            }
            Lexeme::BadTag(_) => self.has_moves(),
            Lexeme::Number { value: 1, dots: 1 } => {
                let items = &self.items;
                // Some programs give the reply its number again.
                let may_be_reply = items.number == 1 && items.moves_since_number < 2;
                (items.has_moves && items.is_main() && !begins_ellipsis(self.lexer.rest()))
                    && (follows_blank_line || !(may_be_reply || items.follows_set_up()))
            }
            _ => false,
        }
    }

    #[inline]
    fn begins_heading(&mut self, lexeme: &Lexeme, at: Mark, follows_blank_line: bool) -> bool {
        let may_be_words = match lexeme {
            Lexeme::Word(_) | Lexeme::Dash => true,
            Lexeme::Number { .. } => follows_blank_line || !self.items.has_moves,
            _ => false,
        };
        (may_be_words && self.items.is_main() && self.lexer.begins_line(at))
            && self.looking_from(at, |parser| parser.is_at_heading(follows_blank_line))
    }

    fn looking_from(&mut self, at: Mark, look: impl FnOnce(&mut Self) -> bool) -> bool {
        let end = self.lexer.mark();
        self.lexer.rewind(at);
        let found = look(self);
        self.lexer.rewind(end);
        found
    }

    fn accept(&mut self, lexeme: Lexeme, at: Mark, follows_number: bool) {
        let (line, is_main) = (at.line, self.items.is_main());
        match lexeme {
            Lexeme::Tag { name, value } => self.tag(line, name, value),
            Lexeme::BadTag(text) if gives_the_rules(text) => {
                self.fail(line, Fault::BadTag { text: excerpt(text) });
            }
            Lexeme::BadTag(text) => self.items.push(line, Token::BadTag(text.to_owned())),
            Lexeme::Word(word)
                if word.starts_with('[') && !self.has_moves() && !self.sheet.tags.is_empty() =>
            {
                self.lexer.rewind(at);
                let tag = self.lexer.loose_tag();
                self.accept(tag, at, false);
            }
            Lexeme::Number { .. } | Lexeme::Word(_)
                if !self.has_moves() && is_main && self.looking_from(at, Self::is_at_note) =>
            {
                self.lexer.rewind(at);
                self.sentence();
            }
            Lexeme::Number { dots: 0, .. } if self.lexer.peek_move() != Some(None) => {
                self.items.push(line, Token::Unreadable(self.lexer.since(at).to_owned()));
            }
            Lexeme::Number { value, dots } if is_main => {
                let is_reply = dots > 1 || begins_ellipsis(self.lexer.rest());
                let is_repeated = value == self.items.number && self.items.moves_since_number > 0;
                self.items.moves_since_number = u32::from(is_reply || is_repeated);
                self.items.number = value;
            }
            Lexeme::Number { .. } => {}
            Lexeme::Move(written) => self.items.played(line, written),
            Lexeme::Score(score) if is_main && !self.goes_on() => {
                self.sheet.scores.closing = Some(score.to_owned());
                self.sheet.is_terminated = true;
            }
            Lexeme::Star if is_main && !self.marks_only_move(at) => self.sheet.is_terminated = true,
            Lexeme::Star => self.items.push(line, Token::Glyph(Glyph::FORCED)),
            Lexeme::Glyph(number) => self.items.push(line, Token::Glyph(Glyph(number))),
            Lexeme::Signs(signs) => (signs.as_bytes().chunks(2).filter_map(Glyph::from_sign))
                .for_each(|glyph| self.items.push(line, Token::Glyph(glyph))),
            Lexeme::Dash => self.items.push(line, Token::MissingMove),
            Lexeme::Comment(text) => self.items.comment(line, text),
            Lexeme::UnclosedComment => {
                self.fail(line, Fault::UnclosedComment);
                self.sheet.is_terminated = true;
            }
            Lexeme::SetUp(fen) => self.items.push(line, Token::SetUp(fen.to_owned())),
            Lexeme::Open => self.items.open(line, self.lexer.since(self.start).len()),
            Lexeme::Close => self.items.close(line, self.lexer.since(self.start)),
            // What might be a misspelt move must not pass for a comment.
            Lexeme::Word(word) if (follows_number && is_main) || !is_plain_word(word) => {
                self.items.push(line, Token::Unreadable(excerpt(word)));
            }
            // A lone capital among the moves refers to a note.
            Lexeme::Word(word) if is_main && (self.lexer.begins_line(at) || !is_capital(word)) => {
                self.lexer.rewind(at);
                self.retract_subject(line);
                self.sentence();
            }
            Lexeme::Word(text) | Lexeme::Score(text) => self.items.prose(line, text),
        }
    }

    fn tag(&mut self, line: u64, name: &str, value: String) {
        if name.eq_ignore_ascii_case("FEN") {
            self.sheet.fen_line = Some(line);
        } else if name == "Result" && GameResult::from_score(&value, Color::White).is_none() {
            self.own_score = Some(value.trim().to_owned()).filter(|score| !score.is_empty());
        }
        self.sheet.tags.push(name.to_owned(), value);
    }

    fn takes_own_score(&mut self) -> bool {
        let Some(score) = self.own_score.as_deref() else { return false };
        let start = self.lexer.mark();
        if self.lexer.rest().starts_with(score) {
            self.lexer.take(score.len());
            self.lexer.skip_space();
            self.sheet.is_terminated = self.lexer.rest().is_empty() || self.lexer.is_at_tag();
        }
        if !self.sheet.is_terminated {
            self.lexer.rewind(start);
        }
        self.sheet.is_terminated
    }

    /// Whether more moves of this game follow what would otherwise end it.
    fn goes_on(&mut self) -> bool {
        let start = self.lexer.mark();
        let goes_on = !self.lexer.skip_space()
            && self
                .lexer
                .peek_move()
                .is_some_and(|number| number != Some(1) && self.items.number > 0);
        self.lexer.rewind(start);
        goes_on
    }

    /// Books mark the only move with an asterisk, which is also what ends a game.
    fn marks_only_move(&mut self, star: Mark) -> bool {
        let end = self.lexer.mark();
        self.lexer.rewind(star);
        let is_glued = self.lexer.is_glued();
        self.lexer.rewind(end);
        self.lexer.skip_space();
        let rest = self.lexer.rest();
        let is_last = rest.is_empty() || self.lexer.is_at_tag() || rest.starts_with("1.");
        self.lexer.rewind(end);
        (is_glued && !is_last) || self.goes_on()
    }

    fn fail(&mut self, line: u64, fault: Fault) {
        self.sheet.fault.get_or_insert(Located { line, fault });
    }
}

/// Without such a tag the moves would be played from another position, or by other rules.
fn gives_the_rules(tag: &str) -> bool {
    let name = tag[1..].trim_start().split(|letter: char| !letter.is_alphabetic()).next();
    ["FEN", "HouseRules"].iter().any(|known| name.is_some_and(|it| it.eq_ignore_ascii_case(known)))
}

/// The score of a heading that names two players.
fn pairing_score(heading: &str) -> Option<&str> {
    let (players, score) = heading.rsplit_once(' ')?;
    let is_pairing = [" - ", " – ", " vs"].iter().any(|between| players.contains(between));
    Some(score.trim_matches(['(', ')'])).filter(|_| is_pairing)
}

fn is_capital(word: &str) -> bool {
    matches!(word.trim_end_matches(',').as_bytes(), [b'A'..=b'Z'])
}

fn is_plain_word(word: &str) -> bool {
    word.len() <= LONGEST_WORD && !word.contains(|letter: char| letter.is_ascii_digit())
}

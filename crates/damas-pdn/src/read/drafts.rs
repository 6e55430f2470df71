//! The stream of a file's games, unplayed, with a bounded look ahead.

use std::collections::VecDeque;
use std::io::Read;

use super::draft::Draft;
use super::error::Located;
use super::lexer::Lexer;
use super::sheet::{self, Sheet, skip_to_header};
use super::source::Source;
use crate::{Fault, Limit};

const GAMES_AHEAD: usize = 200;
const BYTES_AHEAD: usize = 512 << 10;

pub struct Drafts<R> {
    pub source: Source<R>,
    /// Each with the length of its text.
    ahead: VecDeque<(Draft, usize)>,
    line: u64,
    /// How much text the latest scan consumed.
    scanned: usize,
    state: State,
}

#[derive(Clone, Copy, PartialEq)]
enum State {
    BeforeFirstGame,
    BetweenGames,
    /// Within a game that passed a limit.
    Skipping,
    Ended,
}

impl<R: Read> Drafts<R> {
    pub fn new(input: R) -> Drafts<R> {
        let (source, ahead) = (Source::new(input), VecDeque::new());
        Drafts { source, ahead, line: 1, scanned: 0, state: State::BeforeFirstGame }
    }

    pub fn next(&mut self) -> Option<Draft> {
        self.ahead.pop_front().map(|(draft, _)| draft).or_else(|| self.read())
    }

    /// The sound games that come next, which stay to be read.
    pub fn ahead(&mut self) -> impl Iterator<Item = &Draft> {
        let mut bytes: usize = self.ahead.iter().map(|(_, length)| length).sum();
        while self.ahead.len() < GAMES_AHEAD
            && bytes < BYTES_AHEAD
            && self.state != State::Skipping
            && let Some(draft) = self.read()
        {
            bytes += self.scanned;
            self.ahead.push_back((draft, self.scanned));
        }
        self.ahead.iter().map(|(draft, _)| draft).filter(|draft| draft.sheet.fault.is_none())
    }

    fn read(&mut self) -> Option<Draft> {
        let found = self.sheet().unwrap_or_else(|fault| {
            self.state = State::Ended;
            Some(Sheet { fault: Some(Located { line: self.line, fault }), ..Sheet::default() })
        });
        found.map(Draft::new)
    }

    fn sheet(&mut self) -> Result<Option<Sheet>, Fault> {
        while self.state == State::Skipping {
            match self.scan(skip_to_header)? {
                (true, _) => self.state = State::BetweenGames,
                (false, true) => {}
                (false, false) => self.state = State::Ended,
            }
        }
        if self.state == State::Ended {
            return Ok(None);
        }
        let line = self.line;
        let (mut sheet, is_cut_short) = self.scan(sheet::parse)?;
        if sheet.is_none() && self.state == State::BeforeFirstGame {
            return Err(Fault::NoGames);
        }
        if is_cut_short {
            let sheet = sheet.get_or_insert_with(|| Sheet { line, ..Sheet::default() });
            sheet.fault = Some(Located { line: sheet.line, fault: Fault::Exceeded(Limit::Bytes) });
            sheet.text.clear();
        }
        self.state = match &sheet {
            Some(Sheet { fault: Some(Located { fault: Fault::Exceeded(_), .. }), .. }) => {
                State::Skipping
            }
            Some(_) => State::BetweenGames,
            None => State::Ended,
        };
        Ok(sheet)
    }

    /// Consumes what `read` passes, and says whether it ran out of window before the file's end.
    fn scan<T>(&mut self, read: impl FnOnce(&mut Lexer) -> T) -> Result<(T, bool), Fault> {
        let (text, is_last) = self.source.window(Limit::Bytes.most())?;
        let mut lexer = Lexer::new(text, self.line);
        let found = read(&mut lexer);
        let (end, is_cut_short) = (lexer.mark(), lexer.rest().is_empty() && !is_last);
        self.source.consume(end.offset);
        (self.line, self.scanned) = (end.line, end.offset);
        Ok((found, is_cut_short))
    }
}

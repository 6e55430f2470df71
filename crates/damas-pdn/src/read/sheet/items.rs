//! Building a sheet's list of items.

use damas_rules::MoveText;

use super::{Item, Token, Written, commands};

pub struct Items {
    pub list: Vec<Item>,
    /// The main line's latest move number, or 0.
    pub number: u32,
    /// How many moves the main line has had since that number. An ellipsis counts as one.
    pub moves_since_number: u32,
    /// Whether the main line has a move.
    pub has_moves: bool,
    pub has_steps: bool,
    /// Each open variation's place in the list, and where its text begins.
    open: Vec<(usize, usize)>,
    /// The place of the latest step, unless a parenthesis has come since.
    latest_step: Option<usize>,
    /// Whether the last item is prose that more words may join.
    pub is_in_prose: bool,
}

impl Items {
    pub fn new() -> Items {
        const USUAL_GAME: usize = 128;
        Items {
            list: Vec::with_capacity(USUAL_GAME),
            number: 0,
            moves_since_number: 0,
            has_moves: false,
            has_steps: false,
            open: Vec::new(),
            latest_step: None,
            is_in_prose: false,
        }
    }

    pub fn depth(&self) -> usize {
        self.open.len()
    }

    pub fn is_main(&self) -> bool {
        self.open.is_empty()
    }

    pub fn follows_set_up(&self) -> bool {
        self.latest_step.is_some_and(|at| matches!(self.list[at].token, Token::SetUp(_)))
    }

    pub fn unclosed_line(&self) -> Option<u64> {
        self.open.first().map(|&(index, _)| self.list[index].line)
    }

    #[inline(always)]
    pub fn push(&mut self, line: u64, token: Token) {
        if token.is_step() {
            (self.has_steps, self.latest_step) = (true, Some(self.list.len()));
        }
        self.is_in_prose = matches!(token, Token::Prose(_));
        self.list.push(Item { line, number: self.number, token });
    }

    #[inline(always)]
    pub fn played(&mut self, line: u64, written: Written) {
        if written.has_capture_sign()
            && let Some(Token::Move(earlier)) = self.latest_step.map(|at| &mut self.list[at].token)
            && earlier.has_capture_sign()
            && let Some(whole) = joined(earlier, &written)
        {
            *earlier = Written::Squares(whole);
        } else {
            self.moves_since_number += u32::from(self.is_main());
            self.has_moves |= self.is_main();
            self.push(line, Token::Move(written));
        }
    }

    pub fn comment(&mut self, line: u64, text: &str) {
        commands::split(text).into_iter().for_each(|token| self.push(line, token));
    }

    pub fn prose(&mut self, line: u64, words: &str) {
        match self.list.last_mut().map(|item| &mut item.token) {
            Some(Token::Prose(text)) if self.is_in_prose => text.extend([" ", words]),
            _ => self.push(line, Token::Prose(words.to_owned())),
        }
    }

    /// `start` is where the text inside the parenthesis begins, in the game's text.
    pub fn open(&mut self, line: u64, start: usize) {
        self.open.push((self.list.len(), start));
        self.push(line, Token::Comment(String::new()));
        self.latest_step = None;
    }

    /// `game_text` runs to the closing parenthesis. Parentheses with no moves are a comment.
    pub fn close(&mut self, line: u64, game_text: &str) {
        let Some((index, start)) = self.open.pop() else { return self.prose(line, ")") };
        let span = start..game_text.len() - 1;
        self.list[index].token = if self.list[index..].iter().any(|item| item.token.is_step()) {
            Token::Variation { length: self.list.len() - index - 1, span }
        } else {
            self.list.truncate(index + 1);
            Token::Comment(game_text[span].trim().to_owned())
        };
        (self.latest_step, self.is_in_prose) = (None, false);
    }
}

/// One capture written jump by jump, as PlayStrategy does. No reply starts where the capturer stands.
fn joined(earlier: &Written, next: &Written) -> Option<MoveText> {
    let (earlier, next) = (earlier.text()?, next.text()?);
    let (start, onward) = next.squares().split_first()?;
    let goes_on = earlier.squares().last()? == start;
    goes_on.then(|| MoveText::new(earlier.squares().iter().chain(onward).copied(), true).ok())?
}

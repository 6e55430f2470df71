//! Playing a draft's moves under one dialect, which makes it a record.

mod ambiguity;
mod attempt;
mod steps;

pub use attempt::Attempt;
use damas_rules::{Color, SquareName};

use super::dialect::Dialect;
use super::draft::Draft;
use super::error::{Located, excerpt};
use super::sheet::{Item, Token, line_of};
use crate::{Fault, Limit, NodeId, Notes, Record, Remark};

struct Replay<'a> {
    draft: &'a Draft,
    dialect: Dialect,
    record: Record,
    /// How many more moves may be tried in vain.
    guesses: usize,
}

/// A variation that waits for its line to be played, so that the line's moves come first.
struct Branch<'a> {
    /// The node of the step that it is written after.
    after: NodeId,
    /// Where that step was made from.
    instead_from: NodeId,
    opening: &'a Item,
    items: &'a [Item],
    text: &'a str,
}

impl<'a> Replay<'a> {
    fn main_line(&mut self) -> Result<(), Located> {
        let mut branches = self.line(NodeId::ROOT, &self.draft.sheet.items, true)?;
        branches.reverse();
        while let Some(branch) = branches.pop() {
            branches.extend(self.branch(&branch)?.into_iter().rev());
        }
        Ok(())
    }

    /// Plays a line's own steps, and returns its variations.
    fn line(
        &mut self,
        from: NodeId,
        items: &'a [Item],
        is_main: bool,
    ) -> Result<Vec<Branch<'a>>, Located> {
        let (mut node, mut branches) = (from, Vec::new());
        // What is written before a variation's first step belongs to that step.
        let mut early = (!is_main).then(Notes::default);
        let (mut awaits_set_up, mut has_bracketed_reply) = (false, false);
        for (item, following) in line_of(items) {
            let next = match &item.token {
                Token::Move(written) => {
                    self.play(node, written, item, following).or_else(|fault| {
                        self.final_score(item, following, is_main).map(|()| node).ok_or(fault)
                    })
                }
                Token::Huff(square) => self.huff(node, *square, item),
                Token::Demand(undone) => self.demand(node, undone.as_ref(), item),
                Token::SetUp(fen) => self.set_up(node, fen, awaits_set_up),
                Token::Unreadable(text) => Err(Fault::Unreadable { text: text.clone() }),
                Token::Variation { length, .. }
                    if is_main
                        && self.is_reply(
                            node,
                            following.split_at(*length),
                            has_bracketed_reply,
                        ) =>
                {
                    branches.extend(self.line(node, &following[..*length], true)?);
                    has_bracketed_reply = true;
                    Ok(self.record.line_from(node).last().unwrap_or(node))
                }
                Token::Variation { length, span } => {
                    let parent = self.record[node].parent().filter(|_| node != from);
                    branches.push(Branch {
                        after: node,
                        instead_from: parent.unwrap_or(from),
                        opening: item,
                        items: &following[..*length],
                        text: &self.draft.sheet.text[span.clone()],
                    });
                    continue;
                }
                note => {
                    self.remark_on(item, is_main);
                    let mover = !self.record[node].position().turn();
                    annotate(
                        early.as_mut().unwrap_or_else(|| self.record.notes_mut(node)),
                        note,
                        mover,
                    );
                    continue;
                }
            };
            node = next.map_err(|fault| Located { line: item.line, fault })?;
            awaits_set_up = matches!(item.token, Token::Huff(_) | Token::Demand(None));
            if let Some(notes) = early.take().filter(|notes| notes != Notes::NONE) {
                let Notes { comment: introduction, glyphs, .. } = notes;
                *self.record.notes_mut(node) = Notes { introduction, glyphs, ..Notes::default() };
            }
        }
        Ok(branches)
    }

    /// Problem books print the other side's replies in parentheses. Such a move can be played
    /// now, whereas the one after the parentheses cannot.
    fn is_reply(&self, node: NodeId, (inside, after): (&[Item], &[Item]), is_habit: bool) -> bool {
        let steps = |items| line_of(items).map(|(item, _)| &item.token).filter(|t| t.is_step());
        let can_play = |step: &Token| {
            let position = self.record[node].position();
            step.written()
                .is_none_or(|written| !self.dialect.readings(written, position).is_empty())
        };
        let mut inside = steps(inside);
        matches!((inside.next(), inside.next()), (Some(reply @ Token::Move(_)), None) if can_play(reply))
            && steps(after).next().map_or(is_habit, |next| !can_play(next))
    }

    /// A variation stands for the move before it, or else goes on from that move. If it does
    /// neither it is prose or a slip, and is kept as a comment: the game itself is still sound.
    fn branch(&mut self, branch: &Branch<'a>) -> Result<Vec<Branch<'a>>, Located> {
        const COST_OF_A_FAILURE: usize = 10;
        let line = branch.opening.line;
        for from in [branch.instead_from, branch.after] {
            // Where a line has ended, a variation would be taken for more of it.
            let Some(checkpoint) = self.record.checkpoint(from) else { continue };
            match self.line(from, branch.items, false) {
                Ok(inner) if self.record.has_grown(&checkpoint) => return Ok(inner),
                _ => self.record.roll_back(checkpoint),
            }
            self.guesses = (self.guesses.checked_sub(COST_OF_A_FAILURE))
                .ok_or(Located { line, fault: Fault::Exceeded(Limit::Guesses) })?;
        }
        self.record.notes_mut(branch.after).add_comment(branch.text.trim());
        self.record.remarks.push(Remark::VariationKept { line });
        Ok(Vec::new())
    }

    /// Takes an illegal last move such as `4-6` for a score out of ten, if the game has no other.
    fn final_score(&mut self, item: &Item, following: &[Item], is_main: bool) -> Option<()> {
        let sheet = &self.draft.sheet;
        let text = item.token.written()?.text()?;
        let [SquareName::Number(first), SquareName::Number(second)] = *text.squares() else {
            return None;
        };
        let is_last =
            is_main && !sheet.is_terminated && !following.iter().any(|i| i.token.is_step());
        let score = format!("{first}-{second}");
        let agrees = sheet.tags.get("Result").is_none_or(|tag| tag == score);
        (is_last && agrees && first + second == 10 && self.dialect.rules.size() == 10).then(|| {
            self.record.tags.set("Result", &score);
            self.record.remarks.push(Remark::ScoreAssumed { line: item.line, text: score });
        })
    }

    fn remark_on(&mut self, item: &Item, is_main: bool) {
        let (line, remarks) = (item.line, &mut self.record.remarks);
        match &item.token {
            Token::Prose(text) if is_main => {
                remarks.push(Remark::TextKept { line, text: excerpt(text) });
            }
            Token::BadTag(text) => remarks.push(Remark::TagKept { line, text: excerpt(text) }),
            Token::MissingMove
                if is_main && !matches!(remarks.last(), Some(Remark::MovesMissing { .. })) =>
            {
                remarks.push(Remark::MovesMissing { line });
            }
            _ => {}
        }
    }
}

fn annotate(notes: &mut Notes, token: &Token, mover: Color) {
    match token {
        Token::Comment(text) | Token::Prose(text) | Token::BadTag(text) => notes.add_comment(text),
        Token::Glyph(glyph) => notes.glyphs.push(*glyph),
        Token::Clock(left) => notes.clock = left[mover].or(notes.clock),
        _ => {}
    }
}

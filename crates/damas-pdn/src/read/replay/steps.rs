//! Finding the legal step that an item stands for.

use damas_rules::{Action, IllegalAction, Move, MoveText, SquareName};

use super::Replay;
use super::ambiguity::{Finding, settle};
use crate::read::sheet::{Item, Written};
use crate::{Fault, Limit, NodeId, Remark, Step};

impl Replay<'_> {
    pub(super) fn play(
        &mut self,
        node: NodeId,
        written: &Written,
        item: &Item,
        following: &[Item],
    ) -> Result<NodeId, Fault> {
        // Most moves are steps, which need no list of readings.
        if let Some(step) = self.plain_step(node, written) {
            return Ok(self.record.push_move(node, step));
        }
        let played = self.choose(node, written, item, following)?;
        Ok(self.record.push_move(node, played))
    }

    #[inline(always)]
    fn plain_step(&self, node: NodeId, written: &Written) -> Option<Move> {
        let names = match *written {
            Written::Ends { from, to, is_capture: false } => [from, to].map(SquareName::Number),
            Written::Squares(ref text) if !text.is_capture() => text.squares().try_into().ok()?,
            _ => return None,
        };
        let square = |name| self.dialect.rules.square(self.dialect.name(name)).ok();
        let step = self.record[node].position().step_between(square(names[0])?, square(names[1])?);
        step.filter(|_| !self.record.is_demanded(node))
    }

    fn choose(
        &mut self,
        node: NodeId,
        written: &Written,
        item: &Item,
        following: &[Item],
    ) -> Result<Move, Fault> {
        let before = *self.record[node].position();
        let mut readings = self.legal_readings(node, written, item)?;
        if readings.len() == 1 {
            return Ok(readings.swap_remove(0));
        }
        // A whole route means that route, unless the following moves rule it out.
        let is_whole = self.dialect.spells(written, &readings[0]);
        let chosen = match settle(&self.dialect, &before, &readings, following, &mut self.guesses) {
            Finding::Settled(reading) => reading,
            Finding::Immaterial(0) | Finding::Undecided(0) | Finding::OutOfGuesses if is_whole => 0,
            Finding::Immaterial(reading) => {
                let (text, assumed) =
                    (written.to_string(), readings[reading].notation(before.rules()));
                self.record.remarks.push(Remark::RouteAssumed { line: item.line, text, assumed });
                reading
            }
            Finding::Undecided(_) => {
                let cause = IllegalAction::Ambiguous { moves: readings };
                return Err(self.illegal(node, item, written.to_string(), Some(cause)));
            }
            Finding::OutOfGuesses => return Err(Fault::Exceeded(Limit::Guesses)),
        };
        Ok(readings.swap_remove(chosen))
    }

    /// At least one, or else the reason.
    fn legal_readings(
        &self,
        node: NodeId,
        written: &Written,
        item: &Item,
    ) -> Result<Vec<Move>, Fault> {
        let position = self.record[node].position();
        let mut readings = self.dialect.readings(written, position);
        let mut cause = None;
        if self.record.is_demanded(node) {
            readings.retain(|reading| {
                let refusal = self.record.position_after(node, &reading.clone().into()).err();
                refusal.map(|refusal| cause = Some(refusal)).is_none()
            });
        }
        if readings.is_empty() {
            let cause = cause.or_else(|| self.dialect.refusal(written, position));
            return Err(self.illegal(node, item, written.to_string(), cause));
        }
        Ok(readings)
    }

    pub(super) fn huff(
        &mut self,
        node: NodeId,
        name: SquareName,
        item: &Item,
    ) -> Result<NodeId, Fault> {
        let square = self.dialect.rules.square(self.dialect.name(name));
        square
            .map_err(IllegalAction::from)
            .and_then(|square| self.record.push_checked(node, Action::Huff(square)))
            .map_err(|cause| self.illegal(node, item, format!("[%huff {name}]"), Some(cause)))
    }

    pub(super) fn demand(
        &mut self,
        node: NodeId,
        undone: Option<&MoveText>,
        item: &Item,
    ) -> Result<NodeId, Fault> {
        let offence = match undone {
            Some(text) => self.play(node, &Written::Squares(text.clone()), item, &[])?,
            None => node,
        };
        self.record
            .push_checked(offence, Action::Demand)
            .map_err(|cause| self.illegal(node, item, "[%demand]".to_owned(), Some(cause)))
    }

    /// `confirms` says that the set-up may only repeat what a huff or a demand has just done.
    pub(super) fn set_up(
        &mut self,
        node: NodeId,
        fen: &str,
        confirms: bool,
    ) -> Result<NodeId, Fault> {
        let position = self.dialect.position(fen).map_err(Fault::Fen)?;
        if confirms && position.fen() == self.record[node].position().fen() {
            return Ok(node);
        }
        Ok(self.record.push(node, Step::SetUp, position))
    }

    fn illegal(
        &self,
        node: NodeId,
        item: &Item,
        text: String,
        cause: Option<IllegalAction>,
    ) -> Fault {
        // Only the main line's faults are told, and its nodes are numbered in order.
        let number = if item.number > 0 { item.number as usize } else { node.index() / 2 + 1 };
        match cause {
            Some(cause) => Fault::Illegal { number, text, cause },
            None => Fault::NoSuchMove { number, text },
        }
    }
}

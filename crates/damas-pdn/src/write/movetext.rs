//! The moves, with their notes and variations.

use std::time::Duration;

use damas_rules::{Action, Move};

use super::notation;
use super::wrap::Wrapped;
use crate::game_type::usual_first_mover;
use crate::{NodeId, Notes, Record};

pub fn of(record: &Record) -> String {
    let mut writer = Writer { record, out: Wrapped::default() };
    writer.notes(record[NodeId::ROOT].notes(), 0);
    // A stack of its own, since nothing bounds the depth of a tree that a program built.
    let mut tasks = vec![Task::Continue(NodeId::ROOT, Count::default())];
    while let Some(task) = tasks.pop() {
        match task {
            Task::Continue(node, count) => {
                let mut children = record.children(node);
                let Some(next) = children.next() else { continue };
                let variations: Vec<NodeId> = children.collect();
                tasks.push(writer.step(next, count, variations.is_empty()));
                tasks.extend(variations.into_iter().rev().map(|first| Task::Open(first, count)));
            }
            Task::Open(first, count) => {
                writer.out.open();
                tasks.extend([Task::Close, writer.step(first, count.restated(), true)]);
            }
            Task::Close => writer.out.close(),
        }
    }
    writer.out.word("*");
    writer.out.finish()
}

enum Task {
    /// Write the rest of the line after this node.
    Continue(NodeId, Count),
    /// Write the variation that begins with this node.
    Open(NodeId, Count),
    Close,
}

/// Where the numbering of a line stands.
#[derive(Clone, Copy, Default)]
struct Count {
    number: u32,
    /// Whether the number has had its first mover's move, and awaits the reply.
    awaits_reply: bool,
    /// Whether a reply needs its number too. After a mere comment it goes without, since some
    /// programs misread a repeated number.
    restates: bool,
}

impl Count {
    fn restated(self) -> Count {
        Count { restates: true, ..self }
    }

    /// What to write before a move, and the count after it.
    fn advance(self, by_first_mover: bool) -> (String, Count) {
        let is_reply = !by_first_mover && self.awaits_reply;
        let number = self.number + u32::from(!is_reply);
        let label = match (by_first_mover, is_reply && !self.restates) {
            (true, _) => format!("{number}. "),
            (false, true) => String::new(),
            (false, false) => format!("{number}... "),
        };
        (label, Count { number, awaits_reply: by_first_mover, restates: false })
    }
}

struct Writer<'a> {
    record: &'a Record,
    out: Wrapped,
}

impl Writer<'_> {
    /// Writes a node, and returns the task of going on from it. `is_alone` says that no
    /// variation will follow it.
    fn step(&mut self, id: NodeId, count: Count, is_alone: bool) -> Task {
        let (record, node) = (self.record, &self.record[id]);
        self.comment(&node.notes().introduction);
        let command = match node.action() {
            Some(Action::Move(played)) => return self.played(id, played, count, is_alone),
            Some(Action::Huff(square)) => format!("huff {}", record.rules().square_name(*square)),
            Some(Action::Demand) => "demand".to_owned(),
            None => String::new(),
        };
        if !command.is_empty() {
            self.out.word(&format!("{{[%{command}]}}"));
        }
        self.out.word(&format!("/FEN \"{}\"/", node.position().fen()));
        self.notes(node.notes(), 0);
        Task::Continue(id, count.restated())
    }

    fn played(&mut self, id: NodeId, played: &Move, count: Count, is_alone: bool) -> Task {
        let (record, notes) = (self.record, self.record[id].notes());
        let before = record[record[id].parent().expect("a move has a node before it")].position();
        let text = notation::of(played, before);
        if let Some(demand) = self.sole_demand_after(id).filter(|_| is_alone) {
            self.out.word(&format!("{{[%demand {text}]}}"));
            self.notes(record[demand].notes(), 0);
            return Task::Continue(demand, count);
        }
        let (label, count) = count.advance(before.turn() == usual_first_mover(record.rules()));
        let sign = notes.glyphs.first().and_then(|glyph| glyph.sign());
        self.out.word(&[&label, &text, sign.unwrap_or_default()].concat());
        self.notes(notes, usize::from(sign.is_some()));
        Task::Continue(id, count)
    }

    /// The demand that undoes a move, if the move can vanish into it and lose nothing.
    fn sole_demand_after(&self, offence: NodeId) -> Option<NodeId> {
        let record = self.record;
        let mut answers = record.children(offence);
        answers.next().filter(|&answer| {
            record.is_demanded(answer)
                && answers.next().is_none()
                && record[offence].notes() == Notes::NONE
                && record[answer].notes().introduction.is_empty()
        })
    }

    fn notes(&mut self, notes: &Notes, glyphs_written: usize) {
        for glyph in &notes.glyphs[glyphs_written..] {
            self.out.word(&format!("${}", glyph.0));
        }
        if let Some(left) = notes.clock {
            self.out.word(&format!("{{[%clk {}]}}", clock(left)));
        }
        self.comment(&notes.comment);
    }

    /// Whatever the text holds, it can neither end the comment nor pass for a step or a clock.
    fn comment(&mut self, text: &str) {
        if text.is_empty() {
            return;
        }
        let harmless = text.chars().map(|letter| match letter {
            '{' => '(',
            '}' => ')',
            _ if letter.is_control() && letter != '\n' => ' ',
            _ => letter,
        });
        let mut text: String = harmless.collect();
        for command in ["huff", "demand", "clk", "clock"] {
            text = text.replace(&format!("[%{command}"), &format!("[ %{command}"));
        }
        if !text.trim().is_empty() {
            self.out.word(&format!("{{{}}}", text.trim()));
        }
    }
}

/// `h:mm:ss`: the standard has no fractions of a second.
fn clock(left: Duration) -> String {
    let seconds = left.as_secs();
    format!("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60)
}

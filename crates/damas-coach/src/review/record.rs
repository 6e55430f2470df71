//! Reviewing a PDN record, and writing the review into it.

use damas_pdn::{Glyph, NodeId, Record};
use damas_rules::{Action, Color};
use damas_text::Language;

use super::{Judgement, Review, Reviewer, Verdict};

const ANNOTATOR: &str = "Damas Gigantes Deluxe";

/// The review of a record's main line.
pub struct RecordReview {
    pub review: Review,
    /// The node of each judgement.
    nodes: Vec<NodeId>,
}

impl Reviewer<'_> {
    /// As [`review`](Reviewer::review). A record may hold several stretches of play, since it can
    /// set up a new position or go on past an automatic draw.
    pub fn review_record(
        &mut self,
        record: &Record,
        mut progress: impl FnMut(usize),
    ) -> Option<RecordReview> {
        let line: Vec<_> = [NodeId::ROOT].into_iter().chain(record.main_line()).collect();
        let mut unreviewed = &line[..];
        let mut later = Vec::new();
        loop {
            let game = record.game_at(*unreviewed.last()?);
            let mut review = self.review(&game, |done| progress(later.len() + done))?;
            review.judgements.append(&mut later);
            unreviewed = &unreviewed[..unreviewed.len() - game.actions().len()];
            match unreviewed {
                [] | [_] => {
                    let nodes = record.main_line().filter(|&node| record[node].action().is_some());
                    return Some(RecordReview { review, nodes: nodes.collect() });
                }
                [earlier @ .., last] if record[*last].action().is_none() => unreviewed = earlier,
                _ => {}
            }
            later = review.judgements;
        }
    }
}

impl RecordReview {
    /// Each judgement with its ply, counted from 1, and whether it is of a move that stands. A huff,
    /// a demand and the move that it undoes have the ply of the move that comes next.
    pub fn by_ply(&self) -> impl Iterator<Item = (usize, bool, &Judgement)> {
        let judgements = &self.review.judgements;
        let mut ply = 1;
        judgements.iter().enumerate().map(move |(index, judgement)| {
            let is_undone = judgements.get(index + 1).is_some_and(|it| it.played == Action::Demand);
            let stands = judgement.played.as_move().is_some() && !is_undone;
            let numbered = (ply, stands, judgement);
            ply += usize::from(stands);
            numbered
        })
    }

    /// Adds marks, comments and variations to the record that was reviewed, and takes nothing away.
    pub fn annotate(&self, record: &mut Record, language: Language) {
        if record.tags.get("Annotator").is_none() {
            record.tags.set("Annotator", ANNOTATOR);
        }
        for side in Color::ALL {
            add_comment(record, NodeId::ROOT, &self.review.summary(side, language));
        }
        for (&node, judgement) in self.nodes.iter().zip(&self.review.judgements) {
            let (Some(fault), Some(parent)) = (&judgement.fault, record[node].parent()) else {
                continue;
            };
            let glyphs = &mut record.notes_mut(node).glyphs;
            if glyphs.iter().all(|glyph| glyph.sign().is_none()) {
                glyphs.insert(0, fault.verdict.glyph());
            }
            add_comment(record, node, &fault.comment(record.rules(), language));
            add_variation(record, parent, &fault.explanation.better);
            add_variation(record, node, &fault.explanation.refutation);
        }
    }
}

impl Verdict {
    pub fn glyph(self) -> Glyph {
        match self {
            Self::Inaccuracy => Glyph::DUBIOUS,
            Self::Mistake => Glyph::MISTAKE,
            Self::Blunder => Glyph::BLUNDER,
        }
    }
}

/// Only once, however often a file is reviewed.
fn add_comment(record: &mut Record, node: NodeId, text: &str) {
    let comment = &mut record.notes_mut(node).comment;
    if !comment.split_whitespace().collect::<Vec<_>>().join(" ").contains(text) {
        *comment = format!("{comment} {text}").trim_start().to_owned();
    }
}

fn add_variation(record: &mut Record, from: NodeId, line: &[Action]) {
    // Moves added after the last would pass for the players' own.
    let end = record.end();
    line.iter().try_fold(
        from,
        |node, action| {
            if node == end { None } else { record.play(node, action).ok() }
        },
    );
}

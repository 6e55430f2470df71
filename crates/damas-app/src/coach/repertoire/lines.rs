//! An analysis as lines to learn, and when each comes back.

use std::collections::{BTreeMap, HashSet};

use damas_pdn::Glyph;
use serde::{Deserialize, Serialize};

use crate::coach::protocol::{DrillLine, Study};
use crate::library::mix_text;
use crate::protocol::Side;

const HOUR_MS: u64 = 60 * 60 * 1000;
/// After a line has been known once, twice running, and so on.
const DAYS: [u64; 7] = [1, 3, 7, 14, 30, 60, 120];
/// What is learnt in the evening is due by the next afternoon.
const EARLY_HOURS: u64 = 6;

/// By line.
#[derive(Default, Serialize, Deserialize)]
pub struct Schedule(BTreeMap<String, Memory>);

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
struct Memory {
    streak: u32,
    due_at: u64,
}

impl Schedule {
    pub fn note(&mut self, line: &str, is_known: bool, now: u64) {
        let memory = self.0.entry(line.to_owned()).or_default();
        if !is_known {
            *memory = Memory { streak: 0, due_at: now };
        } else if memory.due_at <= now {
            let days = DAYS[(memory.streak as usize).min(DAYS.len() - 1)];
            let due_at = now + (24 * days - EARLY_HOURS) * HOUR_MS;
            *memory = Memory { streak: memory.streak.saturating_add(1), due_at };
        }
    }

    /// Forgets what the analysis no longer has.
    pub fn keep_only(&mut self, lines: &[DrillLine]) {
        let keys: HashSet<&String> = lines.iter().map(|line| &line.key).collect();
        self.0.retain(|key, _| keys.contains(key));
    }
}

/// Which nodes belong to a side's repertoire: not its own moves that are marked as bad, nor what
/// follows them.
pub fn recommended(study: &Study, side: Side) -> Vec<bool> {
    let is_bad =
        |&glyph: &u16| matches!(Glyph(glyph), Glyph::MISTAKE | Glyph::BLUNDER | Glyph::DUBIOUS);
    let mut is_in: Vec<bool> = Vec::new();
    for node in &study.nodes {
        let follows = node.parent.is_none_or(|parent| is_in.get(parent) == Some(&true));
        is_in.push(follows && !(node.by == side && node.glyphs.iter().any(is_bad)));
    }
    is_in
}

/// Each ends in one of the side's own moves, after which it has no other.
pub fn lines(study: &Study, side: Side, schedule: &Schedule, now: u64) -> Vec<DrillLine> {
    let is_in = recommended(study, side);
    let is_own = |index: usize| is_in[index] && study.nodes[index].by == side;
    let mut goes_on = vec![false; study.nodes.len()];
    for (index, node) in study.nodes.iter().enumerate().rev() {
        if let Some(parent) = node.parent.filter(|&parent| parent < index) {
            goes_on[parent] |= goes_on[index] || is_own(index);
        }
    }
    let mut hashes: Vec<u64> = Vec::new();
    for node in &study.nodes {
        let before = node.parent.and_then(|parent| hashes.get(parent).copied());
        hashes.push(mix_text(before.unwrap_or(0), &node.action));
    }
    let line = |end: usize| {
        let key = format!("{:016x}", hashes[end]);
        let Memory { streak, due_at } = schedule.0.get(&key).copied().unwrap_or_default();
        DrillLine { key, end, streak, due_at, is_due: due_at <= now }
    };
    (0..study.nodes.len()).filter(|&index| is_own(index) && !goes_on[index]).map(line).collect()
}

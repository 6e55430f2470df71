//! The large tables, which hold wins, draws and losses.
//!
//! They are cut into [slices](slice) by men and kings, and solved in the order of a [plan]. A slice is a
//! matrix of the mover's armies by the enemy's, which a [wavefront] crosses in [blocks](block) that fit
//! the processor's cache. There one machine word tries a move against a [strip] of 64 enemies: first the
//! [exits] to what is already solved, then the steps within the block, until nothing changes.

mod band;
mod block;
mod compressed;
mod exits;
mod plan;
mod planes;
mod scratch;
mod slice;
mod strip;
mod wavefront;

use std::sync::Arc;

use damas_rules::raw::{Bits, Board, Duty, Generate, Generator};

use super::key::Key;
use super::paths::Paths;
use crate::Verdict;
pub(super) use compressed::Compressed;
pub(super) use plan::{make, most_scratch_bytes};
pub(super) use scratch::SCRATCH;
pub(super) use slice::{Index, Slice};

const VERSION: u32 = 2;

/// What the solver knows of the rules.
pub(super) struct Atlas {
    pub key: Key,
    pub index: Index,
    generator: Generator<u64>,
    paths: Paths,
}

impl Atlas {
    pub fn new(key: Key) -> Atlas {
        let (index, generator) = (Index::new(&key), Generator::new(key.laws));
        Atlas { paths: Paths::new(key.laws, &index.numbering), key, index, generator }
    }

    /// The first line of a slice's file.
    pub fn heading(&self, slice: Slice) -> String {
        format!("damas-tables {VERSION} {} {slice}\n", self.key.name())
    }
}

pub(super) fn file_name(slice: Slice) -> String {
    format!("{slice}.results")
}

/// The large tables of one set of rules.
#[derive(Clone, Debug)]
pub(super) struct LargeTables {
    key: Key,
    index: Index,
    generator: Generator<u64>,
    slices: Vec<Option<Arc<Compressed>>>,
}

impl LargeTables {
    pub fn empty(atlas: &Atlas) -> LargeTables {
        let (index, slices) = (atlas.index.clone(), vec![None; Slice::COUNT]);
        LargeTables { key: atlas.key, index, generator: atlas.generator, slices }
    }

    pub fn has(&self, slice: Slice) -> bool {
        self.slices[slice.index()].is_some()
    }

    pub fn set(&mut self, slice: Slice, table: Option<Compressed>) {
        self.slices[slice.index()] = table.map(Arc::new);
    }

    pub fn memory(&self) -> usize {
        self.slices.iter().flatten().map(|table| table.memory()).sum()
    }

    /// Whether the result must be found from those one move later, which makes the files far smaller.
    #[inline(always)]
    pub fn leave_out<B: Bits>(&self, board: &Board<B>) -> bool {
        let can_capture = |turn| self.generator.can_capture(&board.convert().with_turn(turn));
        self.key.laws.duty != Duty::Optional && can_capture(board.turn)
            || !self.key.keeps_threats() && can_capture(!board.turn)
    }

    /// `None` for what is left out, and where a file turns out to be damaged.
    pub fn look_up<B: Bits>(&self, board: &Board<B>) -> Option<Verdict> {
        if self.leave_out(board) {
            return None;
        }
        let (slice, mover, enemy) = self.index.locate(board);
        self.slices[slice.index()].as_ref()?.get(mover, enemy)
    }
}

#[cfg(test)]
mod tests;

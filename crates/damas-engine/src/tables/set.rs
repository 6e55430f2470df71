//! The tables of one set of rules.

use std::sync::Arc;

use damas_rules::raw::{Bits, Board, Duty, Generator};

use super::Entry;
use super::army::{Army, LARGEST_ARMY, Numbering};
use super::compressed::Compressed;
use super::distances::Distances;
use super::key::Key;
use super::planes::Planes;

/// Tables of up to this many pieces hold distances.
const PIECES_WITH_DISTANCE: u32 = 4;

/// How many pieces each side has in a table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Matchup {
    pub mover: usize,
    pub enemy: usize,
}

impl Matchup {
    /// The matchups of so many pieces in which the mover has no fewer.
    pub fn all_of(pieces: u32) -> impl Iterator<Item = Matchup> {
        let pieces = pieces as usize;
        (pieces.div_ceil(2)..pieces).map(move |mover| Matchup { mover, enemy: pieces - mover })
    }

    pub fn up_to(pieces: u32) -> impl Iterator<Item = Matchup> {
        (2..=pieces).flat_map(Matchup::all_of)
    }

    pub fn has_distances(self) -> bool {
        self.pieces() <= PIECES_WITH_DISTANCE
    }

    pub fn pieces(self) -> u32 {
        (self.mover + self.enemy) as u32
    }

    /// This and, if it differs, the one that a step leads to. They are solved and stored together.
    pub fn both_turns(self) -> impl Iterator<Item = Matchup> {
        let other = Matchup { mover: self.enemy, enemy: self.mover };
        [self].into_iter().chain((other != self).then_some(other))
    }

    /// How many pairs of army numbers it has.
    pub fn size(self, numbering: &Numbering) -> usize {
        numbering.count(self.mover) * numbering.count(self.enemy)
    }

    /// The size of both its turns, which may be past a 32-bit `usize`.
    pub fn work(self, numbering: &Numbering) -> f64 {
        let size = numbering.count(self.mover) as f64 * numbering.count(self.enemy) as f64;
        size * self.both_turns().count() as f64
    }
}

/// The results of one matchup.
#[derive(Debug)]
pub(super) enum Table {
    Distances(Distances),
    Planes(Planes),
    Compressed(Compressed),
}

/// The tables of [`Matchup::both_turns`].
pub(super) type Turns = Vec<Arc<Table>>;

impl Table {
    /// Reads what [`compressed`](Table::compressed) and [`bytes`](Table::bytes) gave.
    pub fn from_bytes(bytes: Vec<u8>, matchup: Matchup, numbering: &Numbering) -> Option<Table> {
        let (movers, enemies) = (numbering.count(matchup.mover), numbering.count(matchup.enemy));
        if matchup.has_distances() {
            Distances::from_bytes(bytes, movers, enemies).map(Table::Distances)
        } else {
            Compressed::from_bytes(bytes, movers, enemies).map(Table::Compressed)
        }
    }

    /// The form in which it is saved and searched.
    pub fn compressed(self: Arc<Table>) -> Arc<Table> {
        match &*self {
            Table::Planes(planes) => Arc::new(Table::Compressed(Compressed::new(planes))),
            _ => self,
        }
    }

    pub fn bytes(&self) -> &[u8] {
        match self {
            Table::Distances(distances) => distances.bytes(),
            Table::Planes(planes) => bytemuck::cast_slice(&planes.results),
            Table::Compressed(compressed) => compressed.bytes(),
        }
    }
}

#[derive(Clone, Debug)]
pub(super) struct Set {
    pub key: Key,
    pub numbering: Numbering,
    /// Every table of up to this many pieces is here.
    pub pieces: u32,
    tables: [[Option<Arc<Table>>; LARGEST_ARMY + 1]; LARGEST_ARMY + 1],
    /// Finds the captures that compressed tables leave out, if these rules have any.
    compulsory_captures: Option<Generator<u64>>,
}

impl Set {
    pub fn empty(key: Key) -> Set {
        let leaves_out =
            key.most_pieces() > PIECES_WITH_DISTANCE && key.laws.duty != Duty::Optional;
        Set {
            key,
            numbering: Numbering::new(key.laws),
            pieces: 1,
            tables: Default::default(),
            compulsory_captures: leaves_out.then(|| Generator::new(key.laws)),
        }
    }

    pub fn without_compressed(&self) -> Set {
        let mut set = Set { pieces: self.pieces.min(PIECES_WITH_DISTANCE), ..self.clone() };
        for table in set.tables.as_flattened_mut() {
            table.take_if(|table| matches!(**table, Table::Compressed(_)));
        }
        set
    }

    pub fn has(&self, matchup: Matchup) -> bool {
        self.tables[matchup.mover][matchup.enemy].is_some()
    }

    pub fn insert(&mut self, matchup: Matchup, tables: &Turns) {
        for (Matchup { mover, enemy }, table) in matchup.both_turns().zip(tables) {
            self.tables[mover][enemy] = Some(Arc::clone(table));
        }
    }

    pub fn memory(&self) -> usize {
        self.tables.iter().flatten().flatten().map(|table| table.bytes().len()).sum()
    }

    /// What is kept for a board of no more pieces than the set has.
    #[inline(always)]
    pub fn look_up<B: Bits>(&self, board: &Board<B>) -> Option<Entry> {
        if let Some(entry) = self.key.plainly_over(board) {
            return Some(entry);
        }
        let geometry = self.key.laws.geometry;
        let (mover_size, mover) = self.numbering.number(Army::of(geometry, board, board.turn));
        let (enemy_size, enemy) = self.numbering.number(Army::of(geometry, board, !board.turn));
        match self.tables[mover_size][enemy_size].as_deref()? {
            Table::Distances(distances) => Some(distances.get(mover, enemy, self.key.when_stuck())),
            Table::Planes(planes) => Some(Entry::without_distance(planes.get(mover, enemy))),
            Table::Compressed(compressed) => {
                let generator = self.compulsory_captures.as_ref();
                let is_left_out =
                    generator.is_some_and(|generator| generator.can_capture(&board.convert()));
                (!is_left_out).then(|| Entry::without_distance(compressed.get(mover, enemy)))
            }
        }
    }
}

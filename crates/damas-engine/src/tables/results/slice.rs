//! The parts into which large tables are cut, and the numbers of their armies.

use std::fmt;
use std::ops::Range;

use damas_rules::raw::{Bits, Board, Geometry};

use crate::tables::army::{Army, Class, LARGEST_ARMY, Numbering};
use crate::tables::key::Key;
use crate::tables::lanes::LANES;
use crate::tables::set::Matchup;

/// Two bands of about so many armies make a block that stays in the processor's cache.
const BAND: usize = 512;

/// The positions in which the mover and the enemy have so many men and kings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(in crate::tables) struct Slice {
    pub mover: Class,
    pub enemy: Class,
}

impl Slice {
    /// More than any [`index`](Slice::index).
    pub const COUNT: usize = (LARGEST_ARMY + 1).pow(4);

    /// One of each slice and its [`reversed`](Slice::reversed), after all that they [depend on](Slice::exits).
    pub fn pairs_of(pieces: u32) -> impl Iterator<Item = Slice> {
        Matchup::all_of(pieces).flat_map(|matchup| {
            let against = move |mover| {
                Class::all_of(matchup.enemy).rev().map(move |enemy| Slice { mover, enemy })
            };
            let is_first = move |slice: &Slice| {
                matchup.mover > matchup.enemy || slice.mover.kings >= slice.enemy.kings
            };
            Class::all_of(matchup.mover).rev().flat_map(against).filter(is_first)
        })
    }

    pub fn all_of(pieces: u32) -> impl Iterator<Item = Slice> {
        Slice::pairs_of(pieces).flat_map(Slice::both_turns)
    }

    /// The slice that a plain step leads to.
    pub fn reversed(self) -> Slice {
        Slice { mover: self.enemy, enemy: self.mover }
    }

    /// This and, if it differs, its reverse. They are solved together.
    pub fn both_turns(self) -> impl Iterator<Item = Slice> {
        [self].into_iter().chain((self.mover != self.enemy).then_some(self.reversed()))
    }

    /// The slices that a crowning or a capture leads to, from either turn.
    pub fn exits(self) -> Vec<Slice> {
        let mut exits = Vec::new();
        for Slice { mover, enemy } in self.both_turns() {
            let left = (1..=enemy.size()).flat_map(Class::all_of);
            for left in left.filter(|left| left.men <= enemy.men && left.kings <= enemy.kings) {
                let movers = mover.crowned().into_iter().chain((left != enemy).then_some(mover));
                exits.extend(movers.map(|mover| Slice { mover: left, enemy: mover }));
            }
        }
        exits
    }

    pub fn pieces(self) -> u32 {
        (self.mover.size() + self.enemy.size()) as u32
    }

    #[inline(always)]
    pub fn index(self) -> usize {
        let counts = [self.mover.men, self.mover.kings, self.enemy.men, self.enemy.kings];
        counts.into_iter().fold(0, |index, count| index * (LARGEST_ARMY + 1) + count)
    }
}

/// Such as `2m1k-0m3k`: the mover's men and kings, then the enemy's.
impl fmt::Display for Slice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Slice { mover, enemy } = self;
        write!(f, "{}m{}k-{}m{}k", mover.men, mover.kings, enemy.men, enemy.kings)
    }
}

/// How one class's armies are numbered: by their men and then by their kings, padded to whole words.
///
/// A man's step only raises the number, and a king's stays within the band.
#[derive(Clone, Copy, Debug, Default)]
pub(in crate::tables) struct Layout {
    /// The numbers from one placing of the men to the next.
    pub stride: usize,
    pub band: usize,
    pub count: usize,
}

impl Layout {
    fn new(numbering: &Numbering, class: Class) -> Layout {
        let stride = match numbering.width(class) {
            narrow @ ..=LANES => narrow.next_power_of_two(),
            wide => wide.next_multiple_of(LANES),
        };
        let count = (numbering.placings(class) * stride).next_multiple_of(LANES);
        Layout { stride, band: stride * (BAND / stride).max(1), count }
    }

    pub fn bands(self) -> usize {
        self.count.div_ceil(self.band)
    }

    #[inline(always)]
    pub fn range_of(self, band: usize) -> Range<usize> {
        band * self.band..self.count.min((band + 1) * self.band)
    }
}

/// Finds any position's slice and armies.
#[derive(Clone, Debug)]
pub(in crate::tables) struct Index {
    pub numbering: Numbering,
    geometry: Geometry,
    /// By men and kings.
    layouts: [[Layout; LARGEST_ARMY + 1]; LARGEST_ARMY + 1],
}

impl Index {
    pub fn new(key: &Key) -> Index {
        let (numbering, geometry) = (Numbering::new(key.laws), key.laws.geometry);
        let mut index = Index { numbering, geometry, layouts: Default::default() };
        for class in (1..key.most_pieces() as usize).flat_map(Class::all_of) {
            index.layouts[class.men][class.kings] = Layout::new(&index.numbering, class);
        }
        index
    }

    #[inline(always)]
    pub fn layout(&self, class: Class) -> Layout {
        self.layouts[class.men][class.kings]
    }

    /// How many pairs of numbers a slice has.
    pub fn size(&self, slice: Slice) -> u64 {
        self.layout(slice.mover).count as u64 * self.layout(slice.enemy).count as u64
    }

    #[inline(always)]
    pub fn number<B: Bits>(&self, army: Army<B>) -> (Class, usize) {
        let (class, of_men, of_kings) = self.numbering.place(army);
        (class, of_men * self.layout(class).stride + of_kings)
    }

    /// A position's slice, and the numbers of its mover and its enemy.
    #[inline(always)]
    pub fn locate<B: Bits>(&self, board: &Board<B>) -> (Slice, usize, usize) {
        let (mover, of_mover) = self.number(Army::of(self.geometry, board, board.turn));
        let (enemy, of_enemy) = self.number(Army::of(self.geometry, board, !board.turn));
        (Slice { mover, enemy }, of_mover, of_enemy)
    }
}

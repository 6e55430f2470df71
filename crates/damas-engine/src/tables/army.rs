//! Numbers for the ways to place one side's pieces.
//!
//! A position is two such numbers: the mover's and the enemy's. Each side is numbered as it sees
//! the board, so one table serves both colours.

use damas_rules::raw::{Bits, Board, Geometry};
use damas_rules::{ByColor, Color};

/// The most pieces on one side of a table.
pub(super) const LARGEST_ARMY: usize = 5;
const MOST_SQUARES: usize = 72;

/// `CHOOSE[k][n]` is the number of ways to pick `k` squares of `n`.
static CHOOSE: [[u32; MOST_SQUARES + 1]; LARGEST_ARMY + 1] = {
    let mut table = [[0; MOST_SQUARES + 1]; LARGEST_ARMY + 1];
    table[0] = [1; MOST_SQUARES + 1];
    let mut k = 1;
    while k <= LARGEST_ARMY {
        let mut n = 1;
        while n <= MOST_SQUARES {
            table[k][n] = table[k][n - 1] + table[k - 1][n - 1];
            n += 1;
        }
        k += 1;
    }
    table
};

/// One side's pieces, seen as if it were White.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Army<B> {
    pub men: B,
    pub kings: B,
}

impl<B: Bits> Army<B> {
    pub const NOBODY: Army<B> = Army { men: B::NONE, kings: B::NONE };

    #[inline(always)]
    pub fn of(geometry: Geometry, board: &Board<B>, color: Color) -> Army<B> {
        let army = Army { men: board.men_of(color), kings: board.kings_of(color) };
        if color == Color::White { army } else { army.turned(geometry) }
    }

    #[inline(always)]
    pub fn turned(self, geometry: Geometry) -> Army<B> {
        Army { men: geometry.turned(self.men), kings: geometry.turned(self.kings) }
    }

    #[inline(always)]
    pub fn squares(self) -> B {
        self.men | self.kings
    }

    /// Men and kings are numbered apart, so some numbers put two pieces on a square.
    pub fn is_possible(self) -> bool {
        (self.men & self.kings).is_empty()
    }

    /// The board on which this army is White and moves. `black` is already turned to face it.
    #[inline(always)]
    pub fn facing(self, black: Army<B>) -> Board<B> {
        let pieces = ByColor { white: self.squares(), black: black.squares() };
        Board::new(pieces, self.kings | black.kings, Color::White)
    }
}

/// Numbers the armies of each size from zero: by how many are kings, then by the men's squares,
/// then by the kings'.
#[derive(Clone, Debug)]
pub(super) struct Numbering {
    geometry: Geometry,
    /// How many squares come before each bit.
    ordinals: [u8; 128],
    squares: usize,
    /// The first number of the armies of each size with so many kings; past the last, their count.
    starts: [[usize; LARGEST_ARMY + 2]; LARGEST_ARMY + 1],
}

impl Numbering {
    pub fn new(geometry: Geometry) -> Numbering {
        let all = geometry.squares::<u128>();
        let ordinals = std::array::from_fn(|bit| (all & ((1 << bit) - 1)).count() as u8);
        let squares = all.count() as usize;
        let for_men = squares_for_men::<u128>(geometry).count() as usize;
        let mut starts = [[0; LARGEST_ARMY + 2]; LARGEST_ARMY + 1];
        for (size, starts) in starts.iter_mut().enumerate() {
            for kings in 0..=size {
                let ways = CHOOSE[size - kings][for_men] as usize * CHOOSE[kings][squares] as usize;
                starts[kings + 1] = starts[kings] + ways;
            }
        }
        Numbering { geometry, ordinals, squares, starts }
    }

    /// How many numbers the armies of a size take.
    #[inline(always)]
    pub fn count(&self, size: usize) -> usize {
        self.starts[size][size + 1]
    }

    /// An army's size and number.
    #[inline(always)]
    pub fn number<B: Bits>(&self, army: Army<B>) -> (usize, usize) {
        let ((men, of_men), (kings, of_kings)) = (self.rank(army.men), self.rank(army.kings));
        let size = men + kings;
        (size, self.starts[size][kings] + of_men * CHOOSE[kings][self.squares] as usize + of_kings)
    }

    /// A set's size, and its place among the sets of that size.
    #[inline(always)]
    fn rank<B: Bits>(&self, set: B) -> (usize, usize) {
        set.indices().fold((0, 0), |(size, rank), bit| {
            let ordinal = usize::from(self.ordinals[usize::from(bit)]);
            (size + 1, rank + CHOOSE[size + 1][ordinal] as usize)
        })
    }

    /// Every army of a size, in the order of their numbers.
    pub fn armies<B: Bits>(&self, size: usize) -> Vec<Army<B>> {
        let mut armies = Vec::with_capacity(self.count(size));
        for kings in 0..=size {
            let sets_of_kings = subsets(self.geometry.squares(), kings);
            for men in subsets(squares_for_men(self.geometry), size - kings) {
                armies.extend(sets_of_kings.iter().map(|&kings| Army { men, kings }));
            }
        }
        armies
    }
}

fn squares_for_men<B: Bits>(geometry: Geometry) -> B {
    geometry.squares::<B>() ^ geometry.crowning_row(Color::White)
}

/// The subsets of a size, in the order of their ranks.
fn subsets<B: Bits>(squares: B, size: usize) -> Vec<B> {
    if size == 0 {
        return vec![B::NONE];
    }
    let smaller = subsets(squares, size - 1);
    let topped_by =
        |top: B| smaller.iter().take_while(move |&&rest| rest < top).map(move |&rest| rest | top);
    squares.indices().map(B::only).flat_map(topped_by).collect()
}

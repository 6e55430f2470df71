//! Numbers for the ways to place one side's pieces.
//!
//! A position is two such numbers: the mover's and the enemy's. Each side is numbered as it sees
//! the board, so one table serves both colours.

use damas_rules::raw::{Bits, Board, Geometry, LONGEST_KING_STREAK, Laws};
use damas_rules::{ByColor, Color};

/// The most pieces on one side of a table.
pub(super) const LARGEST_ARMY: usize = 6;
/// The same, in a table with distances.
pub(super) const LARGEST_SMALL_ARMY: usize = 3;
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
    /// Frisian: the square of the king that it has been stepping, and how many times running.
    pub streak: (u8, u8),
}

impl<B: Bits> Army<B> {
    pub const NOBODY: Army<B> = Army { men: B::NONE, kings: B::NONE, streak: (0, 0) };

    #[inline(always)]
    pub fn of(geometry: Geometry, board: &Board<B>, color: Color) -> Army<B> {
        let army = Army {
            men: board.men_of(color),
            kings: board.kings_of(color),
            streak: board.streak(color),
        };
        if color == Color::White { army } else { army.turned(geometry) }
    }

    #[inline(always)]
    pub fn turned(self, geometry: Geometry) -> Army<B> {
        let Army { men, kings, streak: (square, steps) } = self;
        let streak = (geometry.last_index().wrapping_sub(square), steps);
        Army { men: geometry.turned(men), kings: geometry.turned(kings), streak }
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
            .with_streak(Color::White, self.streak.0, self.streak.1)
            .with_streak(Color::Black, black.streak.0, black.streak.1)
    }
}

/// How many men and kings an army has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Class {
    pub men: usize,
    pub kings: usize,
}

impl Class {
    /// From no kings to all.
    pub fn all_of(size: usize) -> impl DoubleEndedIterator<Item = Class> {
        (0..=size).map(move |kings| Class { men: size - kings, kings })
    }

    #[inline(always)]
    pub fn size(self) -> usize {
        self.men + self.kings
    }

    pub fn crowned(self) -> Option<Class> {
        Some(Class { men: self.men.checked_sub(1)?, kings: self.kings + 1 })
    }

    pub fn less_one(self, is_king: bool) -> Option<Class> {
        let men = self.men.checked_sub((!is_king).into())?;
        Some(Class { men, kings: self.kings.checked_sub(is_king.into())? })
    }
}

/// Numbers the armies of each size from zero: by how many are kings, then by the men's squares,
/// then by the kings', then by its streak.
#[derive(Clone, Debug)]
pub(super) struct Numbering {
    geometry: Geometry,
    has_streaks: bool,
    /// How many squares come before each bit.
    ordinals: [u8; 128],
    squares: usize,
    squares_for_men: usize,
    /// The first number of the armies of each size with so many kings; past the last, their count.
    starts: [[usize; LARGEST_SMALL_ARMY + 2]; LARGEST_SMALL_ARMY + 1],
}

impl Numbering {
    pub fn new(laws: Laws) -> Numbering {
        let (geometry, all) = (laws.geometry, laws.geometry.squares::<u128>());
        let mut numbering = Numbering {
            geometry,
            has_streaks: laws.limits_king_streak,
            ordinals: std::array::from_fn(|bit| (all & ((1 << bit) - 1)).count() as u8),
            squares: all.count() as usize,
            squares_for_men: squares_for_men::<u128>(geometry).count() as usize,
            starts: Default::default(),
        };
        for class in (0..=LARGEST_SMALL_ARMY).flat_map(Class::all_of) {
            let count = numbering.placings(class) * numbering.width(class);
            let starts = &mut numbering.starts[class.size()];
            starts[class.kings + 1] = starts[class.kings] + count;
        }
        numbering
    }

    /// The ways to place a class's men.
    pub fn placings(&self, class: Class) -> usize {
        CHOOSE[class.men][self.squares_for_men] as usize
    }

    /// The ways to place its kings, with their streaks.
    #[inline(always)]
    pub fn width(&self, class: Class) -> usize {
        CHOOSE[class.kings][self.squares] as usize * self.streaks(class.men, class.kings)
    }

    /// How many streaks an army can have, counting none as one. Only a side with men has any.
    #[inline(always)]
    fn streaks(&self, men: usize, kings: usize) -> usize {
        if self.has_streaks && men > 0 { 1 + kings * usize::from(LONGEST_KING_STREAK) } else { 1 }
    }

    /// How many numbers the armies of a size take.
    #[inline(always)]
    pub fn count(&self, size: usize) -> usize {
        self.starts[size][size + 1]
    }

    /// A small army's size and number.
    #[inline(always)]
    pub fn number<B: Bits>(&self, army: Army<B>) -> (usize, usize) {
        let (class, of_men, of_kings) = self.place(army);
        (
            class.size(),
            self.starts[class.size()][class.kings] + of_men * self.width(class) + of_kings,
        )
    }

    /// An army's class, and its places among that class's sets of men and of kings.
    #[inline(always)]
    pub fn place<B: Bits>(&self, army: Army<B>) -> (Class, usize, usize) {
        let ((men, of_men), (kings, of_kings)) = (self.rank(army.men), self.rank(army.kings));
        let ((square, steps), streaks) = (army.streak, self.streaks(men, kings));
        // A streak outlives the capture of its king, or of the last man, but then binds nobody.
        let streak = if streaks > 1 && steps > 0 && army.kings.has(square) {
            army.kings.indices().take_while(|&king| king < square).count()
                * usize::from(LONGEST_KING_STREAK)
                + usize::from(steps)
        } else {
            0
        };
        (Class { men, kings }, of_men, of_kings * streaks + streak)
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
        for class in Class::all_of(size) {
            let sets_of_kings = self.sets_of_kings(class);
            for men in self.sets_of_men(class) {
                armies.extend(sets_of_kings.iter().map(|&kings| Army { men, ..kings }));
            }
        }
        armies
    }

    pub fn sets_of_men<B: Bits>(&self, class: Class) -> Vec<B> {
        subsets(squares_for_men(self.geometry), class.men)
    }

    /// Each with every streak that it can have.
    pub fn sets_of_kings<B: Bits>(&self, class: Class) -> Vec<Army<B>> {
        let with_streaks = |kings: B| {
            let lengths = |square| (1..=LONGEST_KING_STREAK).map(move |steps| (square, steps));
            let streaks = [(0, 0)].into_iter().chain(kings.indices().flat_map(lengths));
            let possible = streaks.take(self.streaks(class.men, class.kings));
            possible.map(move |streak| Army { men: B::NONE, kings, streak })
        };
        subsets(self.geometry.squares(), class.kings).into_iter().flat_map(with_streaks).collect()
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

//! A position as a network sees it.

use std::hint::select_unpredictable;

use damas_rules::raw::{Bits, Board, Geometry, Goal};
use damas_rules::{ByColor, Color, Rules};

use super::{crown, lead};
use crate::score::{MAN, Value};

/// What a network needs to know of the rules.
#[derive(Clone, Copy)]
pub struct View {
    is_full_board: bool,
    last_square: u8,
    man: Value,
    crown: Value,
}

impl View {
    /// `None` on 12x12, which has more squares than a network has inputs for.
    pub fn of(rules: &Rules) -> Option<View> {
        let laws = rules.search_laws();
        let last_square = match laws.geometry {
            Geometry::Twelve => return None,
            Geometry::Full => 63,
            narrow => narrow.last_index(),
        };
        // Where the aim is to lose them, pieces have no steady worth.
        let (man, crown) =
            if rules.goal() == Goal::FirstWithNoMove { (0, 0) } else { (MAN, crown(laws)) };
        Some(View { is_full_board: laws.geometry == Geometry::Full, last_square, man, crown })
    }

    /// The board in single words, which is what the other methods take.
    #[inline(always)]
    pub fn narrow<B: Bits>(self, board: &Board<B>) -> Board<u64> {
        if B::WIDTH == 64 || !self.is_full_board {
            return board.convert();
        }
        let packed = |squares: B| {
            let rank = |rank| (squares.widen() >> Geometry::Full.index(0, rank as u8)) as u8;
            u64::from_le_bytes(std::array::from_fn(rank))
        };
        let pieces = ByColor::from_fn(|color| packed(board.pieces[color]));
        Board::new(pieces, packed(board.kings), board.turn)
    }

    /// The mover's lead in material. A network learns only what to add to it.
    #[inline(always)]
    pub fn material(self, board: &Board<u64>) -> Value {
        self.man * lead(board, board.occupied()) + self.crown * lead(board, board.kings)
    }

    /// The network's inputs that a position turns on.
    #[inline(always)]
    pub fn features(self, board: &Board<u64>, mut each: impl FnMut(u8)) {
        let feature = self.feature_map(board.turn);
        for (plane, squares) in planes(board).into_iter().enumerate() {
            squares.indices().for_each(|square| each(feature(plane, square)));
        }
    }

    /// Gives the input for a plane and a square, with the board turned so that the mover plays upward.
    #[inline(always)]
    pub(super) fn feature_map(self, mover: Color) -> impl Fn(usize, u8) -> u8 {
        // `last - square` is `!square + last + 1`, which needs no branch for each piece.
        let (flip, offset) =
            select_unpredictable(mover == Color::White, (0, 0), (u8::MAX, self.last_square + 1));
        move |plane, square| (square ^ flip).wrapping_add(offset).wrapping_add(plane as u8 * 64)
    }
}

/// The squares of the mover's men, the opponent's men, the mover's kings and the opponent's kings.
#[inline(always)]
pub(super) fn planes(board: &Board<u64>) -> [u64; 4] {
    [
        board.own() & !board.kings,
        board.enemy() & !board.kings,
        board.own() & board.kings,
        board.enemy() & board.kings,
    ]
}

//! A position as a network sees it.

use std::hint::select_unpredictable;

use damas_rules::raw::{Bits, Board, Geometry, Goal};
use damas_rules::{ByColor, Color, Rules};

use super::{crown, lead};
use crate::score::{MAN, Value};

/// The bits of a 12x12 board past the first 64.
const SPILL: usize = Geometry::Twelve.last_index() as usize + 1 - 64;
/// A man or a king of either side, on each bit of the widest board.
pub const INPUTS: usize = 4 * (64 + SPILL);
/// With and without kings, each early and late.
pub const PHASES: usize = 4;

/// What a network needs to know of the rules.
#[derive(Clone, Copy)]
pub struct View {
    geometry: Geometry,
    /// The bits of a word above the last square.
    headroom: u8,
    /// A game is late with so few pieces: without kings, and with them.
    late: [u32; 2],
    man: Value,
    crown: Value,
}

/// A position's inputs, with the board turned so that the mover plays upward.
pub struct Sight {
    /// The mover's men, the opponent's men, the mover's kings, the opponent's kings, and what spills over from those.
    pub(super) words: [u64; 5],
    /// A bit's input is its place exclusive-or this, which turns the board at no cost.
    pub(super) flip: usize,
    /// The mover's lead in material. A network learns only what to add to it.
    pub material: Value,
    /// Which of the network's heads judges it.
    pub phase: usize,
}

impl View {
    /// The view for some rules.
    pub fn of(rules: &Rules) -> View {
        let laws = rules.search_laws();
        let geometry = laws.geometry;
        let size = u32::from(geometry.size());
        let full = if geometry.is_chequered() { size * (size - 2) / 2 } else { 32 };
        // Where the aim is to lose them, pieces have no steady worth.
        let (man, crown) =
            if rules.goal() == Goal::FirstWithNoMove { (0, 0) } else { (MAN, crown(laws)) };
        let headroom = if geometry.is_narrow() { 63 - geometry.last_index() } else { 0 };
        View { geometry, headroom, late: [full * 5 / 8, full * 3 / 8], man, crown }
    }

    /// What the network is shown of a board.
    #[inline(always)]
    pub fn sight<B: Bits>(self, board: &Board<B>) -> Sight {
        let (words, is_flipped) = self.words(board);
        let (headroom, flip) = select_unpredictable(is_flipped, (self.headroom, 63), (0, 0));
        let has_kings = usize::from(board.kings.any());
        Sight {
            words: words.map(|word| word << headroom),
            flip,
            material: self.man * lead(board, board.occupied())
                + self.crown * lead(board, board.kings),
            phase: 2 * has_kings + usize::from(board.occupied().count() <= self.late[has_kings]),
        }
    }

    /// The words, and whether they are still to be turned.
    #[inline(always)]
    fn words<B: Bits>(self, board: &Board<B>) -> ([u64; 5], bool) {
        let is_black = board.turn == Color::Black;
        if B::WIDTH == 64 || self.geometry.is_narrow() {
            let [a, b, c, d] = planes(board).map(|plane| plane.widen() as u64);
            return ([a, b, c, d, 0], is_black);
        }
        let with = |change: &dyn Fn(u128) -> u128| {
            let pieces = ByColor::from_fn(|color| change(board.pieces[color].widen()));
            planes(&Board::new(pieces, change(board.kings.widen()), board.turn))
        };
        if self.geometry == Geometry::Full {
            let [a, b, c, d] = with(&ranks_packed).map(|plane| plane as u64);
            return ([a, b, c, d, 0], is_black);
        }
        let wide =
            with(&|squares| if is_black { Geometry::Twelve.turned(squares) } else { squares });
        let spill = wide.iter().rev().fold(0, |spill, plane| spill << SPILL | (plane >> 64) as u64);
        let [a, b, c, d] = wide.map(|plane| plane as u64);
        ([a, b, c, d, spill], false)
    }
}

impl Sight {
    /// The inputs that are on.
    #[inline(always)]
    pub fn inputs(&self, mut each: impl FnMut(usize)) {
        for (word, bits) in self.words.into_iter().enumerate() {
            bits.indices().for_each(|bit| each((64 * word + usize::from(bit)) ^ self.flip));
        }
    }
}

#[inline(always)]
fn planes<B: Bits>(board: &Board<B>) -> [B; 4] {
    let (own, enemy, kings) = (board.own(), board.enemy(), board.kings);
    [own & !kings, enemy & !kings, own & kings, enemy & kings]
}

/// The full board's 64 squares, without the gaps between its ranks.
#[inline(always)]
fn ranks_packed(squares: u128) -> u128 {
    let rank = |rank| (squares >> Geometry::Full.index(0, rank as u8)) as u8;
    u64::from_le_bytes(std::array::from_fn(rank)).into()
}

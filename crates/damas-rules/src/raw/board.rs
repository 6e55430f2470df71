use super::{Bits, Laws, high_product};
use crate::{ByColor, Color};

/// Pieces and the side to move: all that the generator looks at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board<B> {
    pub pieces: ByColor<B>,
    pub kings: B,
    pub turn: Color,
    streaks: ByColor<KingStreak>,
}

/// The king that a side has been stepping, and how many times running.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
struct KingStreak {
    square: u8,
    steps: u8,
}

pub const LONGEST_KING_STREAK: u8 = 3;

/// A move without its route: equal values are the same move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct RawMove<B> {
    pub captured: B,
    pub from: u8,
    pub to: u8,
    pub crowns: bool,
}

impl<B: Bits> RawMove<B> {
    #[inline(always)]
    pub fn convert<To: Bits>(self) -> RawMove<To> {
        RawMove {
            captured: To::narrow(self.captured.widen()),
            from: self.from,
            to: self.to,
            crowns: self.crowns,
        }
    }
}

impl<B: Bits> Board<B> {
    #[inline(always)]
    pub fn new(pieces: ByColor<B>, kings: B, turn: Color) -> Self {
        Board { pieces, kings, turn, streaks: ByColor::default() }
    }

    #[inline(always)]
    pub fn convert<To: Bits>(&self) -> Board<To> {
        let convert = |squares: B| To::narrow(squares.widen());
        Board {
            pieces: self.pieces.map(convert),
            kings: convert(self.kings),
            turn: self.turn,
            streaks: self.streaks,
        }
    }

    /// The same pieces with `turn` to move. With a constant, it lets the compiler fold the side away.
    #[inline(always)]
    pub fn with_turn(&self, turn: Color) -> Self {
        Board { turn, ..*self }
    }

    /// The square of the king that a side has been stepping, and how many times running.
    pub fn streak(&self, color: Color) -> (u8, u8) {
        (self.streaks[color].square, self.streaks[color].steps)
    }

    pub fn with_streak(mut self, color: Color, square: u8, steps: u8) -> Self {
        self.streaks[color] = KingStreak { square, steps };
        self
    }

    #[inline(always)]
    pub fn own(&self) -> B {
        self.pieces[self.turn]
    }

    #[inline(always)]
    pub fn enemy(&self) -> B {
        self.pieces[!self.turn]
    }

    #[inline(always)]
    pub fn occupied(&self) -> B {
        self.pieces.white | self.pieces.black
    }

    #[inline(always)]
    pub fn empty(&self, laws: Laws) -> B {
        laws.geometry.squares::<B>() ^ self.occupied()
    }

    #[inline(always)]
    pub fn men_of(&self, color: Color) -> B {
        self.pieces[color] & !self.kings
    }

    #[inline(always)]
    pub fn kings_of(&self, color: Color) -> B {
        self.pieces[color] & self.kings
    }

    /// The mover's kings, less one that has been stepped too often.
    #[inline(always)]
    pub(super) fn kings_free_to_step(&self, laws: Laws) -> B {
        let kings = self.kings_of(self.turn);
        let streak = self.streaks[self.turn];
        let rests = laws.limits_king_streak
            && streak.steps >= LONGEST_KING_STREAK
            && self.men_of(self.turn).any();
        if rests { kings & !B::only(streak.square) } else { kings }
    }

    #[inline(always)]
    pub fn without(&self, squares: B) -> Self {
        Board {
            pieces: self.pieces.map(|pieces| pieces & !squares),
            kings: self.kings & !squares,
            ..*self
        }
    }

    #[inline(always)]
    pub fn play(&self, laws: Laws, played: RawMove<B>) -> Self {
        let (from, to) = (B::only(played.from), B::only(played.to));
        let is_king = (self.kings & from).any();
        let (own, enemy) = (self.own() & !from | to, self.enemy() & !played.captured);
        let mut next = Board {
            pieces: ByColor::from_fn(|color| if color == self.turn { own } else { enemy }),
            kings: self.kings & !(from | played.captured)
                | if is_king | played.crowns { to } else { B::NONE },
            turn: !self.turn,
            streaks: self.streaks,
        };
        if laws.limits_king_streak {
            let before = self.streaks[self.turn];
            let counts = is_king && played.captured.is_empty() && self.men_of(self.turn).any();
            let steps = if before.square == played.from { before.steps + 1 } else { 1 };
            next.streaks[self.turn] = if counts {
                KingStreak { square: played.to, steps }
            } else {
                KingStreak::default()
            };
        }
        next
    }

    /// A hash computed afresh from the whole board, so that it cannot drift from it.
    #[inline(always)]
    pub fn key(&self) -> u64 {
        let streak = |streak: KingStreak| u64::from(streak.square) << 2 | u64::from(streak.steps);
        let rest =
            self.turn as u64 | streak(self.streaks.white) << 8 | streak(self.streaks.black) << 24;
        let word = |squares: B| {
            let wide = squares.widen();
            if B::WIDTH == 64 {
                wide as u64
            } else {
                wide as u64 ^ scramble((wide >> 64) as u64, 0xa076_1d64_78bd_642f)
            }
        };
        let white = scramble(word(self.pieces.white), 0x9e37_79b9_7f4a_7c15);
        let black = scramble(word(self.pieces.black), 0xc2b2_ae3d_27d4_eb4f);
        let kings = scramble(word(self.kings), 0xd6e8_feb8_6659_fd93);
        scramble(
            scramble(white ^ rest, 0xff51_afd7_ed55_8ccd) ^ black ^ kings.rotate_left(29),
            0xc4ce_b9fe_1a85_ec53,
        )
    }
}

/// Folds a 128-bit product, so that every bit of the input reaches every bit of the result.
#[inline(always)]
fn scramble(word: u64, odd: u64) -> u64 {
    let word = word ^ odd.rotate_left(31);
    word.wrapping_mul(odd) ^ high_product(word, odd)
}

use std::fmt;

use smallvec::SmallVec;

use crate::raw::{Bits, RawMove};
use crate::{MoveText, Rules, Square};

/// A step or a whole capture, with the route that it takes.
///
/// Two routes of one move are unequal values: compare with [`Move::is_same_move`].
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Move {
    /// The route, then the victims.
    squares: SmallVec<[Square; 16]>,
    jumps: u8,
    crowns: bool,
}

impl Move {
    #[inline]
    pub(crate) fn step(from: Square, to: Square, crowns: bool) -> Move {
        let mut squares = [to; 16];
        squares[0] = from;
        Move { squares: SmallVec::from_buf_and_len(squares, 2), jumps: 0, crowns }
    }

    /// `jumps` holds each victim with the landing square behind it.
    pub(crate) fn capture(from: Square, jumps: &[(Square, Square)], crowns: bool) -> Move {
        let mut squares = SmallVec::from_elem(from, 1 + 2 * jumps.len());
        let (landings, victims) = squares[1..].split_at_mut(jumps.len());
        for (index, &jump) in jumps.iter().enumerate() {
            (victims[index], landings[index]) = jump;
        }
        Move { squares, jumps: jumps.len() as u8, crowns }
    }

    /// The origin and every landing square.
    #[inline]
    pub fn route(&self) -> &[Square] {
        &self.squares[..self.squares.len() - usize::from(self.jumps)]
    }

    /// The captured pieces' squares: the first is jumped on the way to `route()[1]`, and so on.
    ///
    /// ```
    /// # use damas_rules::*;
    /// let position = Position::from_fen(Rules::default(), "W:W1:B5,14")?;
    /// let capture = &position.moves()[0];
    /// let numbers = capture.captured().iter().map(|&square| position.rules().square_name(square));
    /// assert_eq!(numbers.collect::<Vec<_>>(), ["5", "14"]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn captured(&self) -> &[Square] {
        &self.squares[self.route().len()..]
    }

    /// Where the piece starts.
    #[inline]
    pub fn origin(&self) -> Square {
        self.squares[0]
    }

    /// Where the piece ends.
    #[inline]
    pub fn end(&self) -> Square {
        self.squares[self.route().len() - 1]
    }

    /// Whether it captures anything.
    #[inline]
    pub fn is_capture(&self) -> bool {
        self.jumps > 0
    }

    /// Whether a man becomes a king.
    ///
    /// ```
    /// # use damas_rules::*;
    /// let position = Position::from_fen(Rules::default(), "W:W25:B24")?;
    /// assert!(position.moves().iter().all(Move::crowns));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn crowns(&self) -> bool {
        self.crowns
    }

    /// Whether both have the same origin, end, victims and crowning, by whatever route.
    ///
    /// ```
    /// # use damas_rules::*;
    /// let position = Position::from_fen(Rules::default(), "W:WK2:B5,6,13,14")?;
    /// let routes = position.routes();
    /// assert!(routes[0] != routes[1] && routes[0].is_same_move(&routes[1]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn is_same_move(&self, other: &Move) -> bool {
        (self.origin(), self.end(), self.jumps, self.crowns)
            == (other.origin(), other.end(), other.jumps, other.crowns)
            && self.captured().iter().all(|victim| other.captured().contains(victim))
    }

    /// The whole route in the variant's square names: `10-14`, `1x10x19`, `c3xe5`.
    ///
    /// ```
    /// # use damas_rules::*;
    /// let position = Position::from_fen(Variant::Russian.into(), "W:Wc3:Bd4")?;
    /// assert_eq!(position.moves()[0].notation(position.rules()), "c3xe5");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn notation(&self, rules: &Rules) -> String {
        MoveText::naming(
            self.route().iter().map(|&square| rules.name_of(square)),
            self.is_capture(),
        )
        .to_string()
    }

    #[doc(hidden)]
    #[inline(always)]
    pub fn raw(&self, rules: &Rules) -> RawMove<u128> {
        RawMove {
            captured: self
                .captured()
                .iter()
                .fold(0, |set, &victim| set | u128::only(rules.index_of(victim))),
            from: rules.index_of(self.origin()),
            to: rules.index_of(self.end()),
            crowns: self.crowns,
        }
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names = self.route().iter().map(|&square| crate::SquareName::Algebraic(square));
        fmt::Display::fmt(&MoveText::naming(names, self.is_capture()), f)
    }
}

//! Games as the comings and goings of their pieces, and searching them for a shape.
//!
//! A token of 16 bits takes a piece of some kind (2) from one square (7) to another (7), and
//! either may be nowhere. One with both squares is a move, and one with neither marks a position
//! that came about otherwise; after both, the token's colour is the side that is not to move.
//!
//! A shape gives each piece on each square a weight, such that the weights on the board add up to
//! one number exactly when the shape is there. So a search is one addition and one subtraction a token.

use damas_rules::{Color, Piece, Position, Role, Rules, Square};

const NOWHERE: u16 = 127;
/// Keeps a track's length within 16 bits, whatever set-ups a game has.
const MOST_TOKENS: usize = 30_000;

/// The squares of each kind, numbered as in a packed position.
type Sets = [u128; 4];

fn kind(piece: Piece) -> usize {
    2 * usize::from(piece.color == Color::Black) + usize::from(piece.role == Role::King)
}

fn sets(position: &Position) -> Sets {
    let packed = position.packed();
    let length = packed.as_bytes().len() / 3;
    let [white, black, kings] = [0, 1, 2].map(|set| {
        let mut bytes = [0; 16];
        bytes[..length].copy_from_slice(&packed.as_bytes()[set * length..][..length]);
        u128::from_le_bytes(bytes)
    });
    [white & !kings, white & kings, black & !kings, black & kings]
}

/// A playing square's number in a packed position.
fn number(rules: Rules, square: Square) -> Option<usize> {
    let king = Piece { color: Color::White, role: Role::King };
    let alone = Position::from_pieces(rules, Color::White, [(square, king)]).ok()?;
    Some(sets(&alone)[kind(king)].trailing_zeros() as usize)
}

#[derive(Clone, Default)]
pub struct Track {
    tokens: Vec<u16>,
    latest: Sets,
}

impl Track {
    /// Adds the game's next position.
    pub fn push(&mut self, position: &Position) {
        if self.tokens.len() > MOST_TOKENS {
            return;
        }
        let token = |kind: usize, from: u16, to: u16| (kind as u16) << 14 | from << 7 | to;
        let lowest = |set: u128| set.trailing_zeros() as u16;
        let (before, after) = (self.latest, sets(position));
        let mut last =
            token(kind(Piece { color: !position.turn(), role: Role::Man }), NOWHERE, NOWHERE);
        let (mover, mut has_moved) = (usize::from(last >> 15), false);
        for kind in 0..4 {
            let (mut left, mut came) = (before[kind] & !after[kind], after[kind] & !before[kind]);
            if kind / 2 == mover && !has_moved && left != 0 && came != 0 {
                (last, has_moved) = (token(kind, lowest(left), lowest(came)), true);
                (left, came) = (left & (left - 1), came & (came - 1));
            }
            while left != 0 {
                self.tokens.push(token(kind, lowest(left), NOWHERE));
                left &= left - 1;
            }
            while came != 0 {
                self.tokens.push(token(kind, NOWHERE, lowest(came)));
                came &= came - 1;
            }
        }
        self.tokens.push(last);
        self.latest = after;
    }

    /// Its length, and then its tokens.
    pub fn write(&self, bytes: &mut Vec<u8>) {
        bytes.extend((self.tokens.len() as u16).to_le_bytes());
        bytes.extend(self.tokens.iter().flat_map(|token| token.to_le_bytes()));
    }
}

/// The tracks that were written one after another.
pub fn split(bytes: &[u8]) -> impl Iterator<Item = &[[u8; 2]]> {
    let mut rest = bytes.as_chunks().0;
    std::iter::from_fn(move || {
        let (length, after) = rest.split_first()?;
        let (track, later) = after.split_at_checked(u16::from_le_bytes(*length).into())?;
        rest = later;
        Some(track)
    })
}

/// What a position must have. The default asks for nothing.
#[derive(Clone)]
pub struct Shape {
    /// By kind and square. The lowest 16 bits are for squares, and each kind's count has 8 more.
    weights: Box<[[i64; 128]; 4]>,
    sum: i64,
    pub turn: Option<Color>,
}

impl Default for Shape {
    fn default() -> Self {
        Self { weights: Box::new([[0; 128]; 4]), sum: 0, turn: None }
    }
}

impl Shape {
    /// Asks for a piece on a square, or for none. Say it of each square once at most.
    pub fn require(&mut self, rules: Rules, square: Square, piece: Option<Piece>) {
        let Some(square) = number(rules, square) else { return };
        match piece {
            Some(piece) => {
                self.weights[kind(piece)][square] += 1;
                self.sum += 1;
            }
            None => self.weights.iter_mut().for_each(|kind| kind[square] -= 1),
        }
    }

    /// Asks for exactly so many of a kind. Say it of each kind once at most.
    pub fn count(&mut self, piece: Piece, count: u8) {
        let unit = 1 << (16 + 8 * kind(piece));
        self.weights[kind(piece)][..NOWHERE.into()].iter_mut().for_each(|weight| *weight += unit);
        self.sum += unit * i64::from(count);
    }

    /// After how many steps a track first has this shape.
    pub(super) fn first_step(&self, track: &[[u8; 2]]) -> Option<u16> {
        let squares = |token: u16| [token >> 7 & NOWHERE, token & NOWHERE];
        let ends_a_step = |token: &[u8; 2]| {
            let [from, to] = squares(u16::from_le_bytes(*token));
            (from == NOWHERE) == (to == NOWHERE)
        };
        let unwanted_mover = self.turn.map(|turn| u16::from(turn == Color::Black));
        let mut missing = self.sum;
        let place = track.iter().position(|bytes| {
            let token = u16::from_le_bytes(*bytes);
            let ([from, to], weights) = (squares(token), &self.weights[usize::from(token >> 14)]);
            missing += weights[usize::from(from)] - weights[usize::from(to)];
            missing == 0 && ends_a_step(bytes) && Some(token >> 15) != unwanted_mover
        })?;
        Some(track[..place].iter().filter(|token| ends_a_step(token)).count() as u16)
    }
}

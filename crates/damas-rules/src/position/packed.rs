//! A position in a few bytes, and a hash of them. Both are stored, so neither may ever change.

use super::Position;
use crate::raw::{Bits, Geometry};
use crate::{Color, Piece, Role, Rules};

/// Three sets of 72 squares, and the turn.
const MOST_BYTES: usize = 28;

/// The pieces and the side to move, in a form that no release will change.
///
/// The bytes are three sets of squares (White's pieces, Black's pieces, the kings), then 0 if White
/// is to move or 1 if Black is. A set has a bit for each playing square, lowest bit first, and is
/// padded to whole bytes. Squares run rank by rank from White's side, each rank from the edge at
/// which White's corner is played on. That makes 13 bytes on 8x8, 22 on 10x10, 28 on 12x12 and 25
/// in Turkish.
///
/// Like a FEN, it holds neither the rules nor any history.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PackedPosition {
    bytes: [u8; MOST_BYTES],
    length: u8,
}

impl PackedPosition {
    /// The bytes, to store or to compare.
    pub fn as_bytes(&self) -> &[u8] {
        &self.bytes[..self.length.into()]
    }
}

impl Position {
    /// This position as a [`PackedPosition`].
    ///
    /// ```
    /// use damas_rules::{Position, Rules};
    ///
    /// let packed = Position::start(Rules::default()).packed();
    /// assert_eq!(packed.as_bytes(), [0xff, 0x0f, 0, 0, 0, 0, 0xf0, 0xff, 0, 0, 0, 0, 0]);
    /// ```
    pub fn packed(&self) -> PackedPosition {
        let geometry = self.rules.forced_laws().geometry;
        let (width, set_bytes) = (squares_in_rank(geometry), bytes_in_set(geometry));
        let mut bytes = [0; MOST_BYTES];
        let sets = [self.board.pieces.white, self.board.pieces.black, self.board.kings];
        for (set, place) in sets.into_iter().zip(bytes.chunks_exact_mut(set_bytes)) {
            let dense = (0..geometry.size()).fold(0_u128, |dense, rank| {
                dense
                    | (set >> first_in_rank(geometry, rank) & ((1 << width) - 1)) << (rank * width)
            });
            place.copy_from_slice(&dense.to_le_bytes()[..set_bytes]);
        }
        bytes[3 * set_bytes] = u8::from(self.turn() == Color::Black);
        PackedPosition { bytes, length: 3 * set_bytes as u8 + 1 }
    }

    /// Reads the bytes of a [`PackedPosition`]. `None` if they are no position on this board.
    ///
    /// ```
    /// use damas_rules::{Position, Variant};
    ///
    /// let start = Position::start(Variant::International.into());
    /// assert_eq!(Position::from_packed(*start.rules(), start.packed().as_bytes()), Some(start));
    /// ```
    pub fn from_packed(rules: Rules, bytes: &[u8]) -> Option<Position> {
        let geometry = rules.forced_laws().geometry;
        let has = |set: usize, ordinal: usize| {
            let byte = bytes.get(set * bytes_in_set(geometry) + ordinal / 8);
            byte.is_some_and(|byte| byte >> (ordinal % 8) & 1 == 1)
        };
        let pieces = geometry.squares::<u128>().indices().enumerate().filter_map(|(nth, index)| {
            let color = Color::ALL.into_iter().find(|&color| has(color as usize, nth))?;
            let role = if has(2, nth) { Role::King } else { Role::Man };
            Some((rules.square_at(index), Piece { color, role }))
        });
        let turn = *Color::ALL.get(usize::from(*bytes.last()?))?;
        let position = Position::from_pieces(rules, turn, pieces).ok()?;
        (position.packed().as_bytes() == bytes).then_some(position)
    }

    /// A 64-bit hash of [`packed`](Position::packed) that no release will change, for indexes and books.
    ///
    /// It starts at 0. Each eight bytes, little-endian and padded with zeros, are XORed into it, and
    /// it is then replaced by SplitMix64's first output for that seed. Keep each set of rules apart:
    /// they are not hashed.
    ///
    /// ```
    /// use damas_rules::{Position, Rules};
    ///
    /// assert_eq!(Position::start(Rules::default()).key(), 0x28c1_58fd_fbf3_4ca8);
    /// ```
    pub fn key(&self) -> u64 {
        self.packed().as_bytes().chunks(8).fold(0, |hash, chunk| {
            let mut word = [0; 8];
            word[..chunk.len()].copy_from_slice(chunk);
            split_mix(hash ^ u64::from_le_bytes(word))
        })
    }
}

fn split_mix(seed: u64) -> u64 {
    let mixed = seed.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let mixed = (mixed ^ mixed >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    mixed ^ mixed >> 31
}

fn squares_in_rank(geometry: Geometry) -> u8 {
    if geometry.is_chequered() { geometry.size() / 2 } else { geometry.size() }
}

fn bytes_in_set(geometry: Geometry) -> usize {
    usize::from(geometry.size() * squares_in_rank(geometry)).div_ceil(8)
}

fn first_in_rank(geometry: Geometry, rank: u8) -> u8 {
    geometry.index(u8::from(!geometry.is_played_on(0, rank)), rank)
}

//! A small quantised network. All in integers, so that every instruction set gives the same value.
//!
//! Each piece adds a row of weights to `SUMS` running sums. Clipped and multiplied in pairs, they
//! make `PRODUCTS` values. In the head for the game's phase, those feed `HIDDEN` rectified units and then one output.
#![allow(missing_docs)]

use bytemuck::{Pod, Zeroable, bytes_of, bytes_of_mut};
use damas_rules::raw::Bits;

use super::thinker::Thinker;
use super::view::Sight;
pub use super::view::{INPUTS, PHASES};
use crate::score::Value;

pub const SUMS: usize = 256;
pub const PRODUCTS: usize = SUMS / 2;
pub const HIDDEN: usize = 16;

/// What 1.0 is in each kind of number.
pub const SUM_ONE: i16 = 255;
pub const PRODUCT_ONE: i32 = 127;
pub const HIDDEN_WEIGHT_ONE: i32 = 64;
pub const OUTPUT_WEIGHT_ONE: i32 = 8;
/// Hidden units are clipped here, so that the output cannot overflow.
pub const HIDDEN_CEILING: i32 = 8;

pub(super) const HIDDEN_SHIFT: u32 = 3;
pub(super) const HIDDEN_ONE: i32 = (PRODUCT_ONE * HIDDEN_WEIGHT_ONE) >> HIDDEN_SHIFT;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
pub struct Row(pub [i16; SUMS]);

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
pub struct Head {
    /// For each group of four products and each hidden unit, the four weights between them.
    pub hidden_weights: [[[i8; 4]; HIDDEN]; PRODUCTS / 4],
    pub hidden_biases: [i32; HIDDEN],
    pub output_weights: [i32; HIDDEN],
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
pub struct Network {
    /// The last row belongs to no input, and stays zero.
    pub input_weights: [Row; INPUTS + 1],
    pub input_biases: Row,
    pub heads: [Head; PHASES],
}

/// A bit for each input whose row is in a file. Most boards leave many unused.
type Used = [u8; INPUTS.div_ceil(8)];

impl Network {
    /// Reads what [`to_bytes`](Network::to_bytes) gave.
    pub fn from_bytes(bytes: &[u8]) -> Option<Box<Network>> {
        let mut network = bytemuck::zeroed_box::<Network>();
        let (used, mut rest): (&Used, _) = bytes.split_first_chunk()?;
        let mut fill = |part: &mut [u8]| {
            part.copy_from_slice(rest.split_off(..part.len())?);
            Some(())
        };
        for input in (0..INPUTS).filter(|input| u64::from(used[input / 8]).has(*input as u8 % 8)) {
            fill(bytes_of_mut(&mut network.input_weights[input]))?;
        }
        fill(bytes_of_mut(&mut network.input_biases))?;
        fill(bytes_of_mut(&mut network.heads))?;
        (rest.is_empty() && cfg!(target_endian = "little")).then_some(network)
    }

    /// [`Used`], those rows, the biases and the heads, little-endian.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = vec![0; size_of::<Used>()];
        for (input, row) in self.input_weights[..INPUTS].iter().enumerate() {
            if row.0 != [0; SUMS] {
                bytes[input / 8] |= 1 << (input % 8);
                bytes.extend(bytes_of(row));
            }
        }
        [&bytes, bytes_of(&self.input_biases), bytes_of(&self.heads)].concat()
    }

    /// A position's value to the side to move.
    pub fn evaluate(&self, sight: &Sight) -> Value {
        Thinker::new(self).evaluate(damas_rules::Color::White, sight)
    }
}

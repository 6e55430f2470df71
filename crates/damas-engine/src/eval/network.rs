//! A small quantised network. All in integers, so that every instruction set gives the same value.
//!
//! Each piece adds a row of weights to `SUMS` running sums. Clipped and multiplied in pairs, they
//! make `PRODUCTS` values, which feed `HIDDEN` rectified units and then one output.
#![allow(missing_docs)]

use bytemuck::{Pod, Zeroable};
use damas_rules::ByColor;
use damas_rules::raw::{Bits, Board};

use super::view::{View, planes};
use crate::score::Value;

pub const INPUTS: usize = 256;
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

/// A weights file is this structure, little-endian.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
pub struct Network {
    pub input_weights: [Row; INPUTS],
    pub input_biases: Row,
    /// For each group of four products and each hidden unit, the four weights between them.
    pub hidden_weights: [[[i8; 4]; HIDDEN]; PRODUCTS / 4],
    pub hidden_biases: [i32; HIDDEN],
    pub output_weights: [i32; HIDDEN],
}

impl Network {
    pub fn from_bytes(bytes: &[u8]) -> Option<Box<Network>> {
        let mut network = bytemuck::zeroed_box::<Network>();
        let fits = bytes.len() == size_of::<Network>() && cfg!(target_endian = "little");
        fits.then(|| {
            bytemuck::bytes_of_mut(&mut *network).copy_from_slice(bytes);
            network
        })
    }

    pub fn as_bytes(&self) -> &[u8] {
        bytemuck::bytes_of(self)
    }

    /// A position's value to the side to move.
    pub fn evaluate(&self, view: View, board: &Board<u64>) -> Value {
        Thinker::new(self).evaluate(view, board)
    }
}

/// The sums of the last position evaluated with one side to move. The next is seldom more than a few pieces away.
#[derive(Clone, Copy)]
pub(super) struct Memory {
    sums: Row,
    planes: [u64; 4],
    /// Room for the inputs that differ in the next position, each with its sign: at most two a square.
    changes: [(u8, i16); INPUTS / 2],
}

pub(super) type Evaluate = fn(&Network, &mut Memory, View, &Board<u64>) -> Value;

pub(crate) struct Thinker<'a> {
    network: &'a Network,
    memories: ByColor<Memory>,
    evaluate: Evaluate,
}

impl<'a> Thinker<'a> {
    pub(super) fn new(network: &'a Network) -> Self {
        let memories = ByColor::from_fn(|_| Memory {
            sums: network.input_biases,
            planes: [0; 4],
            changes: [(0, 0); INPUTS / 2],
        });
        Thinker {
            network,
            memories,
            evaluate: implementations().next().unwrap_or(evaluate_portably),
        }
    }

    #[inline(always)]
    pub(super) fn evaluate(&mut self, view: View, board: &Board<u64>) -> Value {
        (self.evaluate)(self.network, &mut self.memories[board.turn], view, board)
    }
}

/// The SIMD implementations that this processor can run, fastest first.
fn implementations() -> impl Iterator<Item = Evaluate> {
    cfg_select! {
        target_arch = "x86_64" => { super::x86::implementations().into_iter().flatten() }
        all(target_arch = "aarch64", target_feature = "neon") => {
            std::iter::once(super::neon::evaluate as Evaluate)
        }
        all(target_arch = "wasm32", target_feature = "simd128") => {
            std::iter::once(super::wasm::evaluate as Evaluate)
        }
        _ => { std::iter::empty() }
    }
}

fn evaluate_portably(
    network: &Network,
    memory: &mut Memory,
    view: View,
    board: &Board<u64>,
) -> Value {
    evaluate_with::<64>(network, memory, view, board, |sums| {
        let clipped = |index: usize| i32::from(sums.0[index].clamp(0, SUM_ONE));
        let products: [i16; PRODUCTS] = std::array::from_fn(|index| {
            ((clipped(index) * clipped(index + PRODUCTS) + 256) >> 9) as i16
        });
        let mut hidden = network.hidden_biases;
        for (four, weights) in products.as_chunks::<4>().0.iter().zip(&network.hidden_weights) {
            for (unit, weights) in hidden.iter_mut().zip(weights) {
                *unit += four
                    .iter()
                    .zip(weights)
                    .map(|(&product, &weight)| i32::from(product * i16::from(weight)))
                    .sum::<i32>();
            }
        }
        hidden
    })
}

/// The whole evaluation, given the one layer that needs an instruction set's own code.
/// The sums are updated `TILE` at a time: as many as stay in its registers.
#[inline(always)]
pub(super) fn evaluate_with<const TILE: usize>(
    network: &Network,
    memory: &mut Memory,
    view: View,
    board: &Board<u64>,
    hidden_layer: impl FnOnce(&Row) -> [i32; HIDDEN],
) -> Value {
    let (now, feature) = (planes(board), view.feature_map(board.turn));
    let mut count = 0;
    for (plane, (now, before)) in now.into_iter().zip(memory.planes).enumerate() {
        for square in (now ^ before).indices() {
            memory.changes[count] = (feature(plane, square), 2 * i16::from(now.has(square)) - 1);
            count += 1;
        }
    }
    memory.planes = now;
    for (index, tile) in memory.sums.0.as_chunks_mut::<TILE>().0.iter_mut().enumerate() {
        let mut sums = *tile;
        for &(input, sign) in &memory.changes[..count] {
            let weights = &network.input_weights[usize::from(input)].0.as_chunks::<TILE>().0[index];
            for (sum, weight) in sums.iter_mut().zip(weights) {
                *sum = sum.wrapping_add(weight.wrapping_mul(sign));
            }
        }
        *tile = sums;
    }

    let mut output = 0i32;
    for (unit, weight) in hidden_layer(&memory.sums).into_iter().zip(network.output_weights) {
        output = output.wrapping_add(
            (unit >> HIDDEN_SHIFT).clamp(0, HIDDEN_CEILING * HIDDEN_ONE).wrapping_mul(weight),
        );
    }
    view.material(board) + output / (HIDDEN_ONE * OUTPUT_WEIGHT_ONE)
}

#[cfg(test)]
mod tests {
    use damas_rules::{Position, Variant};

    use super::*;

    #[test]
    fn every_instruction_set_gives_the_value_of_a_fresh_portable_evaluation() {
        let mut dice = fastrand::Rng::with_seed(1);
        let mut network = bytemuck::zeroed_box::<Network>();
        network.input_weights.iter_mut().for_each(|row| row.0.fill_with(|| dice.i16(-60..70)));
        network
            .hidden_weights
            .as_flattened_mut()
            .as_flattened_mut()
            .fill_with(|| dice.i8(-127..=127));
        network.hidden_biases.fill_with(|| dice.i32(-9000..9000));
        network.output_weights.fill_with(|| dice.i32(-900..900));

        let mut position = Position::start(Variant::International.into());
        let view = View::of(position.rules()).unwrap();
        let mut thinkers: Vec<_> = implementations()
            .chain([evaluate_portably as Evaluate])
            .map(|evaluate| Thinker { evaluate, ..Thinker::new(&network) })
            .collect();
        let mut values = Vec::new();
        while let Some(played) = dice.choice(position.moves()) {
            position = position.play(&played);
            let board = position.board().convert();
            let expected = Thinker { evaluate: evaluate_portably, ..Thinker::new(&network) }
                .evaluate(view, &board);
            assert!(
                thinkers.iter_mut().all(|thinker| thinker.evaluate(view, &board) == expected),
                "{position:?}"
            );
            values.push(expected - view.material(&board));
        }
        assert!(values.iter().any(|&value| value.abs() > 50));
    }
}

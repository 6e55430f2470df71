//! Running a network, with sums that are kept from one position to the next.

use std::hint::select_unpredictable;

use bytemuck::{Pod, cast_slice, cast_slice_mut};
use damas_rules::raw::Bits;
use damas_rules::{ByColor, Color};

use super::network::{
    HIDDEN, HIDDEN_CEILING, HIDDEN_ONE, HIDDEN_SHIFT, Head, INPUTS, Network, OUTPUT_WEIGHT_ONE,
    PRODUCTS, Row, SUM_ONE,
};
use super::view::Sight;
use crate::score::Value;

/// The sums of the last position evaluated with one side to move. The next is seldom more than a few pieces away.
#[derive(Clone, Copy)]
pub(super) struct Memory {
    sums: Row,
    words: [u64; 5],
    /// Room for the inputs that go on and off in the next position, in pairs.
    changes: [[u16; 2]; INPUTS / 2],
}

pub(super) type Evaluate = fn(&Network, &mut Memory, &Sight) -> Value;

pub(crate) struct Thinker<'a> {
    network: &'a Network,
    memories: ByColor<Memory>,
    evaluate: Evaluate,
}

impl<'a> Thinker<'a> {
    pub(super) fn new(network: &'a Network) -> Self {
        let memories = ByColor::from_fn(|_| Memory {
            sums: network.input_biases,
            words: [0; 5],
            changes: [[0; 2]; INPUTS / 2],
        });
        Thinker {
            network,
            memories,
            evaluate: implementations().next().unwrap_or(evaluate_portably),
        }
    }

    #[inline(always)]
    pub(super) fn evaluate(&mut self, mover: Color, sight: &Sight) -> Value {
        (self.evaluate)(self.network, &mut self.memories[mover], sight)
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

fn evaluate_portably(network: &Network, memory: &mut Memory, sight: &Sight) -> Value {
    let exchange = |sum: i16, on, off| sum.wrapping_add(on).wrapping_sub(off);
    evaluate_with::<_, 64>(network, memory, sight, exchange, |head, sums| {
        let clipped = |index: usize| i32::from(sums.0[index].clamp(0, SUM_ONE));
        let products: [i16; PRODUCTS] = std::array::from_fn(|index| {
            ((clipped(index) * clipped(index + PRODUCTS) + 256) >> 9) as i16
        });
        let mut hidden = head.hidden_biases;
        for (four, weights) in products.as_chunks::<4>().0.iter().zip(&head.hidden_weights) {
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

/// The whole evaluation, given what needs an instruction set's own code: `exchange`, which adds its
/// second vector to its first and takes away its third, and the hidden layer. `TILE` vectors stay in its registers.
#[inline(always)]
pub(super) fn evaluate_with<V: Pod, const TILE: usize>(
    network: &Network,
    memory: &mut Memory,
    sight: &Sight,
    exchange: impl Fn(V, V, V) -> V,
    hidden_layer: impl FnOnce(&Head, &Row) -> [i32; HIDDEN],
) -> Value {
    let (now, before) = (sight.words, std::mem::replace(&mut memory.words, sight.words));
    let mut count = 0;
    // A move turns one input on and another off. Taken in pairs, they need one loop and no sign.
    let mut note = |first: usize, now: u128, before: u128| {
        let (mut on, mut off) = (now & !before, before & !now);
        while (on | off).any() {
            memory.changes[count] = [on, off].map(|bits| {
                let input = (first + usize::from(bits.first())) ^ sight.flip;
                select_unpredictable(bits.any(), input, INPUTS) as u16
            });
            (on, off, count) = (on.without_first(), off.without_first(), count + 1);
        }
    };
    let joined = |low: u64, high: u64| u128::from(high) << 64 | u128::from(low);
    note(0, joined(now[0], now[1]), joined(before[0], before[1]));
    note(128, joined(now[2], now[3]), joined(before[2], before[3]));
    note(256, now[4].into(), before[4].into());

    let vectors: &mut [V] = cast_slice_mut(&mut memory.sums.0);
    for (index, tile) in vectors.as_chunks_mut::<TILE>().0.iter_mut().enumerate() {
        let weights = |input: u16| {
            let row: &[V] = cast_slice(&network.input_weights[usize::from(input)].0);
            &row.as_chunks::<TILE>().0[index]
        };
        let mut sums = *tile;
        for &[on, off] in &memory.changes[..count] {
            let (on, off) = (weights(on), weights(off));
            for lane in 0..TILE {
                sums[lane] = exchange(sums[lane], on[lane], off[lane]);
            }
        }
        *tile = sums;
    }

    let (head, mut output) = (&network.heads[sight.phase], 0i32);
    for (unit, weight) in hidden_layer(head, &memory.sums).into_iter().zip(head.output_weights) {
        output = output.wrapping_add(
            (unit >> HIDDEN_SHIFT).clamp(0, HIDDEN_CEILING * HIDDEN_ONE).wrapping_mul(weight),
        );
    }
    sight.material + output / (HIDDEN_ONE * OUTPUT_WEIGHT_ONE)
}

#[cfg(test)]
mod tests {
    use damas_rules::{Position, Variant};

    use super::super::View;
    use super::*;

    fn random_network(dice: &mut fastrand::Rng) -> Box<Network> {
        let mut network = bytemuck::zeroed_box::<Network>();
        for row in &mut network.input_weights[..INPUTS] {
            row.0.fill_with(|| dice.i16(-60..70));
        }
        for head in &mut network.heads {
            let weights = head.hidden_weights.as_flattened_mut().as_flattened_mut();
            weights.fill_with(|| dice.i8(-127..=127));
            head.hidden_biases.fill_with(|| dice.i32(-9000..9000));
            head.output_weights.fill_with(|| dice.i32(-900..900));
        }
        network
    }

    #[test]
    fn every_instruction_set_gives_the_value_of_a_fresh_portable_evaluation() {
        let mut dice = fastrand::Rng::with_seed(1);
        let network = random_network(&mut dice);
        let thinker = |evaluate| Thinker { evaluate, ..Thinker::new(&network) };
        for variant in [Variant::International, Variant::Turkish, Variant::Canadian] {
            let mut position = Position::start(variant.into());
            let view = View::of(position.rules());
            let mut thinkers: Vec<_> =
                implementations().chain([evaluate_portably as Evaluate]).map(thinker).collect();
            let mut largest = 0;
            for _ in 0..300 {
                let Some(played) = dice.choice(position.moves()) else { break };
                position = position.play(&played);
                let (mover, sight) = (position.turn(), view.sight(position.board()));
                let expected = thinker(evaluate_portably).evaluate(mover, &sight);
                for thinker in &mut thinkers {
                    assert_eq!(thinker.evaluate(mover, &sight), expected, "{position:?}");
                }
                largest = largest.max((expected - sight.material).abs());
            }
            assert!(largest > 50);
        }
    }

    #[test]
    fn both_colours_see_the_start_alike() {
        let network = random_network(&mut fastrand::Rng::with_seed(2));
        for variant in
            [Variant::English, Variant::International, Variant::Turkish, Variant::Canadian]
        {
            let start = Position::start(variant.into());
            let sight = |turn| View::of(start.rules()).sight(&start.board().with_turn(turn));
            let [white, black] = Color::ALL.map(|turn| network.evaluate(&sight(turn)));
            assert_eq!(white, black, "{variant}");
        }
    }
}

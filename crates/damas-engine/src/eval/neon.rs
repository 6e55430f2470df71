//! The network's hidden layer in NEON, which is chosen at compile time.
#![allow(unsafe_code)]

use std::arch::aarch64::*;

use bytemuck::{cast, cast_ref};

use super::network::{HIDDEN, Head, Network, PRODUCTS, Row, SUM_ONE, SUMS};
use super::thinker::{Memory, evaluate_with};
use super::view::Sight;
use crate::score::Value;

pub(super) fn evaluate(network: &Network, memory: &mut Memory, sight: &Sight) -> Value {
    // SAFETY: this module is compiled only for targets that have NEON.
    unsafe {
        let exchange = |sum, on, off| vsubq_s16(vaddq_s16(sum, on), off);
        evaluate_with::<_, 16>(network, memory, sight, exchange, |head, sums| hidden(head, sums))
    }
}

#[target_feature(enable = "neon")]
fn hidden(head: &Head, sums: &Row) -> [i32; HIDDEN] {
    let sums: &[int16x8_t; SUMS / 8] = cast_ref(sums);
    let clipped =
        |index: usize| vminq_s16(vmaxq_s16(sums[index], vdupq_n_s16(0)), vdupq_n_s16(SUM_ONE));
    // Each vector holds two units, each as two partial sums.
    let mut parts = [vdupq_n_s32(0); HIDDEN / 2];
    for (index, &groups) in head.hidden_weights.as_chunks::<2>().0.iter().enumerate() {
        let eight = vqrdmulhq_s16(vshlq_n_s16::<6>(clipped(index)), clipped(index + PRODUCTS / 8));
        let eight = vreinterpret_s32_s8(vmovn_s16(eight));
        let first = vreinterpret_s8_s32(vdup_lane_s32::<0>(eight));
        let second = vreinterpret_s8_s32(vdup_lane_s32::<1>(eight));
        let weights: [[int8x8_t; HIDDEN / 2]; 2] = cast(groups);
        for (pair, part) in parts.iter_mut().enumerate() {
            // No product is over 127, so two terms fit in 16 bits.
            let terms = vmlal_s8(vmull_s8(first, weights[0][pair]), second, weights[1][pair]);
            *part = vpadalq_s16(*part, terms);
        }
    }
    let mut hidden: [int32x4_t; HIDDEN / 4] = cast(head.hidden_biases);
    for (units, &[low, high]) in hidden.iter_mut().zip(parts.as_chunks().0) {
        *units = vaddq_s32(*units, vpaddq_s32(low, high));
    }
    cast(hidden)
}

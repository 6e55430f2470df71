//! The network's hidden layer in WebAssembly's SIMD, which is chosen at compile time.
#![allow(unsafe_code)]

use std::arch::wasm32::*;

use bytemuck::{cast, cast_ref};

use super::network::{HIDDEN, Network, PRODUCTS, Row, SUM_ONE, SUMS};
use super::thinker::{Memory, evaluate_with};
use super::view::Sight;
use crate::score::Value;

pub(super) fn evaluate(network: &Network, memory: &mut Memory, sight: &Sight) -> Value {
    let exchange = |sum, on, off| i16x8_sub(i16x8_add(sum, on), off);
    evaluate_with::<_, 8>(network, memory, sight, exchange, |head, sums| {
        let sums: &[v128; SUMS / 8] = cast_ref::<Row, _>(sums);
        let clipped =
            |index: usize| i16x8_min(i16x8_max(sums[index], i16x8_splat(0)), i16x8_splat(SUM_ONE));
        // Each vector holds two units, each as two partial sums.
        let mut parts = [i32x4_splat(0); HIDDEN / 2];
        for (index, groups) in head.hidden_weights.as_chunks::<2>().0.iter().enumerate() {
            let eight =
                i16x8_q15mulr_sat(i16x8_shl(clipped(index), 6), clipped(index + PRODUCTS / 8));
            let fours = [i64x2_shuffle::<0, 0>(eight, eight), i64x2_shuffle::<1, 1>(eight, eight)];
            for (four, weights) in fours.into_iter().zip(groups) {
                for (part, weights) in parts.iter_mut().zip(weights.as_chunks::<2>().0) {
                    // SAFETY: it reads eight bytes at any alignment, and `weights` is eight bytes.
                    let weights = unsafe { i16x8_load_extend_i8x8(weights.as_ptr().cast()) };
                    *part = i32x4_add(*part, i32x4_dot_i16x8(four, weights));
                }
            }
        }
        let mut hidden: [v128; HIDDEN / 4] = cast(head.hidden_biases);
        for (units, &[low, high]) in hidden.iter_mut().zip(parts.as_chunks().0) {
            let even = i32x4_shuffle::<0, 2, 4, 6>(low, high);
            let odd = i32x4_shuffle::<1, 3, 5, 7>(low, high);
            *units = i32x4_add(*units, i32x4_add(even, odd));
        }
        cast(hidden)
    })
}

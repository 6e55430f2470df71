//! The network's hidden layer in AVX2 and AVX-512.
#![allow(unsafe_code)]

use std::arch::x86_64::*;

use bytemuck::{cast, cast_ref};
use damas_rules::raw::cpu::{Avx2, Avx512};

use super::network::{HIDDEN, Network, PRODUCTS, Row, SUM_ONE, SUMS};
use super::thinker::{Evaluate, Memory, evaluate_with};
use super::view::Sight;
use crate::score::Value;

pub(super) fn implementations() -> [Option<Evaluate>; 2] {
    // SAFETY: handed out below only if `Avx512::detect` found the features that it enables.
    let avx512: Evaluate =
        |network, memory, sight| unsafe { evaluate_avx512(network, memory, sight) };
    // SAFETY: handed out below only if `Avx2::detect` found the features that it enables.
    let avx2: Evaluate = |network, memory, sight| unsafe { evaluate_avx2(network, memory, sight) };
    [Avx512::detect().map(|_| avx512), Avx2::detect().map(|_| avx2)]
}

#[target_feature(enable = "avx512f,avx512bw,avx512vl,avx512vnni,avx2,bmi1,bmi2,popcnt")]
fn evaluate_avx512(network: &Network, memory: &mut Memory, sight: &Sight) -> Value {
    let exchange = |sum, on, off| _mm512_sub_epi16(_mm512_add_epi16(sum, on), off);
    evaluate_with::<_, 8>(network, memory, sight, exchange, |head, sums| {
        let sums: &[__m512i; SUMS / 32] = cast_ref::<Row, _>(sums);
        let clipped = |index: usize| {
            _mm512_min_epi16(
                _mm512_max_epi16(sums[index], _mm512_setzero_si512()),
                _mm512_set1_epi16(SUM_ONE),
            )
        };
        let mut products = [_mm256_setzero_si256(); PRODUCTS / 32];
        for (index, bytes) in products.iter_mut().enumerate() {
            let words = _mm512_mulhrs_epi16(
                _mm512_slli_epi16::<6>(clipped(index)),
                clipped(index + PRODUCTS / 32),
            );
            *bytes = _mm512_cvtepi16_epi8(words);
        }
        // Through memory, where a broadcast is free; and in four sums, which hides each one's latency.
        let fours: &[i32; PRODUCTS / 4] = cast_ref(std::hint::black_box(&products));
        let mut parts = [
            cast(head.hidden_biases),
            _mm512_setzero_si512(),
            _mm512_setzero_si512(),
            _mm512_setzero_si512(),
        ];
        for (fours, weights) in
            fours.as_chunks::<4>().0.iter().zip(head.hidden_weights.as_chunks::<4>().0)
        {
            let add = |part: usize| {
                _mm512_dpbusd_epi32(
                    parts[part],
                    _mm512_set1_epi32(fours[part]),
                    cast(weights[part]),
                )
            };
            parts = [add(0), add(1), add(2), add(3)];
        }
        cast(_mm512_add_epi32(
            _mm512_add_epi32(parts[0], parts[1]),
            _mm512_add_epi32(parts[2], parts[3]),
        ))
    })
}

#[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
fn evaluate_avx2(network: &Network, memory: &mut Memory, sight: &Sight) -> Value {
    let exchange = |sum, on, off| _mm256_sub_epi16(_mm256_add_epi16(sum, on), off);
    evaluate_with::<_, 16>(network, memory, sight, exchange, |head, sums| {
        let sums: &[__m256i; SUMS / 16] = cast_ref::<Row, _>(sums);
        let clipped = |index: usize| {
            _mm256_min_epi16(
                _mm256_max_epi16(sums[index], _mm256_setzero_si256()),
                _mm256_set1_epi16(SUM_ONE),
            )
        };
        let words = |index: usize| {
            _mm256_mulhrs_epi16(
                _mm256_slli_epi16::<6>(clipped(index)),
                clipped(index + PRODUCTS / 16),
            )
        };
        let mut products = [_mm256_setzero_si256(); PRODUCTS / 32];
        for (index, bytes) in products.iter_mut().enumerate() {
            // Packing interleaves the halves of its arguments; the permutation puts them back in order.
            *bytes = _mm256_permute4x64_epi64::<0b11_01_10_00>(_mm256_packus_epi16(
                words(2 * index),
                words(2 * index + 1),
            ));
        }
        let fours: &[i32; PRODUCTS / 4] = cast_ref(std::hint::black_box(&products));
        let mut hidden: [__m256i; HIDDEN / 8] = cast(head.hidden_biases);
        for (&four, &weights) in fours.iter().zip(&head.hidden_weights) {
            for (units, weights) in hidden.iter_mut().zip(cast::<_, [__m256i; HIDDEN / 8]>(weights))
            {
                let pairs = _mm256_maddubs_epi16(_mm256_set1_epi32(four), weights);
                *units = _mm256_add_epi32(*units, _mm256_madd_epi16(pairs, _mm256_set1_epi16(1)));
            }
        }
        cast(hidden)
    })
}

//! AVX2, which multiplies 32 unsigned bytes by 32 signed ones and adds them in pairs.

use super::{Features, InstructionSet, Kernel, Lanes, Matrix, PRODUCT_SHIFT, Packed, Query, Row, WIDTH, bytes};
use bytemuck::{cast_mut, cast_ref};
use std::arch::x86_64::*;
use std::sync::Arc;

#[derive(Clone, Copy)]
struct Avx2;

pub(super) fn detect() -> Option<InstructionSet> {
    is_x86_feature_detected!("avx2")
        .then_some(InstructionSet { name: "AVX2", pack: |weights| Arc::new(Packed::new(Avx2, weights)) })
}

type Strip = bytes::Strip<__m256i>;
type Strips = [Strip; WIDTH / Strip::OUTPUTS];

impl Kernel for Avx2 {
    type Input = u8;
    type Matrix = Strips;

    fn pack(matrix: &Matrix) -> Strips {
        std::array::from_fn(|number| Strip::new(matrix, number))
    }

    #[inline(always)]
    fn input(number: i16) -> u8 {
        bytes::unsigned(number)
    }

    #[inline(always)]
    fn multiply<const ADD: bool>(self, matrix: &Strips, inputs: &[Lanes<u8>], sums: &mut [Row]) {
        // SAFETY: `detect` makes the only `Avx2`, after checking for the instructions.
        unsafe { multiply::<ADD>(matrix, inputs, sums) }
    }

    fn forward(packed: &Packed<Avx2>, features: &Features, query: Query) {
        #[target_feature(enable = "avx2")]
        fn forward(packed: &Packed<Avx2>, features: &Features, query: Query) {
            packed.forward(features, query)
        }
        // SAFETY: as above.
        unsafe { forward(packed, features, query) }
    }
}

#[target_feature(enable = "avx2")]
fn multiply<const ADD: bool>(matrix: &Strips, inputs: &[Lanes<u8>], sums: &mut [Row]) {
    let mut first = 0;
    while first < inputs.len() {
        let (inputs, sums) = (&inputs[first..], &mut sums[first..]);
        first += match inputs.len() {
            1 => block::<1, ADD>(matrix, inputs, sums),
            2 => block::<2, ADD>(matrix, inputs, sums),
            3 => block::<3, ADD>(matrix, inputs, sums),
            5 => block::<5, ADD>(matrix, inputs, sums),
            _ => block::<4, ADD>(matrix, inputs, sums),
        };
    }
}

/// Multiplies the first `ROWS` inputs, and returns that number. Inlined, it would copy the matrix to the stack.
#[inline(never)]
#[target_feature(enable = "avx2")]
fn block<const ROWS: usize, const ADD: bool>(matrix: &Strips, inputs: &[Lanes<u8>], sums: &mut [Row]) -> usize {
    let (inputs, sums) = (&inputs[..ROWS], &mut sums[..ROWS]);
    for (strip, Strip { weights, start }) in matrix.iter().enumerate() {
        let mut products = [[*start, _mm256_setzero_si256()]; ROWS];
        for (quad, weights) in weights.iter().enumerate() {
            for (row, [straight, swapped]) in products.iter_mut().enumerate() {
                let input = _mm256_set1_epi32(cast_ref::<_, [i32; WIDTH / 4]>(&inputs[row])[quad]);
                *straight = _mm256_add_epi16(*straight, _mm256_maddubs_epi16(input, weights[0]));
                *swapped = _mm256_add_epi16(*swapped, _mm256_maddubs_epi16(input, weights[1]));
            }
        }
        for (row, &[straight, swapped]) in products.iter().enumerate() {
            let swapped_back = _mm256_or_si256(_mm256_slli_epi32::<16>(swapped), _mm256_srli_epi32::<16>(swapped));
            let product = _mm256_srai_epi16::<{ PRODUCT_SHIFT as i32 }>(_mm256_add_epi16(straight, swapped_back));
            let sum = &mut cast_mut::<_, [__m256i; WIDTH / Strip::OUTPUTS]>(&mut sums[row])[strip];
            *sum = if ADD { _mm256_add_epi16(*sum, product) } else { product };
        }
    }
    ROWS
}

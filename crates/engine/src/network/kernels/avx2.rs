//! AVX2, which multiplies sixteen 16-bit numbers and adds them in pairs. Its product of bytes could overflow.

use super::{Features, InstructionSet, Kernel, Matrix, MoveQuery, PRODUCT_SHIFT, Packed, ROUNDING, Row, WIDTH};
use bytemuck::{cast, cast_mut, cast_ref};
use std::arch::x86_64::*;
use std::sync::Arc;

/// The outputs that are worked on together, in two registers.
const STRIP: usize = 16;

#[derive(Clone, Copy)]
struct Avx2;

pub(super) fn detect() -> Option<InstructionSet> {
    is_x86_feature_detected!("avx2")
        .then_some(InstructionSet { name: "AVX2", pack: |weights| Arc::new(Packed::new(Avx2, weights)) })
}

/// For each strip and each two inputs, their weights.
type Strips = [[[__m256i; 2]; WIDTH / 2]; WIDTH / STRIP];

impl Kernel for Avx2 {
    type Input = i16;
    type Matrix = Strips;

    fn pack(matrix: &Matrix) -> Strips {
        use std::array::from_fn;
        let weights = |strip: usize, pair: usize, register: usize| -> [i16; 16] {
            // Packing the two registers into 16 bits puts these outputs in order.
            let output = |lane: usize| STRIP * strip + lane / 4 * 8 + register * 4 + lane % 4;
            from_fn(|at| matrix[2 * pair + at % 2][output(at / 2)].into())
        };
        from_fn(|strip| from_fn(|pair| from_fn(|register| cast(weights(strip, pair, register)))))
    }

    #[inline(always)]
    fn input(number: i16) -> i16 {
        number
    }

    #[inline(always)]
    fn multiply<const ADD: bool>(self, matrix: &Strips, inputs: &[Row], sums: &mut [Row]) {
        // SAFETY: `detect` makes the only `Avx2`, after checking for the instructions.
        unsafe { multiply::<ADD>(matrix, inputs, sums) }
    }

    fn forward(packed: &Packed<Avx2>, features: &Features, query: MoveQuery) -> [i16; WIDTH] {
        #[target_feature(enable = "avx2")]
        fn forward(packed: &Packed<Avx2>, features: &Features, query: MoveQuery) -> [i16; WIDTH] {
            packed.forward(features, query)
        }
        // SAFETY: as above.
        unsafe { forward(packed, features, query) }
    }
}

#[target_feature(enable = "avx2")]
fn multiply<const ADD: bool>(matrix: &Strips, inputs: &[Row], sums: &mut [Row]) {
    let mut first = 0;
    while first < inputs.len() {
        let (inputs, sums) = (&inputs[first..], &mut sums[first..]);
        first += match inputs.len() {
            1 => block::<1, ADD>(matrix, inputs, sums),
            2 => block::<2, ADD>(matrix, inputs, sums),
            3 => block::<3, ADD>(matrix, inputs, sums),
            _ => block::<4, ADD>(matrix, inputs, sums),
        };
    }
}

/// Multiplies the first `ROWS` inputs, and returns that number. Inlined, it would copy the matrix to the stack.
#[inline(never)]
#[target_feature(enable = "avx2")]
fn block<const ROWS: usize, const ADD: bool>(matrix: &Strips, inputs: &[Row], sums: &mut [Row]) -> usize {
    let (inputs, sums) = (&inputs[..ROWS], &mut sums[..ROWS]);
    for (strip, pairs) in matrix.iter().enumerate() {
        let mut products = [[_mm256_set1_epi32(ROUNDING); 2]; ROWS];
        for (pair, weights) in pairs.iter().enumerate() {
            for (row, [low, high]) in products.iter_mut().enumerate() {
                let input = _mm256_set1_epi32(cast_ref::<_, [i32; WIDTH / 2]>(&inputs[row])[pair]);
                *low = _mm256_add_epi32(*low, _mm256_madd_epi16(input, weights[0]));
                *high = _mm256_add_epi32(*high, _mm256_madd_epi16(input, weights[1]));
            }
        }
        for (row, &[low, high]) in products.iter().enumerate() {
            let (low, high) = (
                _mm256_srai_epi32::<{ PRODUCT_SHIFT as i32 }>(low),
                _mm256_srai_epi32::<{ PRODUCT_SHIFT as i32 }>(high),
            );
            let product = _mm256_packs_epi32(low, high);
            let sum = &mut cast_mut::<_, [__m256i; WIDTH / STRIP]>(&mut sums[row])[strip];
            *sum = if ADD { _mm256_add_epi16(*sum, product) } else { product };
        }
    }
    ROWS
}

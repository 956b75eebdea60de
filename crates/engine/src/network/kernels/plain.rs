//! The product in ordinary arithmetic: what the others are tested against, and what any processor can run. The
//! compiler turns it into SSE2, NEON or wasm SIMD.

use super::{Kernel, Matrix, PRODUCT_SHIFT, ROUNDING, Row, WIDTH};

/// The outputs that are worked on together. Two rows of them fill half of sixteen registers.
const STRIP: usize = 32;

#[derive(Clone, Copy)]
pub(super) struct Plain;

/// For each strip and each input, its weights.
type Strips = [[[i16; STRIP]; WIDTH]; WIDTH / STRIP];

impl Kernel for Plain {
    type Input = i16;
    type Matrix = Strips;

    fn pack(matrix: &Matrix) -> Strips {
        use std::array::from_fn;
        from_fn(|strip| from_fn(|input| from_fn(|lane| matrix[input][STRIP * strip + lane].into())))
    }

    #[inline(always)]
    fn input(number: i16) -> i16 {
        number
    }

    #[inline(never)]
    fn multiply<const ADD: bool>(self, matrix: &Strips, inputs: &[Row], sums: &mut [Row]) {
        let ((inputs, last_input), (sums, last_sum)) = (inputs.as_chunks::<2>(), sums.as_chunks_mut::<2>());
        for (inputs, sums) in inputs.iter().zip(sums) {
            block::<2, ADD>(matrix, inputs, sums);
        }
        if let (Some(input), Some(sum)) = (last_input.first_chunk(), last_sum.first_chunk_mut()) {
            block::<1, ADD>(matrix, input, sum);
        }
    }
}

#[inline(always)]
fn block<const ROWS: usize, const ADD: bool>(matrix: &Strips, inputs: &[Row; ROWS], sums: &mut [Row; ROWS]) {
    for (strip, rows) in matrix.iter().enumerate() {
        let mut products = [[ROUNDING; STRIP]; ROWS];
        for (number, weights) in rows.iter().enumerate() {
            for row in 0..ROWS {
                let input = inputs[row].0[number];
                for lane in 0..STRIP {
                    products[row][lane] = products[row][lane].wrapping_add(input.wrapping_mul(weights[lane]));
                }
            }
        }
        for (products, sums) in products.iter().zip(&mut *sums) {
            for (product, sum) in products.iter().zip(&mut sums.0[STRIP * strip..]) {
                *sum = (product >> PRODUCT_SHIFT).wrapping_add(if ADD { *sum } else { 0 });
            }
        }
    }
}

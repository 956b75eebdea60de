//! The product with no special instruction: what the others are tested against, and what any processor can run. `wide`
//! turns it into SSE2, NEON or wasm SIMD.

use super::{Kernel, Lanes, Matrix, PRODUCT_SHIFT, ROUNDING, Row, WIDTH};
use bytemuck::{cast, cast_mut};
use wide::{i16x8, u32x4};

/// The outputs that are worked on together, in four registers.
const STRIP: usize = 32;

#[derive(Clone, Copy)]
pub(super) struct Plain;

/// For each strip and each input, its weights.
type Strips = [[[i16x8; 4]; WIDTH]; WIDTH / STRIP];

impl Kernel for Plain {
    /// The number twice over, as a load can spread 32 bits over a register but not 16.
    type Input = u32;
    type Matrix = Strips;

    fn pack(matrix: &Matrix) -> Strips {
        let mut weights = [0_i16; WIDTH * WIDTH];
        for (at, weight) in weights.iter_mut().enumerate() {
            *weight = matrix[at / STRIP % WIDTH][at / (STRIP * WIDTH) * STRIP + at % STRIP].into();
        }
        cast(weights)
    }

    #[inline(always)]
    fn input(number: i16) -> u32 {
        u32::from(number as u16) * 0x1_0001
    }

    #[inline(never)]
    fn multiply<const ADD: bool>(self, matrix: &Strips, inputs: &[Lanes<u32>], sums: &mut [Row]) {
        let ((inputs, last_input), (sums, last_sum)) = (inputs.as_chunks::<2>(), sums.as_chunks_mut::<2>());
        for (inputs, sums) in inputs.iter().zip(sums) {
            block::<2, ADD>(matrix, inputs, sums);
        }
        if let (Some(input), Some(sum)) = (last_input.first_chunk(), last_sum.first_chunk_mut()) {
            block::<1, ADD>(matrix, input, sum);
        }
    }
}

/// More than two rows would not fit the sixteen registers of x86.
#[inline(always)]
fn block<const ROWS: usize, const ADD: bool>(matrix: &Strips, inputs: &[Lanes<u32>; ROWS], sums: &mut [Row; ROWS]) {
    for (strip, rows) in matrix.iter().enumerate() {
        let mut products = [[i16x8::splat(ROUNDING); 4]; ROWS];
        for (number, weights) in rows.iter().enumerate() {
            for (products, input) in products.iter_mut().zip(inputs) {
                let input: i16x8 = cast(u32x4::splat(input.0[number]));
                for (product, &weights) in products.iter_mut().zip(weights) {
                    *product += input * weights;
                }
            }
        }
        for (products, sums) in products.iter().zip(&mut *sums) {
            for (&product, sum) in products.iter().zip(&mut cast_mut::<_, [[i16x8; 4]; WIDTH / STRIP]>(sums)[strip]) {
                *sum = if ADD { *sum + (product >> PRODUCT_SHIFT) } else { product >> PRODUCT_SHIFT };
            }
        }
    }
}

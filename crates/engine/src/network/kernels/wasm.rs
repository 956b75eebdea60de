//! WebAssembly SIMD, which multiplies eight 16-bit numbers and adds them in pairs.

use super::{InstructionSet, Kernel, Matrix, PRODUCT_SHIFT, Packed, ROUNDING, Row, WIDTH};
use bytemuck::{cast, cast_mut, cast_ref};
use std::arch::wasm32::*;
use std::sync::Arc;

/// The outputs that are worked on together, in four registers.
const STRIP: usize = 16;

#[derive(Clone, Copy)]
struct Simd128;

pub(super) const SET: InstructionSet =
    InstructionSet { name: "wasm SIMD", pack: |weights| Arc::new(Packed::new(Simd128, weights)) };

/// For each strip and each two inputs, their weights.
type Strips = [[[v128; 4]; WIDTH / 2]; WIDTH / STRIP];

impl Kernel for Simd128 {
    type Input = i16;
    type Matrix = Strips;

    fn pack(matrix: &Matrix) -> Strips {
        let mut weights = [0_i16; WIDTH * WIDTH];
        for (at, weight) in weights.iter_mut().enumerate() {
            let (strip, pair, lane) = (at / (STRIP * WIDTH), at / (2 * STRIP) % (WIDTH / 2), at / 2 % STRIP);
            *weight = matrix[2 * pair + at % 2][STRIP * strip + lane].into();
        }
        cast(weights)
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

/// More than two rows would not fit the sixteen registers that a browser has on x86.
#[inline(always)]
fn block<const ROWS: usize, const ADD: bool>(matrix: &Strips, inputs: &[Row; ROWS], sums: &mut [Row; ROWS]) {
    for (strip, pairs) in matrix.iter().enumerate() {
        let mut products = [[i32x4_splat(ROUNDING); 4]; ROWS];
        for (pair, weights) in pairs.iter().enumerate() {
            for (products, input) in products.iter_mut().zip(inputs) {
                let input = i32x4_splat(cast_ref::<_, [i32; WIDTH / 2]>(input)[pair]);
                for (product, &weights) in products.iter_mut().zip(weights) {
                    *product = i32x4_add(*product, i32x4_dot_i16x8(input, weights));
                }
            }
        }
        for (products, sums) in products.iter().zip(&mut *sums) {
            for (half, sum) in cast_mut::<_, [[v128; 2]; WIDTH / STRIP]>(sums)[strip].iter_mut().enumerate() {
                let (low, high) = (products[2 * half], products[2 * half + 1]);
                let product = i16x8_narrow_i32x4(i32x4_shr(low, PRODUCT_SHIFT), i32x4_shr(high, PRODUCT_SHIFT));
                *sum = if ADD { i16x8_add(*sum, product) } else { product };
            }
        }
    }
}

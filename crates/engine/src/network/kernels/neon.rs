//! NEON, which multiplies bytes into 16 bits, where two products fit, and adds those in pairs.

use super::{InstructionSet, Kernel, Lanes, Matrix, PRODUCT_SHIFT, Packed, ROUNDING, Row, WIDTH};
use bytemuck::{cast, cast_mut, cast_ref};
use std::arch::aarch64::*;
use std::sync::Arc;

/// The outputs that are worked on together, in four registers.
const STRIP: usize = 16;

#[derive(Clone, Copy)]
struct Neon;

pub(super) const SET: InstructionSet =
    InstructionSet { name: "NEON", pack: |weights| Arc::new(Packed::new(Neon, weights)) };

/// For each strip and each four inputs, their weights. A register has those of two inputs, then of the other two.
type Strips = [[[int8x16_t; 4]; WIDTH / 4]; WIDTH / STRIP];

impl Kernel for Neon {
    type Input = i8;
    type Matrix = Strips;

    fn pack(matrix: &Matrix) -> Strips {
        use std::array::from_fn;
        let weights = |strip: usize, quad: usize, register: usize| -> [i8; 16] {
            from_fn(|at| matrix[4 * quad + at / 8 * 2 + at % 2][STRIP * strip + 4 * register + at % 8 / 2])
        };
        from_fn(|strip| from_fn(|quad| from_fn(|register| cast(weights(strip, quad, register)))))
    }

    #[inline(always)]
    fn input(number: i16) -> i8 {
        number as i8
    }

    #[inline(always)]
    fn multiply<const ADD: bool>(self, matrix: &Strips, inputs: &[Lanes<i8>], sums: &mut [Row]) {
        // SAFETY: this module is only compiled for processors with NEON.
        unsafe { multiply::<ADD>(matrix, inputs, sums) }
    }
}

#[target_feature(enable = "neon")]
fn multiply<const ADD: bool>(matrix: &Strips, inputs: &[Lanes<i8>], sums: &mut [Row]) {
    let mut first = 0;
    while first < inputs.len() {
        let (inputs, sums) = (&inputs[first..], &mut sums[first..]);
        first += match inputs.len() {
            1 => block::<1, ADD>(matrix, inputs, sums),
            2 | 3 => block::<2, ADD>(matrix, inputs, sums),
            _ => block::<4, ADD>(matrix, inputs, sums),
        };
    }
}

/// Multiplies the first `ROWS` inputs, and returns that number.
#[inline]
#[target_feature(enable = "neon")]
fn block<const ROWS: usize, const ADD: bool>(matrix: &Strips, inputs: &[Lanes<i8>], sums: &mut [Row]) -> usize {
    let (inputs, sums) = (&inputs[..ROWS], &mut sums[..ROWS]);
    for (strip, quads) in matrix.iter().enumerate() {
        let mut products = [[vdupq_n_s32(ROUNDING); 4]; ROWS];
        for (quad, weights) in quads.iter().enumerate() {
            for (products, input) in products.iter_mut().zip(inputs) {
                let [first, second] = cast_ref::<_, [[i16; 2]; WIDTH / 4]>(input)[quad];
                let (first, second) =
                    (vreinterpret_s8_s16(vdup_n_s16(first)), vreinterpretq_s8_s16(vdupq_n_s16(second)));
                for (product, &weights) in products.iter_mut().zip(weights) {
                    let twos = vmlal_high_s8(vmull_s8(vget_low_s8(weights), first), weights, second);
                    *product = vpadalq_s16(*product, twos);
                }
            }
        }
        for (products, sums) in products.iter().zip(&mut *sums) {
            for (half, sum) in cast_mut::<_, [[int16x8_t; 2]; WIDTH / STRIP]>(sums)[strip].iter_mut().enumerate() {
                let low = vqshrn_n_s32::<{ PRODUCT_SHIFT as i32 }>(products[2 * half]);
                let product = vqshrn_high_n_s32::<{ PRODUCT_SHIFT as i32 }>(low, products[2 * half + 1]);
                *sum = if ADD { vaddq_s16(*sum, product) } else { product };
            }
        }
    }
    ROWS
}

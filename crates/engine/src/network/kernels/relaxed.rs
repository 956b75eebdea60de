//! WebAssembly's relaxed SIMD, which multiplies 16 bytes by 16 and adds them in pairs. With one factor from 0 to 127,
//! every browser and processor gives the same result.

use super::{InstructionSet, Kernel, Lanes, Matrix, PRODUCT_SHIFT, Packed, Row, WIDTH, bytes};
use bytemuck::{cast_mut, cast_ref};
use std::arch::wasm32::*;
use std::sync::Arc;

#[derive(Clone, Copy)]
struct Relaxed;

/// Tries the instruction, because the site builder swaps it for another in the worker for browsers that lack it.
#[target_feature(enable = "relaxed-simd")]
pub(super) fn detect() -> Option<InstructionSet> {
    let threes = std::hint::black_box(i8x16_splat(3));
    (i16x8_extract_lane::<0>(i16x8_relaxed_dot_i8x16_i7x16(threes, threes)) == 18)
        .then_some(InstructionSet { name: "relaxed", pack: |weights| Arc::new(Packed::new(Relaxed, weights)) })
}

type Strip = bytes::Strip<v128>;
type Strips = [Strip; WIDTH / Strip::OUTPUTS];

impl Kernel for Relaxed {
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
}

/// Multiplies the first `ROWS` inputs, and returns that number.
#[inline(never)]
#[target_feature(enable = "relaxed-simd")]
fn block<const ROWS: usize, const ADD: bool>(matrix: &Strips, inputs: &[Lanes<u8>], sums: &mut [Row]) -> usize {
    let (inputs, sums) = (&inputs[..ROWS], &mut sums[..ROWS]);
    for (strip, Strip { weights, start }) in matrix.iter().enumerate() {
        let mut products = [[*start, i16x8_splat(0)]; ROWS];
        for (quad, weights) in weights.iter().enumerate() {
            for (row, [straight, swapped]) in products.iter_mut().enumerate() {
                let input = i32x4_splat(cast_ref::<_, [i32; WIDTH / 4]>(&inputs[row])[quad]);
                *straight = i16x8_add(*straight, i16x8_relaxed_dot_i8x16_i7x16(weights[0], input));
                *swapped = i16x8_add(*swapped, i16x8_relaxed_dot_i8x16_i7x16(weights[1], input));
            }
        }
        for (row, &[straight, swapped]) in products.iter().enumerate() {
            let swapped_back = v128_or(i32x4_shl(swapped, 16), u32x4_shr(swapped, 16));
            let product = i16x8_shr(i16x8_add(straight, swapped_back), PRODUCT_SHIFT);
            let sum = &mut cast_mut::<_, [v128; WIDTH / Strip::OUTPUTS]>(&mut sums[row])[strip];
            *sum = if ADD { i16x8_add(*sum, product) } else { product };
        }
    }
    ROWS
}

//! AVX-512 with VNNI, which multiplies 64 unsigned bytes by 64 signed ones and adds them in fours.

use super::{Features, InstructionSet, Kernel, Lanes, Matrix, PRODUCT_SHIFT, Packed, Query, Row, WIDTH, bytes};
use bytemuck::{cast, cast_mut, cast_ref};
use std::arch::x86_64::*;
use std::sync::Arc;

/// Six rows of four registers leave just enough for the weights and an input.
const MOST_ROWS: usize = 6;

#[derive(Clone, Copy)]
struct Avx512;

pub(super) fn detect() -> Option<InstructionSet> {
    (is_x86_feature_detected!("avx512bw") && is_x86_feature_detected!("avx512vnni"))
        .then_some(InstructionSet { name: "AVX-512", pack: |weights| Arc::new(Packed::new(Avx512, weights)) })
}

struct Quads {
    /// For each four inputs, their weights for every output.
    weights: [[__m512i; 4]; WIDTH / 4],
    start: [__m512i; 4],
}

/// The output in a lane of one of the four registers. Packing two registers into 16 bits puts these in order.
fn output(register: usize, lane: usize) -> usize {
    register / 2 * 32 + lane / 4 * 8 + register % 2 * 4 + lane % 4
}

impl Kernel for Avx512 {
    type Input = u8;
    type Matrix = Quads;

    fn pack(matrix: &Matrix) -> Quads {
        use std::array::from_fn;
        let weights = |quad: usize, register| -> [i8; 64] {
            from_fn(|byte| matrix[4 * quad + byte % 4][output(register, byte / 4)])
        };
        let start = |register| -> [i32; 16] { from_fn(|lane| bytes::start(matrix, output(register, lane)).into()) };
        Quads {
            weights: from_fn(|quad| from_fn(|register| cast(weights(quad, register)))),
            start: from_fn(|register| cast(start(register))),
        }
    }

    #[inline(always)]
    fn input(number: i16) -> u8 {
        bytes::unsigned(number)
    }

    #[inline(always)]
    fn multiply<const ADD: bool>(self, matrix: &Quads, inputs: &[Lanes<u8>], sums: &mut [Row]) {
        // SAFETY: `detect` makes the only `Avx512`, after checking for the instructions.
        unsafe { multiply::<ADD>(matrix, inputs, sums) }
    }

    fn forward(packed: &Packed<Avx512>, features: &Features, query: Query) {
        #[target_feature(enable = "avx512bw,avx512vnni")]
        fn forward(packed: &Packed<Avx512>, features: &Features, query: Query) {
            packed.forward(features, query)
        }
        // SAFETY: as above.
        unsafe { forward(packed, features, query) }
    }
}

#[target_feature(enable = "avx512bw,avx512vnni")]
fn multiply<const ADD: bool>(matrix: &Quads, inputs: &[Lanes<u8>], sums: &mut [Row]) {
    let mut first = 0;
    while first < inputs.len() {
        let (inputs, sums) = (&inputs[first..], &mut sums[first..]);
        // Two middling blocks are quicker than a full one and a tiny one, whose additions wait for each other.
        first += match inputs.len() {
            1 => block::<1, ADD>(matrix, inputs, sums),
            2 => block::<2, ADD>(matrix, inputs, sums),
            3 => block::<3, ADD>(matrix, inputs, sums),
            4 | 7 | 8 => block::<4, ADD>(matrix, inputs, sums),
            5 => block::<5, ADD>(matrix, inputs, sums),
            _ => block::<MOST_ROWS, ADD>(matrix, inputs, sums),
        };
    }
}

/// Multiplies the first `ROWS` inputs, and returns that number. Inlined, it would copy the matrix to the stack.
#[inline(never)]
#[target_feature(enable = "avx512bw,avx512vnni")]
fn block<const ROWS: usize, const ADD: bool>(matrix: &Quads, inputs: &[Lanes<u8>], sums: &mut [Row]) -> usize {
    let (inputs, sums) = (&inputs[..ROWS], &mut sums[..ROWS]);
    let mut products = [matrix.start; ROWS];
    for (quad, weights) in matrix.weights.iter().enumerate() {
        for row in 0..ROWS {
            let input = _mm512_set1_epi32(cast_ref::<_, [i32; WIDTH / 4]>(&inputs[row])[quad]);
            for (product, &weights) in products[row].iter_mut().zip(weights) {
                *product = _mm512_dpbusd_epi32(*product, input, weights);
            }
        }
    }
    for row in 0..ROWS {
        for (half, sum) in cast_mut::<_, [__m512i; 2]>(&mut sums[row]).iter_mut().enumerate() {
            // Only the low 16 bits count, as in the other kernels.
            let wrapped = |product| _mm512_and_si512(product, _mm512_set1_epi32(0xffff));
            let product = _mm512_packus_epi32(wrapped(products[row][2 * half]), wrapped(products[row][2 * half + 1]));
            let product = _mm512_srai_epi16::<PRODUCT_SHIFT>(product);
            *sum = if ADD { _mm512_add_epi16(*sum, product) } else { product };
        }
    }
    ROWS
}

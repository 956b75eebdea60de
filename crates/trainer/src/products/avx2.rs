//! Products with AVX2's dot product of pairs of 16-bit integers. Each side is scaled to fill 13 bits.

use crate::row::{Matrix, Row};
use bytemuck::{Zeroable, cast, cast_mut, cast_ref, cast_slice};
use dotbox_engine::training::layout::WIDTH;
use std::arch::x86_64::*;

const PAIRS: usize = WIDTH / 2;
const REGISTERS: usize = WIDTH / 8;
/// Four rows of two registers leave enough for the factors.
const MOST_ROWS: usize = 4;
/// A sum of 64 products of such numbers fits 32 bits.
const LARGEST: f32 = 4095.0;

/// Two rows, rounded and interleaved.
type Pair = [__m256i; REGISTERS];

/// Proof that the processor has the instructions.
#[derive(Clone, Copy)]
pub struct Detected(());

/// Each row is paired with the one 32 further on.
pub struct Factor {
    pairs: [Pair; PAIRS],
    unit: f32,
}

impl Detected {
    pub fn new() -> Option<Detected> {
        (is_x86_feature_detected!("avx2") && is_x86_feature_detected!("fma")).then_some(Detected(()))
    }

    pub fn factor(self, matrix: &Matrix) -> Factor {
        let mut pairs = Zeroable::zeroed();
        // SAFETY: `self` exists, so the instructions do.
        let unit = unsafe { pair_up(matrix, &mut pairs) };
        Factor { pairs, unit }
    }

    pub fn add_outer(self, sum: &mut Matrix, left: &[Row], right: &[Row]) {
        // SAFETY: as above.
        unsafe { add_outer(sum, left, right) }
    }
}

impl Factor {
    pub fn add_to(&self, sums: &mut [Row], inputs: &[Row]) {
        // SAFETY: only a `Detected` makes a `Factor`.
        unsafe { add_products(self, sums, inputs) }
    }
}

fn registers(row: &Row) -> &[__m256; REGISTERS] {
    cast_ref(row)
}

/// What the integer 1 has to stand for, for the largest number in `rows` to fit.
#[inline]
#[target_feature(enable = "avx2,fma")]
fn unit(rows: &[Row]) -> f32 {
    // Without their signs, floats are in the same order as their bits.
    let bits = cast_slice::<_, u32>(rows).iter().fold(0, |most, bits| most.max(bits << 1));
    f32::from_bits(bits >> 1).max(1e-12) / LARGEST
}

#[inline]
#[target_feature(enable = "avx2,fma")]
fn interleaved(first: __m256, second: __m256, scale: __m256) -> __m256i {
    let rounded = |numbers| _mm256_cvtps_epi32(_mm256_mul_ps(numbers, scale));
    _mm256_blend_epi16::<0xaa>(rounded(first), _mm256_slli_epi32::<16>(rounded(second)))
}

/// Pairs the first half of the rows with the second, and returns their unit.
#[target_feature(enable = "avx2,fma")]
fn pair_up(rows: &[Row], pairs: &mut [Pair; PAIRS]) -> f32 {
    let (unit, (firsts, seconds)) = (unit(rows), rows.split_at(rows.len().div_ceil(2)));
    let scale = _mm256_set1_ps(1.0 / unit);
    for (number, (first, pair)) in firsts.iter().zip(pairs).enumerate() {
        let (first, second) = (registers(first), registers(seconds.get(number).unwrap_or(&Row::ZERO)));
        for register in 0..REGISTERS {
            pair[register] = interleaved(first[register], second[register], scale);
        }
    }
    unit
}

#[target_feature(enable = "avx2,fma")]
fn add_products(matrix: &Factor, sums: &mut [Row], inputs: &[Row]) {
    let mut narrow = [[0; PAIRS]; MOST_ROWS];
    for (sums, inputs) in sums.chunks_mut(MOST_ROWS).zip(inputs.chunks(MOST_ROWS)) {
        let unit = unit(inputs);
        let scale = _mm256_set1_ps(1.0 / unit);
        for (narrow, input) in narrow.iter_mut().zip(inputs.iter().map(registers)) {
            let half = |register: usize| interleaved(input[register], input[register + REGISTERS / 2], scale);
            *narrow = cast([half(0), half(1), half(2), half(3)]);
        }
        let (unit, factors) = (unit * matrix.unit, |row: usize, pair: usize| narrow[row][pair % PAIRS]);
        match sums.len() {
            1 => block::<1>(sums, &matrix.pairs, unit, factors),
            2 => block::<2>(sums, &matrix.pairs, unit, factors),
            3 => block::<3>(sums, &matrix.pairs, unit, factors),
            _ => block::<MOST_ROWS>(sums, &matrix.pairs, unit, factors),
        }
    }
}

#[target_feature(enable = "avx2,fma")]
fn add_outer(sum: &mut Matrix, left: &[Row], right: &[Row]) {
    let [lefts, rights]: &mut [[Pair; PAIRS]; 2] = &mut Zeroable::zeroed();
    for (left, right) in left.chunks(WIDTH).zip(right.chunks(WIDTH)) {
        let unit = pair_up(left, lefts) * pair_up(right, rights);
        let lefts = cast_ref::<_, [[[i32; MOST_ROWS]; WIDTH / MOST_ROWS]; PAIRS]>(lefts);
        for (group, sums) in sum.as_chunks_mut::<MOST_ROWS>().0.iter_mut().enumerate() {
            let factors = |row: usize, pair: usize| lefts[pair % PAIRS][group % (WIDTH / MOST_ROWS)][row];
            block::<MOST_ROWS>(sums, &rights[..left.len().div_ceil(2)], unit, factors);
        }
    }
}

/// To each of `ROWS` sums, adds every pair of rows times the two numbers that `factors` gives for it.
#[inline(never)]
#[target_feature(enable = "avx2,fma")]
fn block<const ROWS: usize>(sums: &mut [Row], pairs: &[Pair], unit: f32, factors: impl Fn(usize, usize) -> i32) {
    let (sums, unit) = (&mut sums[..ROWS], _mm256_set1_ps(unit));
    for strip in 0..REGISTERS / 2 {
        let mut totals = [[_mm256_setzero_si256(); 2]; ROWS];
        for (number, pair) in pairs.iter().enumerate().take(PAIRS) {
            for (row, [low, high]) in totals.iter_mut().enumerate() {
                let factor = _mm256_set1_epi32(factors(row, number));
                *low = _mm256_add_epi32(*low, _mm256_madd_epi16(factor, pair[2 * strip]));
                *high = _mm256_add_epi32(*high, _mm256_madd_epi16(factor, pair[2 * strip + 1]));
            }
        }
        for (sums, totals) in sums.iter_mut().zip(totals) {
            for (sum, total) in cast_mut::<_, [[__m256; 2]; REGISTERS / 2]>(sums)[strip].iter_mut().zip(totals) {
                *sum = _mm256_fmadd_ps(_mm256_cvtepi32_ps(total), unit, *sum);
            }
        }
    }
}

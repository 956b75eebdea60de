//! Products with AVX-512's dot product of pairs of 16-bit floats.

use crate::row::{Matrix, Row};
use bytemuck::{cast_mut, cast_ref, cast_slice};
use dotbox_engine::training::layout::WIDTH;
use std::arch::x86_64::*;
use std::mem::transmute;

pub const PAIRS: usize = WIDTH / 2;
/// Six rows of four registers leave just enough for the factors.
const MOST_ROWS: usize = 6;

/// Two rows, rounded and interleaved.
pub type Pair = [__m512i; 4];

/// Proof that the processor has the instructions.
#[derive(Clone, Copy)]
pub struct Detected(());

pub struct Factor(pub [Pair; PAIRS]);

impl Detected {
    pub fn new() -> Option<Detected> {
        (is_x86_feature_detected!("avx512bf16") && is_x86_feature_detected!("avx512bw")).then_some(Detected(()))
    }

    pub fn factor(self, matrix: &Matrix) -> Factor {
        let mut factor = Factor(bytemuck::Zeroable::zeroed());
        // SAFETY: `self` exists, so the instructions do.
        unsafe { pair_up(matrix, &mut factor.0) };
        factor
    }

    pub fn add_outer(self, sum: &mut Matrix, left: &[Row], right: &[Row]) {
        // SAFETY: as above.
        unsafe { add_outer(sum, left, right) }
    }
}

impl Factor {
    pub fn add_to(&self, sums: &mut [Row], inputs: &[Row]) {
        // SAFETY: only a `Detected` makes a `Factor`.
        unsafe { add_products(&self.0, sums, inputs) }
    }
}

#[inline]
#[target_feature(enable = "avx512bf16,avx512bw")]
fn rounded(low: __m512, high: __m512) -> __m512i {
    // SAFETY: both types are 512 bits of plain data.
    unsafe { transmute::<__m512bh, __m512i>(_mm512_cvtne2ps_pbh(high, low)) }
}

#[inline]
#[target_feature(enable = "avx512bf16,avx512bw")]
pub fn rounded_row(row: &Row) -> [__m512i; 2] {
    let [a, b, c, d] = *cast_ref::<_, [__m512; 4]>(row);
    [rounded(a, b), rounded(c, d)]
}

#[target_feature(enable = "avx512bf16,avx512bw")]
pub fn pair_up(rows: &[Row], pairs: &mut [Pair; PAIRS]) {
    let order: __m512i = bytemuck::cast(std::array::from_fn::<u16, 32, _>(|at| (at / 2 + at % 2 * 16) as u16));
    for (rows, pair) in rows.chunks(2).zip(pairs) {
        let [first, second] = [&rows[0], rows.get(1).unwrap_or(&Row::ZERO)].map(cast_ref::<_, [__m512; 4]>);
        for register in 0..4 {
            pair[register] = _mm512_permutexvar_epi16(order, rounded(first[register], second[register]));
        }
    }
}

#[target_feature(enable = "avx512bf16,avx512bw")]
fn add_products(matrix: &[Pair; PAIRS], sums: &mut [Row], inputs: &[Row]) {
    let mut narrow = [[_mm512_setzero_si512(); 2]; MOST_ROWS];
    for (sums, inputs) in sums.chunks_mut(MOST_ROWS).zip(inputs.chunks(MOST_ROWS)) {
        for (narrow, input) in narrow.iter_mut().zip(inputs) {
            *narrow = rounded_row(input);
        }
        let narrow = cast_ref::<_, [[i32; PAIRS]; MOST_ROWS]>(&narrow);
        blocks(sums, matrix, |row, pair| narrow[row][pair]);
    }
}

#[target_feature(enable = "avx512bf16,avx512bw")]
fn add_outer(sum: &mut Matrix, left: &[Row], right: &[Row]) {
    let [mut lefts, mut rights] = [[[_mm512_setzero_si512(); 4]; PAIRS]; 2];
    for (left, right) in left.chunks(WIDTH).zip(right.chunks(WIDTH)) {
        pair_up(left, &mut lefts);
        pair_up(right, &mut rights);
        let (lefts, rights) = (cast_slice::<_, [i32; WIDTH]>(&lefts), &rights[..left.len().div_ceil(2)]);
        for (sums, first) in sum.chunks_mut(MOST_ROWS).zip((0..WIDTH).step_by(MOST_ROWS)) {
            let columns = first..first + sums.len();
            blocks(sums, rights, |row, pair| lefts[pair][columns.clone()][row]);
        }
    }
}

/// To each of up to [`MOST_ROWS`] sums, adds every pair of rows times the two numbers that `factors` gives for it.
#[inline]
#[target_feature(enable = "avx512bf16,avx512bw")]
fn blocks(sums: &mut [Row], pairs: &[Pair], factors: impl Fn(usize, usize) -> i32) {
    match sums.len() {
        1 => block::<1>(sums, pairs, factors),
        2 => block::<2>(sums, pairs, factors),
        3 => block::<3>(sums, pairs, factors),
        4 => block::<4>(sums, pairs, factors),
        5 => block::<5>(sums, pairs, factors),
        _ => block::<MOST_ROWS>(sums, pairs, factors),
    }
}

#[inline]
#[target_feature(enable = "avx512bf16,avx512bw")]
fn block<const ROWS: usize>(sums: &mut [Row], pairs: &[Pair], factors: impl Fn(usize, usize) -> i32) {
    let mut totals = [[_mm512_setzero_ps(); 4]; ROWS];
    for row in 0..ROWS {
        totals[row] = *cast_ref(&sums[row]);
    }
    for (number, pair) in pairs.iter().enumerate() {
        for (row, totals) in totals.iter_mut().enumerate() {
            let factor = _mm512_set1_epi32(factors(row, number));
            for (total, &pair) in totals.iter_mut().zip(pair) {
                // SAFETY: both types are 512 bits of plain data.
                let [factor, pair] = unsafe { transmute::<[__m512i; 2], [__m512bh; 2]>([factor, pair]) };
                *total = _mm512_dpbf16_ps(*total, factor, pair);
            }
        }
    }
    for row in 0..ROWS {
        *cast_mut(&mut sums[row]) = totals[row];
    }
}

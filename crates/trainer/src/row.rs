//! One vector of the network, in floating point.

use bytemuck::{Pod, Zeroable};
use dotbox_engine::training::layout::WIDTH;
use std::ops::{Add, AddAssign, Mul};

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
pub struct Row(pub [f32; WIDTH]);

/// A row for each input.
pub type Matrix = [Row; WIDTH];

impl Row {
    pub const ZERO: Row = Row([0.0; WIDTH]);

    #[inline(always)]
    pub fn map(self, change: impl Fn(f32) -> f32) -> Row {
        self.zip(self, |number, _| change(number))
    }

    #[inline(always)]
    pub fn zip(mut self, other: Row, combine: impl Fn(f32, f32) -> f32) -> Row {
        for lane in 0..WIDTH {
            self.0[lane] = combine(self.0[lane], other.0[lane]);
        }
        self
    }

    /// Zero wherever `other` fails the test.
    #[inline(always)]
    pub fn only_where(self, other: Row, test: impl Fn(f32) -> bool) -> Row {
        self.zip(other, |number, other| if test(other) { number } else { 0.0 })
    }
}

impl Add for Row {
    type Output = Row;

    #[inline(always)]
    fn add(self, other: Row) -> Row {
        self.zip(other, |a, b| a + b)
    }
}

impl AddAssign for Row {
    #[inline(always)]
    fn add_assign(&mut self, other: Row) {
        *self = *self + other;
    }
}

impl Mul<f32> for Row {
    type Output = Row;

    #[inline(always)]
    fn mul(self, factor: f32) -> Row {
        self.map(|number| number * factor)
    }
}

pub fn transposed(matrix: &Matrix) -> Matrix {
    let mut result = [Row::ZERO; WIDTH];
    for (input, row) in matrix.iter().enumerate() {
        for (output, &weight) in row.0.iter().enumerate() {
            result[output].0[input] = weight;
        }
    }
    result
}

/// Makes `rows` that many zeros, keeping its memory.
pub fn zeros(rows: &mut Vec<Row>, count: usize) -> &mut [Row] {
    rows.clear();
    rows.resize(count, Row::ZERO);
    rows
}

/// Makes `rows` hold these, keeping its memory.
#[inline(always)]
pub fn refill(rows: &mut Vec<Row>, with: impl Iterator<Item = Row>) {
    rows.clear();
    rows.extend(with);
}

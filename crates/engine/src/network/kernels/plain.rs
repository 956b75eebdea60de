//! The product in ordinary arithmetic: what the others are tested against, and what any processor can run.

use super::{Kernel, Lanes, Matrix, PRODUCT_SHIFT, ROUNDING, Row, WIDTH};

#[derive(Clone, Copy)]
pub(super) struct Plain;

impl Kernel for Plain {
    type Input = i16;
    /// A row for each output.
    type Matrix = [Row; WIDTH];

    fn pack(matrix: &Matrix) -> [Row; WIDTH] {
        std::array::from_fn(|output| Lanes(matrix.map(|row| row[output].into())))
    }

    #[inline(always)]
    fn input(number: i16) -> i16 {
        number
    }

    fn multiply<const ADD: bool>(self, matrix: &[Row; WIDTH], inputs: &[Row], sums: &mut [Row]) {
        for (input, sums) in inputs.iter().zip(sums) {
            for (weights, sum) in matrix.iter().zip(&mut sums.0) {
                let product: i32 = input.0.iter().zip(&weights.0).map(|(&a, &b)| i32::from(a) * i32::from(b)).sum();
                let product = ((product + ROUNDING) >> PRODUCT_SHIFT).clamp(i16::MIN.into(), i16::MAX.into()) as i16;
                *sum = if ADD { sum.wrapping_add(product) } else { product };
            }
        }
    }
}

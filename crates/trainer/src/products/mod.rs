//! Matrix products, where nearly all of training's time goes.

#[cfg(all(target_arch = "x86_64", target_os = "linux"))]
mod amx;
#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod bf16;

use crate::row::{Matrix, Row};

/// How products are worked out.
#[derive(Clone, Copy)]
pub enum Arithmetic {
    Plain,
    /// Factors are rounded to integers, which AVX2 multiplies twice as fast.
    #[cfg(target_arch = "x86_64")]
    Avx2(avx2::Detected),
    /// Factors are rounded to 16 bits, which AVX-512 multiplies twice as fast.
    #[cfg(target_arch = "x86_64")]
    Bf16(bf16::Detected),
    /// The same factors, in tiles.
    #[cfg(all(target_arch = "x86_64", target_os = "linux"))]
    Amx(amx::Detected),
}

/// A matrix, arranged to be multiplied by.
pub enum Factor {
    Plain(Box<Matrix>),
    #[cfg(target_arch = "x86_64")]
    Avx2(Box<avx2::Factor>),
    #[cfg(target_arch = "x86_64")]
    Bf16(Box<bf16::Factor>),
    #[cfg(all(target_arch = "x86_64", target_os = "linux"))]
    Amx(Box<amx::Factor>),
}

impl Arithmetic {
    /// Those that this machine has, from the slowest.
    fn available() -> impl Iterator<Item = Arithmetic> {
        [
            Some(Arithmetic::Plain),
            #[cfg(target_arch = "x86_64")]
            avx2::Detected::new().map(Arithmetic::Avx2),
            #[cfg(target_arch = "x86_64")]
            bf16::Detected::new().map(Arithmetic::Bf16),
            #[cfg(all(target_arch = "x86_64", target_os = "linux"))]
            amx::Detected::new().map(Arithmetic::Amx),
        ]
        .into_iter()
        .flatten()
    }

    pub fn fastest() -> Arithmetic {
        Arithmetic::available().last().unwrap_or(Arithmetic::Plain)
    }

    pub fn factor(self, matrix: &Matrix) -> Factor {
        match self {
            Arithmetic::Plain => Factor::Plain(Box::new(*matrix)),
            #[cfg(target_arch = "x86_64")]
            Arithmetic::Avx2(detected) => Factor::Avx2(Box::new(detected.factor(matrix))),
            #[cfg(target_arch = "x86_64")]
            Arithmetic::Bf16(detected) => Factor::Bf16(Box::new(detected.factor(matrix))),
            #[cfg(all(target_arch = "x86_64", target_os = "linux"))]
            Arithmetic::Amx(detected) => Factor::Amx(Box::new(detected.factor(matrix))),
        }
    }

    /// Adds the product of `left`, transposed, and `right`: a matrix's gradient, from its inputs and their sums'.
    pub fn add_outer(self, sum: &mut Matrix, left: &[Row], right: &[Row]) {
        match self {
            Arithmetic::Plain => {
                for (left, &right) in left.iter().zip(right) {
                    sum.iter_mut().zip(left.0).for_each(|(sum, factor)| *sum += right * factor);
                }
            }
            #[cfg(target_arch = "x86_64")]
            Arithmetic::Avx2(detected) => detected.add_outer(sum, left, &right[..left.len()]),
            #[cfg(target_arch = "x86_64")]
            Arithmetic::Bf16(detected) => detected.add_outer(sum, left, &right[..left.len()]),
            #[cfg(all(target_arch = "x86_64", target_os = "linux"))]
            Arithmetic::Amx(detected) => detected.add_outer(sum, left, &right[..left.len()]),
        }
    }
}

impl Factor {
    /// Adds each input times the matrix to its sum.
    pub fn add_to(&self, sums: &mut [Row], inputs: &[Row]) {
        match self {
            Factor::Plain(matrix) => {
                for (sum, input) in sums.iter_mut().zip(inputs) {
                    *sum = matrix.iter().zip(input.0).fold(*sum, |sum, (&row, factor)| sum + row * factor);
                }
            }
            #[cfg(target_arch = "x86_64")]
            Factor::Avx2(factor) => factor.add_to(&mut sums[..inputs.len()], inputs),
            #[cfg(target_arch = "x86_64")]
            Factor::Bf16(factor) => factor.add_to(&mut sums[..inputs.len()], inputs),
            #[cfg(all(target_arch = "x86_64", target_os = "linux"))]
            Factor::Amx(factor) => factor.add_to(&mut sums[..inputs.len()], inputs),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::noise::normal;
    use dotbox_engine::Random;

    #[test]
    fn every_arithmetic_agrees_with_the_plain_one() {
        let mut random = Random::new(1);
        let mut row = || Row(std::array::from_fn(|_| normal(&mut random)));
        let matrix: Matrix = std::array::from_fn(|_| row());
        for count in [131, 0, 1, 2, 5, 6, 7, 16, 17, 33, 64] {
            let [left, right] = [(); 2].map(|()| (0..count).map(|_| row()).collect::<Vec<_>>());
            let products = |arithmetic: Arithmetic| {
                let (mut sums, mut outer) = (right.clone(), matrix);
                arithmetic.factor(&matrix).add_to(&mut sums, &left);
                arithmetic.add_outer(&mut outer, &left, &right);
                sums.into_iter().chain(outer).flat_map(|row| row.0).collect::<Vec<_>>()
            };
            let plain = products(Arithmetic::Plain);
            for other in Arithmetic::available().map(products) {
                assert!(plain.iter().zip(other).all(|(plain, other)| (plain - other).abs() < 0.2), "{count} rows");
            }
        }
    }
}

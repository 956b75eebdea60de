//! What the kernels that multiply bytes have in common.

use super::{Matrix, ROUNDING};
use crate::network::layout::LARGEST_INPUT;

/// These instructions want their inputs unsigned.
const OFFSET: i16 = LARGEST_INPUT + 1;

#[inline(always)]
pub(super) fn unsigned(input: i16) -> u8 {
    (input + OFFSET) as u8
}

/// What an output's product starts from, to round it and to cancel the inputs' offset.
pub(super) fn start(matrix: &Matrix, output: usize) -> i16 {
    matrix.iter().fold(ROUNDING, |start, row| start.wrapping_sub(OFFSET * i16::from(row[output])))
}

/// The weights of four inputs for the outputs from `first` on, for an instruction that adds products in pairs.
///
/// Four inputs are the fewest that a plain load can spread over a register, so even lanes meet two of them and odd lanes
/// the other two. The second register holds the weights that the first leaves out, with neighbouring outputs swapped.
pub(super) fn crossed<const BYTES: usize>(matrix: &Matrix, quad: usize, first: usize) -> [[i8; BYTES]; 2] {
    [0, 1].map(|swap| std::array::from_fn(|byte| matrix[4 * quad + byte % 4][first + ((byte / 2) ^ swap)]))
}

//! What the kernels that multiply bytes have in common.

use super::{Matrix, ROUNDING, WIDTH};
use crate::network::layout::LARGEST_INPUT;
use bytemuck::{Pod, cast_slice_mut};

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

/// The part of a matrix that gives one register of outputs, for an instruction that adds products in pairs.
pub(super) struct Strip<Register> {
    /// For each four inputs, their weights.
    ///
    /// Four inputs are the fewest that a plain load can spread over a register, so even lanes meet two of them and odd
    /// lanes the other two. The second register holds the weights that the first leaves out, with neighbouring outputs
    /// swapped.
    pub weights: [[Register; 2]; WIDTH / 4],
    pub start: Register,
}

impl<Register: Pod> Strip<Register> {
    pub const OUTPUTS: usize = size_of::<Register>() / size_of::<i16>();

    pub fn new(matrix: &Matrix, number: usize) -> Strip<Register> {
        let first = number * Self::OUTPUTS;
        let crossed =
            |quad: usize, swap: usize| register(|byte| matrix[4 * quad + byte % 4][first + ((byte / 2) ^ swap)]);
        Strip {
            weights: std::array::from_fn(|quad| [crossed(quad, 0), crossed(quad, 1)]),
            start: register(|lane| start(matrix, first + lane)),
        }
    }
}

fn register<Register: Pod, Lane: Pod>(lane: impl Fn(usize) -> Lane) -> Register {
    let mut register = [Register::zeroed()];
    cast_slice_mut(&mut register).iter_mut().enumerate().for_each(|(number, it)| *it = lane(number));
    register[0]
}

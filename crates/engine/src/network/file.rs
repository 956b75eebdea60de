//! The network's file: a name, the matrices as bytes, the vectors and the calibration as 16-bit numbers, and a
//! checksum.

use super::layout::{CORRECTIONS, MATRICES, VECTORS, WIDTH};
use crate::graph::scatter;

/// Its last character counts the changes to the inputs and the layout.
const NAME: &[u8; 8] = b"dotboxN2";
const MATRIX_BYTES: usize = MATRICES * WIDTH * WIDTH;
const VECTOR_BYTES: usize = 2 * VECTORS * WIDTH;
const CHECKSUM_BYTES: usize = 8;
const FILE_BYTES: usize = NAME.len() + MATRIX_BYTES + VECTOR_BYTES + 2 * CORRECTIONS + CHECKSUM_BYTES;

/// Why some bytes are not a network.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NetworkError {
    #[error("this is not a network file for this version of dotbox")]
    Unknown,
    #[error("the network file is damaged: it has {0} bytes instead of {FILE_BYTES}")]
    WrongLength(usize),
    #[error("the network file is damaged: its checksum does not match")]
    WrongChecksum,
}

/// A matrix, with a row for each input.
pub type Matrix = [[i8; WIDTH]; WIDTH];

/// Every number of a network, in the order of its layout.
pub struct Weights {
    pub matrices: Vec<Matrix>,
    pub vectors: Vec<[i16; WIDTH]>,
    /// All are 0 until the network is calibrated.
    pub corrections: [i16; CORRECTIONS],
}

impl Weights {
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = NAME.to_vec();
        bytes.extend(self.matrices.as_flattened().as_flattened().iter().map(|&weight| weight as u8));
        bytes.extend(
            self.vectors.as_flattened().iter().chain(&self.corrections).flat_map(|number| number.to_le_bytes()),
        );
        bytes.extend(checksum(&bytes));
        bytes
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Weights, NetworkError> {
        if !bytes.starts_with(NAME) {
            return Err(NetworkError::Unknown);
        }
        if bytes.len() != FILE_BYTES {
            return Err(NetworkError::WrongLength(bytes.len()));
        }
        let (contents, sum) = bytes.split_at(FILE_BYTES - CHECKSUM_BYTES);
        if sum != checksum(contents) {
            return Err(NetworkError::WrongChecksum);
        }
        let (matrices, numbers) = contents[NAME.len()..].split_at(MATRIX_BYTES);
        let matrices = matrices.as_chunks::<WIDTH>().0.as_chunks::<WIDTH>().0;
        let (vectors, corrections) = numbers.as_chunks::<2>().0.as_chunks::<WIDTH>();
        Ok(Weights {
            matrices: matrices.iter().map(|matrix| matrix.map(|row| row.map(|byte| byte as i8))).collect(),
            vectors: vectors.iter().map(|vector| vector.map(i16::from_le_bytes)).collect(),
            corrections: std::array::from_fn(|number| i16::from_le_bytes(corrections[number])),
        })
    }
}

fn checksum(bytes: &[u8]) -> [u8; CHECKSUM_BYTES] {
    const { assert!(FILE_BYTES.is_multiple_of(CHECKSUM_BYTES), "a part of a word would go unchecked") };
    bytes.as_chunks().0.iter().fold(0, |sum, &word| scatter(sum ^ u64::from_le_bytes(word))).to_le_bytes()
}

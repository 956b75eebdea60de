//! A small network that guesses which move proves a target in the fewest nodes. It only orders the search, so it can
//! cost time but never change a value.
//!
//! The position's rows are summed and rectified, and a matrix turns them into a query. A move's rows are summed and
//! rectified too, and its promise is their product with the query. All of it is integer arithmetic, so every target
//! orders moves alike.

pub(crate) mod features;

use crate::graph::{Graph, bits};
use crate::solver::Candidate;
use features::{JUNCTION_IN_POSITION, MATRICES, PARITIES, PositionFeatures};
use std::sync::LazyLock;
use wide::{i16x8, i32x4};

/// Weights in a row.
pub(crate) const WIDTH: usize = 32;
pub(crate) const ROWS: usize = MATRICES + PARITIES * WIDTH;
/// A weight is stored as a byte: its value times two to this power.
pub(crate) const FRACTION_BITS: i32 = 6;

type Row = [i16x8; WIDTH / 8];

pub(crate) struct Policy {
    rows: Vec<Row>,
}

/// The weights that `cargo run --release -p dotbox-engine --features training --example train` writes.
pub(crate) static TRAINED: LazyLock<Policy> = LazyLock::new(|| Policy::from_bytes(include_bytes!("weights.bin")));

impl Policy {
    /// Rows that `bytes` does not reach are zero.
    pub fn from_bytes(bytes: &[u8]) -> Policy {
        let weight = |index: usize| bytes.get(index).map_or(0, |&byte| i16::from(byte as i8));
        let lanes = |start: usize| i16x8::new(std::array::from_fn(|lane| weight(start + lane)));
        Policy { rows: (0..ROWS).map(|row| std::array::from_fn(|part| lanes(row * WIDTH + 8 * part))).collect() }
    }

    /// Sets the promise of each candidate.
    pub fn rate<const N: usize>(&self, graph: &Graph<N>, target: i32, candidates: &mut [Candidate]) {
        let features = PositionFeatures::of(graph, target);
        let junctions = bits(graph.summary.junctions).map(|v| JUNCTION_IN_POSITION + usize::from(features.types[v]));
        let position = self.rectified_sum(features.rows.into_iter().chain(junctions));
        let matrix = &self.rows[MATRICES + features.parity * WIDTH..][..WIDTH];
        let query: Row = std::array::from_fn(|part| {
            let [low, high] = [0, 4].map(|half| {
                let products = std::array::from_fn(|lane| products(&matrix[8 * part + half + lane], &position));
                let [a, b, c, d] = i32x4::transpose(products);
                (a + b + c + d) >> FRACTION_BITS
            });
            i16x8::from_i32x8_saturate(bytemuck::cast([low, high]))
        });
        for candidate in candidates {
            let rows = features.move_rows(graph, candidate.cut, candidate.offer, candidate.counts);
            let score = products(&self.rectified_sum(rows.into_iter()), &query).reduce_add();
            // Among equals, as with untrained weights, the smallest gift goes first.
            candidate.promise = score - i32::from(candidate.offer.boxes);
        }
    }

    #[inline(always)]
    fn rectified_sum(&self, rows: impl Iterator<Item = usize>) -> Row {
        let add = |sum: Row, row: usize| std::array::from_fn(|part| sum[part] + self.rows[row][part]);
        rows.fold([i16x8::ZERO; WIDTH / 8], add).map(|part| part.max(i16x8::ZERO))
    }
}

/// Four partial sums of the dot product.
#[inline(always)]
fn products(a: &Row, b: &Row) -> i32x4 {
    a.iter().zip(b).fold(i32x4::ZERO, |sum, (a, b)| sum + a.dot(*b))
}

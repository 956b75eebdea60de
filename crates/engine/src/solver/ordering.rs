//! Which move to try first.

use super::search::Candidate;
use crate::graph::Graph;

pub(super) fn rate<const N: usize>(_graph: &Graph<N>, _target: i32, candidates: &mut [Candidate]) {
    for (index, candidate) in (0..).zip(candidates) {
        candidate.promise = -200 * i32::from(candidate.offer.boxes) - index;
    }
}

//! Bounds for endgames in which every move opens a long chain or a loop, by counting instead of searching.

use crate::Bounds;
use crate::graph::{GROUND, Graph, Pool, bits};

/// Berlekamp's theorem: once keeping control to the end nets this much, nothing nets more.
const CONTROL_PAYS: i32 = 2;

/// The opponent can decline every group but the last, which costs 4 a chain and 8 a loop.
#[inline]
pub(super) fn pool_bounds(pool: Pool) -> Bounds {
    let controlled = pool.controlled_value();
    let low = if controlled >= CONTROL_PAYS { -controlled } else { -4 + (controlled & 1) };
    Bounds { low, high: -controlled }
}

/// The same with junctions. However they are opened, they yield one chain for each edge more than there are
/// junctions, and at most one loop for each independent cycle.
pub(super) fn bounds<const N: usize>(graph: &Graph<N>) -> Bounds {
    let summary = &graph.summary;
    let chains =
        i32::from(summary.edges) - summary.junctions.count_ones() as i32 + i32::from(summary.pool.long_chains());
    let cycles = independent_cycles(graph);
    let loops = cycles + i32::from(summary.pool.loops());
    let boxes = i32::from(summary.boxes + summary.pool.boxes);
    let controlled = boxes - 4 * chains - 8 * loops + 4;
    // With no cycle the count is the same in every order, and the last junction leaves a chain long enough to end on.
    Bounds { low: if cycles == 0 && controlled >= CONTROL_PAYS { -controlled } else { -boxes }, high: -controlled }
}

/// The number of edges that close a cycle away from the ground.
fn independent_cycles<const N: usize>(graph: &Graph<N>) -> i32 {
    let (mut inner_ends, mut trees, mut unseen) = (0, 0, graph.summary.junctions);
    while unseen != 0 {
        trees += 1;
        let mut frontier = unseen & unseen.wrapping_neg();
        while let Some(vertex) = bits(frontier).next() {
            unseen &= !(1 << vertex);
            for neighbour in graph.ends_at(vertex).map(|end| graph.links[end].vertex()) {
                inner_ends += i32::from(neighbour != GROUND);
                frontier |= 1 << neighbour;
            }
            frontier &= unseen;
        }
    }
    inner_ends / 2 - graph.summary.junctions.count_ones() as i32 + trees
}

//! Bounds by counting chains and loops instead of searching.
//!
//! A player in control can decline every long group but the last, which costs 4 a chain and 8 a loop. What is left of
//! the boxes is the *controlled value*.

use crate::Bounds;
use crate::graph::{Graph, Pool, bits};

/// Berlekamp's theorem: once keeping control to the end nets this much, nothing nets more.
const CONTROL_PAYS: i32 = 2;
/// Below that, control is still worth no more than this (Buzzard and Ciere).
const MOST_WHEN_CONTROL_DOES_NOT_PAY: i32 = 4;
const COST_OF_A_CHAIN: i32 = 4;
const COST_OF_A_LOOP: i32 = 8;

/// What is known about a graph's value without trying a move.
#[inline(always)]
pub(super) fn counted_bounds<const N: usize>(graph: &Graph<N>) -> Bounds {
    let any = graph.summary.bounds();
    if !graph.summary.is_loony() {
        return any;
    }
    let by_control = if graph.junctions() == 0 { pool_bounds(graph.summary.pool()) } else { junction_bounds(graph) };
    // The opponent takes or declines as suits them, and so cannot come out behind.
    by_control.and(Bounds { low: any.low, high: -(any.low & 1) })
}

/// The most that the mover nets if the opponent wins Nimstring, provided that this is below `target`.
///
/// The winner of Nimstring answers a short chain with a short chain and a long one by declining it, so no chain costs
/// them more than it would in an endgame of long chains alone.
#[inline(always)]
pub(super) fn without_control<const N: usize>(graph: &Graph<N>, target: i32) -> Option<i32> {
    let most = Some(-controlled_value_without_cycles(graph)).filter(|&most| most < target)?;
    Some(most + COST_OF_A_LOOP * most_loops(graph)).filter(|&most| most < target)
}

/// The least that the winner of Nimstring nets, by the same count.
pub(super) fn with_control<const N: usize>(graph: &Graph<N>) -> i32 {
    controlled_value_without_cycles(graph) - COST_OF_A_LOOP * most_loops(graph)
}

fn pool_bounds(pool: Pool) -> Bounds {
    let controlled = pool.controlled_value();
    let most = if controlled >= CONTROL_PAYS { controlled } else { MOST_WHEN_CONTROL_DOES_NOT_PAY - (controlled & 1) };
    Bounds { low: -most, high: -controlled }
}

fn junction_bounds<const N: usize>(graph: &Graph<N>) -> Bounds {
    let loops = most_loops(graph);
    let controlled = controlled_value_without_cycles(graph) - COST_OF_A_LOOP * loops;
    // With no cycle the count is the same in every order, and the last junction leaves a chain long enough to end on.
    let exact = loops == 0 && controlled >= CONTROL_PAYS;
    Bounds { high: -controlled, low: if exact { -controlled } else { Bounds::UNKNOWN.low } }
}

/// However junctions are opened, they yield one chain for each edge more than there are junctions.
#[inline(always)]
fn controlled_value_without_cycles<const N: usize>(graph: &Graph<N>) -> i32 {
    let (summary, pool) = (&graph.summary, graph.summary.pool());
    let chains =
        i32::from(summary.edges() + pool.long_chains() + pool.short_chains()) - graph.junctions().count_ones() as i32;
    summary.boxes() - COST_OF_A_CHAIN * (chains - 1).max(0) - COST_OF_A_LOOP * i32::from(pool.loops())
}

/// A limit on the loops that the junctions can turn into. Loops share no box, so there are no more of them than the
/// junctions in any set that meets every cycle. This builds such a set greedily.
fn most_loops<const N: usize>(graph: &Graph<N>) -> i32 {
    let (mut left, mut removed) = (graph.junctions(), 0);
    while left != 0 {
        let (before, mut busiest) = (left, (0, 0));
        for vertex in bits(before) {
            let degree: u64 = graph.links_at(vertex).iter().map(|link| left >> link.vertex() & 1).sum();
            left &= !(u64::from(degree < 2) << vertex);
            busiest = busiest.max((degree, vertex));
        }
        if left == before {
            left &= !(1 << busiest.1);
            removed += 1;
        }
    }
    removed
}

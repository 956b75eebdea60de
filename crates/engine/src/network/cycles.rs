//! The short cycles that an edge lies on. They are the loops to come, and passing messages cannot find them.

use crate::graph::{GROUND, Graph, Link, bits};
use std::hint::select_unpredictable;

/// The tightest cycle through an edge. None passes through the ground.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Cycle {
    /// None of up to four edges.
    Wide,
    /// None at all, as the edge runs to the ground.
    Grounded,
    OneEdge,
    TwoEdges,
    FourEdges,
    ThreeEdges,
    /// Three or four edges round a single dot.
    FourBoxes,
    /// Round each of the two dots beside the edge.
    FourBoxesTwice,
}

/// The junctions next to each junction: by any edge, by one with no box, and by one with one box.
pub(super) struct Neighbours {
    any: [u64; 64],
    by_line: [u64; 64],
    by_box: [u64; 64],
}

impl Neighbours {
    #[inline(always)]
    pub fn of(graph: &Graph<1>) -> Neighbours {
        let mut neighbours = Neighbours { any: [0; 64], by_line: [0; 64], by_box: [0; 64] };
        for vertex in bits(graph.junctions()) {
            for link in graph.links_at(vertex) {
                let far = 1 << link.vertex() & !(1 << GROUND | 1 << vertex);
                neighbours.any[vertex] |= far;
                neighbours.by_line[vertex] |= far * u64::from(link.length == 0);
                neighbours.by_box[vertex] |= far * u64::from(link.length == 1);
            }
        }
        neighbours
    }

    /// The cycle of each of a junction's `links`.
    #[inline(always)]
    pub fn cycles_at(&self, near: usize, links: &[Link]) -> impl Iterator<Item = Cycle> {
        let Neighbours { any, by_line, by_box } = self;
        links.iter().map(move |link| {
            let far = link.vertex();
            if far == GROUND {
                return Cycle::Grounded;
            }
            let (mut to_far, mut two_edges_away, mut two_lines_away) = (0, 0, 0);
            for other in links {
                let leads_elsewhere = other.vertex() != far;
                to_far += u8::from(!leads_elsewhere);
                two_edges_away |= any[other.vertex()] * u64::from(leads_elsewhere);
                two_lines_away |= by_line[other.vertex()] * u64::from(leads_elsewhere & (other.length == 0));
            }
            let closing = match link.length {
                0 => (two_lines_away | by_box[near]) & by_line[far] | by_line[near] & by_box[far],
                length => by_line[near] & by_line[far] & (u64::MAX * u64::from(length == 1)),
            };
            let round_a_dot = closing & !(1 << near);
            let tests = [
                (two_edges_away & any[far] & !(1 << near) != 0, Cycle::FourEdges),
                (any[near] & any[far] != 0, Cycle::ThreeEdges),
                (round_a_dot != 0, Cycle::FourBoxes),
                (round_a_dot & round_a_dot.wrapping_sub(1) != 0, Cycle::FourBoxesTwice),
                (to_far > 1, Cycle::TwoEdges),
                (far == near, Cycle::OneEdge),
            ];
            tests.into_iter().fold(Cycle::Wide, |wider, (holds, cycle)| select_unpredictable(holds, cycle, wider))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bench::sample_game;
    use crate::graph::Rest;
    use dotbox_rules::Size;
    use std::collections::HashSet;

    /// The edges and the boxes of every way on from `path` to `end` that makes a cycle of up to four edges.
    fn cycles(graph: &Graph<1>, path: &[usize], boxes: u8, end: usize) -> Vec<(usize, u8)> {
        let steps = graph.links_at(path[path.len() - 1]).iter();
        let ways = steps.flat_map(|link| match link.vertex() {
            next if next == end => vec![(path.len() + 1, boxes + link.length + 1)],
            next if next == GROUND || path.contains(&next) || path.len() == 3 => Vec::new(),
            next => cycles(graph, &[path, &[next]].concat(), boxes + link.length + 1, end),
        });
        ways.collect()
    }

    #[test]
    fn cycles_are_those_that_a_walk_finds() {
        let mut kinds = HashSet::new();
        for seed in 0..300 {
            let graph = Rest::of(sample_game(Size::LARGE, 58 + seed % 50, seed as u64).position()).unwrap().1.0;
            for near in bits(graph.junctions()) {
                let links = graph.links_at(near);
                for (link, cycle) in links.iter().zip(Neighbours::of(&graph).cycles_at(near, links)) {
                    kinds.insert(cycle as u8);
                    if [GROUND, near].contains(&link.vertex()) {
                        assert_eq!(cycle, if link.vertex() == near { Cycle::OneEdge } else { Cycle::Grounded });
                        continue;
                    }
                    let found = cycles(&graph, &[near], link.length + 1, link.vertex());
                    let with_edges = |count| found.iter().filter(|&&(edges, _)| edges == count).count();
                    // Going along the edge and back counts as one of two edges.
                    let expected = match found.iter().filter(|&&(edges, boxes)| edges > 2 && boxes == 4).count() {
                        _ if with_edges(2) > 1 => Cycle::TwoEdges,
                        2 => Cycle::FourBoxesTwice,
                        1 => Cycle::FourBoxes,
                        _ if with_edges(3) > 0 => Cycle::ThreeEdges,
                        _ if with_edges(4) > 0 => Cycle::FourEdges,
                        _ => Cycle::Wide,
                    };
                    assert_eq!(cycle, expected, "seed {seed}");
                }
            }
        }
        assert_eq!(kinds.len(), 8);
    }
}

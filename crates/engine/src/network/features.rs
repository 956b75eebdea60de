//! What the network is told about a graph. Nothing in it depends on the board's size or on a symmetry.

use super::cycles::{Cycle, Neighbours};
use super::layout::{EDGE_TYPES, GLOBAL_INPUTS, GLOBAL_RANGES};
use crate::graph::{Cut, GROUND, Graph, Link, Move, Regions, Rest, bits};
use crate::solver::SmallRegions;

/// The network's inputs for one graph.
#[derive(Clone)]
pub struct Features {
    junctions: [Junction; Features::MOST_JUNCTIONS],
    count: u8,
    /// The number of each vertex's junction.
    numbers: [u8; 64],
    /// The vectors whose sum starts the global one.
    pub global: [u16; GLOBAL_RANGES.len()],
    pub boxes: i32,
}

#[derive(Clone, Copy, Default)]
pub struct Junction {
    /// For each edge, the junction at its far end, and its type.
    edges: [(u8, u8); 4],
    degree: u8,
    pub kind: u8,
    /// The shape of its region.
    pub region: u8,
}

/// A move as the network sees it: two junctions and a type. Both ends of a move in the pool are the ground.
#[derive(Clone, Copy)]
pub struct MoveFeatures {
    pub ends: [u8; 2],
    pub kind: u8,
}

impl Junction {
    #[inline(always)]
    pub fn edges(&self) -> &[(u8, u8)] {
        &self.edges[..if self.degree == 4 { 4 } else { 3 }]
    }
}

impl Features {
    pub const MOST_JUNCTIONS: usize = GROUND;
    /// The number that stands for the ground where a junction's would.
    pub const GROUND: u8 = Features::MOST_JUNCTIONS as u8;

    #[inline(always)]
    pub fn junctions(&self) -> &[Junction] {
        &self.junctions[..usize::from(self.count)]
    }

    pub fn of_move(&self, chosen: Move) -> MoveFeatures {
        match chosen.cut {
            Cut::Edge(end) => {
                let near = self.numbers[usize::from(end / 4)];
                let (far, kind) = self.junctions[usize::from(near)].edges[usize::from(end % 4)];
                MoveFeatures { ends: [near, far], kind }
            }
            Cut::Pool(kind) => MoveFeatures { ends: [Features::GROUND; 2], kind: EDGE_TYPES as u8 + kind as u8 },
        }
    }
}

/// Turns graphs into features. What it remembers only saves time.
pub struct Encoder(SmallRegions);

impl Default for Encoder {
    fn default() -> Encoder {
        Encoder(SmallRegions::new())
    }
}

// A junction's region: none, a large one with an even or odd count of moves, or a small one with its nimber.
const LARGE_REGION: u8 = 1;
const SMALL_REGION: u8 = 3;
const REGION_KINDS: u8 = 7;

impl Encoder {
    pub fn encode(&self, rest: &Rest) -> Features {
        let (graph, summary) = (&rest.0, &rest.0.summary);
        let mut features = Features {
            junctions: [Junction::default(); Features::MOST_JUNCTIONS],
            count: graph.junctions().count_ones() as u8,
            numbers: [Features::GROUND; 64],
            global: [0; GLOBAL_RANGES.len()],
            boxes: summary.boxes(),
        };
        // Junctions of one degree stand together, so that loops over their edges are easy to predict.
        let vertices = || bits(graph.threes).chain(bits(graph.fours));
        for (vertex, number) in vertices().zip(0..) {
            features.numbers[vertex] = number;
        }
        let (Balance { kinds, shapes, nimber, large_regions }, neighbours) =
            (self.balance(graph), Neighbours::of(graph));
        for (vertex, junction) in vertices().zip(&mut features.junctions) {
            let links = graph.links_at(vertex);
            for ((link, cycle), edge) in links.iter().zip(neighbours.cycles_at(vertex, links)).zip(&mut junction.edges)
            {
                *edge = (features.numbers[link.vertex()], edge_type(*link, cycle));
            }
            junction.region = shapes[vertex];
            junction.degree = links.len() as u8;
            junction.kind = kinds[vertex] + REGION_KINDS * nimber.min(3);
        }

        let [ones, twos, threes, big_chain, four_loops, six_loops, big_loop] = summary.pool().counts();
        let (boxes, edges, short_edges) = (features.boxes as u8, summary.edges(), summary.short_edges());
        // This parity says who wants an even number of long chains.
        let parity = (edges + features.count + ones + twos) % 2;
        let pool = [ones, twos, threes, big_chain, four_loops, six_loops, big_loop];
        let counts = [boxes, features.count, edges, short_edges, edges - short_edges];
        let control = [2 * parity + boxes % 2, 6 * large_regions.min(2) + nimber.min(5)];
        let mut first = GLOBAL_INPUTS;
        let values = pool.into_iter().chain(counts).chain(control);
        for ((input, value), range) in features.global.iter_mut().zip(values).zip(GLOBAL_RANGES) {
            *input = (first + usize::from(value).min(range - 1)) as u16;
            first += range;
        }
        features
    }

    fn balance(&self, graph: &Graph<1>) -> Balance {
        let regions = Regions::of(graph);
        let nimber = (regions.lone_edges + graph.summary.pool().short_chains()) % 2;
        let mut balance = Balance { kinds: [0; 64], shapes: [0; 64], nimber, large_regions: 0 };
        for region in regions {
            let (junctions, (inner, outer)) = (region.count_ones() as u8, short_edges(graph, region));
            let (nimber, kind) = match self.0.nimber(graph, region) {
                Some(nimber) => (nimber, SMALL_REGION + nimber.min(3)),
                None => {
                    // If no new long chain forms, it lasts one move for each short edge, less one for each junction.
                    let parity = (inner + outer - junctions) % 2;
                    balance.large_regions += 1;
                    (parity, LARGE_REGION + parity)
                }
            };
            balance.nimber ^= nimber;
            let shape = junctions.min(15) + 16 * (inner + 1 - junctions).min(3);
            bits(region).for_each(|vertex| (balance.kinds[vertex], balance.shapes[vertex]) = (kind, shape));
        }
        balance
    }
}

/// Nimstring as far as it is cheap. Parity is hard for a network to count, so it is told.
struct Balance {
    kinds: [u8; 64],
    shapes: [u8; 64],
    /// The graph's nimber, if the large regions were to make no new long chain.
    nimber: u8,
    large_regions: u8,
}

/// The short edges between a region's junctions, and those that leave it.
fn short_edges(graph: &Graph<1>, region: u64) -> (u8, u8) {
    let (mut ends, mut outer) = (0, 0);
    for vertex in bits(region) {
        for link in graph.links_at(vertex) {
            ends += u8::from(link.length < 3);
            outer += u8::from((link.length < 3) & (region >> link.vertex() & 1 == 0));
        }
    }
    ((ends - outer) / 2, outer)
}

#[inline(always)]
fn edge_type(link: Link, cycle: Cycle) -> u8 {
    let length = link.length.min(8) + u8::from(link.length > 10);
    match cycle {
        // Such an edge holds one box at most.
        Cycle::FourBoxes | Cycle::FourBoxesTwice => 54 + 2 * length + cycle as u8,
        _ => 10 * cycle as u8 + length,
    }
}

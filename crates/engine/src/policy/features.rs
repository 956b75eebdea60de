//! What the policy sees of a position and of a move, as rows of its weights.

use crate::graph::{Cut, GROUND, Graph, Offer, Summary, bits};

/// How an edge looks from a junction: 0 for none, else its length (0, 1, 2, more) and where it leads.
#[cfg(feature = "training")]
pub(crate) const END_CODES: usize = 13;
/// The multisets of four end codes.
pub(crate) const JUNCTION_TYPES: usize = 1820;
pub(crate) const PARITIES: usize = 4;

// Each table starts where the one before it ends.
pub(crate) const JUNCTION_IN_POSITION: usize = 0;
pub(crate) const JUNCTION_IN_MOVE: usize = JUNCTION_IN_POSITION + JUNCTION_TYPES;
const TARGET: usize = JUNCTION_IN_MOVE + JUNCTION_TYPES;
const STAKES: usize = TARGET + 33 * PARITIES;
const SHAPE: usize = STAKES + 11 * 10;
const POOL: usize = SHAPE + 16 * 4 * PARITIES;
const GIFT: usize = POOL + 4 * 3 * 3 * 2;
const CHANGE: usize = GIFT + 8 * 12;
const REST: usize = CHANGE + 6 * 7 * 4;
/// The first of the square matrices, one a parity, that turn the position into weights for its moves.
pub(crate) const MATRICES: usize = REST + 12 * 4 * PARITIES;

/// The counts of a graph that the policy reads.
#[derive(Clone, Copy, Default)]
pub(crate) struct Counts {
    short_edges: u8,
    long_edges: u8,
    short_chains: u8,
    pool_boxes: u8,
}

impl Counts {
    #[inline(always)]
    pub fn of<const N: usize>(summary: &Summary<N>) -> Counts {
        Counts {
            short_edges: summary.short_edges,
            long_edges: summary.edges - summary.short_edges,
            short_chains: summary.pool.short,
            pool_boxes: summary.pool.boxes,
        }
    }
}

pub(crate) struct PositionFeatures {
    /// The type of each junction; for the ground, 0.
    pub types: [u16; 64],
    pub rows: [usize; 4],
    /// Who is due to open the first long chain turns on these two bits, which a sum of weights cannot work out.
    pub parity: usize,
    counts: Counts,
}

#[inline(always)]
fn degree_class<const N: usize>(graph: &Graph<N>, vertex: usize) -> usize {
    usize::from(vertex != GROUND) + usize::from(graph.sides[vertex % 64] == 0b1111)
}

/// The rank of a sorted multiset of end codes.
#[inline(always)]
pub(crate) fn junction_type([a, b, c, d]: [usize; 4]) -> usize {
    const RANKS: [[u16; 16]; 3] = {
        let (mut ranks, mut n) = ([[0; 16]; 3], 0);
        while n < 16 {
            ranks[0][n as usize] = n * (n + 1) / 2;
            ranks[1][n as usize] = ranks[0][n as usize] * (n + 2) / 3;
            ranks[2][n as usize] = ranks[1][n as usize] * (n + 3) / 4;
            n += 1;
        }
        ranks
    };
    a + usize::from(RANKS[0][b % 16] + RANKS[1][c % 16] + RANKS[2][d % 16])
}

#[inline(always)]
fn sorted([a, b, c, d]: [usize; 4]) -> [usize; 4] {
    let order = |x: usize, y: usize| (x.min(y), x.max(y));
    let ((a, b), (c, d)) = (order(a, b), order(c, d));
    let ((a, c), (b, d)) = (order(a, c), order(b, d));
    let (b, c) = order(b, c);
    [a, b, c, d]
}

impl PositionFeatures {
    #[inline(always)]
    pub fn of<const N: usize>(graph: &Graph<N>, target: i32) -> PositionFeatures {
        let (summary, pool) = (&graph.summary, graph.summary.pool);
        let (mut types, mut junctions) = ([0; 64], 0);
        for vertex in bits(summary.junctions) {
            let codes = std::array::from_fn(|side| {
                let link = graph.links[4 * vertex + side];
                let code = 1 + 3 * usize::from(link.length.min(3)) + degree_class(graph, link.vertex());
                code * usize::from(graph.sides[vertex] >> side & 1)
            });
            types[vertex] = junction_type(sorted(codes)) as u16;
            junctions += 1;
        }
        let counts = Counts::of(summary);
        let turns = usize::from(summary.edges) + junctions + usize::from(pool.short ^ pool.short >> 1);
        let parity = 2 * (turns % 2) + usize::from(counts.long_edges % 2);
        // Roughly what control is worth if every junction ends up in a long chain.
        let stakes = i32::from(summary.boxes) - i32::from(summary.edges) - 2 * i32::from(counts.long_edges)
            + pool.controlled_value();
        let bucket = |value: i32, most: i32| value.clamp(0, most) as usize;
        let few = |count: u8| usize::from(count.min(2));
        let rows = [
            TARGET + bucket(target + 16, 32) * PARITIES + parity,
            STAKES + bucket((target + 16) / 3, 10) * 10 + bucket((stakes + 12) / 3, 9),
            SHAPE + (usize::from(counts.short_edges.min(15)) * 4 + usize::from(pool.short)) * PARITIES + parity,
            POOL + ((usize::from(pool.short) * 3 + few(pool.threes)) * 3 + few(pool.loops())) * 2
                + usize::from(pool.big_chain > 0),
        ];
        PositionFeatures { types, rows, parity, counts }
    }

    /// The rows for a move that makes `offer` and leaves `rest`. The first two are the junctions at its ends.
    #[inline(always)]
    pub fn move_rows<const N: usize>(&self, graph: &Graph<N>, cut: Cut, offer: Offer, rest: Counts) -> [usize; 5] {
        let (u, v, kind) = match cut {
            Cut::Edge(end) => {
                let (u, v) = (usize::from(end / 4), graph.links[usize::from(end)].vertex());
                let (a, b) = (degree_class(graph, u), degree_class(graph, v));
                (u, v, if u == v { 8 } else { 2 * (a + b) - usize::from(a == b) - 1 })
            }
            Cut::Pool(kind) => (GROUND, GROUND, 9 + kind as usize),
        };
        let now = self.counts;
        let fewer_short = usize::from(now.short_edges.saturating_sub(rest.short_edges).min(5));
        let more_long = usize::from((rest.long_edges + 4).saturating_sub(now.long_edges).min(6));
        let new_short = usize::from(rest.short_chains != now.short_chains);
        let new_long = usize::from(rest.pool_boxes - rest.short_chains > now.pool_boxes - now.short_chains);
        let parity = self.parity & 2 | usize::from(rest.long_edges % 2);
        [
            JUNCTION_IN_MOVE + usize::from(self.types[u % 64]),
            JUNCTION_IN_MOVE + usize::from(self.types[v % 64]),
            GIFT + usize::from(offer.boxes.min(7)) * 12 + kind,
            CHANGE + ((fewer_short * 7 + more_long) * 2 + new_short) * 2 + new_long,
            REST + (usize::from(rest.short_edges.min(11)) * 4 + usize::from(rest.short_chains)) * PARITIES + parity,
        ]
    }
}

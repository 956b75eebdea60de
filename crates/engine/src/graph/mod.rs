//! A position with nothing on offer, as a graph: the game of strings and coins with its chains contracted.
//!
//! A vertex is a box with three or four free sides, a *junction*; the board's edge is one more, the *ground*. An edge
//! is the chain between two vertices, with its number of boxes as its length, so a safe line is an edge of length 0.
//! Chains and loops that touch no junction go into the [`Pool`].
//!
//! A move cuts one edge and offers its boxes. A junction left with two edges stops being one, and they join.

mod keys;
mod offer;
mod pool;

pub(crate) use keys::{Keys, scatter};
pub(crate) use offer::Offer;
pub(crate) use pool::{Pool, PoolKind};

use crate::Bounds;
use dotbox_rules::{Line, Lines, Size, Square};

/// The vertex for the edge of the board. Junctions are numbered like their boxes.
pub(crate) const GROUND: usize = 63;

/// One end of an edge: four times its vertex, plus the side of the box that it leaves by.
pub(crate) type End = u8;

const GROUND_END: End = 4 * GROUND as u8;

/// An edge, seen from one of its ends.
#[derive(Clone, Copy, Default)]
#[repr(C, align(2))]
pub(crate) struct Link {
    pub far: End,
    pub length: u8,
}

impl Link {
    #[inline(always)]
    pub fn vertex(self) -> usize {
        usize::from(self.far / 4)
    }
}

/// What the search needs to know about a graph without walking it.
#[derive(Clone, Copy)]
pub(crate) struct Summary<const N: usize> {
    edge_keys: [u64; N],
    pub junctions: u64,
    pub pool: Pool,
    /// Boxes outside the pool.
    pub boxes: u8,
    pub edges: u8,
    /// Edges of up to two boxes: those that can be cut without giving the opponent a choice.
    pub short_edges: u8,
}

#[derive(Clone, Copy)]
pub(crate) struct Graph<const N: usize> {
    pub links: [Link; 256],
    /// For each vertex, a bit for each side that has an edge.
    pub sides: [u8; 64],
    pub summary: Summary<N>,
}

/// A move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cut {
    Edge(End),
    Pool(PoolKind),
}

impl<const N: usize> Summary<N> {
    #[inline(always)]
    pub fn key(&self) -> u64 {
        self.edge_keys.into_iter().fold(u64::MAX, u64::min).wrapping_add(scatter(self.pool.bits() | 1 << 63))
    }

    /// Whether every move gives the opponent the choice of taking or declining.
    #[inline(always)]
    pub fn is_loony(&self) -> bool {
        self.short_edges == 0 && self.pool.short == 0
    }

    /// What counting alone proves about the value.
    #[inline(always)]
    pub fn bounds(&self) -> Bounds {
        let boxes = i32::from(self.boxes + self.pool.boxes);
        Bounds { low: -boxes, high: if self.is_loony() { -(boxes & 1) } else { boxes } }
    }

    #[inline(always)]
    fn add_edge(&mut self, keys: &Keys<N>, u: usize, v: usize, length: u8) {
        for (sum, key) in self.edge_keys.iter_mut().zip(keys.edge(u, v, length)) {
            *sum = sum.wrapping_add(key);
        }
        self.boxes += length;
        self.edges += 1;
        self.short_edges += u8::from(length < 3);
    }

    #[inline(always)]
    fn remove_edge(&mut self, keys: &Keys<N>, vertex: usize, link: Link) {
        for (sum, key) in self.edge_keys.iter_mut().zip(keys.edge(vertex, link.vertex(), link.length)) {
            *sum = sum.wrapping_sub(key);
        }
        self.boxes -= link.length;
        self.edges -= 1;
        self.short_edges -= u8::from(link.length < 3);
    }

    #[inline(always)]
    fn remove_junction(&mut self, vertex: usize) {
        self.junctions &= !(1 << vertex);
        self.boxes -= 1;
    }

    /// Replaces a junction and its last two edges by one chain, and returns the chain's length.
    #[inline(always)]
    fn join(&mut self, keys: &Keys<N>, vertex: usize, a: Link, b: Link) -> u8 {
        let length = a.length + b.length + 1;
        self.remove_junction(vertex);
        self.remove_edge(keys, vertex, a);
        self.remove_edge(keys, vertex, b);
        if a.far & b.far == GROUND_END {
            self.pool.add_chain(length);
        } else {
            self.add_edge(keys, a.vertex(), b.vertex(), length);
        }
        length
    }
}

/// The two ends at `vertex`, if `sides` has exactly two bits.
#[inline(always)]
pub(crate) fn two_ends(vertex: usize, sides: u8) -> Option<[usize; 2]> {
    const HAS_TWO_BITS: u16 = 0b0001_0110_0110_1000;
    (HAS_TWO_BITS >> (sides % 16) & 1 == 1)
        .then(|| [sides.trailing_zeros(), 7 - sides.leading_zeros()].map(|side| (4 * vertex + side as usize) % 256))
}

/// The numbers of the set bits.
#[inline(always)]
pub(crate) fn bits(mut set: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(lowest)
    })
}

fn end_at(square: Square, line: Line) -> End {
    (4 * square.index() + square.sides().iter().take_while(|&side| side != line).count()) as End
}

impl<const N: usize> Graph<N> {
    /// The graph of the lines `free`, of which none may close a box.
    pub fn new(keys: &Keys<N>, size: Size, free: Lines) -> Graph<N> {
        let open = size.touching(free);
        let summary = Summary {
            edge_keys: [0; N],
            junctions: open.bits(),
            pool: Pool::default(),
            boxes: open.len() as u8,
            edges: 0,
            short_edges: 0,
        };
        // Every box starts as a vertex, and those with two free sides are then joined away.
        let mut graph = Graph { links: [Link::default(); 256], sides: [0; 64], summary };
        for line in free {
            let mut ends = size.beside(line).iter().map(|square| end_at(square, line));
            let [near, far] = [ends.next(), ends.next()].map(|end| end.unwrap_or(GROUND_END));
            graph.connect(near, far, 0);
            graph.summary.add_edge(keys, usize::from(near / 4), usize::from(far / 4), 0);
            for end in [near, far] {
                graph.sides[usize::from(end / 4)] |= 1 << (end % 4);
            }
        }
        graph.sides[GROUND] = 0;
        for square in open {
            graph.join_at(keys, square.index());
        }
        graph
    }

    /// The ends at one junction.
    #[inline(always)]
    pub fn ends_at(&self, vertex: usize) -> impl Iterator<Item = usize> + use<N> {
        bits(self.sides[vertex % 64].into()).map(move |side| (4 * vertex + side) % 256)
    }

    /// Writes one end of each edge into `ends`, and returns how many there are.
    #[inline(always)]
    pub fn list_edges(&self, ends: &mut [End; 128]) -> usize {
        let mut count = 0;
        for vertex in bits(self.summary.junctions) {
            for side in 0..4 {
                let end = (4 * vertex + side) as End;
                ends[count % 128] = end;
                count += usize::from(self.sides[vertex] >> side & u8::from(self.links[usize::from(end)].far > end));
            }
        }
        count
    }

    /// Makes a move, and returns what it offers.
    #[inline(always)]
    pub fn cut(&mut self, keys: &Keys<N>, cut: Cut) -> Offer {
        match cut {
            Cut::Edge(end) => self.cut_edge(keys, end),
            Cut::Pool(kind) => self.summary.pool.open(kind).map_or(Offer::default(), |(offer, pool)| {
                self.summary.pool = pool;
                offer
            }),
        }
    }

    /// What cutting an edge would offer and leave. Much cheaper than cutting a copy.
    #[inline(always)]
    pub fn preview(&self, keys: &Keys<N>, end: End) -> (Offer, Summary<N>) {
        let link = self.links[usize::from(end)];
        let (u, v) = (usize::from(end / 4), link.vertex());
        if u == v {
            return self.preview_by_copy(keys, end);
        }
        let mut summary = self.summary;
        summary.remove_edge(keys, u, link);
        let other = if v == GROUND { u } else { v };
        for end in [end, link.far] {
            let vertex = usize::from(end / 4);
            if let Some(ends) = two_ends(vertex, self.sides[vertex] & !(1 << (end % 4))) {
                let [a, b] = ends.map(|end| self.links[end]);
                if (1_u64 << a.vertex() | 1 << b.vertex()) & (1 << u | 1 << other) != 0 {
                    return self.preview_by_copy(keys, end);
                }
                summary.join(keys, vertex, a, b);
            }
        }
        (Offer::chain(link.length), summary)
    }

    /// For edges in or beside a cycle of one or two edges, where the changes at the two ends depend on each other.
    #[inline(never)]
    fn preview_by_copy(&self, keys: &Keys<N>, end: End) -> (Offer, Summary<N>) {
        let mut graph = *self;
        (graph.cut_edge(keys, end), graph.summary)
    }

    #[inline(always)]
    fn cut_edge(&mut self, keys: &Keys<N>, end: End) -> Offer {
        let u = usize::from(end / 4);
        let mut link = self.disconnect(keys, end);
        let mut boxes = link.length;
        if self.sides[u].is_power_of_two() {
            // The edge ran from a junction back to itself, so the junction and its third edge fall too.
            link = self.disconnect(keys, (4 * u) as End + self.sides[u].trailing_zeros() as End);
            boxes += 1 + link.length;
            self.summary.remove_junction(u);
        }
        self.join_at(keys, u);
        self.join_at(keys, link.vertex());
        Offer::chain(boxes)
    }

    #[inline(always)]
    fn connect(&mut self, a: End, b: End, length: u8) {
        self.links[usize::from(a)] = Link { far: b, length };
        self.links[usize::from(b)] = Link { far: a, length };
    }

    #[inline(always)]
    fn disconnect(&mut self, keys: &Keys<N>, end: End) -> Link {
        let link = self.links[usize::from(end)];
        self.summary.remove_edge(keys, usize::from(end / 4), link);
        for end in [end, link.far] {
            self.sides[usize::from(end / 4)] &= !(1 << (end % 4));
        }
        link
    }

    /// Joins the edges at `vertex` if exactly two are left.
    #[inline(always)]
    fn join_at(&mut self, keys: &Keys<N>, vertex: usize) {
        let Some(ends) = two_ends(vertex, self.sides[vertex]) else { return };
        let [a, b] = ends.map(|end| self.links[end]);
        self.sides[vertex] = 0;
        if a.vertex() == vertex {
            self.summary.remove_junction(vertex);
            self.summary.remove_edge(keys, vertex, a);
            self.summary.pool.add_loop(a.length + 1);
        } else {
            let length = self.summary.join(keys, vertex, a, b);
            self.connect(a.far, b.far, length);
        }
    }
}

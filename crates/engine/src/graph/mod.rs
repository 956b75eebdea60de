//! A position with nothing on offer, as a graph: the game of strings and coins with its chains contracted.
//!
//! A vertex is a box with three or four free sides, a *junction*; the board's edge is one more, the *ground*. An edge
//! is the chain between two vertices, with its number of boxes as its length, so a safe line is an edge of length 0.
//! Chains and loops that touch no junction go into the [`Pool`].
//!
//! A move cuts one edge and offers its boxes. A junction left with two edges stops being one, and they join.

mod keys;
mod moves;
mod offer;
mod places;
mod pool;
mod regions;
mod rest;
mod summary;

pub(crate) use keys::{Keys, NimstringKeys, ScoreKeys, scatter};
pub(crate) use moves::Moves;
pub use offer::Offer;
pub(crate) use places::Places;
pub(crate) use pool::{Pool, PoolKind};
pub(crate) use regions::Regions;
pub(crate) use rest::{KEYS, MoveName};
pub use rest::{Move, Rest};
pub(crate) use summary::{Key, Summary};

use std::hint::select_unpredictable;

/// The vertex for the edge of the board. [`Places`] gives those below it to the junctions.
pub(crate) const GROUND: usize = 63;

/// One end of an edge: four times its vertex, plus its place there. A junction with three edges uses places 0 to 2.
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

#[derive(Clone, Copy)]
pub(crate) struct Graph<const N: usize> {
    pub links: [Link; 256],
    /// The junctions with three edges, and those with four.
    pub threes: u64,
    pub fours: u64,
    pub summary: Summary<N>,
}

/// A move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cut {
    Edge(End),
    Pool(PoolKind),
}

/// The numbers of the set bits.
#[inline(always)]
pub(crate) fn bits(mut set: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize % 64)?;
        set &= set - 1;
        Some(lowest)
    })
}

impl<const N: usize> Graph<N> {
    /// The part of the graph at `junctions`, in which long edges and those that leave it lead to the ground.
    #[inline(always)]
    pub fn region(&self, keys: &NimstringKeys, junctions: u64) -> Graph<1> {
        let (threes, fours) = (self.threes & junctions, self.fours & junctions);
        let mut region = Graph { links: self.links, threes, fours, summary: Summary::EMPTY };
        for vertex in bits(junctions) {
            region.summary = region.summary + Summary::JUNCTION;
            for (end, &Link { far, length }) in (4 * vertex..).zip(self.links_at(vertex)) {
                let stays = (length < 3) & (junctions >> (far / 4) & 1 == 1);
                let link = Link { far: if stays { far } else { GROUND_END }, length };
                let edge = keys.edge(vertex, link.vertex(), length);
                region.links[end % 256] = link;
                region.summary =
                    region.summary + select_unpredictable(usize::from(link.far) > end, edge, Summary::EMPTY);
            }
        }
        region
    }

    #[inline(always)]
    pub fn junctions(&self) -> u64 {
        self.threes | self.fours
    }

    /// The edges at one junction.
    #[inline(always)]
    pub fn links_at(&self, vertex: usize) -> &[Link] {
        &self.links[4 * (vertex % 64)..][..3 + (self.fours >> vertex & 1) as usize]
    }

    /// Makes a move, and returns what it offers.
    #[inline(always)]
    pub fn cut(&mut self, keys: &impl Keys<N>, cut: Cut) -> Offer {
        match cut {
            Cut::Edge(end) => self.cut_edge(keys, end),
            Cut::Pool(kind) => {
                let (offer, group) = self.summary.pool().smallest(kind).unwrap_or_default();
                self.summary = self.summary - Summary::of_pool(group);
                offer
            }
        }
    }

    #[inline(always)]
    fn cut_edge(&mut self, keys: &impl Keys<N>, end: End) -> Offer {
        let (vertex, link) = (usize::from(end / 4), self.links[usize::from(end)]);
        self.summary = self.summary - keys.edge(vertex, link.vertex(), link.length);
        let mut boxes = link.length;
        if link.vertex() != vertex {
            self.remove_end(keys, end);
            self.remove_end(keys, link.far);
        } else if self.fours >> vertex & 1 == 1 {
            // The later place goes first, so that the earlier one is not moved.
            self.remove_end(keys, end.max(link.far));
            self.remove_end(keys, end.min(link.far));
        } else {
            // The edge ran from a junction back to itself, so the junction and its third edge fall too.
            let stem = self.links[4 * vertex + usize::from(3 - end % 4 - link.far % 4)];
            boxes += 1 + stem.length;
            self.threes &= !(1 << vertex);
            self.summary = self.summary - Summary::JUNCTION - keys.edge(vertex, stem.vertex(), stem.length);
            self.remove_end(keys, stem.far);
        }
        self.summary.reduce_pool();
        Offer::chain(boxes)
    }

    #[inline(always)]
    fn remove_end(&mut self, keys: &impl Keys<N>, end: End) {
        let (vertex, place) = (usize::from(end / 4), usize::from(end % 4));
        if self.threes >> vertex & 1 == 1 {
            self.threes &= !(1 << vertex);
            let [a, b] = [usize::from(place == 0), 2 - usize::from(place == 2)].map(|at| self.links[4 * vertex + at]);
            self.join(keys, vertex, a, b);
        } else if vertex != GROUND {
            self.fours &= !(1 << vertex);
            self.threes |= 1 << vertex;
            if place != 3 {
                let last = self.links[4 * vertex + 3];
                self.connect(end, last.far, last.length);
            }
        }
    }

    /// Replaces a vertex and its last two edges by one chain or loop.
    #[inline(always)]
    fn join(&mut self, keys: &impl Keys<N>, vertex: usize, a: Link, b: Link) {
        let without_a = self.summary - Summary::JUNCTION - keys.edge(vertex, a.vertex(), a.length);
        self.summary = if a.vertex() == vertex {
            without_a + Summary::of_pool(Pool::one_loop(a.length + 1))
        } else {
            let length = a.length + b.length + 1;
            self.connect(a.far, b.far, length);
            without_a - keys.edge(vertex, b.vertex(), b.length) + keys.chain(a.vertex(), b.vertex(), length)
        };
    }

    #[inline(always)]
    fn connect(&mut self, a: End, b: End, length: u8) {
        self.links[usize::from(a)] = Link { far: b, length };
        self.links[usize::from(b)] = Link { far: a, length };
    }
}

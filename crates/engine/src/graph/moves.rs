//! Every move of a graph with the summary that it leaves, found without making it.

use super::{Cut, End, Graph, Keys, Link, Offer, PoolKind, Summary, bits};
use std::hint::select_unpredictable;

/// Working space for listing moves.
pub(crate) struct Moves<const N: usize> {
    /// For each end, what taking it from its junction adds to the summary, beyond the loss of the edge itself.
    effects: [Summary<N>; 256],
    /// One end of each short edge, from the front, and of each long one, from the back.
    ends: [End; 256],
    short: u8,
    long: u8,
}

impl<const N: usize> Moves<N> {
    pub fn new() -> Box<Moves<N>> {
        Box::new(Moves { effects: [Summary::EMPTY; 256], ends: [0; 256], short: 0, long: 0 })
    }

    /// Prepares the moves of `graph`. Few branches: on graphs this small, each would be a guess.
    #[inline(always)]
    pub fn find(&mut self, keys: &impl Keys<N>, graph: &Graph<N>) {
        let (mut short, mut long) = (0_u8, u8::MAX);
        let mut list = |end: usize, link: Link, worth_trying: bool| {
            let listed = worth_trying & (usize::from(link.far) > end);
            self.ends[usize::from(short)] = end as End;
            self.ends[usize::from(long)] = end as End;
            short += u8::from(listed & (link.length < 3));
            long -= u8::from(listed & (link.length >= 3));
        };
        for vertex in bits(graph.fours) {
            for end in 4 * vertex..4 * vertex + 4 {
                list(end, graph.links[end], true);
                self.effects[end] = Summary::EMPTY;
            }
        }
        for vertex in bits(graph.threes) {
            let links = [0, 1, 2].map(|place| graph.links[4 * vertex + place]);
            let edges = links.map(|link| keys.edge(vertex, link.vertex(), link.length));
            for (cut, x, y) in [(0, 1, 2), (1, 0, 2), (2, 0, 1)] {
                let (link, far) = (links[cut], links[cut].vertex());
                let joined = links[x].length + links[y].length + 1;
                // Of two edges to the same vertex, cut the shorter if the chain that remains is long either way: a box
                // more in a long chain changes a value by at most one. Of two equal ones, cut the first.
                let yields_to = |other: usize| {
                    let length = links[other].length;
                    let is_better = (length < link.length) & (joined >= 3) | (length == link.length) & (other < cut);
                    (links[other].vertex() == far) & is_better
                };
                list(4 * vertex + cut, link, !(yields_to(x) | yields_to(y)));

                // The two ends of a cut are not independent if both join the same edge, or one closes a loop.
                let has_twin = (links[x].vertex() == far) | (links[y].vertex() == far);
                let tangled = has_twin & (graph.threes >> far & 1 == 1) | (links[x].vertex() == vertex);
                let base = select_unpredictable(tangled, Summary::TANGLED, Summary::EMPTY) - Summary::JUNCTION;
                let chain = keys.chain(links[x].vertex(), links[y].vertex(), joined);
                self.effects[4 * vertex + cut] = base + chain - edges[x] - edges[y];
            }
        }
        (self.short, self.long) = (short, long);
    }

    /// One end of each edge of up to two boxes.
    #[inline(always)]
    pub fn short_ends(&self) -> &[End] {
        &self.ends[..usize::from(self.short)]
    }

    /// One end of each longer edge.
    #[inline(always)]
    pub fn long_ends(&self) -> &[End] {
        &self.ends[usize::from(self.long) + 1..]
    }

    /// What cutting the short edge at `end` leaves.
    #[inline(always)]
    pub fn after_short(&self, keys: &impl Keys<N>, graph: &Graph<N>, end: End) -> Summary<N> {
        let link = graph.links[usize::from(end)];
        let effects = self.effects[usize::from(end)] + self.effects[usize::from(link.far)];
        let rest = graph.summary - keys.edge(usize::from(end / 4), link.vertex(), link.length) + effects;
        if rest.is_tangled() { by_copy(keys, graph, end).1 } else { rest }
    }

    /// What cutting the long edge at `end` offers and leaves.
    #[inline(always)]
    pub fn after_long(&self, keys: &impl Keys<N>, graph: &Graph<N>, end: End) -> (Offer, Summary<N>) {
        let link = graph.links[usize::from(end)];
        if link.vertex() == usize::from(end / 4) {
            by_copy(keys, graph, end)
        } else {
            (Offer::chain(link.length), self.after_short(keys, graph, end))
        }
    }
}

impl<const N: usize> Graph<N> {
    /// The moves in the pool, with what each offers and leaves.
    #[inline(always)]
    pub fn pool_move(&self, kind: PoolKind) -> Option<(Cut, Offer, Summary<N>)> {
        let (offer, group) = self.summary.pool().smallest(kind)?;
        Some((Cut::Pool(kind), offer, self.summary - Summary::of_pool(group)))
    }
}

#[inline(never)]
fn by_copy<const N: usize>(keys: &impl Keys<N>, graph: &Graph<N>, end: End) -> (Offer, Summary<N>) {
    let mut graph = *graph;
    (graph.cut_edge(keys, end), graph.summary)
}

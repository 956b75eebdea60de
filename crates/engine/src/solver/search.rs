//! The null-window search over graphs.

use super::{endgame, table::Table, team::Claims};
use crate::graph::{Cut, End, Graph, Keys, Offer, PoolKind, Summary};
use crate::policy::{Policy, features::Counts};
use crate::{Bounds, Budget};

/// A move that might still reach the target.
#[derive(Clone, Copy)]
pub(crate) struct Candidate {
    pub key: u64,
    /// What is known about the position that the move leaves.
    pub rest: Bounds,
    pub offer: Offer,
    pub cut: Cut,
    pub counts: Counts,
    pub promise: i32,
}

/// One thread's search.
pub(crate) struct Search<'a, 'b, const N: usize> {
    pub keys: &'a Keys<N>,
    pub policy: &'a Policy,
    pub table: &'a Table,
    /// Present when other threads search the same position.
    pub claims: Option<&'a Claims>,
    pub budget: &'a mut Budget<'b>,
    /// The candidates of every node on the current path.
    pub stack: &'a mut Vec<Candidate>,
}

/// Below this many edges, a subtree is too small to be worth sharing out between threads.
const SHARED_FROM_EDGES: u8 = 12;

impl<const N: usize> Search<'_, '_, N> {
    /// Narrows `known` until it says whether the graph's value reaches `target`. `None` if the budget runs out.
    pub fn settle(&mut self, graph: &Graph<N>, mut known: Bounds, target: i32) -> Option<Bounds> {
        let spent_before = self.budget.spent();
        self.budget.spend()?;
        if graph.summary.is_loony() && graph.summary.junctions != 0 {
            known = known.and(endgame::bounds(graph));
        }
        if known.reaches(target).is_none() {
            let first = self.stack.len();
            let proven = self.best_move(graph, target);
            self.stack.truncate(first);
            known = known.and(proven?);
        }
        self.table.store(graph.summary.key(), known, self.budget.spent() - spent_before);
        Some(known)
    }

    /// Bounds on the best move's value that settle `target`.
    #[inline(always)]
    fn best_move(&mut self, graph: &Graph<N>, target: i32) -> Option<Bounds> {
        let everything = graph.summary.bounds();
        let at_least = |value: Bounds| Some(Bounds { low: value.low, high: everything.high });
        let first = self.stack.len();
        let mut failed = Bounds::exactly(everything.low).max(self.list_moves(graph, target));

        // The table may already hold a move that reaches the target, and it rules out many that do not.
        let mut open = first;
        for index in first..self.stack.len() {
            let mut candidate = self.stack[index];
            candidate.rest = self.table.narrow(candidate.key, candidate.rest);
            let value = -candidate.offer.value(candidate.rest);
            if value.low >= target {
                return at_least(value);
            }
            let fails = value.high < target;
            failed = std::hint::select_unpredictable(fails, failed.max(value), failed);
            self.stack[open] = candidate;
            open += usize::from(!fails);
        }
        self.stack.truncate(open);
        if open - first > 1 {
            self.policy.rate(graph, target, &mut self.stack[first..]);
        }

        let claims = self.claims.filter(|_| graph.summary.edges >= SHARED_FROM_EDGES);
        let mut tried_one = false;
        while let Some(index) = (first..self.stack.len()).max_by_key(|&index| self.stack[index].promise) {
            let mut candidate = self.stack[index];
            if tried_one {
                // Once the best-looking move has failed, the rest probably will too, and threads can split them.
                if candidate.promise != i32::MIN && claims.is_some_and(|claims| claims.is_taken(candidate.key)) {
                    self.stack[index].promise = i32::MIN;
                    continue;
                }
                candidate.rest = self.table.narrow(candidate.key, candidate.rest);
            }
            tried_one = true;
            self.stack.swap_remove(index);
            let claim = claims.map(|claims| claims.take(candidate.key));
            let value = self.settle_move(graph, candidate, target)?;
            drop(claim);
            if value.low >= target {
                return at_least(value);
            }
            failed = failed.max(value);
        }
        Some(failed)
    }

    /// Bounds on one move's value that settle `target`.
    #[inline(always)]
    pub fn settle_move(&mut self, graph: &Graph<N>, candidate: Candidate, target: i32) -> Option<Bounds> {
        let Candidate { offer, mut rest, .. } = candidate;
        if (-offer.value(rest)).reaches(target).is_none() {
            let mut child = *graph;
            child.cut(self.keys, candidate.cut);
            while (-offer.value(rest)).reaches(target).is_none() {
                rest = self.settle(&child, rest, offer.question(rest, 1 - target, child.summary.is_loony()))?;
            }
        }
        Some(-offer.value(rest))
    }

    /// Pushes the moves worth a look, and returns bounds on the best of those that give away too much.
    #[inline(always)]
    pub fn list_moves(&mut self, graph: &Graph<N>, target: i32) -> Bounds {
        let everything = graph.summary.bounds();
        let mut too_costly = everything.low;
        let mut affordable = |offer: Offer| {
            // An opponent who may decline nets at least the boxes that are not handed back.
            let most = i32::from(offer.handout) - i32::from(offer.boxes);
            let most = most - ((most ^ everything.low) & 1);
            let hopeless = offer.handout > 0 && most < target;
            too_costly = if hopeless { too_costly.max(most) } else { too_costly };
            !hopeless
        };
        let mut ends = [0; 128];
        let count = graph.list_edges(&mut ends);
        for &end in &ends[..count] {
            if affordable(Offer::chain(graph.links[usize::from(end)].length)) && !has_better_twin(graph, end) {
                let (offer, rest) = graph.preview(self.keys, end);
                self.push(Cut::Edge(end), offer, &rest);
            }
        }
        for kind in PoolKind::ALL {
            if let Some((offer, pool)) = graph.summary.pool.open(kind).filter(|&(offer, _)| affordable(offer)) {
                let mut rest = graph.summary;
                rest.pool = pool;
                self.push(Cut::Pool(kind), offer, &rest);
            }
        }
        Bounds { low: everything.low, high: too_costly }
    }

    #[inline(always)]
    fn push(&mut self, cut: Cut, offer: Offer, summary: &Summary<N>) {
        let key = summary.key();
        self.table.prefetch(key);
        self.stack.push(Candidate {
            key,
            rest: counted_bounds(summary),
            offer,
            cut,
            counts: Counts::of(summary),
            promise: 0,
        });
    }
}

#[inline(always)]
pub(crate) fn counted_bounds<const N: usize>(summary: &Summary<N>) -> Bounds {
    if summary.junctions == 0 && summary.pool.short == 0 {
        summary.bounds().and(endgame::pool_bounds(summary.pool))
    } else {
        summary.bounds()
    }
}

/// Whether another edge between the same vertices is as good to cut: one as long, or, among long ones, a shorter one.
#[inline(always)]
fn has_better_twin<const N: usize>(graph: &Graph<N>, end: End) -> bool {
    let (vertex, link) = (usize::from(end / 4), graph.links[usize::from(end)]);
    let mut found = false;
    for side in 0..4 {
        let other = graph.links[4 * vertex + side];
        let parallel = (graph.sides[vertex] >> side & 1 == 1) & (other.vertex() == link.vertex());
        let same = (other.length == link.length) & (side < usize::from(end % 4));
        found |= parallel & (same | (other.length >= 3) & (other.length < link.length));
    }
    found
}

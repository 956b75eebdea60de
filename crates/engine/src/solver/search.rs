//! The null-window search over graphs: does the value reach a target?

use super::candidates::{Candidate, Candidates, Doubt, Listed};
use super::team::{Claims, Team};
use super::{endgame, nimstring::Nimstring, table::Table};
use crate::graph::{Graph, Moves, ScoreKeys};
use crate::{Bounds, Budget};

/// Below this many edges, a subtree is too small to be worth sharing out between threads.
const SHARED_FROM_EDGES: u8 = 12;
/// With fewer boxes than this, control decides too little for Nimstring to pay its way.
const CONTROL_MATTERS_FROM_BOXES: i32 = 26;

/// One thread's search.
pub(super) struct Search<'a, 'b, const N: usize> {
    keys: &'a ScoreKeys<N>,
    table: &'a Table,
    /// Present when other threads search the same position.
    claims: Option<&'a Claims>,
    budget: &'a mut Budget<'b>,
    moves: Box<Moves<N>>,
    nimstring: Nimstring<'a>,
}

impl<'a, 'b, const N: usize> Search<'a, 'b, N> {
    /// Narrows `known` until it says whether the graph's value reaches `target`. `None` if the budget runs out.
    pub fn run(
        &Team { keys, nimstring_keys, table, .. }: &Team<'a, N>,
        claims: Option<&'a Claims>,
        graph: &Graph<N>,
        known: Bounds,
        target: i32,
        budget: &'a mut Budget<'b>,
    ) -> Option<Bounds> {
        if budget.is_exhausted() {
            return None;
        }
        // Each move uses up an edge or a group of the pool.
        let pool = graph.summary.pool();
        let deepest = graph.summary.edges() + pool.short_chains() + pool.long_chains() + pool.loops();
        let mut path = Candidates::room(deepest.into());
        let (moves, nimstring) = (Moves::new(), Nimstring::new(nimstring_keys, table));
        Search { keys, table, claims, budget, moves, nimstring }.settle(graph, known, target, &mut path)
    }

    fn settle(&mut self, graph: &Graph<N>, known: Bounds, target: i32, path: &mut [Candidate]) -> Option<Bounds> {
        let spent_before = self.budget.spent();
        self.budget.spend()?;
        let known = known.and(self.prove(graph, target, path)?);
        self.table.store(graph.summary.key(), known, self.budget.spent() - spent_before);
        Some(known)
    }

    /// One bound on the value, which settles `target`.
    #[inline(always)]
    fn prove(&mut self, graph: &Graph<N>, target: i32, path: &mut [Candidate]) -> Option<Bounds> {
        let at_least = |low: i32| Some(Bounds { low, ..Bounds::UNKNOWN });
        let at_most = |high: i32| Some(Bounds { high, ..Bounds::UNKNOWN });
        let control_matters = graph.summary.boxes() >= CONTROL_MATTERS_FROM_BOXES;
        if control_matters
            && let Some(most) = endgame::without_control(graph, target)
            && self.nimstring.mover_loses(graph, self.budget)?
        {
            return at_most(most);
        }

        let mut candidates = Candidates::new(path);
        let mut most = match candidates.fill(self.keys, self.table, &mut self.moves, graph, target) {
            Listed::Reaching(low) => return at_least(low),
            Listed::Others(most) => most,
        };
        let deeper = candidates.spare_room();
        let can_keep_control =
            control_matters && candidates.len() > 1 && !self.nimstring.mover_loses(graph, self.budget)?;
        let claims = self.claims.filter(|_| graph.summary.edges() >= SHARED_FROM_EDGES);
        let mut one_has_failed = false;
        while let Some(candidate) = candidates.pop() {
            if can_keep_control
                && !candidate.is_doubted(Doubt::GivesUpControl)
                && !self.keeps_control(graph, candidate)?
            {
                candidates.put_off(candidate, Doubt::GivesUpControl);
                continue;
            }
            // Once the best-looking move has failed, the rest probably will too, and threads can split them.
            if claims.is_some_and(|claims| one_has_failed && claims.is_taken(candidate.key.check))
                && !candidate.is_doubted(Doubt::AnotherThreadHasIt)
            {
                candidates.put_off(candidate, Doubt::AnotherThreadHasIt);
                continue;
            }
            let claim = claims.map(|claims| claims.take(candidate.key.check));
            let value = self.settle_move(graph, candidate, target, deeper)?;
            drop(claim);
            if value.low >= target {
                return at_least(value.low);
            }
            (most, one_has_failed) = (most.max(value.high), true);
        }
        at_most(most)
    }

    fn keeps_control(&mut self, graph: &Graph<N>, candidate: Candidate) -> Option<bool> {
        if candidate.offer.handout > 0 {
            return Some(false);
        }
        let mut rest = *graph;
        rest.cut(self.keys, candidate.cut);
        self.nimstring.mover_loses(&rest, self.budget)
    }

    /// Bounds on one move's value that settle `target`.
    #[inline(always)]
    fn settle_move(
        &mut self,
        graph: &Graph<N>,
        candidate: Candidate,
        target: i32,
        path: &mut [Candidate],
    ) -> Option<Bounds> {
        let (offer, mut known) = (candidate.offer, self.table.probe(candidate.key));
        if (-offer.value(known)).reaches(target).is_none() {
            let mut rest = *graph;
            rest.cut(self.keys, candidate.cut);
            known = known.and(endgame::counted_bounds(&rest));
            while (-offer.value(known)).reaches(target).is_none() {
                known = self.settle(&rest, known, offer.question(known, 1 - target), path)?;
            }
        }
        Some(-offer.value(known))
    }
}

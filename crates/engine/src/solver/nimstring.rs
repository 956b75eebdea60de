//! Nimstring: who must open the first long chain, whatever it costs in boxes.
//!
//! Only short edges are ever cut in that game, so a graph falls apart at its long edges into regions, whose values
//! (nimbers) combine by exclusive or. A junction with two long edges stays one for as long as it matters, so it parts
//! regions too. Small regions are valued in full; the largest is only tested for the one value that would balance them.

use super::table::Table;
use crate::Budget;
use crate::graph::{Cut, End, Graph, Key, Moves, NimstringKeys, Regions};

type Nimber = u8;

/// What the table holds for a graph: its nimber, or a bit for each small nimber that it is not.
#[derive(Clone, Copy)]
struct Known(u16);

impl Known {
    const NOTHING: Known = Known(0);
    const EXACT: u16 = 1 << 15;

    #[inline(always)]
    fn is(self, nimber: Nimber) -> Option<bool> {
        if self.0 & Known::EXACT != 0 {
            Some(self.0 as Nimber == nimber)
        } else {
            (self.0 & Known::bit(nimber) != 0).then_some(false)
        }
    }

    fn exact(self) -> Option<Nimber> {
        (self.0 & Known::EXACT != 0).then_some(self.0 as Nimber)
    }

    fn with(self, nimber: Nimber, is: bool) -> Known {
        Known(if is { Known::EXACT | u16::from(nimber) } else { self.0 | Known::bit(nimber) })
    }

    #[inline(always)]
    fn bit(nimber: Nimber) -> u16 {
        (1 << nimber.min(15)) & !Known::EXACT
    }
}

/// Values regions that are small enough to need no budget, and remembers them.
pub(crate) struct SmallRegions {
    keys: NimstringKeys,
    table: Table,
}

impl SmallRegions {
    const MOST_JUNCTIONS: u32 = 7;
    const MOST_SHORT_EDGES: u8 = 11;
    const TABLE_BYTES: usize = 1 << 18;

    pub fn new() -> SmallRegions {
        SmallRegions { keys: NimstringKeys::new(), table: Table::at_most(SmallRegions::TABLE_BYTES) }
    }

    /// The nimber of the region at `junctions`, or `None` if it is not small.
    pub fn nimber(&self, graph: &Graph<1>, junctions: u64) -> Option<Nimber> {
        if junctions.count_ones() > SmallRegions::MOST_JUNCTIONS {
            return None;
        }
        let region = graph.region(&self.keys, junctions);
        if region.summary.short_edges() > SmallRegions::MOST_SHORT_EDGES {
            return None;
        }
        let known = Known(self.table.probe_raw(region.summary.key_of_edges(), Known::NOTHING.0));
        known.exact().or_else(|| Nimstring::new(&self.keys, &self.table).value(&region, &mut Budget::unlimited()))
    }
}

pub(super) struct Nimstring<'a> {
    keys: &'a NimstringKeys,
    table: &'a Table,
    moves: Box<Moves<1>>,
    /// The moves still to try, for every region on the current path: short edges left, end, and key left.
    stack: Vec<(u8, End, Key, Nimber)>,
}

impl<'a> Nimstring<'a> {
    pub fn new(keys: &'a NimstringKeys, table: &'a Table) -> Nimstring<'a> {
        Nimstring { keys, table, moves: Moves::new(), stack: Vec::new() }
    }

    /// Whether the player to move must open the first long chain or loop. `None` if the budget runs out.
    pub fn mover_loses<const N: usize>(&mut self, graph: &Graph<N>, budget: &mut Budget) -> Option<bool> {
        self.sum_is(graph, graph.summary.pool().short_chains() % 2, budget)
    }

    /// The nimber of a whole graph. `None` if the budget runs out.
    pub fn nimber(&mut self, graph: &Graph<1>, budget: &mut Budget) -> Option<Nimber> {
        let mut regions = Regions::of(graph);
        let single_moves = (regions.lone_edges + graph.summary.pool().short_chains()) % 2;
        regions.try_fold(single_moves, |sum, region| Some(sum ^ self.value(&graph.region(self.keys, region), budget)?))
    }

    /// Whether the junctions of any graph add up to `nimber`.
    fn sum_is<const N: usize>(&mut self, graph: &Graph<N>, mut nimber: Nimber, budget: &mut Budget) -> Option<bool> {
        let regions = Regions::of(graph);
        nimber ^= regions.lone_edges % 2;
        let mut largest = 0_u64;
        for mut region in regions {
            if largest == 0 || region.count_ones() > largest.count_ones() {
                std::mem::swap(&mut region, &mut largest);
            }
            if region != 0 {
                nimber ^= self.value(&graph.region(self.keys, region), budget)?;
            }
        }
        if largest == 0 { Some(nimber == 0) } else { self.region_is(&graph.region(self.keys, largest), nimber, budget) }
    }

    fn value(&mut self, region: &Graph<1>, budget: &mut Budget) -> Option<Nimber> {
        let mut nimber = 0;
        while !self.region_is(region, nimber, budget)? {
            nimber += 1;
        }
        Some(nimber)
    }

    /// A nimber is the least one that no move leaves.
    fn region_is(&mut self, region: &Graph<1>, nimber: Nimber, budget: &mut Budget) -> Option<bool> {
        let key = region.summary.key_of_edges();
        let mut known = self.probe(key);
        for candidate in 0..=nimber {
            if let Some(answer) = known.is(nimber) {
                return Some(answer);
            }
            if known.is(candidate).is_none() {
                let (spent_before, first) = (budget.spent(), self.stack.len());
                let reachable = self.can_leave(region, candidate, budget);
                self.stack.truncate(first);
                known = known.with(candidate, !reachable?);
                self.table.store_raw(key, known.0, budget.spent() - spent_before);
                if reachable == Some(false) {
                    return Some(candidate == nimber);
                }
            }
        }
        Some(known.is(nimber) == Some(true))
    }

    /// Whether some move leaves `nimber`.
    fn can_leave(&mut self, region: &Graph<1>, nimber: Nimber, budget: &mut Budget) -> Option<bool> {
        budget.spend()?;
        let first = self.stack.len();
        self.moves.find(self.keys, region);
        for &end in self.moves.short_ends() {
            let rest = self.moves.after_short(self.keys, region, end);
            self.table.prefetch(rest.key_of_edges());
            self.stack.push((rest.short_edges(), end, rest.key_of_edges(), nimber ^ rest.pool().short_chains()));
        }
        self.table.touch(self.stack[first..].iter().map(|&(_, _, key, _)| key));
        if self.stack[first..].iter().any(|&(_, _, key, wanted)| self.probe(key).is(wanted) == Some(true)) {
            return Some(true);
        }
        while let Some(index) = (first..self.stack.len()).min_by_key(|&index| self.stack[index].0) {
            let (_, end, key, wanted) = self.stack.swap_remove(index);
            let known = self.probe(key);
            let leaves_it = match known.is(wanted) {
                Some(answer) => answer,
                None => {
                    let (mut rest, spent_before) = (*region, budget.spent());
                    rest.cut(self.keys, Cut::Edge(end));
                    let answer = self.sum_is(&rest, wanted, budget)?;
                    // A rest that is one region has just been stored under this key, and perhaps with more.
                    let known = self.probe(key);
                    if known.is(wanted).is_none() {
                        self.table.store_raw(key, known.with(wanted, answer).0, budget.spent() - spent_before);
                    }
                    answer
                }
            };
            if leaves_it {
                return Some(true);
            }
        }
        Some(false)
    }

    #[inline(always)]
    fn probe(&self, key: Key) -> Known {
        Known(self.table.probe_raw(key, Known::NOTHING.0))
    }
}

//! How much a search may do.

use std::fmt;

/// A limit on searching: a number of nodes, a callback, both or neither. One budget can be spent over several calls.
///
/// A search limited by nodes alone, on one thread, gives the same answer on every machine.
///
/// ```
/// use dotbox_engine::Budget;
/// use std::time::{Duration, Instant};
///
/// let deadline = Instant::now() + Duration::from_millis(200);
/// let out_of_time = |_nodes| Instant::now() >= deadline;
/// let budget = Budget::nodes(1_000_000).until(&out_of_time);
/// assert_eq!(budget.spent(), 0);
/// ```
pub struct Budget<'a> {
    limit: u64,
    spent: u64,
    stop: Option<&'a dyn Fn(u64) -> bool>,
    stopped: bool,
}

/// Nodes between two calls of the callback: well under a millisecond.
const POLL_EVERY: u64 = 256;

impl<'a> Budget<'a> {
    pub const fn unlimited() -> Budget<'a> {
        Budget::nodes(u64::MAX)
    }

    /// At most this many nodes. A node is a position whose moves the solver looks at. An evaluation by the network
    /// counts as the nodes that would take about as long.
    pub const fn nodes(limit: u64) -> Budget<'a> {
        Budget { limit, spent: 0, stop: None, stopped: false }
    }

    /// Also ends once `stop` returns true. It is called every few hundred nodes with the number spent so far.
    #[must_use]
    pub const fn until(self, stop: &'a dyn Fn(u64) -> bool) -> Budget<'a> {
        Budget { stop: Some(stop), ..self }
    }

    /// The nodes searched so far.
    pub const fn spent(&self) -> u64 {
        self.spent
    }

    pub const fn is_exhausted(&self) -> bool {
        self.stopped || self.spent >= self.limit
    }

    /// Takes one node, or returns `None` if there is none left.
    #[inline]
    pub(crate) fn spend(&mut self) -> Option<()> {
        if self.is_exhausted() {
            return None;
        }
        self.spent += 1;
        if self.spent.is_multiple_of(POLL_EVERY) {
            self.stopped = self.stop.is_some_and(|stop| stop(self.spent));
        }
        Some(())
    }

    /// Counts work that was done already as this many nodes, or as all that are left.
    pub(crate) fn charge(&mut self, nodes: u64) {
        let before = self.spent;
        self.spent = before.saturating_add(nodes).min(self.limit.max(before));
        if !self.stopped && self.spent / POLL_EVERY != before / POLL_EVERY {
            self.stopped = self.stop.is_some_and(|stop| stop(self.spent));
        }
    }

    /// Runs `work` on a part of this budget: at most `nodes`, and only until `stop` as well.
    pub(crate) fn part<T>(&mut self, nodes: u64, stop: impl Fn() -> bool, work: impl FnOnce(&mut Budget) -> T) -> T {
        let (before, outer, outer_stopped) = (self.spent, self.stop, std::cell::Cell::new(self.stopped));
        let either = |spent| {
            outer_stopped.set(outer.is_some_and(|stop| stop(spent)));
            outer_stopped.get() || stop()
        };
        let limit = self.limit.min(before.saturating_add(nodes));
        let mut part = Budget { limit, spent: before, stop: Some(&either), stopped: self.stopped };
        let result = work(&mut part);
        (self.spent, self.stopped) = (part.spent, outer_stopped.get());
        result
    }

    /// Counts nodes that other threads searched.
    pub(crate) fn add_spent(&mut self, nodes: u64) {
        self.spent += nodes;
    }
}

impl fmt::Debug for Budget<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Budget").field("limit", &self.limit).field("spent", &self.spent).finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn spend_all(budget: &mut Budget) {
        while budget.spend().is_some() {}
    }

    #[test]
    fn a_part_ends_by_its_own_limits_without_ending_the_whole() {
        let mut whole = Budget::nodes(1000);
        whole.part(10, || false, spend_all);
        whole.part(u64::MAX, || true, spend_all);
        assert_eq!((whole.spent(), whole.is_exhausted()), (POLL_EVERY, false));
        whole.part(u64::MAX, || false, spend_all);
        assert_eq!((whole.spent(), whole.is_exhausted()), (1000, true));
    }

    #[test]
    fn a_stop_heard_in_a_part_ends_the_whole() {
        let mut whole = Budget::unlimited().until(&|_| true);
        whole.part(u64::MAX, || false, spend_all);
        assert!(whole.is_exhausted());
    }
}

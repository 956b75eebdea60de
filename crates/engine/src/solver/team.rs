//! Several threads on one question.
//!
//! Every thread searches the same tree with the same table, and puts off a move that another has claimed. The first
//! to finish answers for all.

use super::search::Search;
use super::table::Table;
use crate::graph::{Graph, NimstringKeys, ScoreKeys};
use crate::{Bounds, Budget};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

/// Starting threads costs more than a search this small.
const SOLO_NODES: u64 = 500;

/// The positions that some thread is searching. It may forget one, which only costs time.
pub(super) struct Claims([AtomicU64; 1024]);

pub(super) struct Claim<'a>(&'a AtomicU64);

impl Claims {
    fn slot(&self, key: u64) -> &AtomicU64 {
        &self.0[(key >> 54) as usize]
    }

    pub fn is_taken(&self, key: u64) -> bool {
        self.slot(key).load(Relaxed) == key
    }

    pub fn take(&self, key: u64) -> Claim<'_> {
        self.slot(key).store(key, Relaxed);
        Claim(self.slot(key))
    }
}

impl Drop for Claim<'_> {
    fn drop(&mut self) {
        self.0.store(0, Relaxed);
    }
}

pub(super) struct Team<'a, const N: usize> {
    pub keys: &'a ScoreKeys<N>,
    pub nimstring_keys: &'a NimstringKeys,
    pub table: &'a Table,
    pub threads: usize,
}

impl<const N: usize> Team<'_, N> {
    /// See [`Search::run`].
    pub fn settle(&self, graph: &Graph<N>, known: Bounds, target: i32, budget: &mut Budget) -> Option<Bounds> {
        let threads = self.threads;
        let search =
            |claims: Option<&Claims>, budget: &mut Budget| Search::run(self, claims, graph, known, target, budget);
        if threads == 1 {
            return search(None, budget);
        }
        let solo = budget.part(SOLO_NODES, || false, |budget| search(None, budget));
        if solo.is_some() || budget.is_exhausted() {
            return solo;
        }

        let claims = Claims([const { AtomicU64::new(0) }; 1024]);
        let (answer, over, helped) = (OnceLock::new(), AtomicBool::new(false), AtomicU64::new(0));
        let take_part = |budget: &mut Budget| {
            if let Some(bounds) = budget.part(u64::MAX, || over.load(Relaxed), |budget| search(Some(&claims), budget)) {
                answer.get_or_init(|| bounds);
            }
            over.store(true, Relaxed);
        };
        std::thread::scope(|scope| {
            for _ in 1..threads {
                // Where a thread cannot be started, as in a browser, the others do its share.
                let _ = std::thread::Builder::new().spawn_scoped(scope, || {
                    let mut budget = Budget::unlimited();
                    take_part(&mut budget);
                    helped.fetch_add(budget.spent(), Relaxed);
                });
            }
            take_part(budget);
        });
        budget.add_spent(helped.into_inner());
        answer.into_inner()
    }
}

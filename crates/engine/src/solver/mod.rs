//! Exact values of positions.

mod candidates;
mod control;
mod endgame;
mod lines;
mod nimstring;
mod regions;
mod rests;
mod search;
mod table;
mod team;

pub(crate) use lines::sensible_lines;
pub(crate) use nimstring::SmallRegions;
pub use regions::{NimValue, Region};
pub use table::OutOfMemory;

use crate::graph::{NimstringKeys, Offer, Places, ScoreKeys};
use crate::{Bounds, Budget};
use dotbox_rules::{Lines, Outcome, Position, Size, Symmetry};
use std::fmt;
use table::Table;
use team::Team;

/// Proves the values of positions, on any board.
///
/// What it proves stays in its table, so a related position is quicker afterwards, and a search that ran out of budget
/// goes on where it stopped when it is asked again. Give each slice a few thousand nodes at least.
///
/// While more than 63 boxes have three or four free sides, as early in a game on 8x8 or more, no proof is in reach.
/// It then answers at once as it does when the budget has run out.
///
/// ```
/// use dotbox_engine::{Budget, Solver};
/// use dotbox_rules::{Position, Size};
///
/// let empty = Position::new(Size::SMALL);
/// let mut solver = Solver::new(16);
/// assert_eq!(solver.solve(&empty, &mut Budget::nodes(100)).exact(), None);
/// assert_eq!(solver.solve(&empty, &mut Budget::unlimited()).exact(), Some(-3));
/// ```
pub struct Solver {
    table: Table,
    threads: usize,
    places: Places,
    keys: ScoreKeys<1>,
    nimstring_keys: NimstringKeys,
    mirrored_keys: Option<(Size, ScoreKeys<8>)>,
    /// The free lines last searched, and the nodes stored since the table last grew older.
    last_searched: Lines,
    nodes_this_age: u64,
}

impl Solver {
    pub const MOST_THREADS: usize = 256;

    /// A solver on one thread, whose table takes at most this many megabytes, or less if memory is short.
    pub fn new(megabytes: usize) -> Solver {
        Solver::with_table(Table::at_most(megabytes.saturating_mul(1 << 20)))
    }

    /// A solver on one thread, whose table takes at most this many bytes. Any size gives right answers.
    pub fn with_table_bytes(bytes: usize) -> Result<Solver, OutOfMemory> {
        Table::new(bytes).map(Solver::with_table)
    }

    fn with_table(table: Table) -> Solver {
        Solver {
            table,
            threads: 1,
            places: Places::new(Size::LARGEST),
            keys: ScoreKeys::new(),
            nimstring_keys: NimstringKeys::new(),
            mirrored_keys: None,
            last_searched: Lines::EMPTY,
            nodes_this_age: 0,
        }
    }

    /// Searches on this many threads, from 1 to [`Solver::MOST_THREADS`]. Values do not depend on it; node counts and
    /// the choice among equally good lines do, and a limit on nodes is only kept roughly.
    pub fn set_threads(&mut self, threads: usize) {
        self.threads = threads.clamp(1, Solver::MOST_THREADS);
    }

    /// Forgets everything, so that the next search runs as a new solver's would.
    pub fn clear(&mut self) {
        self.table.clear();
        self.places = Places::new(Size::LARGEST);
        (self.last_searched, self.nodes_this_age) = (Lines::EMPTY, 0);
    }

    /// The position's value: exact, unless the budget runs out first.
    pub fn solve(&mut self, position: &Position, budget: &mut Budget) -> Bounds {
        self.solve_reporting(position, budget, |_, _| {})
    }

    /// [`Solver::solve`], calling `report` with the bounds and the nodes spent each time that the bounds narrow.
    pub fn solve_reporting(
        &mut self,
        position: &Position,
        budget: &mut Budget,
        mut report: impl FnMut(Bounds, u64),
    ) -> Bounds {
        let mut known = self.known(position);
        while known.exact().is_none() {
            // Targets near an even game are tried first, then outwards, so each search reuses most of the last.
            let target = 1.clamp(known.low + 1, known.high);
            let found = self.bounds_towards(position, target, budget);
            if known.and(found) != known {
                known = known.and(found);
                report(known, budget.spent());
            }
            if found.reaches(target).is_none() {
                break;
            }
        }
        known
    }

    /// Whether the position's value is at least `target`. `None` if the budget runs out first.
    pub fn reaches(&mut self, position: &Position, target: i32, budget: &mut Budget) -> Option<bool> {
        self.bounds_towards(position, target, budget).reaches(target)
    }

    /// Who wins, counting the boxes already taken. Cheaper to prove than the value. `None` if the budget runs out.
    pub fn outcome(&mut self, position: &Position, budget: &mut Budget) -> Option<Outcome> {
        let level = -position.lead();
        let margin = if self.reaches(position, level + 1, budget)? {
            1
        } else {
            i32::from(self.reaches(position, level, budget)?) - 1
        };
        Some(Outcome::by_margin(position.turn(), margin))
    }

    /// What is proven about the position's value already, without searching.
    pub fn known(&mut self, position: &Position) -> Bounds {
        self.bounds_towards(position, i32::MIN, &mut Budget::nodes(0))
    }

    /// Bounds on the value that settle `target`, unless the budget runs out first.
    fn bounds_towards(&mut self, position: &Position, target: i32, budget: &mut Budget) -> Bounds {
        let (size, (offer, rest)) = (position.size(), Offer::in_position(position));
        self.turn_to(rest);
        let (table, nimstring_keys, threads) = (&self.table, &self.nimstring_keys, self.threads);
        let (places, spent_before) = (&mut self.places, budget.spent());
        let bounds = if meets_mirror_images(size, rest) {
            self.mirrored_keys.take_if(|(built_for, _)| *built_for != size);
            let (_, keys) = self.mirrored_keys.get_or_insert_with(|| (size, ScoreKeys::mirrored(size)));
            settle_offer(&Team { keys, nimstring_keys, table, threads }, places, (size, rest), offer, target, budget)
        } else {
            let keys = &self.keys;
            settle_offer(&Team { keys, nimstring_keys, table, threads }, places, (size, rest), offer, target, budget)
        };
        self.nodes_this_age += budget.spent() - spent_before;
        bounds
    }

    /// Between searches of different positions, lets a table that has filled up make room.
    fn turn_to(&mut self, free: Lines) {
        if std::mem::replace(&mut self.last_searched, free) != free {
            self.age_table_if_full();
        }
    }

    fn age_table_if_full(&mut self) {
        if self.nodes_this_age > self.table.capacity() / 2 {
            self.table.grow_older();
            self.nodes_this_age = 0;
        }
    }
}

fn settle_offer<const N: usize>(
    team: &Team<N>,
    places: &mut Places,
    (size, free): (Size, Lines),
    offer: Offer,
    target: i32,
    budget: &mut Budget,
) -> Bounds {
    let Some(graph) = &places.graph(team.keys, size, free) else {
        return offer.value(Bounds::within(size.touching(free).len() as i32));
    };
    let mut rest = team.table.probe(graph.summary.key()).and(endgame::counted_bounds(graph));
    while offer.value(rest).reaches(target).is_none() {
        match team.settle(graph, rest, offer.question(rest, target), budget) {
            Some(narrower) => rest = narrower,
            None => break,
        }
    }
    offer.value(rest)
}

/// Whether a search from here reaches mirror images of its own positions often enough to pay for eight keys a node.
fn meets_mirror_images(size: Size, free: Lines) -> bool {
    const SMALLEST_SEARCH: usize = 20;
    let drawn = size.lines() - free;
    free.len() >= SMALLEST_SEARCH
        && Places::are_fixed_on(size)
        && drawn.len() < free.len()
        && Symmetry::all(size).skip(1).any(|symmetry| (symmetry.lines(drawn) & free).len() <= 2)
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver").field("threads", &self.threads).finish_non_exhaustive()
    }
}

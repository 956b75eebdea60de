//! A best-first search that is led by the network, and calls on the solver wherever a proof is near.
//!
//! It reads the solver's table through the solver, and nothing that it believes is ever written there.

mod calibration;
mod chance;
mod leaf;
mod question;
mod root;
mod tree;

pub use calibration::Calibration;
pub use chance::Chance;

use crate::graph::Rest;
use crate::network::Encoder;
use crate::share::Merit;
use crate::{Budget, Network, Share, Solver};
use dotbox_rules::{Line, Lines, Position};
use leaf::{Judge, Leaf};
use root::Root;
use std::cmp::Ordering;
use std::fmt;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};
use tree::{Job, Path, Tree};

/// Going down the tree and up again counts as this many nodes.
const NODES_FOR_A_VISIT: u64 = 2;
/// A tree that is fuller than this is emptied before another position is searched.
const KEPT_UP_TO_FULLNESS: f32 = 0.5;
/// Lines whose chances differ by less than this count as equally good.
const AS_GOOD_WITHIN: f32 = 0.03;

/// What the search makes of a position. None of it is proven.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Guess {
    /// For the player to move, counting the boxes already taken. It can be higher than any one line's, as another
    /// line may be the one that wins.
    pub chance: Chance,
    /// The line that seems best.
    pub line: Line,
    /// Every free line with the mover's chance after it, the most promising first.
    pub lines: Vec<(Line, Chance)>,
}

impl Guess {
    /// The mover's chance after the line that seems best.
    pub fn chance_after_line(&self) -> Chance {
        self.lines.first().map_or(self.chance, |&(_, chance)| chance)
    }
}

/// Judges positions that are too early to solve.
///
/// Asked about the same position again, it goes on from where it stopped. With a node budget on one thread, the same
/// questions get the same answers on every machine.
///
/// ```
/// use dotbox_engine::{Budget, Guesser, Network, Solver};
/// use dotbox_rules::{Position, Size};
///
/// let (mut guesser, mut solver) = (Guesser::new(Network::built_in()), Solver::new(16));
/// let guess = guesser.guess(&mut solver, &Position::new(Size::LARGE), &mut Budget::nodes(10_000)).unwrap();
/// assert!((0.3..0.7).contains(&guess.chance.win()));
/// assert_eq!(guess.lines.len(), 112);
/// ```
pub struct Guesser {
    network: Network,
    encoder: Encoder,
    tree: Tree,
    root: Option<Root>,
    share: Share,
}

/// What Master needs of a search.
pub(crate) struct Conclusion {
    /// The best line, and those that come to the same.
    pub favourites: Lines,
    /// The lines whose chance is nearly that of the favourites, or better.
    pub as_good: Lines,
    /// The sign of the mover's final margin, if that is proven. The favourites achieve it.
    pub proven_result: Option<Ordering>,
}

impl Guesser {
    pub fn new(network: Network) -> Guesser {
        Guesser { network, encoder: Encoder::default(), tree: Tree::default(), root: None, share: Share::WHOLE }
    }

    /// Whether a position gets a guess. It does not if the game is over, or if it is too early: while more than 63
    /// boxes have three or four free sides.
    pub fn can_judge(position: &Position) -> bool {
        !position.is_over() && Rest::of(position).is_some()
    }

    /// Forgets every search.
    pub fn clear(&mut self) {
        self.tree.clear();
        self.root = None;
    }

    /// Searches until the budget ends or the result is proven, on the solver's threads. The network
    /// looks at each line once however small the budget is. `None` unless it [can judge](Guesser::can_judge) the position.
    pub fn guess(&mut self, solver: &mut Solver, position: &Position, budget: &mut Budget) -> Option<Guess> {
        let factors = self.network.corrections;
        let (root, tree) = self.search(solver, position, budget)?;
        let (ranked, calibration) = (root.ranked(tree), Calibration::new(position, root.nodes)?);
        let mut chance = calibration.of_position(factors, ranked.first()?.beliefs(tree));
        if let Some(result) = root.proven_result(tree) {
            chance = Chance::certain(result);
        }
        let mut lines = Vec::new();
        for choice in ranked.into_iter().chain(root.choices.iter().filter(|choice| !choice.is_sensible)) {
            lines.extend(choice.lines.iter().map(|line| (line, calibration.of_line(factors, choice.beliefs(tree)))));
        }
        Some(Guess { chance, line: lines.first()?.0, lines })
    }

    /// The guess once `nodes` in all have gone into the position. `None` if the budget ends first, or there is no
    /// [guess](Guesser::guess) to give.
    pub fn guess_after(
        &mut self,
        nodes: u64,
        solver: &mut Solver,
        position: &Position,
        budget: &mut Budget,
    ) -> Option<Guess> {
        if budget.is_exhausted() {
            return None;
        }
        let done = |root: &Option<Root>| root.as_ref().filter(|it| it.position == *position).map_or(0, |it| it.nodes);
        let guess =
            budget.part(nodes.saturating_sub(done(&self.root)), || false, |it| self.guess(solver, position, it));
        guess.filter(|_| done(&self.root) >= nodes || !budget.is_exhausted())
    }

    /// Until another share is set, only these lines are searched.
    pub(crate) fn set_share(&mut self, share: Share) {
        (self.share, self.root) = (share, None);
    }

    /// What the best line of the last search promises. `None` if nothing has been searched since the share was set.
    pub(crate) fn merit(&self) -> Option<Merit> {
        let root = self.root.as_ref()?;
        let Some(best) = root.ranked(&self.tree).first().copied() else { return Some(Merit::NO_LINE) };
        Some(root.proven_result(&self.tree).map_or(Merit::guessed(best.chance(&self.tree)), Merit::proven))
    }

    pub(crate) fn conclude(
        &mut self,
        solver: &mut Solver,
        position: &Position,
        budget: &mut Budget,
    ) -> Option<Conclusion> {
        let (root, tree) = self.search(solver, position, budget)?;
        let ranked = root.ranked(tree);
        let best = ranked.first()?;
        let as_good = ranked.iter().filter(|choice| choice.chance(tree) >= best.chance(tree) - AS_GOOD_WITHIN);
        let as_good = as_good.flat_map(|choice| choice.lines).collect();
        Some(Conclusion { favourites: best.lines, as_good, proven_result: root.proven_result(tree) })
    }

    fn search(&mut self, solver: &mut Solver, position: &Position, budget: &mut Budget) -> Option<(&Root, &Tree)> {
        let mut places = solver.places_for(position)?;
        let (spent_before, tree) = (budget.spent(), &mut self.tree);
        let judge = &Judge { network: &self.network, encoder: &self.encoder, solver };
        self.root.take_if(|root| root.position != *position);
        let root = self.root.get_or_insert_with(|| {
            if tree.fullness() > KEPT_UP_TO_FULLNESS {
                tree.clear();
            }
            Root::new(position, self.share, &mut places, tree, judge, budget)
        });
        while !budget.is_exhausted() && root.proven_result(tree).is_none() {
            if tree.fullness() >= 1.0 {
                root.prune(tree);
            }
            let shared = &Mutex::new((&mut *root, &mut *tree));
            match solver.threads() {
                1 => keep_visiting(shared, judge, budget),
                threads => visit_together(shared, judge, threads, budget),
            }
        }
        root.nodes += budget.spent() - spent_before;
        solver.count_nodes(budget.spent() - spent_before);
        Some((root, tree))
    }
}

type Shared<'a> = Mutex<(&'a mut Root, &'a mut Tree)>;

/// The first thread to stop, for whatever reason, stops all.
fn visit_together(shared: &Shared, judge: &Judge, threads: usize, budget: &mut Budget) {
    let (over, helped) = (AtomicBool::new(false), AtomicU64::new(0));
    let take_part = |budget: &mut Budget| {
        budget.part(u64::MAX, || over.load(Relaxed), |budget| keep_visiting(shared, judge, budget));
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
}

/// Holds the tree only to go down and to come back, so that threads evaluate and prove side by side.
fn keep_visiting(shared: &Shared, judge: &Judge, budget: &mut Budget) {
    let lock = || shared.lock().unwrap_or_else(PoisonError::into_inner);
    let (mut path, mut held) = (Path::new(), lock());
    while !budget.is_exhausted() && held.1.fullness() < 1.0 {
        let (root, tree) = &mut *held;
        let Some((mut question, node)) = root.next_visit(tree) else { return };
        path.clear();
        let job = tree.descend(node, &mut question, &mut path);
        drop(held);
        budget.charge(NODES_FOR_A_VISIT);
        let leaf = match job {
            Job::Nothing => None,
            Job::Expand { with_every_move } => Some(judge.leaf(&question, with_every_move, budget)),
            Job::Prove { nodes } => judge.prove(&question, nodes, budget).map(Leaf::proven),
        };
        held = lock();
        let tree = &mut held.1;
        if let Some(last) = leaf.map(|leaf| tree.insert(&question, leaf)).or_else(|| tree.find(&question)) {
            tree.back_up(&path, last);
        }
    }
}

impl fmt::Debug for Guesser {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Guesser").finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bench::sample_game;
    use dotbox_rules::Size;

    #[test]
    fn a_long_search_prunes_its_tree_and_goes_on() {
        let game = sample_game(Size::MEDIUM, 50, 1);
        let (mut guesser, mut solver) = (Guesser::new(Network::built_in()), Solver::new(1));
        let mut fullness = Vec::new();
        for _ in 0..16 {
            let mut budget = Budget::nodes(100_000);
            assert!(guesser.guess(&mut solver, game.position(), &mut budget).is_some() && budget.is_exhausted());
            fullness.push(guesser.tree.fullness());
        }
        assert!(fullness.iter().all(|&fullness| fullness < 1.01), "{fullness:?}");
        assert!(fullness.windows(2).any(|pair| pair[1] < pair[0]), "{fullness:?}");
    }

    #[test]
    fn pruning_at_any_moment_leaves_proofs_right() {
        for seed in 0..10 {
            let position = *sample_game(Size::MEDIUM, 37, seed).position();
            let (mut guesser, mut solver) = (Guesser::new(Network::built_in()), Solver::new(1));
            let result = loop {
                if let Some(result) =
                    guesser.conclude(&mut solver, &position, &mut Budget::nodes(5000)).unwrap().proven_result
                {
                    break result;
                }
                guesser.root.as_mut().unwrap().prune(&mut guesser.tree);
            };
            let wins = Solver::new(1).reaches(&position, 1 - position.lead(), &mut Budget::unlimited());
            assert_eq!(Some(result.is_gt()), wins);
        }
    }
}

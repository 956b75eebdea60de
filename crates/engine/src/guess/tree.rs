//! The questions searched so far. Play that transposes meets in one node.
//!
//! A visit goes down by PUCT, hands out a [`Job`], and carries the result back up.

use super::leaf::Leaf;
use super::question::{Question, Step};
use std::collections::HashMap;
use std::ops::Range;

/// With their nodes, these take about 12 MB.
const MOST_EDGES: usize = 400_000;
const MOST_NODES: usize = 57_000;
/// Room for what is added after the tree counts as full: a root's lines, or a leaf for each thread.
const SPARE_EDGES: usize = 30_000;
/// A node that is visited this often gets the rest of its moves.
const VISITS_FOR_EVERY_MOVE: u32 = 48;
const EXPLORATION: f32 = 0.6;
const PROOF_NODES_FOR_A_VISIT: u64 = 40;

pub(super) type NodeId = u32;

/// How likely the answer to a question is yes.
#[derive(Clone, Copy)]
pub(super) struct Belief {
    pub chance: f32,
    pub is_proven: bool,
}

impl Belief {
    pub fn guessed(chance: f32) -> Belief {
        Belief { chance, is_proven: false }
    }

    pub fn proven(answer: bool) -> Belief {
        Belief { chance: f32::from(answer), is_proven: true }
    }

    pub fn answer(self) -> Option<bool> {
        self.is_proven.then_some(self.chance > 0.5)
    }

    /// The belief of the player who moved, if the turn has passed since.
    pub fn seen_back(self, turn_passed: bool) -> Belief {
        Belief { chance: if turn_passed { 1.0 - self.chance } else { self.chance }, ..self }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Edge {
    step: Step,
    prior: f32,
    /// For the player who takes the step, as of its last visit.
    belief: Belief,
    visits: u32,
    node: NodeId,
}

impl Edge {
    const NO_NODE: NodeId = NodeId::MAX;

    pub fn new(step: Step, chance: f32, prior: f32) -> Edge {
        Edge { step, prior, belief: Belief::guessed(chance), visits: 0, node: Edge::NO_NODE }
    }
}

struct Node {
    belief: Belief,
    /// What the network said before any search.
    first_chance: f32,
    visits: u32,
    edges: Range<u32>,
    is_complete: bool,
}

impl Node {
    fn edges(&self) -> Range<usize> {
        self.edges.start as usize..self.edges.end as usize
    }
}

/// The work at the end of a way down. It is done without holding the tree.
pub(super) enum Job {
    Nothing,
    Expand { with_every_move: bool },
    Prove { nodes: u64 },
}

/// The way down: nodes, and the edges taken from them.
pub(super) type Path = Vec<(NodeId, usize)>;

#[derive(Default)]
pub(super) struct Tree {
    nodes: Vec<Node>,
    edges: Vec<Edge>,
    by_key: HashMap<u64, NodeId>,
}

/// How much a move deserves the next visit.
pub(super) fn urgency(chance: f32, prior: f32, visits: u32, root_of_all_visits: f32) -> f32 {
    chance + EXPLORATION * prior * root_of_all_visits / (1.0 + visits as f32)
}

impl Tree {
    pub fn clear(&mut self) {
        self.nodes.clear();
        self.edges.clear();
        self.by_key.clear();
    }

    /// From 0 when empty to 1 when there is no room for more.
    pub fn fullness(&self) -> f32 {
        (self.nodes.len() as f32 / MOST_NODES as f32).max(self.edges.len() as f32 / MOST_EDGES as f32)
    }

    /// Makes room by dropping the least visited nodes, other than `kept`. Their edges remember what they said.
    pub fn prune(&mut self, kept: &[NodeId]) {
        let (mut fewest_visits, nodes) = (2, std::mem::take(&mut self.nodes));
        let size = |fewest| nodes.iter().filter(|node| node.visits >= fewest).map(|node| node.edges.len() + 8).sum();
        while MOST_EDGES / 2 < size(fewest_visits) {
            fewest_visits = fewest_visits.saturating_mul(2);
        }
        let (mut new_ids, mut edges) = (vec![Edge::NO_NODE; nodes.len()], Vec::with_capacity(size(fewest_visits)));
        for (mut node, id) in nodes.into_iter().zip(0..) {
            if node.visits >= fewest_visits || kept.contains(&id) {
                new_ids[id as usize] = self.nodes.len() as NodeId;
                let first = edges.len() as u32;
                edges.extend_from_slice(&self.edges[node.edges()]);
                node.edges = first..edges.len() as u32;
                self.nodes.push(node);
            }
        }
        let renumber = |id: &mut NodeId| *id = new_ids.get(*id as usize).copied().unwrap_or(Edge::NO_NODE);
        edges.iter_mut().for_each(|edge: &mut Edge| renumber(&mut edge.node));
        self.edges.clear();
        self.edges.extend(edges);
        self.by_key.values_mut().for_each(renumber);
        self.by_key.retain(|_, id| *id != Edge::NO_NODE);
    }

    pub fn find(&self, question: &Question) -> Option<NodeId> {
        self.by_key.get(&question.key()).copied()
    }

    pub fn belief(&self, node: NodeId) -> Belief {
        self.nodes[node as usize].belief
    }

    pub fn visits(&self, node: NodeId) -> u32 {
        self.nodes[node as usize].visits
    }

    /// Goes down from `node`, whose question is `question`, and leaves there the one that the job is about.
    pub fn descend(&mut self, mut node: NodeId, question: &mut Question, path: &mut Path) -> Job {
        loop {
            let at = &mut self.nodes[node as usize];
            if at.belief.is_proven {
                return Job::Nothing;
            }
            at.visits = at.visits.saturating_add(1);
            // The solver gets a share of the effort that a node has drawn, once that may be enough.
            let nodes = u64::from(at.visits) * PROOF_NODES_FOR_A_VISIT;
            if at.visits.is_power_of_two() && 2 * nodes >= question.nodes_to_prove() {
                return Job::Prove { nodes };
            }
            let wants_more = at.visits == VISITS_FOR_EVERY_MOVE && !at.is_complete;
            let Some(number) = self.most_urgent(node).filter(|_| !wants_more) else {
                return Job::Expand { with_every_move: true };
            };
            path.push((node, number));
            let edge = &mut self.edges[number];
            edge.visits = edge.visits.saturating_add(1);
            question.go(edge.step);
            node = edge.node;
            if node == Edge::NO_NODE {
                // Until its result is in, other threads should look elsewhere.
                edge.belief.chance = 0.0;
                return if self.find(question).is_some() {
                    Job::Nothing
                } else {
                    Job::Expand { with_every_move: false }
                };
            }
        }
    }

    fn most_urgent(&self, node: NodeId) -> Option<usize> {
        let node = &self.nodes[node as usize];
        let (root_of_visits, mut best, mut most) = ((node.visits as f32).sqrt(), None, f32::MIN);
        for number in node.edges() {
            let edge = &self.edges[number];
            let urgency = urgency(edge.belief.chance, edge.prior, edge.visits, root_of_visits);
            if urgency > most && !edge.belief.is_proven {
                (best, most) = (Some(number), urgency);
            }
        }
        best
    }

    /// Adds the question's node. One that is there already only takes a proof, or more moves.
    pub fn insert(&mut self, question: &Question, leaf: Leaf) -> NodeId {
        let Leaf { belief, mut edges, is_complete } = leaf;
        if self.edges.capacity() == 0 {
            // Growing by doubling would leave as much again unused, which wasm never gives back.
            self.edges.reserve_exact(MOST_EDGES + SPARE_EDGES);
        }
        let id = *self.by_key.entry(question.key()).or_insert(self.nodes.len() as NodeId);
        let range = self.edges.len() as u32..(self.edges.len() + edges.len()) as u32;
        match self.nodes.get_mut(id as usize) {
            None => self.nodes.push(Node { belief, first_chance: belief.chance, visits: 1, edges: range, is_complete }),
            Some(node) if belief.is_proven => node.belief = belief,
            Some(node) if is_complete && !node.is_complete => {
                for edge in &mut edges {
                    *edge = *self.edges[node.edges()].iter().find(|old| old.step == edge.step).unwrap_or(edge);
                }
                (node.edges, node.is_complete) = (range, true);
            }
            Some(_) => return id,
        }
        self.edges.extend(edges);
        id
    }

    /// Carries what is now believed about `last`, where `path` ends, up to its start.
    pub fn back_up(&mut self, path: &Path, mut last: NodeId) {
        for &(node, number) in path.iter().rev() {
            let (belief, edge) = (self.belief(last), &mut self.edges[number]);
            (edge.node, edge.belief) = (last, belief.seen_back(edge.step.passes_the_turn()));
            self.reconsider(node);
            last = node;
        }
    }

    /// A node's chance is the mean of its visits, leaving out moves that are proven to fail.
    fn reconsider(&mut self, node: NodeId) {
        let node = &mut self.nodes[node as usize];
        if node.belief.is_proven {
            return;
        }
        let (mut sum, mut weights, mut best_untried, mut any_open) = (node.first_chance, 1.0, 0.0_f32, false);
        for edge in &self.edges[node.edges()] {
            match edge.belief.answer() {
                Some(true) => {
                    node.belief = edge.belief;
                    return;
                }
                Some(false) => continue,
                None if edge.visits == 0 => best_untried = best_untried.max(edge.belief.chance),
                None => {
                    sum += edge.visits as f32 * edge.belief.chance;
                    weights += edge.visits as f32;
                }
            }
            any_open = true;
        }
        node.belief = match any_open {
            false if node.is_complete => Belief::proven(false),
            _ if weights == 1.0 => Belief::guessed(best_untried.min(node.first_chance)),
            _ => Belief::guessed(sum / weights),
        };
    }
}

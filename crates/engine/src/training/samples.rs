//! Positions from real proofs, with what each move costs to prove.

use crate::bench::sample_game;
use crate::graph::{Graph, Keys, Offer, bits};
use crate::policy::Policy;
use crate::policy::features::{JUNCTION_IN_POSITION, PositionFeatures};
use crate::solver::{Candidate, Search, Table, counted_bounds};
use crate::{Budget, Random};
use dotbox_rules::Size;

/// A position in which some move reaches the target.
pub(super) struct Sample {
    pub position_rows: Vec<u16>,
    pub parity: usize,
    /// Each move's rows, and its merit: 1 for the cheapest proof, less for a dearer one, and 0 for none.
    pub moves: Vec<([u16; 5], f32)>,
    /// The nodes of the cheapest proof.
    pub cost: u64,
}

const WALKS_PER_ROOT: u32 = 150;
const NODES_PER_ROOT: u64 = 150_000;
/// A proof this many times dearer than the cheapest counts as none.
const TOO_DEAR: u64 = 4;

struct Gatherer<'a> {
    policy: &'a Policy,
    keys: Keys<1>,
    table: Table,
    nodes: u64,
}

/// Gathers samples until about `nodes` are searched.
pub(super) fn gather(policy: &Policy, nodes: u64, random: &mut Random) -> Vec<Sample> {
    let mut gatherer = Gatherer { policy, keys: Keys::new(Size::LARGE), table: table(8 << 20), nodes: 0 };
    let mut samples = Vec::new();
    while gatherer.nodes < nodes {
        let root = gatherer.random_root(random);
        gatherer.table.clear();
        let Some(value) = gatherer.value(&root) else { continue };
        for _ in 0..WALKS_PER_ROOT {
            let target = if random.chance(25) { 1 } else { value + random.below(2) as i32 };
            gatherer.walk(root, target, random, &mut samples);
        }
    }
    samples
}

fn table(bytes: usize) -> Table {
    Table::new(bytes).expect("training needs memory")
}

impl Gatherer<'_> {
    fn random_root(&self, random: &mut Random) -> Graph<1> {
        let size = match random.below(10) {
            0..5 => Size::MEDIUM,
            5..9 => Size::LARGE,
            _ => Size::new(4 + random.below(4) as u8, 4 + random.below(4) as u8).unwrap_or(Size::MEDIUM),
        };
        let (game, most_edges) = (sample_game(size, 0, random.next_u64()), 24 + random.below(8) as u8);
        let graphs = (0..).map(|drawn| Graph::new(&self.keys, size, Offer::in_position(&game.position_after(drawn)).1));
        graphs.into_iter().find(|graph| graph.summary.edges <= most_edges).expect("the last has no edges")
    }

    /// Runs a search of at most `nodes` on `table`, or on the table kept for the root.
    fn search<T>(&mut self, table: Option<&Table>, nodes: u64, work: impl FnOnce(&mut Search<1>) -> T) -> (T, u64) {
        let (table, budget) = (table.unwrap_or(&self.table), &mut Budget::nodes(nodes));
        let (keys, policy, stack) = (&self.keys, self.policy, &mut Vec::new());
        let result = work(&mut Search { keys, policy, table, claims: None, budget, stack });
        self.nodes += budget.spent();
        (result, budget.spent())
    }

    fn value(&mut self, graph: &Graph<1>) -> Option<i32> {
        let solve = |search: &mut Search<1>| {
            let mut known = counted_bounds(&graph.summary);
            while known.exact().is_none() {
                known = search.settle(graph, known, 1.clamp(known.low + 1, known.high))?;
            }
            known.exact()
        };
        self.search(None, NODES_PER_ROOT, solve).0
    }

    /// The moves that counting does not rule out, best first. `None` if counting finds one that reaches the target.
    fn open_moves(&mut self, graph: &Graph<1>, target: i32) -> Option<Vec<Candidate>> {
        let (mut moves, _) = self.search(None, 0, |search| {
            search.list_moves(graph, target);
            search.stack.clone()
        });
        let reaches = |candidate: &Candidate| (-candidate.offer.value(candidate.rest)).reaches(target);
        moves.retain(|candidate| reaches(candidate) != Some(false));
        self.policy.rate(graph, target, &mut moves);
        moves.sort_by_key(|candidate| -candidate.promise);
        moves.iter().all(|candidate| reaches(candidate).is_none()).then_some(moves)
    }

    /// Follows one path that a search would: a move that it tries where one succeeds, and any move where none does.
    fn walk(
        &mut self,
        mut graph: Graph<1>,
        mut target: i32,
        random: &mut Random,
        samples: &mut Vec<Sample>,
    ) -> Option<()> {
        loop {
            let moves = self.open_moves(&graph, target).filter(|moves| moves.len() > 1)?;
            let (success, _) = self.search(None, NODES_PER_ROOT, |search| {
                moves.iter().position(|&candidate| {
                    let rest = search.table.narrow(candidate.key, candidate.rest);
                    search.settle_move(&graph, Candidate { rest, ..candidate }, target).is_some_and(|v| v.low >= target)
                })
            });
            let chosen = match success {
                Some(success) => {
                    samples.extend(self.measure(&graph, target, &moves, success, random));
                    moves[if random.chance(30) { random.below(success as u32 + 1) as usize } else { success }]
                }
                None => moves[random.below(moves.len() as u32).min(random.below(moves.len() as u32)) as usize],
            };
            graph.cut(&self.keys, chosen.cut);
            target = chosen.offer.question(chosen.rest, 1 - target, graph.summary.is_loony());
        }
    }

    /// Proves each move from an empty table. Dear positions are measured only now and then, to spread the effort.
    fn measure(
        &mut self,
        graph: &Graph<1>,
        target: i32,
        moves: &[Candidate],
        success: usize,
        random: &mut Random,
    ) -> Option<Sample> {
        let mut proof = |candidate: Candidate, nodes: u64| {
            let table = table(32 * nodes as usize);
            let (value, spent) =
                self.search(Some(&table), nodes, |search| search.settle_move(graph, candidate, target));
            value.filter(|value| value.low >= target).map(|_| spent)
        };
        let mut cost = proof(moves[success], 60_000 / u64::from(20 + random.below(4000)))?;
        let mut costs = vec![None; moves.len()];
        costs[success] = Some(cost);
        for index in success + 1..moves.len() {
            costs[index] = proof(moves[index], TOO_DEAR * cost);
            cost = cost.min(costs[index].unwrap_or(cost));
        }
        let features = PositionFeatures::of(graph, target);
        let junctions = bits(graph.summary.junctions).map(|v| JUNCTION_IN_POSITION + usize::from(features.types[v]));
        let described = moves.iter().zip(costs).map(|(candidate, its_cost)| {
            let rows = features.move_rows(graph, candidate.cut, candidate.offer, candidate.counts);
            (rows.map(|row| row as u16), its_cost.map_or(0.0, |its_cost| (cost as f32 / its_cost as f32).powi(2)))
        });
        Some(Sample {
            position_rows: features.rows.into_iter().chain(junctions).map(|row| row as u16).collect(),
            parity: features.parity,
            moves: described.collect(),
            cost,
        })
    }
}

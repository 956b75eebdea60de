//! The moves of one node: which are worth trying, and in what order.

use super::table::Table;
use crate::Bounds;
use crate::graph::{Cut, End, GROUND, Graph, Key, Moves, Offer, PoolKind, ScoreKeys, Summary};
use std::hint::select_unpredictable;

/// More than the moves of any graph, and a power of two, so that a remainder can stand in for a bounds check.
const CAPACITY: usize = 256;

/// A move that might still reach the target.
#[derive(Clone, Copy)]
pub(super) struct Candidate {
    /// The key of the position that the move leaves.
    pub key: Key,
    pub offer: Offer,
    pub cut: Cut,
    /// Moves are tried by rising rank.
    rank: u32,
}

/// A reason to try a move only after all that have no such reason.
#[derive(Clone, Copy)]
pub(super) enum Doubt {
    GivesUpControl = 1 << 16,
    AnotherThreadHasIt = 1 << 17,
}

impl Candidate {
    pub fn is_doubted(&self, doubt: Doubt) -> bool {
        self.rank & doubt as u32 != 0
    }
}

pub(super) struct Candidates<'a> {
    list: &'a mut [Candidate],
    count: usize,
}

/// What listing a node's moves proved by itself.
pub(super) enum Listed {
    /// The table holds a move that is worth at least this, which reaches the target.
    Reaching(i32),
    /// The moves that were left out are worth at most this, which does not.
    Others(i32),
}

impl<'a> Candidates<'a> {
    /// Room for the moves of every node on a path from a graph with this many moves, as each node has fewer.
    pub fn room(moves: usize) -> Vec<Candidate> {
        vec![
            Candidate { key: Key::default(), offer: Offer::default(), cut: Cut::Edge(0), rank: 0 };
            CAPACITY + moves * (moves + 1) / 2
        ]
    }

    #[inline(always)]
    pub fn new(room: &'a mut [Candidate]) -> Candidates<'a> {
        Candidates { list: room, count: 0 }
    }

    /// Gives up the room that its moves do not take.
    #[inline(always)]
    pub fn spare_room(&mut self) -> &'a mut [Candidate] {
        let spare;
        (self.list, spare) = std::mem::take(&mut self.list).split_at_mut(self.count);
        spare
    }

    #[inline(always)]
    pub fn len(&self) -> usize {
        self.count
    }

    /// Lists the moves that neither counting nor the table settles. All keys are worked out and fetched before the
    /// first is looked at, so that the waits for memory overlap.
    #[inline(always)]
    pub fn fill<const N: usize>(
        &mut self,
        keys: &ScoreKeys<N>,
        table: &Table,
        moves: &mut Moves<N>,
        graph: &Graph<N>,
        target: i32,
    ) -> Listed {
        moves.find(keys, graph);
        let list = self.list.first_chunk_mut::<CAPACITY>().expect("the room ends with a whole list to spare");
        let mut count = 0;
        let mut push = |cut: Cut, offer: Offer, rest: Summary<N>, to_ground: bool| {
            let key = rest.key();
            table.prefetch(key);
            list[count % CAPACITY] = Candidate { key, offer, cut, rank: rank(offer, &rest, to_ground) };
            count += 1;
            count
        };
        let mut short = 0;
        for &end in moves.short_ends() {
            let link = graph.links[usize::from(end)];
            let offer = Offer { boxes: link.length, handout: 0 };
            short = push(Cut::Edge(end), offer, moves.after_short(keys, graph, end), link.vertex() == GROUND);
        }
        if let Some((cut, offer, rest)) = graph.pool_move(PoolKind::Short) {
            short = push(cut, offer, rest, false);
        }

        let boxes = graph.summary.boxes();
        let mut others = -boxes;
        // An opponent who may decline nets at least the boxes that are not handed back.
        let mut affordable = |offer: Offer| {
            let most = with_parity(i32::from(offer.handout) - i32::from(offer.boxes), boxes);
            others = others.max(select_unpredictable(most < target, most, others));
            most >= target
        };
        for &end in moves.long_ends() {
            let link = graph.links[usize::from(end)];
            if affordable(Offer { boxes: link.length, handout: 2 }) && !has_shorter_twin(graph, end) {
                let (offer, rest) = moves.after_long(keys, graph, end);
                push(Cut::Edge(end), offer, rest, link.vertex() == GROUND);
            }
        }
        for kind in [PoolKind::Chain, PoolKind::Loop] {
            if let Some((cut, offer, rest)) = graph.pool_move(kind).filter(|&(_, offer, _)| affordable(offer)) {
                push(cut, offer, rest, false);
            }
        }

        table.touch(list[..count % CAPACITY].iter().map(|candidate| candidate.key));
        let mut open = 0;
        let mut sift = |index: usize, value: fn(Offer, Bounds) -> Bounds| {
            let candidate = list[index % CAPACITY];
            let value = -value(candidate.offer, table.probe(candidate.key));
            let fails = value.high < target;
            others = others.max(select_unpredictable(fails, value.high, others));
            list[open % CAPACITY] = candidate;
            open += usize::from(!fails);
            (value.low >= target).then_some(value.low)
        };
        let reaching = (0..short).find_map(|index| sift(index, |offer, rest| rest + i32::from(offer.boxes)));
        let reaching = reaching.or_else(|| (short..count).find_map(|index| sift(index, Offer::value)));
        self.count = open;
        reaching.map_or(Listed::Others(with_parity(others, boxes)), Listed::Reaching)
    }

    /// Takes out the move to try next.
    #[inline(always)]
    pub fn pop(&mut self) -> Option<Candidate> {
        let ranked = self.list[..self.count].iter().enumerate().map(|(index, it)| it.rank << 8 | index as u32);
        let index = usize::from(ranked.min()? as u8);
        self.count -= 1;
        let last = self.list[self.count];
        Some(std::mem::replace(&mut self.list[index], last))
    }

    /// Puts a move back, to be tried later.
    pub fn put_off(&mut self, candidate: Candidate, doubt: Doubt) {
        self.list[self.count] = Candidate { rank: candidate.rank | doubt as u32, ..candidate };
        self.count += 1;
    }
}

/// Lowers an upper bound to one that a value can have: it is odd just when the number of boxes is.
#[inline(always)]
fn with_parity(most: i32, boxes: i32) -> i32 {
    most - ((most ^ boxes) & 1)
}

/// Moves that give little and leave few edges come first: they succeed most often, and are the quickest to prove.
/// The weights are those that took the fewest nodes on positions from random games.
#[inline(always)]
fn rank<const N: usize>(offer: Offer, rest: &Summary<N>, to_ground: bool) -> u32 {
    2 * (u32::from(offer.boxes) + u32::from(rest.short_edges()) + u32::from(to_ground)) + u32::from(rest.edges())
}

/// Whether a shorter long edge joins the same two vertices. Cutting that one is at least as good, as a box more in a
/// long chain changes a value by at most one.
#[inline(always)]
fn has_shorter_twin<const N: usize>(graph: &Graph<N>, end: End) -> bool {
    let link = graph.links[usize::from(end)];
    let mut twins = graph.links_at(usize::from(end / 4)).iter().filter(|other| other.vertex() == link.vertex());
    twins.any(|other| (3..link.length).contains(&other.length))
}

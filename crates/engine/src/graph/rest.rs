//! A graph with its moves, for code that walks the game outside the solver.

use super::{Cut, Graph, Moves, Offer, Places, PoolKind, ScoreKeys, Summary};
use dotbox_rules::Position;
use std::cell::RefCell;
use std::sync::LazyLock;

/// The same keys as the solver's, so that its table can be asked about a rest.
pub(crate) static KEYS: LazyLock<ScoreKeys<1>> = LazyLock::new(ScoreKeys::new);

thread_local! {
    static MOVES: RefCell<Box<Moves<1>>> = RefCell::new(Moves::new());
}

/// What is left of a position once the boxes on offer are gone.
#[derive(Clone, Copy)]
pub struct Rest(pub(crate) Graph<1>);

/// One way to go on from a [`Rest`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub(crate) cut: Cut,
    pub offer: Offer,
    /// The key of the rest that it leaves.
    pub(crate) key: u64,
}

/// A move in any rest with the same key. A [`Move`] is not that: the order of a junction's edges depends on the past.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum MoveName {
    Edge { near: u8, far: u8, length: u8 },
    Pool(PoolKind),
}

impl Rest {
    /// `None` if more than 63 junctions are left, as there are early in a game on 8x8 or more.
    pub fn of(position: &Position) -> Option<(Offer, Rest)> {
        Rest::placed(position, &mut Places::new(position.size()))
    }

    pub(crate) fn placed(position: &Position, places: &mut Places) -> Option<(Offer, Rest)> {
        let (offer, free) = Offer::in_position(position);
        Some((offer, Rest(places.graph(&*KEYS, position.size(), free)?)))
    }

    pub fn key(&self) -> u64 {
        self.0.summary.key().check
    }

    /// No value is further from zero, and every value is odd just when this is.
    pub fn boxes(&self) -> i32 {
        self.0.summary.boxes()
    }

    pub fn edges(&self) -> u8 {
        self.0.summary.edges()
    }

    pub fn short_edges(&self) -> u8 {
        self.0.summary.short_edges()
    }

    /// Moves that include a best one, no two of them alike.
    pub fn moves(&self) -> Vec<Move> {
        let (keys, graph) = (&*KEYS, &self.0);
        let mut list = Vec::with_capacity(usize::from(self.edges()) + PoolKind::ALL.len());
        let mut push = |cut, offer, left: Summary<1>| list.push(Move { cut, offer, key: left.key().check });
        MOVES.with_borrow_mut(|moves| {
            moves.find(keys, graph);
            for &end in moves.short_ends() {
                let offer = Offer::chain(graph.links[usize::from(end)].length);
                push(Cut::Edge(end), offer, moves.after_short(keys, graph, end));
            }
            for &end in moves.long_ends() {
                let (offer, left) = moves.after_long(keys, graph, end);
                push(Cut::Edge(end), offer, left);
            }
        });
        for (cut, offer, left) in PoolKind::ALL.into_iter().filter_map(|kind| graph.pool_move(kind)) {
            push(cut, offer, left);
        }
        // Moves that are alike start at the same junction, so they are listed side by side.
        list.dedup_by_key(|chosen| (chosen.key, chosen.offer));
        list
    }

    #[must_use]
    pub fn after(&self, chosen: Move) -> Rest {
        let mut next = *self;
        next.0.cut(&*KEYS, chosen.cut);
        next
    }

    pub(crate) fn name(&self, chosen: Move) -> MoveName {
        match chosen.cut {
            Cut::Edge(end) => {
                let link = self.0.links[usize::from(end)];
                MoveName::Edge { near: end / 4, far: link.far / 4, length: link.length }
            }
            Cut::Pool(kind) => MoveName::Pool(kind),
        }
    }

    /// Makes a move, and returns what it offers. `None` if there is no such edge.
    pub(crate) fn play(&mut self, name: MoveName) -> Option<Offer> {
        let cut = match name {
            MoveName::Edge { near, far, length } => {
                let links = self.0.links_at(near.into());
                Cut::Edge(4 * near + links.iter().position(|link| (link.far / 4, link.length) == (far, length))? as u8)
            }
            MoveName::Pool(kind) => Cut::Pool(kind),
        };
        Some(self.0.cut(&*KEYS, cut))
    }
}

impl Move {
    /// False if the opponent, by taking or declining, keeps the mover below `target` whatever the rest is worth.
    pub fn may_reach(self, target: i32) -> bool {
        self.offer.handout == 0 || i32::from(self.offer.handout) - i32::from(self.offer.boxes) >= target
    }
}

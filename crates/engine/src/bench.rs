//! Fixed suites of positions. For the solver's, the nodes that it takes are the search's signature: any change to the
//! search changes them, and no change of machine or target does.

use crate::graph::{Rest, scatter};
use crate::levels::casual;
use crate::network::Encoder;
use crate::{Bounds, Budget, Guesser, Network, Random, Solver};
use dotbox_rules::{Game, Size};
use std::fmt;

/// The size of the table that the suite is solved with.
pub const TABLE_MEGABYTES: usize = 16;

/// The game of Normal against itself with this seed, up to where `free_lines` are left.
pub fn sample_game(size: Size, free_lines: usize, seed: u64) -> Game {
    let (mut game, mut random) = (Game::new(size), Random::new(seed));
    while game.position().free().len() > free_lines
        && let Some(line) = casual::normal(game.position(), &mut random)
        && game.play(line).is_ok()
    {}
    game
}

/// The suite's positions.
pub fn suite() -> Vec<Game> {
    let sets = [(Size::SMALL, 24, 1), (Size::MEDIUM, 38, 8), (Size::LARGE, 60, 8)];
    sets.into_iter().flat_map(|(size, free, count)| (0..count).map(move |seed| sample_game(size, free, seed))).collect()
}

/// Solves each position from an empty table, tells `report` its value and nodes, and returns the sum of the nodes.
pub fn run(mut report: impl FnMut(&Game, Bounds, u64)) -> u64 {
    let mut solver = Solver::new(TABLE_MEGABYTES);
    let solve = |game: &Game| {
        let mut budget = Budget::unlimited();
        solver.clear();
        let value = solver.solve(game.position(), &mut budget);
        report(game, value, budget.spent());
        budget.spent()
    };
    suite().iter().map(solve).sum()
}

/// The sum of the nodes over the suite.
pub fn signature() -> u64 {
    run(|_, _, _| {})
}

/// Positions of one board and stage, to time the network on.
pub struct Evaluations {
    size: Size,
    free_lines: usize,
    graphs: Vec<Rest>,
    encoder: Encoder,
}

impl Evaluations {
    pub fn all() -> Vec<Evaluations> {
        let set = |(size, free_lines)| {
            let graphs = (0..200).filter_map(|seed| Some(Rest::of(sample_game(size, free_lines, seed).position())?.1));
            Evaluations { size, free_lines, graphs: graphs.collect(), encoder: Encoder::default() }
        };
        [(Size::MEDIUM, 38), (Size::MEDIUM, 46), (Size::LARGE, 76)].map(set).into()
    }

    /// Encodes and evaluates each position once, and returns how many there are.
    pub fn run(&self, network: &Network) -> u32 {
        for graph in &self.graphs {
            std::hint::black_box(network.odds(&self.encoder.encode(graph)));
        }
        self.graphs.len() as u32
    }
}

impl fmt::Display for Evaluations {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}, {} free lines", self.size, self.free_lines)
    }
}

/// A hash of what the search guesses in fixed positions. It changes with the network and with the search, and not with
/// the machine, the target or the instruction set.
pub fn network_signature(network: &Network) -> u64 {
    let (mut guesser, mut solver, mut hash) = (Guesser::new(network.clone()), Solver::new(1), 0);
    for (size, free_lines) in [(Size::MEDIUM, 44), (Size::LARGE, 72), (Size::LARGE, 110)] {
        let game = sample_game(size, free_lines, 1);
        let guess = guesser.guess(&mut solver, game.position(), &mut Budget::nodes(20_000));
        for (line, chance) in guess.into_iter().flat_map(|guess| guess.lines) {
            hash = scatter(hash ^ line.index() as u64 ^ chance.win().to_bits());
        }
    }
    hash
}

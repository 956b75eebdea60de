//! A fixed suite of positions. The nodes that it takes are the search's signature: any change to the search changes
//! them, and no change of machine or target does.

use crate::{Bounds, Budget, Computer, Level, Solver};
use dotbox_rules::{Game, Size};

/// The size of the table that the suite is solved with.
pub const TABLE_MEGABYTES: usize = 16;

/// The game of Normal against itself with this seed, up to where `free_lines` are left.
pub fn sample_game(size: Size, free_lines: usize, seed: u64) -> Game {
    let (mut game, mut normal) = (Game::new(size), Computer::new(Level::Normal, seed));
    while game.position().free().len() > free_lines
        && let Some(line) = normal.choose(game.position(), &mut Budget::nodes(0))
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

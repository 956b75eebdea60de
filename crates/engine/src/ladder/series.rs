//! Counts wins over seeded games, the same on every machine.

use super::{Model, Rung};
use crate::{Budget, Computer, Level, Solver};
use dotbox_rules::{Line, Player, Position, Size};

/// One side of a [`Series`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Entrant {
    Rung(Rung),
    Model(Model),
}

/// Games from the empty board, in which the two sides take turns to start.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Series {
    pub size: Size,
    pub games: u32,
    pub seed: u64,
    /// What Hard and Master get for a line. The other rungs have [their own](Rung::nodes).
    pub nodes: u64,
}

/// Small enough to be cleared for every game.
const TABLE_MEGABYTES: usize = 4;

impl Series {
    /// With seed 1, and 50,000 nodes a line.
    pub const fn new(size: Size, games: u32) -> Series {
        Series { size, games, seed: 1, nodes: 50_000 }
    }

    /// How many games `entrant` wins.
    pub fn wins(&self, entrant: Entrant, opponent: Entrant) -> u32 {
        self.margins(entrant, opponent).into_iter().filter(|&margin| margin > 0).count() as u32
    }

    /// How many boxes ahead `entrant` ends each game.
    pub fn margins(&self, entrant: Entrant, opponent: Entrant) -> Vec<i32> {
        let mut sides = [(entrant, 0), (opponent, 1)].map(|(entrant, side)| {
            let seed = self.seed.wrapping_mul(2) + side;
            (entrant, Computer::with_solver(Level::Easy, seed, Solver::new(TABLE_MEGABYTES)))
        });
        let margin = |game: u32| {
            let (player, mut position) = (Player::BOTH[game as usize % 2], Position::new(self.size));
            for (_, computer) in &mut sides {
                // Nothing that was proven or guessed carries over from the game before.
                computer.solver().clear();
                computer.forget_guesses();
            }
            while let Some(line) = self.choose(&mut sides[usize::from(position.turn() != player)], &position)
                && position.play(line).is_ok()
            {}
            if position.turn() == player { position.lead() } else { -position.lead() }
        };
        (0..self.games).map(margin).collect()
    }

    fn choose(&self, (entrant, computer): &mut (Entrant, Computer), position: &Position) -> Option<Line> {
        match *entrant {
            Entrant::Rung(rung) => {
                rung.choose(computer, position, &mut Budget::nodes(rung.nodes().unwrap_or(self.nodes)))
            }
            Entrant::Model(model) => model.choose(computer, position),
        }
    }
}

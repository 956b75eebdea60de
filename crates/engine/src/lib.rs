//! An exact solver and computer players for Dots and Boxes.
//!
//! A *value* is the mover's boxes minus the opponent's from here on, under perfect play. Boxes already taken do not
//! count. The engine has no clock and no I/O: every search is handed a [`Budget`], and what it returns when the budget
//! runs out is still proven, only wider.
//!
//! ```
//! use dotbox_engine::{Budget, Solver};
//! use dotbox_rules::Game;
//!
//! let game: Game = "3x3 b5 a6 e6 g6 c4 e4 g4 a2 c2 e2 g2".parse()?;
//! let mut solver = Solver::new(16);
//!
//! // The one safe line loses; only a sacrifice wins.
//! let (lines, value) = solver.best_lines(game.position(), &mut Budget::unlimited()).unwrap();
//! assert_eq!(lines.to_string(), "d3");
//! assert!(value > 0);
//! # Ok::<(), dotbox_rules::ParseGameError>(())
//! ```

pub mod bench;
mod bounds;
mod budget;
mod computer;
mod graph;
mod guess;
pub mod ladder;
mod levels;
mod network;
pub mod oracle;
mod random;
mod share;
mod solver;

pub use bounds::Bounds;
pub use budget::Budget;
pub use computer::Computer;
pub use guess::{Chance, Guess, Guesser};
pub use levels::{Level, ParseLevelError, choose_among_many, normal_choices};
pub use network::{InstructionSet, Network, NetworkError};
pub use random::Random;
pub use share::{Proposal, Share};
pub use solver::{NimValue, OutOfMemory, Region, Solver};

/// What the project's trainer needs of the engine's insides. It may change in any release.
#[doc(hidden)]
pub mod training {
    pub use crate::graph::{Move, Offer, Rest};
    pub use crate::guess::Calibration;
    pub use crate::network::{Encoder, Features, MoveFeatures, Odds, Weights, layout};
}

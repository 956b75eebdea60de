//! The rules and notation of Dots and Boxes, on boards from 1x1 to 10x10 boxes.
//!
//! A [`Position`] is a board with a turn and a score. A [`Game`] adds the history. Turns do not alternate: whoever
//! closes a box draws again.
//!
//! ```
//! use dotbox_rules::{Game, Player};
//!
//! let mut game: Game = "3x3 b1 a2 c2".parse()?;
//! assert_eq!(game.position().turn(), Player::Second);
//!
//! let drawn = game.play("b3".parse()?)?;
//! assert_eq!(drawn.closed.len(), 1);
//! assert_eq!(game.position().score().second, 1);
//! assert_eq!(game.position().turn(), Player::Second);
//! assert_eq!(game.to_string(), "3x3 b1 a2 c2 b3");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Notation
//!
//! Dots, lines and boxes lie on one lattice, with `a1` the bottom-left dot. A line is named by its midpoint, and a
//! box, which this crate calls a [`Square`], by its centre.
//!
//! ```text
//! 3  ·  b3  ·  d3  ·
//! 2  a2 b2 c2  d2 e2
//! 1  ·  b1  ·  d1  ·
//!    a  b   c  d   e
//! ```
//!
//! With the `serde` feature, sizes, lines, boxes, positions and games are serialised as their text.

mod fen;
mod game;
mod lattice;
mod player;
mod position;
#[cfg(feature = "serde")]
mod serde_text;
mod sets;
mod size;
mod structure;
mod symmetry;

pub use fen::ParsePositionError;
pub use game::{Game, Move, ParseGameError};
pub use lattice::{Line, ParseNameError, Square};
pub use player::{ByPlayer, Outcome, Player};
pub use position::{IllegalLine, Position, SetupError};
pub use sets::{Lines, LinesIter, Squares, SquaresIter};
pub use size::{Size, SizeError};
pub use structure::{Group, GroupKind, Structure};
pub use symmetry::Symmetry;

/// The start of a piece of input, short enough to quote in an error.
fn excerpt(text: &str) -> String {
    const LONGEST: usize = 24;
    let mut start: String = text.chars().take(LONGEST).map(|c| if c.is_control() { '\u{fffd}' } else { c }).collect();
    if text.chars().nth(LONGEST).is_some() {
        start.push('…');
    }
    start
}

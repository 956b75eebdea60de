//! Hints, reviews, lessons and puzzles for Dots and Boxes.
//!
//! A [`Coach`] turns the solver's values into typed reasons, never into sentences. Each of its answers is proven,
//! unless its type is named as a guess, which comes from the network. When the budget ends first it says
//! [`Unproven`], and the same question asked again goes on from where it stopped.
//!
//! ```
//! use dotbox_coach::{Coach, Reason};
//! use dotbox_engine::{Budget, Solver};
//! use dotbox_rules::Game;
//!
//! // Two boxes of one chain are on offer, and another chain of three is waiting.
//! let game: Game = "3x2 b1 d1 f1 b3 d3 f3 b5 d5 f5 a2 c2".parse()?;
//! let hint = Coach::new(Solver::new(1)).hint(game.position(), &mut Budget::unlimited())?.expect("lines are left");
//! assert_eq!(hint.line.to_string(), "g2");
//! assert_eq!(hint.why.map(|why| why.reason), Some(Reason::LeaveTwo));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod advice;
mod cause;
mod comparison;
mod exercise;
mod explain;
mod guess;
mod hint;
mod lesson;
mod mine;
mod missed_win;
mod prover;
mod puzzle;
mod reach;
mod resistance;
mod review;
mod review_guesses;
mod shape;
mod slip;
mod summary;
mod theme;

pub use advice::{Advice, Evidence, Finding, Praise, Tally};
pub use cause::{Cause, Haul};
pub use exercise::{Answer, Goal};
pub use guess::{GuessedHint, Sureness};
pub use hint::{Hint, Reason, Rival, Why};
pub use lesson::{Course, Lesson, Step, Wording};
pub use mine::Miner;
pub use missed_win::MissedWin;
pub use prover::{Coach, Unproven};
pub use puzzle::{Grade, ParsePuzzleError, Puzzle, PuzzleId};
pub use reach::{are_chances_checked, can_be_guessed, is_within_reach};
pub use resistance::Resistance;
pub use review::{Judgement, Review, Verdict};
pub use review_guesses::ReviewGuess;
pub use shape::mirror_images;
pub use slip::needless_gift;
pub use summary::Summary;
pub use theme::Theme;

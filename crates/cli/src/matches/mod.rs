//! Matches: who plays, how one game is refereed, and what the results show.

mod connection;
mod contestant;
mod external;
mod openings;
mod plan;
mod ratings;
mod referee;
mod sprt;
mod tally;

pub use openings::Openings;
pub use plan::Plan;
pub use sprt::Sprt;

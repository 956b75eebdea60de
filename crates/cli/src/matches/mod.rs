//! Matches: who plays, how one game is refereed, and what the results show.

mod connection;
mod contestant;
mod external;
mod ratings;
mod referee;
mod sprt;
mod tally;

pub use contestant::Contestant;
pub use ratings::rating_table;
pub use referee::{Played, play};
pub use sprt::Sprt;
pub use tally::MatchTally;

//! Matches: who plays, how one game is refereed, and what the results show.

mod command_line;
mod connection;
mod contestant;
mod external;
mod introduction;
mod openings;
mod ratings;
mod referee;
mod schedule;
mod sprt;
mod tally;
mod timing;

pub use contestant::Allowance;
pub use openings::Openings;
pub use schedule::Schedule;
pub use sprt::Sprt;

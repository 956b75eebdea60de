//! One module for each command.

pub mod analyse;
pub mod bench;
pub mod convert;
pub mod play_match;
pub mod puzzles;
pub mod review;
pub mod serve;
pub mod solve;

//! Who sits at a game, and what has been done in it. Nothing here knows of a screen or a language.

mod journal;
pub mod name;
mod seat;

pub use journal::{Journal, ParseJournalError};
pub use seat::{Colour, Mover, ParseSeatError, Seat, Seats};

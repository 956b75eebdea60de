//! Who sits at a game, and what has been done in it. Nothing here knows of a screen or a language.

mod journal;
pub mod live;
pub mod made_up;
mod matches;
pub mod meeting;
pub mod name;
mod record;
mod scoresheet;
mod seat;
mod set_up;
mod status;
mod strength;
pub mod tournament;
mod versioned;

pub use journal::{Journal, ParseJournalError};
pub use matches::{Match, PlayError};
pub use record::NotAMatch;
pub use scoresheet::{Ordinal, Scoresheet, Stroke};
pub use seat::{Colour, Mover, ParseSeatError, Seat, Seats};
pub use set_up::{Handicap, QuickStart, SetUp};
pub use status::{Exit, Status};
pub use strength::Strength;

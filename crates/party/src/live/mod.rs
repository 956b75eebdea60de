//! Live rooms, as the page and the server both know them. Nothing here has a socket or reads a clock.
//!
//! A [`Room`] is about as small as a network packet, so each numbered event is sent as the whole room. Whoever has the
//! highest number has missed nothing, whatever was lost, repeated or late on the way.

mod client;
mod code;
mod commands;
mod events;
mod message;
pub mod nickname;
mod paired;
mod room;
mod stored;
mod waiting;
mod wire;

pub use client::{Client, Heard};
pub use code::{Code, ParseCodeError, Secret};
pub use message::{ByLink, Command, Malformed, Opening, Presence, Reaction, Refusal, ToPage, ToServer, Wish};
pub use paired::{Entrant, Paired, Pairing, STRONGEST_RIVAL};
pub use room::{Occupant, Pace, Room};
pub use stored::{Holder, StoredRoom, Unreadable};
pub use waiting::SHORT_WAIT;

/// A server refuses a page that speaks another version.
pub const PROTOCOL: u32 = 1;
/// Counts the additions to the protocol. A page is sent only those that it knows.
pub const REVISION: u32 = 2;
/// The longest message that a server reads, in bytes.
pub const LONGEST_MESSAGE: usize = 2048;
/// A room in which nothing has happened for this long is deleted.
pub const IDLE_DAYS: u32 = 14;
/// The most minutes that a clock gives each player.
pub const LONGEST_CLOCK: u32 = 60;

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

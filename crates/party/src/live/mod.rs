//! Live rooms, as the page and the server both know them. Nothing here has a socket or reads a clock.
//!
//! A [`Room`] is smaller than a network packet, so each numbered event is sent as the whole room. Whoever has the
//! highest number has missed nothing, whatever was lost, repeated or late on the way.

mod client;
mod code;
mod message;
mod room;

pub use client::{Client, Heard};
pub use code::{Code, ParseCodeError, Secret};
pub use message::{Command, Malformed, Opening, Presence, Reaction, Refusal, ToPage, ToServer};
pub use room::{Chair, Room, Sitter};

/// A server refuses a page that speaks another version.
pub const PROTOCOL: u32 = 1;
/// The longest message that a server reads, in bytes.
pub const LONGEST_MESSAGE: usize = 2048;
/// A room in which nothing has happened for this long is deleted.
pub const IDLE_DAYS: u32 = 14;
/// The most minutes that a clock gives each player.
pub const LONGEST_CLOCK: u32 = 60;

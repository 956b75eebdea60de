//! A tournament for a class or a club. Nothing here has a socket or reads a clock.
//!
//! A [`Tournament`] deals out [`Table`]s, each of which is played in a live room. It takes a result in the same change
//! that removes the table, so a result counts once however often it is brought.

mod arena;
mod commands;
pub mod export;
mod member;
mod message;
mod pin;
mod rounds;
mod rules;
mod standings;
mod state;
mod tables;
mod view;

pub use member::{MemberId, Newcomer, Tally};
pub use message::{Command, Refusal, Task, ToPage, ToServer};
pub use pin::{ParsePinError, Pin};
pub use rounds::scheduled_round;
pub use rules::{Format, Rules};
pub use standings::Award;
pub use state::{Phase, Timer, Tournament};
pub use tables::{Opponent, Ruling, Table};
pub use view::{Activity, Board, HostView, MemberView, Overview, Row, Scores};

/// A server refuses a page that speaks another version.
pub const PROTOCOL: u32 = 1;
/// How many boards the host is sent, besides one that is enlarged.
pub const MOST_BOARDS: usize = 20;
/// The points for a win. A draw gets half of them, and a loss none.
pub const WIN: u32 = 2;

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// The pairs among `count` players that have the greatest total weight. A pair whose weight is `None` may not meet.
fn best_pairs(count: usize, weight: impl Fn(usize, usize) -> Option<i64>) -> Vec<(usize, usize)> {
    let cell = |cell: usize| Some((cell / count, cell % count)).filter(|(one, other)| one < other);
    let weights = (0..count * count).map(|it| cell(it).and_then(|(one, other)| weight(one, other)).unwrap_or(0));
    let mates = integer_blossom::max_weight_matching(&Vec::from_iter(weights), count);
    mates.into_iter().enumerate().filter_map(|(one, mate)| Some((one, mate.filter(|&other| one < other)?))).collect()
}

//! Everything the page does. [`App::update`] takes an [`Event`] and returns the [`Effect`]s for the browser to carry
//! out; the views only read the [`App`]. There is no DOM and no clock here, so plain tests reach all of it.

mod app;
pub mod board;
pub mod diagrams;
mod event;
mod letters;
mod navigation;
mod notice;
mod play;
mod records;
mod requests;
mod route;
mod session;
pub mod sound;
pub mod stored;
pub mod study;
pub mod text;

pub use app::{App, Environment};
pub use event::{Effect, Event, Setting};
pub use notice::Notice;
pub use records::{MOST_RECORD_BYTES, Opening, Sharing};
pub use requests::Ticket;
pub use route::Route;
pub use session::{GameId, Opponent, Session};
pub use text::Texts;

//! Everything the page does. [`App::update`] takes an [`Event`] and returns the [`Effect`]s for the browser to carry
//! out; the views only read the [`App`]. There is no DOM and no clock here, so plain tests reach all of it.

mod action;
mod app;
pub mod board;
pub mod cards;
pub mod coaching;
pub mod collection;
pub mod controls;
pub mod diagrams;
mod event;
mod gathering;
pub mod habits;
pub mod icon;
pub mod ladder;
mod opponent;
pub mod panel;
pub mod picture;
pub mod rival;
pub mod route;
pub mod screens;
pub mod services;
mod session;
pub mod site;
pub mod sound;
pub mod study;
mod terms;
pub mod text;

pub use action::{Action, AnyMessage, BoardInput, NoMessage, ScreenMessage};
pub use app::{App, Boot, Environment};
pub use event::{Effect, Event, Setting, Ticket};
pub use opponent::Opponent;
pub use route::Route;
pub use session::{GameId, InRoom, Session};
pub use terms::Terms;
pub use text::{Texts, key};

//! The home: the next rival, what is waiting for the person, and the way to everything else.

mod games;
mod offers;

pub use games::{Resumable, Row, removed};
pub use offers::{NextCard, Way, links, next_card, waiting};

use super::{Leave, Screen};
use crate::{Route, ScreenMessage, key, services::Services};

#[derive(Default)]
pub struct Menu {
    pages: usize,
}

#[derive(Clone, PartialEq)]
pub enum Message {
    /// Lists this many pages of games.
    List(usize),
}

impl ScreenMessage for Message {}

impl Menu {
    pub(super) fn new(pages: usize) -> Menu {
        Menu { pages }
    }
}

impl Screen for Menu {
    type Message = Message;

    fn route(&self) -> Route {
        Route::Menu { pages: self.pages }
    }

    fn update(&mut self, Message::List(pages): Message, _: &mut Services) -> Option<Leave> {
        self.pages = pages;
        None
    }

    fn title(&self, services: &Services) -> String {
        services.texts().get(key::TITLE)
    }
}

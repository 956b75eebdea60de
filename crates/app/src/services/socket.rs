//! The one connection to the room server.

use super::{News, Services, browser::Browser};
use crate::{Effect, Ticket};
use std::rc::{Rc, Weak};

pub enum SocketOrder {
    /// Opens a connection, in place of any other. Its news comes with this ticket.
    Connect(Ticket),
    Send(String),
    Close,
}

pub enum SocketNews {
    /// With bits that nobody can guess, in case a seat needs a secret.
    Opened(u128),
    Text(String),
    /// It ended, or could not be made.
    Closed,
    /// The site has no room server.
    NoServer,
}

/// Keeps the stored live games up to date for as long as it is held. A trait, so that a page with none does not need that
/// code.
pub(crate) trait RoomWatch {
    fn hear(&mut self, news: &News, services: &mut Services);
}

pub(crate) type StartWatch = fn(&mut Services) -> Box<dyn RoomWatch>;

/// A connection, which lasts as long as this is held. So none outlives the screen that wanted it.
pub(crate) struct Socket(#[expect(dead_code, reason = "it is only held")] Rc<Ticket>);

#[derive(Default)]
pub(crate) struct Port {
    current: Option<Weak<Ticket>>,
}

impl Port {
    pub fn is_current(&self, ticket: Ticket) -> bool {
        self.current.as_ref().and_then(Weak::upgrade).is_some_and(|current| *current == ticket)
    }

    pub fn close_if_dropped(&mut self, browser: &mut Browser) {
        if self.current.take_if(|current| current.strong_count() == 0).is_some() {
            browser.ask(Effect::Socket(SocketOrder::Close));
        }
    }
}

impl Services {
    pub(crate) fn connect(&mut self) -> Socket {
        let ticket = Rc::new(self.browser.next_ticket());
        self.port.current = Some(Rc::downgrade(&ticket));
        self.browser.ask(Effect::Socket(SocketOrder::Connect(*ticket)));
        Socket(ticket)
    }
}

impl Socket {
    pub fn send(&self, text: String, services: &mut Services) {
        services.browser.ask(Effect::Socket(SocketOrder::Send(text)));
    }
}

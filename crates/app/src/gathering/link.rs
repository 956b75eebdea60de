//! An escort's connection: it connects, notices silence, and tries again.

use crate::{
    Effect, Event, Ticket,
    services::{
        Services,
        socket::{SocketNews, SocketOrder},
    },
};
use dotbox_party::tournament::Refusal;
use serde::{Serialize, de::DeserializeOwned};

/// How long the server may be silent before it is pinged, and then before the connection is given up.
const PATIENCE_MILLIS: u32 = 8000;
const FIRST_RETRY_MILLIS: u32 = 200;
const MOST_DOUBLINGS: u32 = 3;
/// It is spelled the same in both protocols.
const PING: &str = "ping";

/// Why the page is not where it asked to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Trouble {
    NoServer,
    Unreachable,
    Refused(Refusal),
}

impl Trouble {
    /// Whether the link goes on trying.
    pub fn is_passing(self) -> bool {
        match self {
            Trouble::NoServer => false,
            Trouble::Unreachable => true,
            Trouble::Refused(why) => why.is_passing(),
        }
    }
}

pub(super) enum Heard<T> {
    /// A new connection awaits its greeting. The bits are for a secret.
    Opened(u128),
    Message(T),
}

pub(crate) struct Link {
    topic: &'static str,
    pub trouble: Option<Trouble>,
    /// Whether the server has answered the greeting on this connection.
    pub is_inside: bool,
    socket: Option<Ticket>,
    /// With a socket it ends a silence, and without one the pause before the next.
    timer: Option<Ticket>,
    has_pinged: bool,
    failures: u32,
    /// The server's clock when it was last told, and the browser's steady time then.
    told: (u64, u64),
}

impl Link {
    pub(super) fn start(topic: &'static str, services: &mut Services) -> Link {
        let mut link = Link::idle(topic);
        link.connect(services);
        link
    }

    /// For a page that knows the answer without asking.
    pub(super) fn refused(why: Refusal, services: &mut Services) -> Link {
        let mut link = Link::idle("");
        link.fail(Trouble::Refused(why), services);
        link
    }

    fn idle(topic: &'static str) -> Link {
        let (trouble, socket, timer) = (None, None, None);
        Link { topic, trouble, is_inside: false, socket, timer, has_pinged: false, failures: 0, told: (0, 0) }
    }

    pub fn has_given_up(&self) -> bool {
        self.timer.is_none()
    }

    /// The server's clock.
    pub fn now(&self, services: &Services) -> u64 {
        self.told.0.saturating_add(services.browser.steady_time.saturating_sub(self.told.1))
    }

    /// Notes that the server has let the page in, and what its clock says. Returns whether that is news.
    pub(super) fn enter(&mut self, now: u64, services: &Services) -> bool {
        (self.trouble, self.failures, self.told) = (None, 0, (now, services.browser.steady_time));
        !std::mem::replace(&mut self.is_inside, true)
    }

    pub(super) fn hear<T: DeserializeOwned>(&mut self, event: &Event, services: &mut Services) -> Option<Heard<T>> {
        match event {
            Event::Socket(ticket, news) if self.socket == Some(*ticket) => match news {
                SocketNews::Opened(bits) => return Some(Heard::Opened(*bits)),
                SocketNews::Text(text) => {
                    (self.has_pinged, self.timer) = (false, Some(services.browser.after(PATIENCE_MILLIS)));
                    match serde_json::from_str(text) {
                        Ok(message) => return Some(Heard::Message(message)),
                        Err(_) => self.fail(Trouble::Refused(Refusal::Version), services),
                    }
                }
                SocketNews::Closed => self.fail(Trouble::Unreachable, services),
                SocketNews::NoServer => self.fail(Trouble::NoServer, services),
            },
            Event::TimeUp(ticket) if self.timer == Some(*ticket) && self.socket.is_some() && self.has_pinged => {
                self.fail(Trouble::Unreachable, services);
            }
            Event::TimeUp(ticket) if self.timer == Some(*ticket) => self.nudge(services),
            // A tablet that has slept may hold a connection that is long dead.
            Event::Hidden(false) if !self.has_given_up() => self.nudge(services),
            _ => {}
        }
        None
    }

    pub(super) fn send(&self, message: &impl Serialize, services: &mut Services) {
        if let (Some(_), Ok(text)) = (self.socket, serde_json::to_string(message)) {
            self.order(SocketOrder::Send(text), services);
        }
    }

    pub(super) fn fail(&mut self, trouble: Trouble, services: &mut Services) {
        self.close(services);
        // Spread out, so that a restarted server is not met by everyone at once.
        let pause = FIRST_RETRY_MILLIS << self.failures.min(MOST_DOUBLINGS);
        let pause = pause + services.random.below(pause);
        (self.trouble, self.failures) = (Some(trouble), self.failures.saturating_add(1));
        self.timer = trouble.is_passing().then(|| services.browser.after(pause));
    }

    pub(super) fn close(&mut self, services: &mut Services) {
        (self.socket, self.timer, self.is_inside) = (None, None, false);
        self.order(SocketOrder::Close, services);
    }

    fn connect(&mut self, services: &mut Services) {
        let ticket = services.browser.next_ticket();
        self.order(SocketOrder::Connect(ticket), services);
        (self.socket, self.has_pinged) = (Some(ticket), true);
        self.timer = Some(services.browser.after(2 * PATIENCE_MILLIS));
    }

    fn nudge(&mut self, services: &mut Services) {
        if self.socket.is_none() {
            self.connect(services);
        } else if !std::mem::replace(&mut self.has_pinged, true) {
            self.send(&PING, services);
            self.timer = Some(services.browser.after(PATIENCE_MILLIS));
        }
    }

    fn order(&self, order: SocketOrder, services: &mut Services) {
        services.browser.ask(Effect::SideSocket { topic: self.topic, order });
    }
}

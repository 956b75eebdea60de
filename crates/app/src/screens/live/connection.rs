//! Keeps a [`Client`] in touch with its room: connects, notices silence, and tries again.

use crate::{
    Ticket,
    services::{
        News, Services,
        socket::{Socket, SocketNews},
    },
};
use dotbox_party::live::{Client, Code, Command, Heard, Opening, Reaction, Refusal, Secret, ToPage, ToServer, Wish};

/// How long the server may be silent before it is reminded, and then before the connection is given up.
const PATIENCE_MILLIS: u32 = 5000;
/// How long it may be silent when nothing is asked of it.
const IDLE_MILLIS: u32 = 20_000;
/// How soon a command is sent again that the server could not store.
const STORE_RETRY_MILLIS: u32 = 1000;
const FIRST_RETRY_MILLIS: u32 = 150;
const MOST_DOUBLINGS: u32 = 3;

pub(super) enum Target {
    New(Opening),
    Known(Code, Wish),
}

/// Why the page is not in the room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Trouble {
    NoServer,
    Unreachable,
    Refused(Refusal),
}

impl Trouble {
    fn ends_the_visit(self) -> bool {
        matches!(self, Trouble::Refused(Refusal::Version | Refusal::NoRoom))
    }

    /// Whether trying again could not help.
    pub fn is_final(self) -> bool {
        !matches!(
            self,
            Trouble::Unreachable | Trouble::Refused(Refusal::StoreAway | Refusal::TooFast | Refusal::Crowded)
        )
    }
}

pub(super) struct Connection {
    /// There is none until the first connection has brought the bits for a secret.
    pub client: Option<Client>,
    pub trouble: Option<Trouble>,
    /// Whether a command has been waiting for the server's store.
    pub is_held_up: bool,
    target: Target,
    name: String,
    socket: Option<Socket>,
    /// With a socket it ends a silence, and without one the pause before the next.
    timer: Option<Ticket>,
    has_reminded: bool,
    failures: u32,
    /// The server's clock when it was last told, and the browser's steady time then.
    told: (u64, u64),
}

impl Connection {
    pub fn start(target: Target, name: String, services: &mut Services) -> Connection {
        let (socket, timer) = (None, None);
        let mut connection = Connection {
            client: None,
            trouble: None,
            is_held_up: false,
            target,
            name,
            socket,
            timer,
            has_reminded: false,
            failures: 0,
            told: (0, 0),
        };
        connection.connect(services);
        connection
    }

    pub fn is_inside(&self) -> bool {
        self.client.as_ref().is_some_and(Client::is_inside)
    }

    /// Moves the client's reading of the server's clock on. That clock stands still while its store is away.
    pub fn keep_time(&mut self, services: &Services) {
        let stands_still = self.is_held_up || self.trouble == Some(Trouble::Refused(Refusal::StoreAway));
        let passed = if stands_still { 0 } else { services.browser.steady_time.saturating_sub(self.told.1) };
        if let Some(client) = &mut self.client {
            client.set_time(self.told.0.saturating_add(passed));
        }
    }

    pub fn can(&self, command: &Command) -> bool {
        self.client.as_ref().is_some_and(|client| client.is_inside() && client.can(command))
    }

    pub fn give(&mut self, command: Command, services: &mut Services) {
        if self.client.as_mut().is_some_and(|client| client.give(command)) {
            self.send_next(services);
        }
    }

    pub fn react(&self, reaction: Reaction, services: &mut Services) {
        self.send(self.is_inside().then_some(ToServer::React(reaction)), services);
    }

    /// Returns what the room said, unless that was to turn the page away.
    pub fn hear(&mut self, news: News, services: &mut Services) -> Option<Heard> {
        match news {
            News::Socket(SocketNews::Opened(bits)) => self.greet(bits, services),
            News::Socket(SocketNews::Text(text)) => return self.read(&text, services),
            News::Socket(SocketNews::Closed) => self.fail(Trouble::Unreachable, services),
            News::Socket(SocketNews::NoServer) => self.fail(Trouble::NoServer, services),
            News::TimeUp(ticket) if self.timer == Some(ticket) && self.socket.is_some() && self.has_reminded => {
                self.fail(Trouble::Unreachable, services)
            }
            News::TimeUp(ticket) if self.timer == Some(ticket) => {
                self.is_held_up = self.is_inside() && self.client.as_ref().is_some_and(Client::is_awaiting_answer);
                self.nudge(services);
            }
            // A phone that has slept may hold a connection that is long dead.
            News::Shown if self.timer.is_some() => self.nudge(services),
            _ => {}
        }
        None
    }

    fn connect(&mut self, services: &mut Services) {
        (self.socket, self.has_reminded) = (Some(services.connect()), true);
        self.timer = Some(services.browser.after(3 * PATIENCE_MILLIS));
    }

    fn nudge(&mut self, services: &mut Services) {
        if self.socket.is_none() {
            self.connect(services);
        } else if !std::mem::replace(&mut self.has_reminded, true) {
            let reminder = self.client.as_mut().map(Client::reminder);
            self.send(reminder, services);
            self.timer = Some(services.browser.after(PATIENCE_MILLIS));
        }
    }

    fn fail(&mut self, trouble: Trouble, services: &mut Services) {
        if let Some(client) = &mut self.client {
            client.lose_connection();
        }
        self.is_held_up = false;
        // Spread out, so that a restarted server is not met by everyone at once.
        let pause = FIRST_RETRY_MILLIS << self.failures.min(MOST_DOUBLINGS);
        let pause = pause + services.random.below(pause);
        (self.socket, self.trouble, self.failures) = (None, Some(trouble), self.failures.saturating_add(1));
        self.timer = (!trouble.is_final()).then(|| services.browser.after(pause));
    }

    fn greet(&mut self, bits: u128, services: &mut Services) {
        let (fresh, name) = (Secret::new(bits), self.name.clone());
        let client = self.client.get_or_insert_with(|| match &self.target {
            Target::New(opening) => Client::opening(opening.clone(), fresh, name),
            Target::Known(code, wish) => {
                let secret = services.store.secret(*code).unwrap_or(fresh);
                // Stored before it is sent, so that a reload in between keeps the seat.
                if *wish != Wish::Watch {
                    services.store.keep_secret(*code, &secret);
                }
                Client::joining(*code, wish.clone(), secret, name)
            }
        });
        let greeting = client.greeting();
        self.send(Some(greeting), services);
    }

    fn read(&mut self, text: &str, services: &mut Services) -> Option<Heard> {
        let client = self.client.as_mut()?;
        let heard = ToPage::read(text).map_or(Heard::Refused(Refusal::Version), |message| client.hear(message));
        match heard {
            Heard::Refused(why) if !client.is_inside() || Trouble::Refused(why).ends_the_visit() => {
                self.fail(Trouble::Refused(why), services);
                return None;
            }
            Heard::Refused(Refusal::StoreAway) => {
                (self.is_held_up, self.has_reminded) = (client.is_awaiting_answer(), false);
                self.timer = Some(services.browser.after(STORE_RETRY_MILLIS));
                return None;
            }
            Heard::Room { .. } => {
                (self.trouble, self.failures, self.told) = (None, 0, (client.now(), services.browser.steady_time));
                self.is_held_up &= client.is_awaiting_answer();
                if let (Some(code), Some(_)) = (client.code(), client.seat()) {
                    services.store.keep_secret(code, client.secret());
                }
            }
            _ => {}
        }
        self.has_reminded = false;
        self.send_next(services);
        Some(heard)
    }

    fn send_next(&mut self, services: &mut Services) {
        let Some(client) = self.client.as_mut().filter(|client| client.is_inside()) else { return };
        let millis = if client.is_awaiting_answer() { PATIENCE_MILLIS } else { IDLE_MILLIS };
        let next = client.outgoing();
        self.send(next, services);
        self.timer = Some(services.browser.after(millis));
    }

    fn send(&self, message: Option<ToServer>, services: &mut Services) {
        if let Some((socket, message)) = self.socket.as_ref().zip(message) {
            socket.send(message.write(), services);
        }
    }
}

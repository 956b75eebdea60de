//! A page's side of a room: what it knows, and what it has yet to get through.

use super::{
    Code, Command, Opening, PROTOCOL, Presence, REVISION, Reaction, Refusal, Room, Secret, ToPage, ToServer, Wish,
};
use std::collections::VecDeque;

/// Commands go out one at a time, and again until they are answered, so none overtakes another. A store that
/// is away gives no answer: the command may yet count, so it is kept and sent again.
///
/// Send [`Client::greeting`] on each new connection, [`Client::outgoing`] after anything else, and
/// [`Client::reminder`] when the server has been silent.
#[derive(Clone, Debug)]
pub struct Client {
    secret: Secret,
    name: String,
    entrance: Entrance,
    room: Option<Room>,
    seat: Option<usize>,
    presence: Presence,
    /// The server's clock.
    now: u64,
    queue: VecDeque<Queued>,
    issued: u32,
    /// The command that was last sent on this connection.
    sent: Option<u32>,
    is_inside: bool,
}

#[derive(Clone, Debug)]
enum Entrance {
    New(Opening),
    Known(Code, Wish),
}

#[derive(Clone, Debug)]
struct Queued {
    id: u32,
    step: u32,
    /// The id of the game that it was meant for.
    game: u32,
    command: Command,
}

/// What a message brought.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Heard {
    /// The room, which may be as it was.
    Room {
        /// How many lines have gone, if the server has forgotten something that it told before.
        lost: Option<usize>,
    },
    /// How the page's last game in this room ended, and its seat there.
    LastGame(Box<Room>, usize),
    Presence,
    Reaction {
        seat: usize,
        reaction: Reaction,
    },
    Refused(Refusal),
}

impl Client {
    pub fn opening(opening: Opening, secret: Secret, name: String) -> Client {
        Client::new(Entrance::New(opening), secret, name)
    }

    pub fn joining(code: Code, wish: Wish, secret: Secret, name: String) -> Client {
        Client::new(Entrance::Known(code, wish), secret, name)
    }

    fn new(entrance: Entrance, secret: Secret, name: String) -> Client {
        let (presence, queue) = Default::default();
        Client {
            secret,
            name: crate::name::tidy(&name),
            entrance,
            room: None,
            seat: None,
            presence,
            now: 0,
            queue,
            issued: 0,
            sent: None,
            is_inside: false,
        }
    }

    pub fn code(&self) -> Option<Code> {
        if let Entrance::Known(code, _) = self.entrance { Some(code) } else { None }
    }

    pub fn secret(&self) -> &Secret {
        &self.secret
    }

    /// The name under which it asks for a seat.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The server's clock, as last told by the server or by [`Client::set_time`].
    pub fn now(&self) -> u64 {
        self.now
    }

    pub fn set_time(&mut self, now: u64) {
        self.now = now;
    }

    /// The room as the server has stored it.
    pub fn room(&self) -> Option<&Room> {
        self.room.as_ref()
    }

    /// The room with the lines that are still on their way.
    pub fn foreseen(&self) -> Option<Room> {
        let mut room = self.room.clone()?;
        for queued in &self.queue {
            if let Command::Draw(line) | Command::Relay(line) = queued.command {
                room.draw(line);
            }
        }
        Some(room)
    }

    /// `None` for a watcher.
    pub fn seat(&self) -> Option<usize> {
        self.seat
    }

    pub fn presence(&self) -> Presence {
        self.presence
    }

    /// Whether the server has answered the last greeting.
    pub fn is_inside(&self) -> bool {
        self.is_inside
    }

    pub fn is_awaiting_answer(&self) -> bool {
        !self.queue.is_empty() || !self.is_inside
    }

    pub fn lose_connection(&mut self) {
        (self.is_inside, self.sent) = (false, None);
    }

    pub fn greeting(&self) -> ToServer {
        let (protocol, revision, secret, name) = (PROTOCOL, REVISION, self.secret.clone(), self.name.clone());
        match self.entrance.clone() {
            Entrance::New(opening) => ToServer::Open { protocol, revision, secret, name, opening },
            Entrance::Known(code, wish) => ToServer::Join { protocol, revision, secret, name, code, wish },
        }
    }

    /// The next command, unless it is out already.
    pub fn outgoing(&mut self) -> Option<ToServer> {
        let Queued { id, step, command, .. } =
            self.queue.front().filter(|it| self.is_inside && self.sent != Some(it.id))?;
        self.sent = Some(*id);
        Some(ToServer::Do { id: *id, step: *step, command: command.clone() })
    }

    /// Whatever is unanswered, or else a ping.
    pub fn reminder(&mut self) -> ToServer {
        self.sent = None;
        if self.is_inside { self.outgoing().unwrap_or(ToServer::Ping) } else { self.greeting() }
    }

    pub fn can(&self, command: &Command) -> bool {
        let is_queued = self.queue.iter().any(|queued| queued.command == *command);
        !is_queued && self.foreseen().is_some_and(|room| room.allows(self.seat, command, &self.presence, self.now))
    }

    /// Queues a command, and returns whether the room allows it.
    pub fn give(&mut self, command: Command) -> bool {
        let Some(room) = self.foreseen().filter(|_| self.can(&command)) else { return false };
        self.issued += 1;
        self.queue.push_back(Queued { id: self.issued, step: room.step, game: room.id, command });
        true
    }

    pub fn hear(&mut self, message: ToPage) -> Heard {
        match message {
            ToPage::Room { code, room, seat, now, answers } => {
                // The first room on a connection stands whatever its number, since the store may have gone back.
                let stands = !self.is_inside || self.room.as_ref().is_none_or(|known| known.number <= room.number);
                let lost = self.room.as_ref().filter(|_| stands).and_then(|known| room.lost_since(known));
                if stands {
                    // A watcher whose connection comes back takes nobody's seat.
                    let wish = if seat.is_some() { Wish::Play } else { Wish::Watch };
                    (self.room, self.seat, self.entrance) = (Some(*room), seat, Entrance::Known(code, wish));
                }
                (self.is_inside, self.now) = (true, now);
                self.queue.retain(|queued| Some(queued.id) != answers);
                self.drop_overtaken();
                Heard::Room { lost }
            }
            ToPage::LastGame { room, seat, .. } => Heard::LastGame(room, seat),
            ToPage::Presence(presence) => {
                self.presence = presence;
                Heard::Presence
            }
            ToPage::Reaction { seat, reaction } => Heard::Reaction { seat, reaction },
            ToPage::Refused { why, answers, .. } => {
                // The commands behind it counted on it.
                if why != Refusal::StoreAway && self.queue.front().is_some_and(|queued| Some(queued.id) == answers) {
                    self.queue.clear();
                }
                Heard::Refused(why)
            }
        }
    }

    /// Keeps the commands that still make sense, each after those before it.
    fn drop_overtaken(&mut self) {
        let Some(mut room) = self.room.clone().filter(|_| !self.queue.is_empty()) else { return };
        self.queue.retain_mut(|queued| {
            // Somebody else's line does not change a decision to resign.
            if queued.command == Command::Resign && queued.game == room.id && queued.step < room.step {
                (queued.step, self.sent) = (room.step, None);
                self.issued += 1;
                queued.id = self.issued;
            }
            let stands = room.is_current(queued.step, &queued.command)
                && room.allows(self.seat, &queued.command, &self.presence, self.now);
            if let (true, Command::Draw(line) | Command::Relay(line)) = (stands, &queued.command) {
                room.draw(*line);
            }
            stands
        });
    }
}

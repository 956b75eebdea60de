//! One page's dealings with the server, from its greeting to its end. It knows no socket.

use std::sync::Arc;
use std::time::Duration;

use dotbox_party::live::{
    Code, Command, Holder, PROTOCOL, Presence, REVISION, Reaction, Refusal, Room, StoredRoom, ToPage, ToServer,
};
use tokio::sync::{broadcast, watch};
use tokio::time::{Instant, sleep_until};

use super::attendance::Attendee;
use super::entrance::Caller;
use super::limits::{Usage, Visitor};
use super::open_room::Case;
use super::{Fault, Rooms, secrets};

/// How soon a command whose save was not answered is tried again.
const RETRY_PAUSE: Duration = Duration::from_millis(500);
/// By now the page may have sent its command again, and the repeat could count after the first was refused.
const SLOW_ANSWER: Duration = Duration::from_secs(2);

/// What to send. An error ends the connection.
type Replies = Result<Vec<ToPage>, Refusal>;

pub struct Session {
    rooms: Arc<Rooms>,
    visitor: Visitor,
    inside: Option<Inside>,
    reactions: Usage,
}

struct Inside {
    attendee: Attendee,
    revision: u32,
    stored: watch::Receiver<Arc<StoredRoom>>,
    presence: watch::Receiver<Presence>,
    reactions: broadcast::Receiver<(usize, Reaction)>,
    /// A command that is not answered until the store can say what became of it, and when to ask again.
    unsettled: Option<(Box<Given>, Instant)>,
}

struct Given {
    id: u32,
    step: u32,
    command: Command,
}

/// What happens without the page saying anything.
pub enum News {
    Event,
    Presence(Presence),
    Reaction(usize, Reaction),
    Retry,
}

fn refusal(why: Refusal, code: Option<Code>, answers: Option<u32>) -> Replies {
    Ok(vec![ToPage::Refused { why, code, answers }])
}

fn for_page(room: &Room, revision: u32) -> Box<Room> {
    Box::new(room.clone().in_revision(revision.min(REVISION)))
}

impl Session {
    pub fn new(rooms: Arc<Rooms>, visitor: Visitor) -> Session {
        Session { rooms, visitor, inside: None, reactions: Usage::default() }
    }

    pub fn is_inside(&self) -> bool {
        self.inside.is_some()
    }

    pub async fn answer(&mut self, text: &str) -> Replies {
        let (rooms, visitor) = (self.rooms.clone(), &self.visitor);
        rooms.metrics.messages.add();
        match (ToServer::read(text).map_err(|_| Refusal::Malformed)?, &mut self.inside) {
            (ToServer::Open { protocol, .. } | ToServer::Join { protocol, .. }, _) if protocol != PROTOCOL => {
                Err(Refusal::Version)
            }
            // A greeting is repeated until it is answered.
            (ToServer::Open { .. } | ToServer::Join { .. } | ToServer::Ping, Some(inside)) => inside.room(None),
            (ToServer::Open { revision, ref secret, ref name, opening, .. }, None) => {
                let attendee = rooms.open_new(Caller { visitor, secret, name, revision }, opening).await?;
                self.inside.insert(Inside::new(attendee, revision)).welcome()
            }
            (ToServer::Join { revision, ref secret, ref name, code, wish, .. }, None) => {
                let attendee = rooms.join(Caller { visitor, secret, name, revision }, code, wish).await?;
                self.inside.insert(Inside::new(attendee, revision)).welcome()
            }
            (ToServer::Look { revision, ref secret, code }, _) => {
                match rooms.look(Caller { visitor, secret, name: "", revision }, code).await {
                    Ok(stored) => Ok(vec![self.sight(code, &stored, secrets::holder(secret), revision)]),
                    Err(why) => refusal(why, Some(code), None),
                }
            }
            (ToServer::Do { id, step, command }, Some(inside)) => {
                let replies = inside.carry_out(Given { id, step, command }).await?;
                // Without an answer, the page still needs to know that the connection is alive.
                if replies.is_empty() { inside.room(None) } else { Ok(replies) }
            }
            (ToServer::Do { id, .. }, None) => refusal(Refusal::NotSeated, None, Some(id)),
            (ToServer::React(reaction), _) => self.react(reaction).map_or_else(|why| refusal(why, None, None), Ok),
            (ToServer::Ping, None) => Ok(Vec::new()),
        }
    }

    fn sight(&self, code: Code, stored: &StoredRoom, holder: Holder, revision: u32) -> ToPage {
        let (room, seat) = stored.sight_of(holder);
        ToPage::Room { code, room: for_page(room, revision), seat, now: self.rooms.clock.now(), answers: None }
    }

    fn react(&mut self, reaction: Reaction) -> Replies {
        let is_allowed = self.reactions.take(self.rooms.limits.reactions, Instant::now());
        let attendee = &self.inside.as_ref().ok_or(Refusal::NotSeated)?.attendee;
        let seat = attendee.seat().ok_or(Refusal::NotSeated)?;
        if !is_allowed {
            return Err(Refusal::TooFast);
        }
        attendee.room.attendance.react(&attendee.room, seat, reaction);
        Ok(Vec::new())
    }

    /// Nothing is lost if this is dropped before it is ready.
    pub async fn news(&mut self) -> News {
        let Some(inside) = &mut self.inside else { return std::future::pending().await };
        let retry_at = inside.unsettled.as_ref().map(|&(_, time)| time);
        loop {
            tokio::select! {
                biased;
                _ = inside.stored.changed() => return News::Event,
                _ = inside.presence.changed() => return News::Presence(*inside.presence.borrow_and_update()),
                // One that this connection fell behind on is skipped.
                reaction = inside.reactions.recv() => if let Ok((seat, reaction)) = reaction {
                    return News::Reaction(seat, reaction);
                },
                () = sleep_until(retry_at.unwrap_or_else(Instant::now)), if retry_at.is_some() => return News::Retry,
            }
        }
    }

    pub async fn pass_on(&mut self, news: News) -> Replies {
        let Some(inside) = &mut self.inside else { return Ok(Vec::new()) };
        match news {
            News::Event => inside.room(None),
            News::Presence(presence) if inside.revision > 1 => Ok(vec![ToPage::Presence(presence)]),
            News::Presence(presence) => Ok(vec![ToPage::Presence(Presence { away_since: [None; 4], ..presence })]),
            News::Reaction(seat, reaction) => Ok(vec![ToPage::Reaction { seat, reaction }]),
            News::Retry => match inside.unsettled.take() {
                Some((given, _)) => inside.carry_out(*given).await,
                None => Ok(Vec::new()),
            },
        }
    }
}

impl Inside {
    fn new(attendee: Attendee, revision: u32) -> Inside {
        let (stored, attendance) = (attendee.room.stored.subscribe(), &attendee.room.attendance);
        let (mut presence, reactions) = (attendance.shown.subscribe(), attendance.reactions.subscribe());
        presence.mark_changed();
        Inside { attendee, revision, stored, presence, reactions, unsettled: None }
    }

    fn welcome(&mut self) -> Replies {
        let (code, stored) = (self.attendee.room.code, self.attendee.room.current());
        let last = stored.last_game_of(self.attendee.holder).filter(|_| self.revision > 1);
        let last = last.map(|(room, seat)| ToPage::LastGame { code, room: for_page(room, self.revision), seat });
        Ok(last.into_iter().chain(self.room(None)?).collect())
    }

    fn room(&mut self, answers: Option<u32>) -> Replies {
        let (stored, open) = (self.stored.borrow_and_update().clone(), &self.attendee.room);
        if open.is_gone() {
            return Err(Refusal::NoRoom);
        }
        let (room, seat) = (for_page(&stored.room, self.revision), stored.seat_of(self.attendee.holder));
        Ok(vec![ToPage::Room { code: open.code, room, seat, now: open.rooms.clock.now(), answers }])
    }

    async fn carry_out(&mut self, given: Given) -> Replies {
        let (id, started) = (given.id, Instant::now());
        let outcome = match self.attempt(&given).await {
            Err(Fault::Refused(Refusal::StoreAway)) if started.elapsed() > SLOW_ANSWER => Err(Fault::Unsure),
            outcome => outcome,
        };
        self.unsettled.take_if(|(unsettled, _)| unsettled.id == id);
        match outcome {
            Ok(()) => self.room(Some(id)),
            Err(Fault::Refused(why)) => refusal(why, None, Some(id)),
            Err(Fault::Unsure) => {
                self.unsettled.get_or_insert((Box::new(given), Instant::now() + RETRY_PAUSE));
                Ok(Vec::new())
            }
        }
    }

    async fn attempt(&self, Given { step, command, .. }: &Given) -> Result<(), Fault> {
        let Attendee { room, holder } = &self.attendee;
        // A watcher does not get to hold up the room's writes.
        if command.needs_seat() && self.attendee.seat().is_none() {
            return Err(Refusal::NotSeated.into());
        }
        if command.depends_on_presence() {
            room.attendance.until_known().await?;
        }
        let judge = |case: Case| case.stored.after_command(*holder, *step, command, &case.presence, case.now);
        room.change_for(*holder, judge).await
    }
}

//! Who is in a room, on this server and on the others, and what they say.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use dotbox_party::live::{Holder, Presence, Reaction, Refusal, StoredRoom};
use serde::{Deserialize, Serialize};
use tokio::sync::{broadcast, watch};
use tokio::time::{Instant, sleep};

use super::Rooms;
use super::open_room::OpenRoom;
use crate::store::{Key, Order};

/// How often a server repeats who it has, and how long the others believe it.
pub const ROLL_CALL: Duration = Duration::from_secs(15);
const BELIEF: Duration = Duration::from_secs(40);
/// How long the other servers are given to say who they have.
const ANSWER_TIME: Duration = Duration::from_millis(500);
const LONGEST_WAIT_FOR_ANSWERS: Duration = Duration::from_secs(3);

pub struct Attendance {
    pub shown: watch::Sender<Presence>,
    pub reactions: broadcast::Sender<(usize, Reaction)>,
    roll: Mutex<Roll>,
}

struct Roll {
    /// One for each connection to this server.
    here: Vec<Holder>,
    /// What other servers last said, and when.
    elsewhere: HashMap<u32, (Presence, Instant)>,
    /// From when `elsewhere` can be relied on.
    known_from: Option<Instant>,
    away_since: [Option<u64>; 4],
}

/// What servers tell each other about a room.
#[derive(Serialize, Deserialize)]
enum Signal {
    Presence { server: u32, presence: Presence, wants_answer: bool },
    Reaction { server: u32, seat: usize, reaction: Reaction },
}

/// One connection's place in a room, which it leaves when this is dropped.
pub struct Attendee {
    pub room: Arc<OpenRoom>,
    pub holder: Holder,
}

impl Roll {
    fn is_known(&self) -> bool {
        self.known_from.is_some_and(|from| from <= Instant::now())
    }

    fn here(&self, stored: &StoredRoom) -> Presence {
        let mut presence = Presence::default();
        for &holder in &self.here {
            match stored.seat_of(holder) {
                Some(seat) => presence.seats[seat] = true,
                None => presence.watchers += 1,
            }
        }
        presence
    }

    fn everywhere(&mut self, room: &OpenRoom) -> Presence {
        let (stored, clock) = (room.current(), &room.rooms.clock);
        let mut all = self.here(&stored);
        for (more, _) in self.elsewhere.values() {
            all.seats = std::array::from_fn(|seat| all.seats[seat] || more.seats[seat]);
            all.watchers = all.watchers.saturating_add(more.watchers);
        }
        for seat in stored.room.seats() {
            let is_away = stored.room.has_person(seat) && !all.seats[seat];
            self.away_since[seat] = is_away.then(|| self.away_since[seat].unwrap_or_else(|| clock.now()));
            // Nobody is away while their server is, or while this one could not hear of them.
            let outages = [stored.servers[seat], Some(clock.server)].map(|server| clock.outage_of(server?));
            let excused = outages.into_iter().flatten().map(|outage| outage.end).max().unwrap_or(0);
            all.away_since[seat] = self.away_since[seat].map(|since| since.max(excused));
        }
        all
    }
}

impl Attendance {
    pub fn new(rooms: &Rooms) -> Attendance {
        let roll = Roll {
            here: Vec::new(),
            elsewhere: HashMap::new(),
            known_from: (!rooms.store.is_shared()).then(Instant::now),
            // Whoever is not there when a room is opened left at some time before.
            away_since: [Some(rooms.clock.now().saturating_sub(Presence::RELOAD)); 4],
        };
        Attendance { shown: watch::Sender::default(), reactions: broadcast::Sender::new(4), roll: Mutex::new(roll) }
    }

    fn roll(&self) -> MutexGuard<'_, Roll> {
        self.roll.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Nobody counts as away until the other servers have had their say.
    pub fn presence(&self, room: &OpenRoom) -> Presence {
        let mut roll = self.roll();
        let presence = roll.everywhere(room);
        if roll.is_known() { presence } else { Presence { away_since: [None; 4], ..presence } }
    }

    /// Whoever has just taken a seat may be on a server that has yet to say so.
    pub fn note_new_holders(&self, room: &OpenRoom, changed: [bool; 4]) {
        let mut roll = self.roll();
        for seat in (0..changed.len()).filter(|&seat| changed[seat]) {
            roll.away_since[seat] = Some(room.rooms.clock.now() + Presence::RELOAD);
        }
        self.announce(room, &mut roll, false);
    }

    /// Waits until someone who seems to be away can be taken to be.
    pub async fn until_known(&self) -> Result<(), Refusal> {
        let started = Instant::now();
        while !self.roll().is_known() {
            if started.elapsed() > LONGEST_WAIT_FOR_ANSWERS {
                return Err(Refusal::StoreAway);
            }
            sleep(ANSWER_TIME / 5).await;
        }
        Ok(())
    }

    pub fn lose_touch(&self) {
        self.roll().known_from = None;
    }

    pub fn get_in_touch(&self, room: &OpenRoom) {
        self.roll().known_from = Some(Instant::now() + ANSWER_TIME);
        self.call_roll(room, true);
    }

    /// Forgets the servers that have fallen silent, and reminds the others of this one.
    pub fn call_roll(&self, room: &OpenRoom, wants_answer: bool) {
        let mut roll = self.roll();
        if roll.known_from.is_some() {
            roll.elsewhere.retain(|_, (_, heard)| heard.elapsed() < BELIEF);
        }
        self.announce(room, &mut roll, wants_answer);
    }

    fn announce(&self, room: &OpenRoom, roll: &mut Roll, wants_answer: bool) {
        self.show(roll.everywhere(room));
        let presence = roll.here(&room.current());
        signal(room, &Signal::Presence { server: room.rooms.clock.server, presence, wants_answer });
    }

    fn show(&self, presence: Presence) {
        self.shown.send_if_modified(|shown| std::mem::replace(shown, presence) != presence);
    }

    pub fn react(&self, room: &OpenRoom, seat: usize, reaction: Reaction) {
        _ = self.reactions.send((seat, reaction));
        signal(room, &Signal::Reaction { server: room.rooms.clock.server, seat, reaction });
    }

    pub fn hear(&self, room: &OpenRoom, signal: &str) {
        let own = room.rooms.clock.server;
        match serde_json::from_str(signal) {
            Ok(Signal::Presence { server, presence, wants_answer }) if server != own => {
                let mut roll = self.roll();
                roll.elsewhere.insert(server, (presence, Instant::now()));
                if wants_answer { self.announce(room, &mut roll, false) } else { self.show(roll.everywhere(room)) }
            }
            Ok(Signal::Reaction { server, seat, reaction }) if server != own => {
                _ = self.reactions.send((seat, reaction));
            }
            _ => {}
        }
    }
}

fn signal(room: &OpenRoom, signal: &Signal) {
    let text = || serde_json::to_string(signal).expect("every key is a string");
    room.rooms.store.order(|| Order::Signal(Key::Room(room.code), text()));
}

impl Attendee {
    /// Counts as there at once, so that a seat which is then taken is never that of someone away.
    pub fn enter(room: Arc<OpenRoom>, holder: Holder) -> Attendee {
        room.attendance.roll().here.push(holder);
        Attendee { room, holder }
    }

    /// `None` for a watcher.
    pub fn seat(&self) -> Option<usize> {
        self.room.current().seat_of(self.holder)
    }
}

impl Drop for Attendee {
    fn drop(&mut self) {
        let mut roll = self.room.attendance.roll();
        if let Some(index) = roll.here.iter().position(|&holder| holder == self.holder) {
            roll.here.swap_remove(index);
        }
        self.room.attendance.announce(&self.room, &mut roll, false);
    }
}

//! A room that someone has open on this server: its latest event, who is there, and the one way to change it.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use dotbox_party::live::{Code, Presence, Reaction, Refusal};
use serde::{Deserialize, Serialize};
use tokio::sync::{broadcast, watch};

use super::{Rooms, now, stored::Stored};

/// How often a server repeats who it has, and how long the others believe it.
pub const HEARTBEAT: Duration = Duration::from_secs(15);
const BELIEF: Duration = Duration::from_secs(40);
/// How often a change is tried while other servers get there first.
const ATTEMPTS: usize = 16;

/// Readers follow its channels at their own pace. None has a queue that could grow, and none holds up a writer.
pub struct OpenRoom {
    pub code: Code,
    pub stored: watch::Sender<Arc<Stored>>,
    pub presence: watch::Sender<Presence>,
    pub reactions: broadcast::Sender<(usize, Reaction)>,
    rooms: Arc<Rooms>,
    writing: tokio::sync::Mutex<()>,
    attendance: Mutex<Attendance>,
}

#[derive(Default)]
struct Attendance {
    /// Connections to this server.
    seats: [u32; 4],
    watchers: u32,
    /// What other servers last said, and when.
    elsewhere: HashMap<u64, (Presence, Instant)>,
}

/// What servers tell each other about a room.
#[derive(Serialize, Deserialize)]
enum Signal {
    Presence { server: u64, presence: Presence, wants_answer: bool },
    Reaction { server: u64, seat: usize, reaction: Reaction },
}

/// One connection's place in a room, which it leaves when this is dropped.
pub struct Attendee {
    pub room: Arc<OpenRoom>,
    seat: Option<usize>,
}

impl Attendance {
    fn here(&self) -> Presence {
        Presence { seats: self.seats.map(|connections| connections > 0), watchers: self.watchers }
    }

    fn everywhere(&self) -> Presence {
        self.elsewhere.values().fold(self.here(), |sum, (more, _)| Presence {
            seats: std::array::from_fn(|seat| sum.seats[seat] || more.seats[seat]),
            watchers: sum.watchers.saturating_add(more.watchers),
        })
    }

    fn count(&mut self, seat: Option<usize>) -> &mut u32 {
        seat.map_or(&mut self.watchers, |seat| &mut self.seats[seat])
    }
}

impl OpenRoom {
    pub fn new(code: Code, stored: Stored, rooms: Arc<Rooms>) -> OpenRoom {
        OpenRoom {
            code,
            stored: watch::Sender::new(Arc::new(stored)),
            presence: watch::Sender::default(),
            reactions: broadcast::Sender::new(4),
            rooms,
            writing: tokio::sync::Mutex::default(),
            attendance: Mutex::default(),
        }
    }

    pub fn current(&self) -> Arc<Stored> {
        self.stored.borrow().clone()
    }

    /// Takes a stored event, unless a later one is here.
    pub fn adopt(&self, stored: Stored) {
        self.stored.send_if_modified(|current| {
            let is_newer = stored.room.number > current.room.number;
            if is_newer {
                *current = Arc::new(stored);
            }
            is_newer
        });
    }

    pub async fn refresh(&self) -> Result<(), Refusal> {
        self.rooms.load(self.code).await?.into_iter().for_each(|stored| self.adopt(stored));
        Ok(())
    }

    /// Stores the event that `judge` makes, if any, and only then lets anyone see it.
    pub async fn change(&self, judge: impl Fn(&Stored, u64) -> Result<Option<Stored>, Refusal>) -> Result<(), Refusal> {
        let _writing = self.writing.lock().await;
        for attempt in 0..ATTEMPTS {
            let current = self.current();
            // With more than two, the computer may think for some milliseconds.
            let judged = match current.room.chairs.len() {
                2 => judge(&current, now()),
                _ => tokio::task::block_in_place(|| judge(&current, now())),
            };
            match judged {
                Ok(Some(next)) if self.rooms.save(self.code, &next).await? => {
                    self.adopt(next);
                    return Ok(());
                }
                Ok(None) | Err(_) if attempt > 0 => return judged.map(drop),
                // Another server may have moved the room on.
                _ => self.refresh().await?,
            }
        }
        Err(Refusal::StoreAway)
    }

    fn attendance(&self) -> MutexGuard<'_, Attendance> {
        self.attendance.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn enter(self: Arc<Self>, seat: Option<usize>) -> Result<Attendee, Refusal> {
        let mut attendance = self.attendance();
        if seat.is_none() && attendance.everywhere().watchers >= self.rooms.limits.watchers {
            return Err(Refusal::Crowded);
        }
        let is_first = attendance.here() == Presence::default();
        *attendance.count(seat) += 1;
        self.announce(&attendance, is_first);
        drop(attendance);
        Ok(Attendee { room: self, seat })
    }

    /// Forgets the servers that have fallen silent, and reminds the others of this one.
    pub fn call_roll(&self, wants_answer: bool) {
        let mut attendance = self.attendance();
        attendance.elsewhere.retain(|_, (_, heard)| heard.elapsed() < BELIEF);
        self.announce(&attendance, wants_answer);
    }

    fn announce(&self, attendance: &Attendance, wants_answer: bool) {
        self.show_presence(attendance);
        self.signal(&Signal::Presence { server: self.rooms.id, presence: attendance.here(), wants_answer });
    }

    fn show_presence(&self, attendance: &Attendance) {
        let presence = attendance.everywhere();
        self.presence.send_if_modified(|shown| std::mem::replace(shown, presence) != presence);
    }

    fn signal(&self, signal: &Signal) {
        self.rooms.store.signal(self.code, || serde_json::to_string(signal).expect("every key is a string"));
    }

    pub fn react(&self, seat: usize, reaction: Reaction) {
        _ = self.reactions.send((seat, reaction));
        self.signal(&Signal::Reaction { server: self.rooms.id, seat, reaction });
    }

    pub fn hear(&self, signal: &str) {
        match serde_json::from_str(signal) {
            Ok(Signal::Presence { server, presence, wants_answer }) if server != self.rooms.id => {
                let mut attendance = self.attendance();
                attendance.elsewhere.insert(server, (presence, Instant::now()));
                if wants_answer { self.announce(&attendance, false) } else { self.show_presence(&attendance) }
            }
            Ok(Signal::Reaction { server, seat, reaction }) if server != self.rooms.id => {
                _ = self.reactions.send((seat, reaction));
            }
            _ => {}
        }
    }
}

impl Drop for OpenRoom {
    fn drop(&mut self) {
        self.rooms.forget(self.code);
    }
}

impl Attendee {
    /// `None` for a watcher.
    pub fn seat(&self, stored: &Stored) -> Option<usize> {
        self.seat.filter(|&seat| stored.is_held(seat))
    }
}

impl Drop for Attendee {
    fn drop(&mut self) {
        let mut attendance = self.room.attendance();
        *attendance.count(self.seat) -= 1;
        self.room.announce(&attendance, false);
    }
}

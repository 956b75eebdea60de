//! A room that is in use on this server: its latest event, and the one way to change it.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use dotbox_party::live::{Code, Holder, Presence, Refusal, StoredRoom};
use tokio::sync::{Mutex, watch};

use super::attendance::Attendance;
use super::{Fault, Rooms, think};

/// How often a change is tried while other servers get there first.
const ATTEMPTS: usize = 16;

/// Readers follow its channels at their own pace. None has a queue that could grow, and none holds up a writer.
pub struct OpenRoom {
    pub code: Code,
    pub stored: watch::Sender<Arc<StoredRoom>>,
    pub attendance: Attendance,
    pub rooms: Arc<Rooms>,
    /// Held during a change. It says whether a save is still unanswered.
    writing: Mutex<bool>,
    is_gone: AtomicBool,
    is_quiet: AtomicBool,
}

/// What a change is judged by.
pub struct Case<'a> {
    pub stored: &'a StoredRoom,
    pub presence: Presence,
    pub now: u64,
    /// Whether the mover has been let off some time, which the next event will record.
    is_excused: bool,
}

type Verdict = Result<Option<StoredRoom>, Refusal>;

impl OpenRoom {
    pub fn new(code: Code, stored: StoredRoom, rooms: Arc<Rooms>) -> OpenRoom {
        OpenRoom {
            code,
            stored: watch::Sender::new(Arc::new(stored)),
            attendance: Attendance::new(&rooms),
            rooms,
            writing: Mutex::default(),
            is_gone: AtomicBool::new(false),
            is_quiet: AtomicBool::new(false),
        }
    }

    pub fn current(&self) -> Arc<StoredRoom> {
        self.stored.borrow().clone()
    }

    /// Whether the store has been found not to have it any more.
    pub fn is_gone(&self) -> bool {
        self.is_gone.load(Ordering::Relaxed)
    }

    /// Whether there has been no event since this was last asked.
    pub fn has_been_quiet(&self) -> bool {
        self.is_quiet.swap(true, Ordering::Relaxed)
    }

    /// Has the room sent to its readers again.
    pub fn repeat(&self) {
        self.stored.send_modify(|_| {});
    }

    /// Takes a stored event, unless a later one is here.
    pub fn adopt(&self, stored: StoredRoom) {
        let mut changed = [false; 4];
        self.stored.send_if_modified(|current| {
            let is_newer = stored.room.number > current.room.number;
            if is_newer {
                changed = stored.changed_seats(current);
                *current = Arc::new(stored);
            }
            is_newer
        });
        self.is_quiet.store(false, Ordering::Relaxed);
        if changed.contains(&true) {
            self.attendance.note_new_holders(self, changed);
        }
    }

    pub async fn refresh(&self) -> Result<(), Fault> {
        let _writing = self.writing.lock().await;
        self.reload().await
    }

    /// Takes what the store has. If that is older than what was told, it is stored again as the next event, so that
    /// every page takes it too.
    async fn reload(&self) -> Result<(), Fault> {
        for _ in 0..ATTEMPTS {
            let told = self.current();
            let Some(found) = self.rooms.load(self.code).await? else {
                self.is_gone.store(true, Ordering::Relaxed);
                self.rooms.forget(self);
                self.repeat();
                return Err(Refusal::NoRoom.into());
            };
            if found.room.number > told.room.number || found == *told {
                self.adopt(found);
                return Ok(());
            }
            self.rooms.wind_clock().await?;
            let restored = found.in_place_of(&self.current().room, self.rooms.clock.now());
            if self.rooms.save(self.code, Some(found.room.number), &restored).await? {
                tracing::warn!("the store had gone back to an earlier state of a room");
                self.adopt(restored);
                return Ok(());
            }
        }
        Err(Refusal::StoreAway.into())
    }

    /// Stores the event that `judge` makes, if any, and only then lets anyone see it.
    pub async fn change(&self, judge: impl Fn(Case) -> Verdict) -> Result<(), Fault> {
        let mut is_unsure = self.writing.lock().await;
        match self.try_change(judge).await {
            Err(Fault::Unsure) => {
                *is_unsure = true;
                Err(Fault::Unsure)
            }
            // This may be a repeat of the change whose save is unanswered.
            Err(Fault::Refused(Refusal::StoreAway)) if *is_unsure => Err(Fault::Unsure),
            outcome => {
                *is_unsure = false;
                outcome
            }
        }
    }

    async fn try_change(&self, judge: impl Fn(Case) -> Verdict) -> Result<(), Fault> {
        for attempt in 0..ATTEMPTS {
            let (current, is_timed) = (self.current(), self.rooms.clock.is_running());
            match self.judge(&current, &judge) {
                Ok(Some(_)) if !is_timed => self.rooms.wind_clock().await?,
                Ok(Some(next)) if self.rooms.save(self.code, Some(current.room.number), &next).await? => {
                    self.adopt(next);
                    return Ok(());
                }
                verdict @ (Ok(None) | Err(_)) if attempt > 0 => return Ok(verdict.map(drop)?),
                _ => {}
            }
            // Another server may have moved the room on.
            self.reload().await?;
        }
        Err(Refusal::StoreAway.into())
    }

    fn judge(&self, stored: &StoredRoom, judge: impl Fn(Case) -> Verdict) -> Verdict {
        let (clock, now) = (&self.rooms.clock, self.rooms.clock.now());
        // A server that stalls keeps the mover from drawing, or from seeing the last line.
        let outages = stored.servers.iter().filter_map(|&server| clock.outage_of(server?));
        let excused =
            outages.filter_map(|outage| stored.excusing(&outage, now)).max_by_key(|it| it.room.running_since());
        let (presence, is_excused) = (self.attendance.presence(self), excused.is_some());
        let case = Case { stored: excused.as_ref().unwrap_or(stored), presence, now, is_excused };
        if stored.room.played().is_duel() { judge(case) } else { think(|| judge(case)) }
    }

    /// A change that someone makes through this server.
    pub async fn change_for(&self, holder: Holder, judge: impl Fn(Case) -> Verdict) -> Result<(), Fault> {
        self.change(|case| Ok(judge(case)?.map(|next| self.played_here(next, holder)))).await
    }

    fn played_here(&self, mut stored: StoredRoom, holder: Holder) -> StoredRoom {
        if let Some(seat) = stored.seat_of(holder) {
            stored.servers[seat] = Some(self.rooms.clock.server);
        }
        stored
    }

    /// Lets the room do what it does by itself, if the time for that has come.
    pub async fn meet_deadline(&self) -> Result<(), Fault> {
        if self.current().room.running_since().is_none() || self.current().room.paired().is_some() {
            self.attendance.until_known().await?;
        }
        self.change(|Case { stored, presence, now, is_excused }| {
            let is_due = stored.room.deadline().is_some_and(|due| due <= self.rooms.clock.last_beat());
            let next = if is_due { stored.after_deadline(&presence, now) } else { None };
            Ok(next.or_else(|| is_excused.then(|| stored.after_nothing(now))))
        })
        .await
    }
}

impl Drop for OpenRoom {
    fn drop(&mut self) {
        self.rooms.forget(self);
    }
}

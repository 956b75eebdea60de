//! Live rooms. The store has the truth; a server holds only the rooms that its own visitors have open.

mod attendance;
mod chores;
mod clock;
mod connection;
mod entrance;
mod fault;
mod gatherings;
mod limits;
mod metrics;
mod open_room;
mod secrets;
mod session;
#[cfg(test)]
mod simulation;
mod upkeep;

use std::collections::HashMap;
use std::sync::atomic::AtomicBool;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::time::Duration;

use dotbox_party::live::{Code, IDLE_DAYS, Refusal, StoredRoom, Unreadable};
use futures_util::future::BoxFuture;
use tokio::runtime::{Handle, RuntimeFlavor};
use tokio::sync::Notify;
use tokio::time::Instant;

use crate::store::{Document, Key, Order, Save, Store};
use clock::Clock;
pub(crate) use connection::accept;
use fault::Fault;
pub(crate) use gatherings::Gatherings;
use limits::Accounts;
pub use limits::{Limits, Rate};
use metrics::Metrics;
use open_room::OpenRoom;
pub(crate) use session::Session;

const LIFETIME: Duration = Duration::from_secs(IDLE_DAYS as u64 * 24 * 60 * 60);

pub(crate) struct Rooms {
    pub metrics: Metrics,
    store: Store,
    clock: Clock,
    limits: Limits,
    accounts: Accounts,
    open: Mutex<HashMap<Code, Weak<OpenRoom>>>,
    /// From a failure of the store until a check of it has passed.
    is_store_failing: AtomicBool,
    /// Held during a beat. It has the time of the last one that checked the store.
    beating: tokio::sync::Mutex<Option<Instant>>,
    /// Told when the clock runs again after an outage.
    resumed: Notify,
}

/// Runs something in which the computer may think for some milliseconds.
fn think<T>(work: impl FnOnce() -> T) -> T {
    match Handle::current().runtime_flavor() {
        RuntimeFlavor::MultiThread => tokio::task::block_in_place(work),
        _ => work(),
    }
}

impl Rooms {
    /// The rooms, and the chores that have to run for as long as they are used. `id` must be new to the store.
    pub async fn start(mut store: Store, limits: Limits, id: u32) -> (Arc<Rooms>, Vec<BoxFuture<'static, ()>>) {
        let notices = store.take_notices();
        let rooms = Arc::new(Rooms {
            metrics: Metrics::default(),
            store,
            clock: Clock::new(id),
            limits,
            accounts: Accounts::default(),
            open: Mutex::default(),
            is_store_failing: AtomicBool::new(false),
            beating: tokio::sync::Mutex::default(),
            resumed: Notify::new(),
        });
        _ = rooms.wind_clock().await;
        (rooms.clone(), chores::all(&rooms, notices))
    }

    pub fn report(&self) -> String {
        let rooms = self.open().len();
        self.metrics.report(self.accounts.connections(), rooms)
    }

    fn read(&self, document: &Document) -> Result<StoredRoom, Refusal> {
        StoredRoom::read(&document.text, self.clock.began().ok_or(Refusal::StoreAway)?).map_err(|why| match why {
            Unreadable::LaterVersion => Refusal::Version,
            Unreadable::Damaged => {
                tracing::error!("a stored room is damaged");
                Refusal::NoRoom
            }
        })
    }

    async fn load(&self, code: Code) -> Result<Option<StoredRoom>, Refusal> {
        let document = self.store.load(Key::Room(code)).await.map_err(|error| self.note_failure(&error))?;
        document.map(|document| self.read(&document)).transpose()
    }

    /// Returns false unless the store had the event that this one `replaces`.
    async fn save(&self, code: Code, replaces: Option<u32>, stored: &StoredRoom) -> Result<bool, Fault> {
        let (started, document) = (Instant::now(), Document { number: stored.room.number, text: stored.write() });
        let save =
            Save { key: Key::Room(code), replaces, document, lifetime: LIFETIME, deadline: stored.room.deadline() };
        let is_saved = self.store.save(save).await.map_err(|error| {
            self.note_failure(&error);
            Fault::of_save(&error)
        })?;
        if is_saved {
            self.metrics.events.add();
            self.metrics.save_micros.add_many(started.elapsed().as_micros() as u64);
        }
        Ok(is_saved)
    }

    /// No [`OpenRoom`] may be dropped while this is held, since that takes it too.
    fn open(&self) -> MutexGuard<'_, HashMap<Code, Weak<OpenRoom>>> {
        self.open.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn find(&self, key: Key) -> Option<Arc<OpenRoom>> {
        let Key::Room(code) = key else { return None };
        self.open().get(&code)?.upgrade()
    }

    fn all_open(&self, is_wanted: impl Fn(Code) -> bool) -> Vec<Arc<OpenRoom>> {
        self.open().iter().filter(|&(&code, _)| is_wanted(code)).filter_map(|(_, room)| room.upgrade()).collect()
    }

    /// The room as it is open here. An event since `stored` was read is missed until the room is refreshed.
    fn hold(self: &Arc<Self>, code: Code, stored: StoredRoom) -> Arc<OpenRoom> {
        let mut open = self.open();
        open.get(&code).and_then(Weak::upgrade).unwrap_or_else(|| {
            let room = Arc::new(OpenRoom::new(code, stored, self.clone()));
            // One that is being dropped is followed still, but its successor needs to be told so.
            if open.insert(code, Arc::downgrade(&room)).is_some() {
                self.store.order(|| Order::Unfollow(Key::Room(code)));
            }
            self.store.order(|| Order::Follow(Key::Room(code)));
            room
        })
    }

    fn forget(&self, room: &OpenRoom) {
        let mut open = self.open();
        if open.get(&room.code).is_some_and(|held| std::ptr::eq(held.as_ptr(), room)) {
            open.remove(&room.code);
            self.store.order(|| Order::Unfollow(Key::Room(room.code)));
        }
    }
}

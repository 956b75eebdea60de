//! Live rooms. The store has the truth; a server holds only the rooms that its own visitors have open.

mod connection;
mod door;
mod limits;
mod metrics;
mod open_room;
mod stored;

use std::collections::HashMap;
use std::hash::{BuildHasher, RandomState};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::time::{Duration, Instant, SystemTime};

use dotbox_party::live::{Code, IDLE_DAYS, Refusal};
use futures_util::{StreamExt, stream};
use tokio::sync::mpsc;

use crate::store::{Notice, Store};
pub(crate) use connection::accept;
use limits::Accounts;
pub use limits::{Limits, Rate};
use metrics::Metrics;
use open_room::{HEARTBEAT, OpenRoom};
use stored::Stored;

const LIFETIME: Duration = Duration::from_secs(IDLE_DAYS as u64 * 24 * 60 * 60);
/// Anyone can ask for the server's health, and each check is a write.
const HEALTH_CHECK_INTERVAL: Duration = Duration::from_secs(1);

/// Milliseconds since 1970 began.
pub(crate) fn now() -> u64 {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_millis() as u64
}

pub(crate) struct Rooms {
    pub metrics: Metrics,
    /// Tells this server's signals from the others'.
    id: u64,
    store: Store,
    limits: Limits,
    accounts: Accounts,
    open: Mutex<HashMap<Code, Weak<OpenRoom>>>,
    is_store_failing: AtomicBool,
    health: tokio::sync::Mutex<Option<(Instant, bool)>>,
}

impl Rooms {
    pub fn start(store: Store, limits: Limits) -> Arc<Rooms> {
        let notices = store.notices();
        let rooms = Arc::new(Rooms {
            metrics: Metrics::default(),
            id: RandomState::new().hash_one(now()),
            store,
            limits,
            accounts: Accounts::default(),
            open: Mutex::default(),
            is_store_failing: AtomicBool::new(false),
            health: tokio::sync::Mutex::default(),
        });
        tokio::spawn(keep_house(Arc::downgrade(&rooms)));
        if let Some(notices) = notices {
            tokio::spawn(follow(Arc::downgrade(&rooms), notices));
        }
        rooms
    }

    pub async fn is_healthy(&self) -> bool {
        let mut health = self.health.lock().await;
        if health.is_none_or(|(checked, _)| checked.elapsed() >= HEALTH_CHECK_INTERVAL) {
            let is_healthy = self.note(self.store.check().await).is_ok();
            *health = Some((Instant::now(), is_healthy));
        }
        health.is_some_and(|(_, is_healthy)| is_healthy)
    }

    pub fn report(&self) -> String {
        let rooms = self.open().len();
        self.metrics.report(self.accounts.connections(), rooms)
    }

    /// Logs the start and the end of an outage, not each failure in it.
    fn note<T>(&self, written: anyhow::Result<T>) -> Result<T, Refusal> {
        if written.is_ok() && self.is_store_failing.swap(false, Ordering::Relaxed) {
            tracing::warn!("the store is back");
        }
        written.map_err(|error| self.note_failure(&error))
    }

    fn note_failure(&self, error: &anyhow::Error) -> Refusal {
        self.metrics.store_errors.add();
        if !self.is_store_failing.swap(true, Ordering::Relaxed) {
            tracing::error!(cause = format!("{error:#}"), "the store is full or away, so lines are refused");
        }
        Refusal::StoreAway
    }

    async fn load(&self, code: Code) -> Result<Option<Stored>, Refusal> {
        self.store.load(code).await.map_err(|error| self.note_failure(&error))?.as_deref().map(Stored::read).transpose()
    }

    /// Returns false if another server has stored that event's number first.
    async fn save(&self, code: Code, stored: &Stored) -> Result<bool, Refusal> {
        let started = Instant::now();
        let is_saved = self.note(self.store.save(code, stored.room.number, stored.write(), LIFETIME).await)?;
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

    fn find(&self, code: Code) -> Option<Arc<OpenRoom>> {
        self.open().get(&code)?.upgrade()
    }

    fn all_open(&self) -> Vec<Arc<OpenRoom>> {
        self.open().values().filter_map(Weak::upgrade).collect()
    }

    /// The room as it is open here. An event since `stored` was read is missed until the room is refreshed.
    fn hold(self: &Arc<Self>, code: Code, stored: Stored) -> Arc<OpenRoom> {
        let mut open = self.open();
        open.get(&code).and_then(Weak::upgrade).unwrap_or_else(|| {
            let room = Arc::new(OpenRoom::new(code, stored, self.clone()));
            open.insert(code, Arc::downgrade(&room));
            room
        })
    }

    fn forget(&self, code: Code) {
        let mut open = self.open();
        if open.get(&code).is_some_and(|room| room.strong_count() == 0) {
            open.remove(&code);
        }
    }
}

async fn keep_house(rooms: Weak<Rooms>) {
    // A slice of the rooms at a time, so that no line waits behind all of them.
    const SLICES: u32 = 50;
    for slice in (0..SLICES).cycle() {
        tokio::time::sleep(HEARTBEAT / SLICES).await;
        let Some(rooms) = rooms.upgrade() else { return };
        if slice == 0 {
            rooms.accounts.forget_settled(Instant::now());
        }
        let is_due =
            |code: &Code| code.as_str().bytes().fold(0, |sum, byte| (sum * 31 + u32::from(byte)) % SLICES) == slice;
        let due: Vec<_> =
            rooms.open().iter().filter(|(code, _)| is_due(code)).filter_map(|(_, it)| it.upgrade()).collect();
        due.iter().for_each(|room| room.call_roll(false));
    }
}

/// Applies what the other servers do to the rooms that are open here.
async fn follow(rooms: Weak<Rooms>, mut notices: mpsc::Receiver<Notice>) {
    while let Some((notice, rooms)) = notices.recv().await.zip(rooms.upgrade()) {
        match notice {
            Notice::Saved(code, text) => {
                if let Some(room) = rooms.find(code)
                    && let Ok(stored) = Stored::read(&text)
                {
                    room.adopt(stored);
                }
            }
            Notice::Signal(code, text) => rooms.find(code).into_iter().for_each(|room| room.hear(&text)),
            Notice::Gap => _ = tokio::spawn(stream::iter(rooms.all_open()).for_each_concurrent(64, catch_up)),
        }
    }
}

async fn catch_up(room: Arc<OpenRoom>) {
    // Redis takes subscribers while it is still loading its data.
    while room.refresh().await == Err(Refusal::StoreAway) && room.stored.receiver_count() > 0 {
        tokio::time::sleep(Duration::from_millis(200)).await;
    }
    room.call_roll(true);
}

//! Tournaments and the queue of strangers. Each is one document in the store, and its games are ordinary rooms.
//!
//! A server runs a task for each that it has visitors in. The task works in steps: it takes all that has been asked
//! since the last, stores one change, makes the rooms that the document names, and tells its visitors. Any server may
//! take any step, and one that is cut short is taken again, since a room's code follows from the document.

mod director;
mod kept;
mod matchmaker;
mod meeting_session;
mod tables;
mod tournament_session;

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use dotbox_party::tournament::Pin;
use tokio::sync::mpsc::{self, UnboundedReceiver, UnboundedSender, WeakUnboundedSender};
use tokio::time::{Instant, sleep, timeout_at};

use super::Rooms;
use super::limits::Visitor;
use meeting_session::MeetingSession;
use tournament_session::TournamentSession;

pub struct Gatherings {
    pairs_strangers: bool,
    directors: Tasks<Pin, director::Errand>,
    matchmaker: Tasks<(), matchmaker::Errand>,
    visits: AtomicU64,
}

/// Tells one connection's stay from all others on this server.
type VisitId = u64;

impl Gatherings {
    pub fn new(pairs_strangers: bool) -> Gatherings {
        Gatherings {
            pairs_strangers,
            directors: Tasks::default(),
            matchmaker: Tasks::default(),
            visits: AtomicU64::new(0),
        }
    }

    pub fn tournament_session(self: &Arc<Self>) -> impl FnOnce(Arc<Rooms>, Visitor) -> TournamentSession + use<> {
        let gatherings = self.clone();
        move |rooms, visitor| TournamentSession::new(gatherings, rooms, visitor)
    }

    pub fn meeting_session(self: &Arc<Self>) -> impl FnOnce(Arc<Rooms>, Visitor) -> MeetingSession + use<> {
        let gatherings = self.clone();
        move |rooms, visitor| MeetingSession::new(gatherings, rooms, visitor)
    }

    fn next_visit(&self) -> VisitId {
        self.visits.fetch_add(1, Ordering::Relaxed)
    }
}

/// Tasks that take errands. Each lasts while someone holds its sender.
struct Tasks<K, E>(Mutex<HashMap<K, WeakUnboundedSender<E>>>);

impl<K, E> Default for Tasks<K, E> {
    fn default() -> Tasks<K, E> {
        Tasks(Mutex::default())
    }
}

impl<K: Eq + Hash, E> Tasks<K, E> {
    fn find(&self, key: &K) -> Option<UnboundedSender<E>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).get(key)?.upgrade()
    }

    fn find_or_start<T>(&self, key: K, task: impl FnOnce(UnboundedReceiver<E>) -> T) -> UnboundedSender<E>
    where
        T: Future<Output = ()> + Send + 'static,
    {
        let mut tasks = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        tasks.get(&key).and_then(WeakUnboundedSender::upgrade).unwrap_or_else(|| {
            let (sender, errands) = mpsc::unbounded_channel();
            tasks.retain(|_, sender| sender.strong_count() > 0);
            tasks.insert(key, sender.downgrade());
            tokio::spawn(task(errands));
            sender
        })
    }
}

/// Waits for the next step: for `pace`, or a fifth of it if there is an errand. Returns the errands, and whether more
/// can come.
async fn next_errands<E>(errands: &mut UnboundedReceiver<E>, pace: Duration) -> (Vec<E>, bool) {
    let (mut taken, due) = (Vec::new(), Instant::now() + pace);
    sleep(pace / 5).await;
    let count = timeout_at(due, errands.recv_many(&mut taken, usize::MAX)).await;
    (taken, count != Ok(0))
}

//! What a server does without being asked.

use std::sync::Arc;
use std::time::Duration;

use dotbox_party::live::{Code, Refusal};
use futures_util::future::BoxFuture;
use futures_util::{FutureExt, StreamExt, stream};
use tokio::sync::mpsc;
use tokio::time::{Instant, MissedTickBehavior, interval, sleep};

use super::Rooms;
use super::attendance::ROLL_CALL;
use super::clock::BEAT;
use super::open_room::OpenRoom;
use crate::store::{Key, Notice};

/// How many rooms are read from the store at once.
const READERS: usize = 64;
/// How many deadlines are seen to at once.
const DEADLINES: usize = 256;
/// The roll is called for a slice of the rooms at a time, so that no line waits behind all of them.
const SLICES: u32 = 150;

pub fn all(rooms: &Arc<Rooms>, notices: Option<mpsc::Receiver<Notice>>) -> Vec<BoxFuture<'static, ()>> {
    let mut chores = vec![
        keep_time(rooms.clone()).boxed(),
        meet_deadlines(rooms.clone()).boxed(),
        resume_after_outages(rooms.clone()).boxed(),
        call_rolls(rooms.clone()).boxed(),
    ];
    if let Some(notices) = notices {
        let (followed, mut queue) = mpsc::unbounded_channel();
        let queue = stream::poll_fn(move |context| queue.poll_recv(context));
        chores.extend([
            follow(rooms.clone(), notices, followed).boxed(),
            queue.for_each_concurrent(READERS, catch_up).boxed(),
        ]);
    }
    chores
}

async fn keep_time(rooms: Arc<Rooms>) {
    let mut beats = interval(BEAT);
    beats.set_missed_tick_behavior(MissedTickBehavior::Delay);
    loop {
        beats.tick().await;
        _ = rooms.keep_time().await;
    }
}

/// Every server does this for every room, open or not. Whichever comes first stores the event.
async fn meet_deadlines(rooms: Arc<Rooms>) {
    loop {
        let due = match rooms.clock.is_running() {
            true => rooms.store.due(rooms.clock.last_beat(), DEADLINES).await.unwrap_or_default(),
            false => Vec::new(),
        };
        let pause = if due.len() == DEADLINES { Duration::from_millis(10) } else { BEAT / 2 };
        let meet = |(key, deadline)| meet_deadline(&rooms, key, deadline).map(drop);
        stream::iter(due).for_each_concurrent(None, meet).await;
        sleep(pause).await;
    }
}

async fn meet_deadline(rooms: &Arc<Rooms>, key: Key, deadline: u64) -> Result<(), Refusal> {
    let Key::Room(code) = key else { return Ok(()) };
    let stored = match rooms.load(code).await {
        Err(Refusal::StoreAway) => return Ok(()),
        loaded => loaded.ok().flatten(),
    };
    match (stored.as_ref().and_then(|stored| stored.room.deadline()), stored) {
        (Some(due), Some(stored)) if due <= deadline => Ok(rooms.hold(code, stored).meet_deadline().await?),
        // The room has gone or gone on, or the entry is left over from a save that failed.
        (due, _) => rooms.store.move_deadline(key, deadline, due).await.map_err(|error| rooms.note_failure(&error)),
    }
}

/// Tells every page how its room and the clock stand, once the store is back.
async fn resume_after_outages(rooms: Arc<Rooms>) {
    loop {
        rooms.resumed.notified().await;
        let resume = |room: Arc<OpenRoom>| async move {
            if room.refresh().await.is_ok() {
                room.repeat();
                room.attendance.call_roll(&room, true);
            }
        };
        stream::iter(rooms.all_open(|_| true)).for_each_concurrent(READERS, resume).await;
    }
}

async fn call_rolls(rooms: Arc<Rooms>) {
    let slice_of = |code: Code| code.as_str().bytes().fold(0, |sum, byte| (sum * 31 + u32::from(byte)) % SLICES);
    for slice in (0..SLICES).cycle() {
        sleep(ROLL_CALL / SLICES).await;
        if slice == 0 {
            rooms.accounts.forget_settled(Instant::now());
        }
        let may_read = rooms.store.is_shared() && rooms.clock.is_running();
        let call = |room: Arc<OpenRoom>| async move {
            room.attendance.call_roll(&room, false);
            // A notice can be lost, and a backup can be restored without one.
            if room.has_been_quiet() && may_read {
                _ = room.refresh().await;
            }
        };
        stream::iter(rooms.all_open(|code| slice_of(code) == slice)).for_each_concurrent(READERS, call).await;
    }
}

/// Applies what the other servers do to the rooms that are open here.
async fn follow(
    rooms: Arc<Rooms>,
    mut notices: mpsc::Receiver<Notice>,
    followed: mpsc::UnboundedSender<Arc<OpenRoom>>,
) {
    while let Some(notice) = notices.recv().await {
        rooms.metrics.notices.add();
        let (Notice::Saved(key, _) | Notice::Signal(key, _) | Notice::Following(key)) = notice else {
            rooms.clock.doubt();
            for room in rooms.all_open(|_| true) {
                room.attendance.lose_touch();
            }
            continue;
        };
        let Some(room) = rooms.find(key) else { continue };
        match notice {
            Notice::Saved(_, document) if document.number > room.current().room.number => {
                if let Ok(stored) = rooms.read(&document) {
                    room.adopt(stored);
                }
            }
            Notice::Signal(_, text) => room.attendance.hear(&room, &text),
            Notice::Following(_) => {
                room.attendance.get_in_touch(&room);
                _ = followed.send(room);
            }
            Notice::Saved(..) | Notice::Away => {}
        }
    }
}

async fn catch_up(room: Arc<OpenRoom>) {
    _ = room.refresh().await;
}

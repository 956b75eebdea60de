//! Where rooms are kept. A store knows only documents: texts with a number, and perhaps a deadline.

mod embedded;
#[cfg(test)]
pub(crate) mod pretend;
mod redis;

use std::path::Path;
use std::time::{Duration, SystemTime};

use anyhow::Result;
use dotbox_party::live::Code;
use dotbox_party::tournament::Pin;
use tokio::sync::mpsc;

pub use embedded::InUse;
pub use redis::Losses;

pub struct Store(Kind);

enum Kind {
    Embedded(embedded::Embedded),
    Redis(redis::Redis),
    #[cfg(test)]
    Pretend(pretend::Link),
}

/// Names a document.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Key {
    Room(Code),
    Tournament(Pin),
    Queue,
    Clock,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Document {
    pub number: u32,
    pub text: String,
}

/// A document, and the terms on which it is saved.
#[derive(Clone, Debug)]
pub struct Save {
    pub key: Key,
    /// The number of the document that it follows. `None` if it is the first.
    pub replaces: Option<u32>,
    pub document: Document,
    pub lifetime: Duration,
    /// When it needs looking at, by whatever clock [`Store::due`] is asked with.
    pub deadline: Option<u64>,
}

/// What a shared store passes on about the documents that this server follows. It hears its own doings too.
#[derive(Debug, PartialEq, Eq)]
pub enum Notice {
    Saved(Key, Document),
    /// Something about a document that is not worth storing.
    Signal(Key, String),
    /// Notices of it begin here, and any before may have been missed.
    Following(Key),
    /// The connection has failed. What is in the store may be anything by the time that it is back.
    Away,
}

/// Marks the error of a save that may have been made all the same, or may yet be.
#[derive(Debug, thiserror::Error)]
#[error("a write was not answered")]
pub struct Unanswered;

/// Calls the same method of whichever store it is.
macro_rules! ask {
    ($store:ident . $($call:tt)+) => {
        match &$store.0 {
            Kind::Embedded(store) => store.$($call)+,
            Kind::Redis(store) => store.$($call)+,
            #[cfg(test)]
            Kind::Pretend(store) => store.$($call)+,
        }
    };
}

impl Key {
    /// Unique among keys of all kinds. A room's is its bare code.
    fn name(&self) -> &str {
        match self {
            Key::Room(code) => code.as_str(),
            Key::Tournament(pin) => pin.as_str(),
            Key::Queue => "queue",
            Key::Clock => "clock",
        }
    }

    fn named(name: &str) -> Option<Key> {
        if name == Key::Clock.name() { Some(Key::Clock) } else { name.parse().ok().map(Key::Room) }
    }
}

/// Milliseconds since 1970 began.
fn system_time() -> u64 {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_millis() as u64
}

impl Store {
    /// A database in `folder`, for one server at a time. The error is [`InUse`] if another has it.
    pub fn embedded(folder: &Path) -> Result<Store> {
        embedded::Embedded::open(folder).map(|store| Store(Kind::Embedded(store)))
    }

    pub async fn redis(url: &str, losses: Losses) -> Result<Store> {
        redis::Redis::connect(url, losses).await.map(|store| Store(Kind::Redis(store)))
    }

    /// Whether other servers may be using it.
    pub fn is_shared(&self) -> bool {
        !matches!(self.0, Kind::Embedded(_))
    }

    pub async fn load(&self, key: Key) -> Result<Option<Document>> {
        ask!(self.load(key).await)
    }

    /// Returns true once the document is on disk. Returns false, and changes nothing, unless the one that it replaces
    /// is there. After an error nothing has changed either, unless the error is [`Unanswered`].
    pub async fn save(&self, save: Save) -> Result<bool> {
        ask!(self.save(save).await)
    }

    /// The earliest deadlines up to `time`.
    pub async fn due(&self, time: u64, most: usize) -> Result<Vec<(Key, u64)>> {
        ask!(self.due(time, most).await)
    }

    /// Changes a document's deadline, if it is still `from`.
    pub async fn move_deadline(&self, key: Key, from: u64, to: Option<u64>) -> Result<()> {
        ask!(self.move_deadline(key, from, to).await)
    }

    /// Makes a write that needs whatever a save needs, and keeps nothing.
    pub async fn check(&self) -> Result<()> {
        ask!(self.check().await)
    }

    /// The date in milliseconds, which is the same for all of the store's servers.
    pub async fn time(&self) -> Result<u64> {
        ask!(self.time().await)
    }

    /// Passes an order to a shared store. Orders are carried out in turn.
    pub(crate) fn order(&self, order: impl FnOnce() -> Order) {
        match &self.0 {
            Kind::Embedded(_) => {}
            Kind::Redis(store) => store.order(order()),
            #[cfg(test)]
            Kind::Pretend(store) => store.order(order()),
        }
    }

    /// `None` unless the store is shared, and after the first call.
    pub(crate) fn take_notices(&mut self) -> Option<mpsc::Receiver<Notice>> {
        match &mut self.0 {
            Kind::Embedded(_) => None,
            Kind::Redis(store) => store.notices.take(),
            #[cfg(test)]
            Kind::Pretend(store) => store.notices.take(),
        }
    }
}

pub(crate) enum Order {
    Follow(Key),
    Unfollow(Key),
    /// Tells the servers that follow the document. It may be lost.
    Signal(Key, String),
}

//! A server's copy of a stored document, and the one way to change it.

use std::time::Duration;

use dotbox_party::live::Unreadable;
use dotbox_party::meeting::Queue;
use dotbox_party::tournament::{Refusal, Tournament};

use crate::rooms::{LIFETIME, Rooms};
use crate::store::{Document, Key, Save};

/// How often a change is tried while other servers get there first.
const ATTEMPTS: usize = 16;

pub trait Form: Clone + PartialEq {
    fn read(text: &str) -> Result<Self, Unreadable>;
    fn write(&self) -> String;
    /// What stands for a document that is not there.
    fn blank() -> Option<Self>;
}

impl Form for Tournament {
    fn read(text: &str) -> Result<Tournament, Unreadable> {
        Tournament::read(text)
    }

    fn write(&self) -> String {
        Tournament::write(self)
    }

    fn blank() -> Option<Tournament> {
        None
    }
}

impl Form for Queue {
    fn read(text: &str) -> Result<Queue, Unreadable> {
        Queue::read(text)
    }

    fn write(&self) -> String {
        Queue::write(self)
    }

    fn blank() -> Option<Queue> {
        Some(Queue::default())
    }
}

pub struct Kept<T> {
    key: Key,
    document: Option<Document>,
    value: Option<T>,
    /// Whether the store is known to have just this.
    is_current: bool,
}

impl<T: Form> Kept<T> {
    pub fn new(key: Key) -> Kept<T> {
        Kept { key, document: None, value: None, is_current: false }
    }

    pub fn value(&self) -> Result<&T, Refusal> {
        self.value.as_ref().ok_or(Refusal::Unknown)
    }

    pub async fn refresh(&mut self, rooms: &Rooms) -> Result<(), Refusal> {
        let found = rooms.store.load(self.key).await.map_err(|error| rooms.note_failure(&error))?;
        if found != self.document || self.value.is_none() {
            self.value = match found.as_ref().filter(|it| !it.text.is_empty()).map(|it| T::read(&it.text)) {
                Some(Ok(value)) => Some(value),
                Some(Err(Unreadable::LaterVersion)) => return Err(Refusal::Version),
                Some(Err(Unreadable::Damaged)) => {
                    tracing::error!("a stored tournament or queue is damaged");
                    T::blank()
                }
                None => T::blank(),
            };
            self.document = found;
        }
        self.is_current = true;
        Ok(())
    }

    /// Stores what `change` makes of the latest value at the present time, unless that is the same.
    pub async fn change<R>(&mut self, rooms: &Rooms, change: impl Fn(&mut T, u64) -> R) -> Result<R, Refusal> {
        rooms.wind_clock().await?;
        for _ in 0..ATTEMPTS {
            if !self.is_current || rooms.store.is_shared() {
                self.refresh(rooms).await?;
            }
            let mut next = self.value()?.clone();
            let outcome = change(&mut next, rooms.clock.now());
            if self.value.as_ref() == Some(&next) || self.save(rooms, next).await? {
                return Ok(outcome);
            }
        }
        Err(Refusal::StoreAway)
    }

    /// Returns false unless the store had what this has.
    pub async fn save(&mut self, rooms: &Rooms, value: T) -> Result<bool, Refusal> {
        let replaces = self.document.as_ref().map(|document| document.number);
        let document = Document { number: replaces.unwrap_or(0).wrapping_add(1), text: value.write() };
        let save = Save { key: self.key, replaces, document: document.clone(), lifetime: LIFETIME, deadline: None };
        self.is_current = false;
        self.is_current = rooms.store.save(save).await.map_err(|error| rooms.note_failure(&error))?;
        if self.is_current {
            (self.document, self.value) = (Some(document), Some(value));
        }
        Ok(self.is_current)
    }

    pub async fn erase(&mut self, rooms: &Rooms) -> Result<(), Refusal> {
        erase(rooms, self.key).await?;
        *self = Kept::new(self.key);
        Ok(())
    }
}

/// Puts an empty text that expires at once in a document's place.
pub async fn erase(rooms: &Rooms, key: Key) -> Result<(), Refusal> {
    let away = |error| rooms.note_failure(&error);
    for _ in 0..ATTEMPTS {
        let Some(Document { number, .. }) = rooms.store.load(key).await.map_err(away)? else { return Ok(()) };
        let document = Document { number: number.wrapping_add(1), text: String::new() };
        let save = Save { key, replaces: Some(number), document, lifetime: Duration::ZERO, deadline: None };
        if rooms.store.save(save).await.map_err(away)? {
            return Ok(());
        }
    }
    Err(Refusal::StoreAway)
}

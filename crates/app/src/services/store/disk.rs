//! The browser's storage, which may be blocked or full. What cannot be written is held here until it can.

use super::order::sorted;
use std::collections::HashMap;

/// Written and removed at once, to learn whether there is room.
const PROBE: &str = "dotbox-v2/probe";
/// About what a game on the largest board takes.
const PROBE_LETTERS: usize = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StorageError;

/// The browser's `localStorage`.
pub trait Storage {
    fn keys(&self) -> Result<Vec<String>, StorageError>;
    fn get(&self, key: &str) -> Result<Option<String>, StorageError>;
    fn set(&self, key: &str, text: &str) -> Result<(), StorageError>;
    fn remove(&self, key: &str) -> Result<(), StorageError>;
}

pub(super) struct Disk {
    storage: Box<dyn Storage>,
    /// What is to be written as soon as it can be.
    held: HashMap<String, String>,
    /// What gave up its room, and can still be read until the page is closed.
    evicted: HashMap<String, String>,
    is_failing: bool,
}

impl Disk {
    pub fn new(storage: Box<dyn Storage>) -> Disk {
        Disk { storage, held: HashMap::new(), evicted: HashMap::new(), is_failing: false }
    }

    /// Whether a write has failed, and there has been no room since.
    pub fn is_failing(&self) -> bool {
        self.is_failing
    }

    /// Storage that is blocked cannot even be read.
    pub fn is_blocked(&self) -> bool {
        self.storage.get(PROBE).is_err()
    }

    pub fn is_held(&self, key: &str) -> bool {
        self.held.contains_key(key)
    }

    pub fn keys(&self) -> Vec<String> {
        let mut keys = self.storage.keys().unwrap_or_default();
        keys.retain(|key| !self.held.contains_key(key) && !self.evicted.contains_key(key));
        keys.extend(self.held.keys().chain(self.evicted.keys()).cloned());
        keys
    }

    pub fn get(&self, key: &str) -> Option<String> {
        let stored = || self.storage.get(key).ok()?;
        self.held.get(key).cloned().or_else(stored).or_else(|| self.evicted.get(key).cloned())
    }

    /// Writes now or not at all.
    pub fn try_set(&mut self, key: &str, text: &str) -> Result<(), StorageError> {
        self.storage.set(key, text)?;
        self.held.remove(key);
        self.evicted.remove(key);
        Ok(())
    }

    pub fn set(&mut self, key: &str, text: String) {
        if self.try_set(key, &text).is_err() {
            self.evicted.remove(key);
            self.held.insert(key.to_owned(), text);
            self.is_failing = true;
        }
    }

    pub fn remove(&mut self, key: &str) -> Result<(), StorageError> {
        self.held.remove(key);
        self.evicted.remove(key);
        self.storage.remove(key)
    }

    pub fn evict(&mut self, key: &str) {
        if let Some(text) = self.get(key)
            && self.storage.remove(key).is_ok()
        {
            self.held.remove(key);
            self.evicted.insert(key.to_owned(), text);
        }
    }

    /// Writes what is held, the shortest first so that a large study keeps no game waiting. Returns whether all of it
    /// is saved, with room to spare.
    pub fn retry(&mut self) -> bool {
        for key in sorted(self.held.keys().cloned(), |key| (self.held[key].len() as u64, 0)) {
            if self.storage.set(&key, &self.held[&key]).is_err() {
                break;
            }
            self.held.remove(&key);
        }
        let probe = || self.storage.set(PROBE, &" ".repeat(PROBE_LETTERS)).and_then(|()| self.storage.remove(PROBE));
        self.is_failing = !self.held.is_empty() || probe().is_err();
        !self.is_failing
    }
}

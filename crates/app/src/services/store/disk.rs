//! The browser's storage, which may be blocked or full. What cannot be written is held here until it can.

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
    /// Each key with its text, the latest last.
    unsaved: Vec<(String, String)>,
}

impl Disk {
    pub fn new(storage: Box<dyn Storage>) -> Disk {
        Disk { storage, unsaved: Vec::new() }
    }

    pub fn is_failing(&self) -> bool {
        !self.unsaved.is_empty()
    }

    pub fn keys(&self) -> Vec<String> {
        let mut keys = self.storage.keys().unwrap_or_default();
        keys.retain(|key| self.held(key).is_none());
        keys.extend(self.unsaved.iter().map(|(key, _)| key.clone()));
        keys
    }

    fn held(&self, key: &str) -> Option<&String> {
        self.unsaved.iter().find(|(held, _)| held == key).map(|(_, text)| text)
    }

    pub fn get(&self, key: &str) -> Option<String> {
        self.held(key).cloned().or_else(|| self.storage.get(key).ok()?)
    }

    pub fn set(&mut self, key: &str, text: String) {
        self.unsaved.retain(|(held, _)| held != key);
        self.unsaved.push((key.to_owned(), text));
        while self.unsaved.last().is_some_and(|(key, text)| self.storage.set(key, text).is_ok()) {
            self.unsaved.pop();
        }
    }

    pub fn remove(&mut self, key: &str) -> Result<(), StorageError> {
        self.unsaved.retain(|(held, _)| held != key);
        self.storage.remove(key)
    }
}

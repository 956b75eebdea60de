//! Reading and writing the browser's storage, which may fail, fill up, hold rubbish, or change under us.
//!
//! The data lives in the first of the keys `dotbox`, `dotbox.2`, `dotbox.3`, ... that is empty or readable. A key that
//! cannot be read is passed over, so damaged or newer data stays exactly where it is.

use super::{Saved, Unreadable};
use crate::{App, Route};

const MOST_SLOTS: usize = 20;
/// Two tabs that make their first writes this close together have raced. Nobody erases and begins again so quickly.
const RACE_MILLIS: u64 = 2000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StorageError;

/// The browser's `localStorage`.
pub trait Storage {
    fn get(&self, key: &str) -> Result<Option<String>, StorageError>;
    fn set(&self, key: &str, text: &str) -> Result<(), StorageError>;
    fn remove(&self, key: &str) -> Result<(), StorageError>;
}

pub(crate) struct Store {
    storage: Box<dyn Storage>,
    /// The key to write to, or `None` if none is known to be safe.
    key: Option<String>,
    /// What that key held when this tab last read or wrote it.
    seen: Option<String>,
    /// The texts that were passed over.
    pub(super) unreadable: Vec<(Unreadable, String)>,
    /// Whether the last write failed, which the player has then been told.
    pub(super) is_failing: bool,
}

enum Change {
    None,
    /// With whatever has been stored since.
    Erased(Box<Saved>),
    Written(Box<Saved>),
}

fn keys() -> impl Iterator<Item = String> {
    (1..=MOST_SLOTS).map(|slot| if slot == 1 { "dotbox".to_owned() } else { format!("dotbox.{slot}") })
}

impl Store {
    pub(crate) fn new(storage: Box<dyn Storage>) -> Store {
        Store { storage, key: None, seen: None, unreadable: Vec::new(), is_failing: false }
    }

    /// Finds out what happened to storage since this tab last used it, given when this tab's data `began`.
    fn poll(&mut self, began: u64) -> Change {
        if self.key.as_ref().is_some_and(|key| self.storage.get(key).is_ok_and(|text| text == self.seen)) {
            return Change::None;
        }
        let had_data = self.seen.take().is_some();
        self.key = None;
        self.unreadable.clear();
        let mut found: Option<Saved> = None;
        for key in keys() {
            let Ok(text) = self.storage.get(&key) else { break };
            let Some(text) = text else {
                self.key.get_or_insert(key);
                break;
            };
            match (Saved::read(&text), &mut found) {
                (Err(why), _) => self.unreadable.push((why, text)),
                // Written while an earlier key was unreadable, which an update has since put right.
                (Ok(saved), Some(found)) => found.merge(saved),
                (Ok(saved), None) => (found, self.key, self.seen) = (Some(saved), Some(key), Some(text)),
            }
        }
        let began_again = |saved: &Saved| began > 0 && saved.began > began.saturating_add(RACE_MILLIS);
        if had_data && self.key.is_some() && self.unreadable.is_empty() && found.as_ref().is_none_or(began_again) {
            return Change::Erased(Box::new(found.unwrap_or_default()));
        }
        found.map_or(Change::None, |saved| Change::Written(Box::new(saved)))
    }

    fn write(&mut self, text: String) -> Result<(), StorageError> {
        if self.seen.as_ref() != Some(&text) {
            self.storage.set(self.key.as_ref().ok_or(StorageError)?, &text)?;
            self.seen = Some(text);
        }
        Ok(())
    }

    pub(super) fn erase(&mut self) -> Result<(), StorageError> {
        (self.key, self.seen) = (None, None);
        self.unreadable.clear();
        keys().try_for_each(|key| self.storage.remove(&key))
    }
}

impl App {
    pub(crate) fn load(&mut self) {
        self.follow_storage();
        // Once this version has data of its own, the player has been told.
        match self.store.unreadable.first().filter(|_| self.store.seen.is_none()) {
            Some((Unreadable::Damaged, _)) => self.notify("storage-damaged"),
            Some((Unreadable::Newer, _)) => self.notify("storage-newer"),
            None => {}
        }
    }

    /// Takes in what other tabs stored, and puts back anything of ours that their write raced over.
    pub(crate) fn follow_storage(&mut self) {
        match self.store.poll(self.saved.began) {
            Change::None => {}
            Change::Erased(stored) => self.forget(*stored),
            Change::Written(stored) => {
                self.saved.merge((*stored).clone());
                self.follow_saved();
                if self.saved != *stored {
                    self.write();
                }
            }
        }
    }

    /// Stores `self.saved`, merged with whatever another tab stored meanwhile.
    pub(crate) fn save(&mut self) {
        match self.store.poll(self.saved.began) {
            Change::None => {}
            Change::Erased(stored) => {
                // The game being played is all that outlives an erase.
                self.saved = *stored;
                self.table.clone().into_iter().for_each(|table| self.saved.keep(table));
            }
            Change::Written(stored) => self.saved.merge(*stored),
        }
        self.follow_saved();
        self.write();
    }

    fn write(&mut self) {
        if self.saved.began == 0 {
            self.saved.began = self.now;
        }
        let failed = self.store.write(self.saved.write()).is_err();
        if failed && !self.store.is_failing {
            self.notify("storage-failing");
        }
        self.store.is_failing = failed;
    }

    /// Brings the screen up to date with data that came from elsewhere.
    pub(super) fn follow_saved(&mut self) {
        self.follow_language();
        let Some(table) = &self.table else { return };
        if let Some(later) =
            self.saved.game(table.id).filter(|stored| stored.touched >= table.touched && *stored != table)
        {
            self.set_table(Some(later.clone()));
        }
    }

    pub(super) fn forget(&mut self, stored_since: Saved) {
        self.saved = stored_since;
        self.follow_language();
        if matches!(self.route, Route::Play(_)) {
            self.fall_back_to_menu("data-erased");
            self.replace_route(Route::Menu);
        }
    }
}

//! What is kept in the browser. `docs/storage.md` describes the format.
//!
//! Each game has a key of its own, so a line writes a few hundred bytes however much is stored, and tabs do not write
//! over each other. The storage is the truth: what is here is a copy, and a key is read again before it is changed.

mod disk;
mod entry;
mod fields;
mod file;
mod games;
mod ladder;
mod progress;
mod rooms;
mod settings;
mod studies;
mod transfer;
mod version_1;

pub use disk::{Storage, StorageError};
pub use entry::{Copy, Entry, Win};
pub use fields::Fields;
pub use file::Unreadable;
pub use games::{MOST_FINISHED, MOST_REMOVED, MOST_UNFINISHED, Stored};
pub use ladder::Wins;
pub use progress::{DAYS_TO_RETURN, Progress};
pub use settings::{Paper, SHORTEST_SIDE, Settings};
pub(crate) use studies::Saving;
pub use studies::{MOST_REMOVED_STUDIES, SavedStudy};
pub use transfer::MOST_IMPORT_BYTES;

use crate::{GameId, Session};
use disk::Disk;

const PREFIX: &str = "dotbox-v2/";
const SETTINGS: &str = "dotbox-v2/settings";
const PROGRESS: &str = "dotbox-v2/progress";
const GAME: &str = "dotbox-v2/game/";
const ASIDE: &str = "dotbox-v2/aside/";

/// What the person has yet to be told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Trouble {
    NotSaving,
    Damaged,
    Newer,
    /// This many entries could not be read.
    SetAside(usize),
}

/// An entry, and each of its copies as a game to play.
struct Known {
    entry: Entry,
    sessions: Vec<Session>,
}

pub struct Store {
    disk: Disk,
    settings: Settings,
    progress: Progress,
    /// In order of id.
    known: Vec<Known>,
    /// The highest `order` of any copy seen.
    latest: u64,
    trouble: Option<Trouble>,
    has_something_to_lose: bool,
}

impl Store {
    pub fn open(storage: Box<dyn Storage>) -> Store {
        let mut store = Store {
            disk: Disk::new(storage),
            settings: Settings::default(),
            progress: Progress::default(),
            known: Vec::new(),
            latest: 0,
            trouble: None,
            has_something_to_lose: false,
        };
        store.refresh(None);
        store
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    pub(crate) fn take_trouble(&mut self) -> Option<Trouble> {
        self.trouble.take()
    }

    /// Whether this visit has stored a game that has begun, or progress.
    pub(crate) fn has_something_to_lose(&self) -> bool {
        self.has_something_to_lose
    }

    /// Reads one key again, or all of them.
    pub(crate) fn refresh(&mut self, key: Option<&str>) {
        match key {
            Some(key) if version_1::is_key(key) => self.take_in_version_1(),
            Some(key) => self.load(key),
            None => {
                (self.settings, self.progress, self.known) = Default::default();
                self.disk.keys().iter().for_each(|key| self.load(key));
                self.take_in_version_1();
            }
        }
    }

    fn load(&mut self, key: &str) {
        let id: Option<GameId> = key.strip_prefix(GAME).and_then(|id| id.parse().ok());
        if id.is_none() && key != SETTINGS && key != PROGRESS {
            return;
        }
        let text = self.disk.get(key);
        let is_whole = if let Some(id) = id {
            let entry = text.as_deref().and_then(Entry::read).filter(|entry| entry.id == id);
            let is_read = entry.is_some();
            self.remember(entry.unwrap_or_else(|| Entry::new(id)));
            is_read
        } else if key == SETTINGS {
            let is_whole;
            (self.settings, is_whole) = Settings::read(text.as_deref().unwrap_or_default());
            is_whole
        } else {
            let progress = text.as_deref().and_then(Progress::read);
            self.progress = progress.clone().unwrap_or_default();
            progress.is_some()
        };
        // It stays where it is, for a release that can read it, and has a copy in case that key is written over.
        if let Some(text) = text.filter(|_| !is_whole) {
            self.set_aside(text);
        }
    }

    fn set_aside(&mut self, text: String) {
        let key = format!("{ASIDE}{}", fingerprint(&text));
        if self.disk.get(&key).is_none() {
            let earlier = if let Some(Trouble::SetAside(count)) = self.trouble { count } else { 0 };
            self.trouble = Some(Trouble::SetAside(earlier + 1));
            self.write(&key, text);
        }
    }

    fn write(&mut self, key: &str, text: String) {
        let was_failing = self.disk.is_failing();
        self.disk.set(key, text);
        if self.disk.is_failing() && !was_failing {
            self.trouble = Some(Trouble::NotSaving);
        }
    }

    pub(crate) fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        self.load(SETTINGS);
        change(&mut self.settings);
        self.write(SETTINGS, self.settings.write());
    }

    pub(crate) fn change_progress(&mut self, change: impl FnOnce(&mut Progress)) {
        self.load(PROGRESS);
        change(&mut self.progress);
        self.has_something_to_lose |= self.progress != Progress::default();
        self.write(PROGRESS, self.progress.write());
    }

    /// Reads a game's key again, in case this tab slept through a change.
    pub(crate) fn refresh_game(&mut self, id: GameId) {
        self.load(&format!("{GAME}{id}"));
    }

    fn change_game(&mut self, id: GameId, change: &mut dyn FnMut(&mut Entry)) {
        self.refresh_game(id);
        let mut entry = self.entry(id).cloned().unwrap_or_else(|| Entry::new(id));
        change(&mut entry);
        if entry == Entry::new(id) {
            _ = self.disk.remove(&format!("{GAME}{id}"));
        } else if self.entry(id) != Some(&entry) {
            self.write(&format!("{GAME}{id}"), entry.write());
        }
        self.remember(entry);
    }

    fn find(&self, id: GameId) -> Result<usize, usize> {
        self.known.binary_search_by_key(&id, |known| known.entry.id)
    }

    fn entry(&self, id: GameId) -> Option<&Entry> {
        Some(&self.known[self.find(id).ok()?].entry)
    }

    fn remember(&mut self, entry: Entry) {
        self.latest = entry.copies.iter().fold(self.latest, |latest, copy| latest.max(copy.order));
        let (place, is_empty) = (self.find(entry.id), entry == Entry::new(entry.id));
        let known = Known { sessions: entry.sessions(), entry };
        match (place, is_empty) {
            (Ok(at), false) => self.known[at] = known,
            (Ok(at), true) => _ = self.known.remove(at),
            (Err(at), false) => self.known.insert(at, known),
            (Err(_), true) => {}
        }
    }
}

/// The 64-bit FNV-1a hash. It is stored, so it cannot be the standard library's, which may change.
fn fingerprint(text: &str) -> String {
    let step = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    format!("{:x}", text.bytes().fold(0xcbf2_9ce4_8422_2325, step))
}

//! What is kept in the browser. `README.md` beside this file describes the format.
//!
//! A game has a key of its own, so a line writes a few hundred bytes however much is stored. Some time after its end it
//! is packed onto a shelf, of which a start reads only the index. The storage is the truth: what is here is a copy, and
//! a key is read again before it is changed.

mod aside;
mod copy;
mod disk;
mod drafts;
mod entry;
mod file;
mod games;
mod gatherings;
mod history;
mod json;
mod ladder;
mod loaded;
mod order;
mod outline;
mod packing;
mod progress;
mod rated;
mod rooms;
mod row;
mod settings;
mod shelf;
mod space;
mod studies;
mod tidying;
mod transfer;
mod version_1;

pub use copy::GameCopy;
pub use disk::{Storage, StorageError};
pub(crate) use drafts::Draft;
pub use entry::Entry;
pub use file::Unreadable;
pub use games::{MOST_REMOVED, MOST_UNFINISHED};
pub(crate) use gatherings::Place;
pub use history::FinishedGame;
pub use ladder::{Win, Wins};
pub use loaded::StoredGame;
pub use outline::{Outline, OwnPuzzle};
pub use progress::{DAYS_TO_RETURN, Progress};
pub use settings::{Paper, SHORTEST_SIDE, Settings};
pub(crate) use studies::Saving;
pub use studies::{MOST_REMOVED_STUDIES, SavedStudy};
pub use transfer::MOST_IMPORT_BYTES;

use crate::GameId;
use disk::Disk;
use loaded::LoadedEntry;
use shelf::{SHELVES, Shelf, shelf_in, shelf_of};
use std::collections::BTreeMap;

const PREFIX: &str = "dotbox-v2/";
const SETTINGS: &str = "dotbox-v2/settings";
const PROGRESS: &str = "dotbox-v2/progress";
const GAME: &str = "dotbox-v2/game/";

/// If more games than this have keys of their own, the page opens first and they are read afterwards.
const MOST_READ_AT_START: usize = 500;

/// What the person has yet to be told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Trouble {
    /// The storage is blocked.
    NotSaving,
    Damaged,
    Newer,
    /// This many entries could not be read.
    SetAside(usize),
}

pub struct Store {
    disk: Disk,
    settings: Settings,
    progress: Progress,
    /// The games that have keys of their own, each with whatever its shelf has of it.
    unshelved: BTreeMap<GameId, LoadedEntry>,
    shelves: Vec<Shelf>,
    /// The shelves that are yet to be tidied.
    untidy: Vec<usize>,
    /// Whether that will also read games for which the start did not wait.
    has_unread_games: bool,
    /// The highest `order` of any copy seen.
    latest: u64,
    trouble: Option<Trouble>,
    was_failing: bool,
    /// Whether this tab or another has written or removed anything since room was last looked for.
    has_changed: bool,
    has_something_to_lose: bool,
}

fn game_key(id: GameId) -> String {
    format!("{GAME}{id}")
}

fn game_in(key: &str) -> Option<GameId> {
    key.strip_prefix(GAME)?.parse().ok()
}

impl Store {
    pub fn open(storage: Box<dyn Storage>) -> Store {
        let mut store = Store {
            disk: Disk::new(storage),
            settings: Settings::default(),
            progress: Progress::default(),
            unshelved: BTreeMap::new(),
            shelves: (0..SHELVES).map(|_| Shelf::default()).collect(),
            untidy: Vec::new(),
            has_unread_games: false,
            latest: 0,
            trouble: None,
            was_failing: false,
            has_changed: false,
            has_something_to_lose: false,
        };
        store.refresh(None);
        store.free_space();
        store
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    /// Does what an event has left to be done, and returns what the person is to be told of it.
    pub(crate) fn finish_event(&mut self) -> Option<Trouble> {
        self.set_damaged_rows_aside();
        if self.has_changed && self.disk.is_failing() {
            self.free_space();
        }
        self.has_changed = false;
        self.trouble.take()
    }

    /// Whether this visit has stored a game that has begun, or progress.
    pub(crate) fn has_something_to_lose(&self) -> bool {
        self.has_something_to_lose
    }

    /// Reads one key again, or all of them.
    pub(crate) fn refresh(&mut self, key: Option<&str>) {
        self.has_changed = true;
        match key {
            None => self.refresh_all(),
            Some(SETTINGS) => self.refresh_settings(),
            Some(PROGRESS) => self.refresh_progress(),
            Some(key) if version_1::is_key(key) => self.take_in_version_1(),
            Some(key) => {
                if let Some(id) = game_in(key) {
                    self.refresh_game(id);
                } else if let Some(number) = shelf_in(key) {
                    self.open_shelf(number, &self.disk.keys());
                }
            }
        }
    }

    fn refresh_all(&mut self) {
        self.refresh_settings();
        self.refresh_progress();
        let keys = self.disk.keys();
        let shelf_keys = Vec::from_iter(keys.iter().filter(|key| shelf_in(key).is_some()).cloned());
        for number in 0..SHELVES {
            self.open_shelf(number, &shelf_keys);
        }
        self.untidy = (0..SHELVES).filter(|&number| !self.shelves[number].is_tidy).collect();

        let mut ids = Vec::from_iter(keys.iter().filter_map(|key| game_in(key)));
        ids.retain(|id| !self.unshelved.contains_key(id));
        self.has_unread_games = ids.len() > MOST_READ_AT_START;
        if self.has_unread_games {
            self.untidy = (0..SHELVES).collect();
            ids.clear();
        }
        ids.extend(self.unshelved.keys());
        for id in ids {
            self.refresh_game(id);
        }
        self.take_back_from_aside(&keys);
        self.take_in_version_1();
        self.plan_tidying();
    }

    /// What a key holds. A text that cannot be read stays where it is, for a release that can read it, and is copied in
    /// case the key is written over.
    fn read<T>(&mut self, key: &str, read: impl FnOnce(&str) -> Option<T>) -> Option<T> {
        let text = self.disk.get(key)?;
        let value = read(&text);
        if value.is_none() {
            self.set_aside(text);
        }
        value
    }

    fn write(&mut self, key: &str, text: String) {
        self.has_changed = true;
        self.disk.set(key, text);
    }

    fn remove_key(&mut self, key: &str) -> Result<(), StorageError> {
        self.has_changed = true;
        self.disk.remove(key)
    }

    fn refresh_settings(&mut self) {
        let whole = self.read(SETTINGS, json::read);
        self.settings = whole.or_else(|| Some(Settings::salvage(&self.disk.get(SETTINGS)?))).unwrap_or_default();
    }

    fn refresh_progress(&mut self) {
        self.progress = self.read(PROGRESS, json::read).unwrap_or_default();
    }

    /// Games that go by the names in the settings keep those that they had.
    pub(crate) fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        self.refresh_settings();
        let mut changed = self.settings.clone();
        change(&mut changed);
        if !changed.has_names_of(&self.settings) {
            self.write_names_into_games();
        }
        self.write(SETTINGS, json::write(&changed));
        self.settings = changed;
    }

    pub(crate) fn change_progress(&mut self, change: impl FnOnce(&mut Progress)) {
        self.refresh_progress();
        change(&mut self.progress);
        self.has_something_to_lose |= self.progress != Progress::default();
        self.write(PROGRESS, json::write(&self.progress));
    }

    /// Reads a game again, in case this tab slept through a change.
    ///
    /// Tabs see each other's writes only after a while, so two can write over each other. The one that lost hears of
    /// the other's write, finds its own copy missing, and puts it back.
    pub(crate) fn refresh_game(&mut self, id: GameId) {
        let earlier = self.unshelved.remove(&id);
        let own = self.read(&game_key(id), |text| Entry::read(&packing::unpack(text)).filter(|entry| entry.id == id));
        if own.is_none() && earlier.is_some() {
            self.open_shelf(shelf_of(id), &self.disk.keys());
        }
        if let Some(mut entry) = own {
            if let Some(shelved) = self.entry(id) {
                entry.merge(Entry { floor: 0, ..shelved.clone() });
            }
            self.remember(entry);
        }
        if let Some(earlier) = earlier
            && let Some(restored) = self.entry(id).and_then(|entry| entry.with_copies_lost_from(earlier.entry))
        {
            self.write(&game_key(id), restored.write());
            self.remember(restored);
        }
    }

    fn change_game(&mut self, id: GameId, change: &mut dyn FnMut(&mut Entry)) {
        self.refresh_game(id);
        let mut entry = self.entry(id).cloned().unwrap_or_else(|| Entry::new(id));
        change(&mut entry);
        if entry == Entry::new(id) {
            if self.unshelved.remove(&id).is_some() {
                _ = self.remove_key(&game_key(id));
            }
        } else if self.entry(id) != Some(&entry) {
            self.write(&game_key(id), entry.write());
            self.remember(entry);
        }
    }

    fn loaded(&self, id: GameId) -> Option<&LoadedEntry> {
        self.unshelved.get(&id).or_else(|| self.shelves[shelf_of(id)].game(id, &self.disk))
    }

    fn entry(&self, id: GameId) -> Option<&Entry> {
        Some(&self.loaded(id)?.entry)
    }

    fn remember(&mut self, entry: Entry) {
        self.latest = self.latest.max(entry.latest_order());
        self.unshelved.insert(entry.id, entry.into());
    }
}

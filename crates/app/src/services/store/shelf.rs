//! Older finished games, packed many to a key. A game's id says which shelf it is on.
//!
//! Tabs have no lock, so a shelf is never written over. Its key ends in the fingerprint of its text: a change writes a
//! new key, and then removes those that it has read. If two tabs do that at once there are two keys, which are merged.

use super::{
    LoadedEntry, Win,
    disk::Disk,
    json,
    rated::RatedResult,
    row::{self, Row, Rows},
};
use crate::GameId;
use serde::{Deserialize, Serialize};
use std::cell::{OnceCell, RefCell};

pub(super) const SHELVES: usize = 32;
const SHELF: &str = "dotbox-v2/shelf/";
const INDEX: &str = "/index";

pub(super) fn shelf_of(id: GameId) -> usize {
    id as usize % SHELVES
}

/// The shelf that this is a key of, or the index of.
pub(super) fn shelf_in(key: &str) -> Option<usize> {
    key.strip_prefix(SHELF)?.split_once('/')?.0.parse().ok().filter(|&number| number < SHELVES)
}

pub(super) fn index_key(key: &str) -> String {
    format!("{key}{INDEX}")
}

/// All that is read of a shelf at the start. It can be worked out again from the rows.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Index {
    /// The highest `order` of any copy.
    pub latest: u64,
    /// Every game's id, under the win that it was.
    pub games: Vec<(Option<Win>, Vec<GameId>)>,
    pub rated: Vec<RatedResult>,
}

impl Index {
    /// `None` if the game is not here.
    pub fn win_in(&self, id: GameId) -> Option<Option<Win>> {
        self.games.iter().find(|(_, ids)| ids.contains(&id)).map(|(win, _)| *win)
    }

    pub fn add(&mut self, loaded: &LoadedEntry) {
        let (id, win) = (loaded.entry.id, loaded.entry.win_with_size());
        self.latest = self.latest.max(loaded.entry.latest_order());
        RatedResult::note(&mut self.rated, loaded);
        self.games.retain_mut(|(_, ids)| {
            ids.retain(|&other| other != id);
            !ids.is_empty()
        });
        match self.games.iter_mut().find(|(other, _)| *other == win) {
            Some((_, ids)) => ids.push(id),
            None => self.games.push((win, vec![id])),
        }
    }
}

#[derive(Default)]
pub(super) struct Shelf {
    number: usize,
    /// One, unless it is empty or two tabs have written at once.
    pub keys: Vec<String>,
    pub index: Index,
    /// Whether it has one key and a sound index.
    pub is_tidy: bool,
    rows: OnceCell<Rows>,
    /// The entries that were found unreadable, and are yet to be set aside.
    pub damaged: RefCell<Vec<String>>,
}

impl Shelf {
    /// Reads only the index, unless that has to be worked out again.
    pub fn open(number: usize, all_keys: &[String], disk: &Disk) -> Shelf {
        let mut shelf = Shelf { number, keys: keys_of(number, all_keys), ..Shelf::default() };
        let stored = match &shelf.keys[..] {
            [] => Some(Index::default()),
            [key] => disk.get(&index_key(key)).and_then(|text| json::read(&text)),
            _ => None,
        };
        shelf.is_tidy = stored.is_some();
        shelf.index = stored.unwrap_or_else(|| {
            let mut index = Index::default();
            for entry in shelf.rows(disk).iter().filter_map(Row::entry) {
                index.add(&entry.into());
            }
            index
        });
        shelf
    }

    pub fn rows(&self, disk: &Disk) -> &Rows {
        self.rows.get_or_init(|| {
            // Another tab may have replaced the key since it was listed.
            let listed_again = || keys_of(self.number, &disk.keys()).iter().filter_map(|key| disk.get(key)).collect();
            let texts: Option<Vec<String>> = self.keys.iter().map(|key| disk.get(key)).collect();
            self.read_rows(&texts.unwrap_or_else(listed_again))
        })
    }

    pub fn read_rows(&self, texts: &[String]) -> Rows {
        let mut rows = Rows::default();
        for text in texts.iter().flat_map(|text| text.lines()) {
            let Some(row) = Row::read(text) else {
                self.note_damage(text);
                continue;
            };
            if let Some(row) = self.merged(row, &rows) {
                rows.put(row);
            }
        }
        rows
    }

    /// A row with what is known already of its game. `None` if it adds nothing.
    fn merged(&self, row: Row, known: &Rows) -> Option<Row> {
        let Some(other) = known.get(row.id) else { return Some(row) };
        if row.text == other.text {
            return None;
        }
        let mut entry = self.load(&row)?.entry.clone();
        if let Some(other) = self.load(other) {
            entry.merge(other.entry.clone());
        }
        Some(Row::of(&entry.into()))
    }

    pub fn load<'a>(&self, row: &'a Row) -> Option<&'a LoadedEntry> {
        let loaded = row.load();
        if loaded.is_none() {
            self.note_damage(&row.text);
        }
        loaded
    }

    pub fn note_damage(&self, row: &str) {
        self.damaged.borrow_mut().push(row::entry_text(row));
    }

    pub fn game(&self, id: GameId, disk: &Disk) -> Option<&LoadedEntry> {
        self.index.win_in(id)?;
        self.load(self.rows(disk).get(id)?)
    }

    /// The key and the text that would hold these rows.
    pub fn write(&self, rows: &Rows) -> (String, String) {
        let text = Vec::from_iter(rows.iter().map(|row| row.text.as_str())).join("\n");
        (format!("{SHELF}{}/{}", self.number, json::fingerprint(&text)), text)
    }
}

fn keys_of(number: usize, all_keys: &[String]) -> Vec<String> {
    all_keys.iter().filter(|key| shelf_in(key) == Some(number) && !key.ends_with(INDEX)).cloned().collect()
}

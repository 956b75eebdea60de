//! Stored data as one text: an exported file, or what version 1 kept.

use super::{
    Entry, Progress, SavedStudy, Settings,
    aside::game_in_aside,
    json::{self, Extra},
    version_1,
};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

const VERSION: u64 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    Damaged,
    Newer,
}

/// JSON that is read on its own, so that if it cannot be, it spoils nothing else.
pub(super) type Part = Box<RawValue>;

pub(super) fn part(value: &impl Serialize) -> Part {
    serde_json::value::to_raw_value(value).expect("stored types have only text for keys")
}

#[derive(Deserialize)]
struct Header {
    version: u64,
}

/// A file of the current version.
#[derive(Serialize, Deserialize)]
pub(super) struct File {
    version: u64,
    settings: Part,
    progress: Option<Part>,
    pub games: Vec<Part>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub studies: Vec<Part>,
    #[serde(default)]
    pub aside: Vec<Part>,
    #[serde(flatten)]
    pub extra: Extra,
}

impl File {
    pub fn new(settings: &Settings, progress: &Progress) -> File {
        let (settings, progress, extra) = (part(settings), Some(part(progress)), Extra::new());
        File { version: VERSION, settings, progress, games: Vec::new(), studies: Vec::new(), aside: Vec::new(), extra }
    }
}

/// What a file of any version holds.
#[derive(Default)]
pub(super) struct Contents {
    pub settings: Settings,
    pub progress: Progress,
    /// There may be several for one game.
    pub games: Vec<Entry>,
    pub studies: Vec<SavedStudy>,
    /// The parts that could not be read.
    pub aside: Vec<String>,
    pub extra: Extra,
}

pub(super) fn version_of(text: &str) -> Result<u64, Unreadable> {
    match json::read(text) {
        Some(Header { version }) if version > VERSION => Err(Unreadable::Newer),
        Some(Header { version }) if version > 0 => Ok(version),
        _ => Err(Unreadable::Damaged),
    }
}

impl Contents {
    pub fn read(text: &str) -> Result<Contents, Unreadable> {
        let contents = match version_of(text)? {
            VERSION => json::read(text).map(Contents::of),
            _ => version_1::read(text).map(|old| old.contents),
        };
        contents.ok_or(Unreadable::Damaged)
    }

    fn of(file: File) -> Contents {
        let mut contents = Contents { extra: file.extra, ..Contents::default() };
        contents.read_settings(&file.settings);
        contents.progress = contents.read_each(file.progress.as_slice(), json::read).pop().unwrap_or_default();
        contents.games = contents.read_each(&file.games, Entry::read);
        contents.studies = contents.read_each(&file.studies, json::read);
        for part in file.aside {
            let text = json::read(part.get()).unwrap_or_else(|| part.get().to_owned());
            match game_in_aside(&text) {
                Some(game) => contents.games.push(game),
                None => contents.aside.push(text),
            }
        }
        contents
    }

    pub fn read_settings(&mut self, part: &Part) {
        let whole = self.read_each(std::slice::from_ref(part), json::read).pop();
        self.settings = whole.unwrap_or_else(|| Settings::salvage(part.get()));
    }

    /// Sets aside the parts that cannot be read.
    pub fn read_each<T>(&mut self, parts: &[Part], read: fn(&str) -> Option<T>) -> Vec<T> {
        let mut values = Vec::new();
        for text in parts.iter().map(|part| part.get()) {
            match read(text) {
                Some(value) => values.push(value),
                None => self.aside.push(text.to_owned()),
            }
        }
        values
    }
}

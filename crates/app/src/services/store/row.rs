//! A game on a shelf: one line of text, with its id and outlines, a tab, and its packed entry.

use super::{Entry, LoadedEntry, Outline, json, packing};
use crate::GameId;
use std::cell::OnceCell;

pub(super) struct Row {
    pub id: GameId,
    /// One for each copy.
    pub outlines: Vec<Option<Outline>>,
    pub text: String,
    loaded: OnceCell<Option<Box<LoadedEntry>>>,
}

impl Row {
    pub fn of(loaded: &LoadedEntry) -> Row {
        let (id, outlines) = (loaded.entry.id, loaded.outlines.clone());
        let text = format!("{}\t{}", json::write(&(id, &outlines)), packing::pack(&loaded.entry.write()));
        Row { id, outlines, text, loaded: OnceCell::new() }
    }

    /// Reads only the outlines, unless they have to be worked out again.
    pub fn read(text: &str) -> Option<Row> {
        match text.split_once('\t').and_then(|(head, _)| json::read(head)) {
            Some((id, outlines)) => Some(Row { id, outlines, text: text.to_owned(), loaded: OnceCell::new() }),
            None => Some(Row::of(&Entry::read(&entry_text(text))?.into())),
        }
    }

    pub fn entry(&self) -> Option<Entry> {
        Entry::read(&entry_text(&self.text)).filter(|entry| entry.id == self.id)
    }

    /// Replays the game, the first time that it is asked for.
    pub fn load(&self) -> Option<&LoadedEntry> {
        self.loaded.get_or_init(|| Some(Box::new(self.entry()?.into()))).as_deref()
    }
}

/// In order of id.
#[derive(Default)]
pub(super) struct Rows(Vec<Row>);

impl Rows {
    pub fn iter(&self) -> impl Iterator<Item = &Row> {
        self.0.iter()
    }

    pub fn get(&self, id: GameId) -> Option<&Row> {
        Some(&self.0[self.find(id).ok()?])
    }

    /// In place of any row of the same game.
    pub fn put(&mut self, row: Row) {
        match self.find(row.id) {
            Ok(at) => self.0[at] = row,
            Err(at) => self.0.insert(at, row),
        }
    }

    fn find(&self, id: GameId) -> Result<usize, usize> {
        self.0.binary_search_by_key(&id, |row| row.id)
    }
}

/// The JSON of a row's entry.
pub(super) fn entry_text(row: &str) -> String {
    packing::unpack(row.split_once('\t').map_or(row, |(_, packed)| packed))
}

//! Moving finished games from keys of their own to the shelves. It is done a shelf at a time, between other work.

use super::{
    Store, game_in, game_key, json,
    order::latest_first,
    packing,
    row::Row,
    shelf::{Shelf, index_key, shelf_of},
};
use crate::GameId;

/// So many of the latest finished games keep their keys, since these are the ones that still change.
const MOST_UNSHELVED: usize = 20;

impl Store {
    pub(crate) fn is_tidy(&self) -> bool {
        self.untidy.is_empty()
    }

    /// Tidies one shelf.
    pub(crate) fn tidy(&mut self) {
        let Some(number) = self.untidy.pop() else { return };
        self.tidy_shelf(number);
        if self.untidy.is_empty() && std::mem::take(&mut self.has_unread_games) {
            self.plan_tidying();
        }
    }

    /// For what has to know of every game.
    pub(super) fn read_every_game(&mut self) {
        while self.has_unread_games {
            self.tidy();
        }
    }

    pub(super) fn plan_tidying(&mut self) {
        for number in self.due_for_shelving().into_iter().map(shelf_of) {
            if !self.untidy.contains(&number) {
                self.untidy.push(number);
            }
        }
    }

    fn due_for_shelving(&self) -> Vec<GameId> {
        let awaited = Vec::from_iter(self.awaited_games(None).map(|session| session.id));
        let done = self.unshelved.values().filter(|loaded| loaded.is_done() && !awaited.contains(&loaded.entry.id));
        let done = latest_first(done.map(|loaded| &loaded.entry), |entry| (entry.latest_order(), entry.id));
        done.into_iter().skip(MOST_UNSHELVED).map(|entry| entry.id).collect()
    }

    pub(super) fn tidy_shelf(&mut self, number: usize) {
        let keys = self.disk.keys();
        self.open_shelf(number, &keys);
        for id in keys.iter().filter_map(|key| game_in(key)).filter(|&id| shelf_of(id) == number) {
            self.refresh_game(id);
        }
        let mut due = self.due_for_shelving();
        due.retain(|&id| shelf_of(id) == number);
        if !due.is_empty() || !self.shelves[number].is_tidy {
            self.shelve(number, &due);
        }
    }

    /// Nothing is removed until its replacement is stored.
    fn shelve(&mut self, number: usize, ids: &[GameId]) -> Option<()> {
        let shelf = &self.shelves[number];
        let texts: Vec<String> = shelf.keys.iter().map(|key| self.disk.get(key)).collect::<Option<_>>()?;
        let (mut rows, mut index) = (shelf.read_rows(&texts), shelf.index.clone());
        for loaded in ids.iter().map(|id| &self.unshelved[id]) {
            let mut named = loaded.entry.clone();
            named.write_names(&self.settings, true);
            index.add(loaded);
            rows.put(Row::of(&named.into()));
        }
        let (key, text) = shelf.write(&rows);
        let mut replaced = Vec::from_iter(shelf.keys.iter().filter(|old| **old != key).cloned());
        replaced.extend(replaced.clone().iter().map(|old| index_key(old)));
        replaced.extend(ids.iter().copied().map(game_key));
        self.set_damaged_rows_aside();

        if self.disk.try_set(&key, &text).is_err() {
            self.pack_in_place(ids);
            if self.disk.try_set(&key, &text).is_err() {
                // Games that are waiting for room need less of it on a shelf.
                replaced.retain(|old| self.disk.is_held(old));
                replaced.first()?;
                self.write(&key, text);
            }
        }
        for old in replaced {
            _ = self.disk.remove(&old);
        }
        if !self.disk.is_held(&key) {
            _ = self.disk.try_set(&index_key(&key), &json::write(&index));
        }
        for id in ids.iter().filter(|&&id| self.disk.get(&game_key(id)).is_none()) {
            self.unshelved.remove(id);
        }
        self.open_shelf(number, &self.disk.keys());
        Some(())
    }

    /// In a full storage, this frees the room that the shelf needs before the games' own keys can go.
    fn pack_in_place(&mut self, ids: &[GameId]) {
        for &id in ids {
            if !self.disk.is_held(&game_key(id)) {
                _ = self.disk.try_set(&game_key(id), &packing::pack(&self.unshelved[&id].entry.write()));
            }
        }
    }

    pub(super) fn open_shelf(&mut self, number: usize, all_keys: &[String]) {
        self.shelves[number] = Shelf::open(number, all_keys, &self.disk);
        self.latest = self.latest.max(self.shelves[number].index.latest);
    }

    pub(super) fn set_damaged_rows_aside(&mut self) {
        for text in Vec::from_iter(self.shelves.iter().flat_map(|shelf| shelf.damaged.take())) {
            self.set_aside(text);
        }
    }
}

//! What could not be read. It is kept, and taken back by a release that can read it.

use super::{Entry, Store, Trouble, json::fingerprint, packing};

const ASIDE: &str = "dotbox-v2/aside/";

/// Any object with an id is an entry, so only one with lines is taken for a game.
pub(super) fn game_in_aside(text: &str) -> Option<Entry> {
    Entry::read(&packing::unpack(text)).filter(|entry| !entry.copies.is_empty())
}

impl Store {
    pub(super) fn set_aside(&mut self, text: String) {
        let key = format!("{ASIDE}{}", fingerprint(&text));
        if self.disk.get(&key).is_none() {
            let earlier = if let Some(Trouble::SetAside(count)) = self.trouble { count } else { 0 };
            self.trouble = Some(Trouble::SetAside(earlier + 1));
            self.write(&key, text);
        }
    }

    pub(super) fn aside(&self) -> impl Iterator<Item = String> {
        self.disk.keys().into_iter().filter(|key| key.starts_with(ASIDE)).filter_map(|key| self.disk.get(&key))
    }

    /// Every text that could not be read.
    pub(crate) fn unreadable(&self) -> Vec<String> {
        self.unreadable_version_1().chain(self.aside()).collect()
    }

    /// Takes back the games that an older release set aside, such as those on a board that it did not know.
    pub(super) fn take_back_from_aside(&mut self, all_keys: &[String]) {
        for key in all_keys.iter().filter(|key| key.starts_with(ASIDE)) {
            let Some(game) = self.disk.get(key).and_then(|text| game_in_aside(&text)) else { continue };
            self.change_game(game.id, &mut |entry| entry.merge(game.clone()));
            if self.is_saving() {
                _ = self.remove_key(key);
            }
        }
    }
}

//! Taking the stored data out, bringing it in, and erasing it.

use super::{ASIDE, Entry, Fields, PREFIX, StorageError, Store, Trouble, Unreadable, file::File, version_1};

/// More than a browser lets a site store, even where each letter takes three bytes.
pub const MOST_IMPORT_BYTES: usize = 20_000_000;
/// What a newer release added to an imported file.
const EXTRA: &str = "dotbox-v2/extra";

impl Store {
    fn aside(&self) -> impl Iterator<Item = String> {
        self.disk.keys().into_iter().filter(|key| key.starts_with(ASIDE)).filter_map(|key| self.disk.get(&key))
    }

    /// Every text that could not be read.
    pub(crate) fn unreadable(&self) -> Vec<String> {
        self.unreadable_version_1().chain(self.aside()).collect()
    }

    fn extra(&self) -> Fields {
        self.disk.get(EXTRA).and_then(|text| Fields::read(&text)).unwrap_or_default()
    }

    pub fn export(&mut self) -> String {
        self.refresh(None);
        let (settings, progress) = (self.settings.clone(), self.progress.clone());
        let games = self.known.iter().map(|known| known.entry.clone()).collect();
        let studies = self.studies();
        let mut aside: Vec<String> = self.aside().collect();
        aside.sort();
        File { settings, progress, games, studies, aside, extra: self.extra() }.write()
    }

    /// Adds a file's games, wins, studies and progress to those here, and takes its settings.
    pub fn import(&mut self, text: &str) -> Result<(), Unreadable> {
        let file = File::read(text.trim_start_matches('\u{feff}'))?;
        self.change_settings(|settings| *settings = file.settings);
        self.change_progress(|progress| progress.merge(file.progress));
        for new in file.games {
            self.has_something_to_lose = true;
            self.change_game(new.id, &mut |entry| import_entry(entry, new.clone()));
        }
        file.studies.into_iter().for_each(|study| self.import_study(study));
        file.aside.into_iter().for_each(|text| self.set_aside(text));
        if !file.extra.is_empty() {
            let mut extra = self.extra();
            extra.merge(file.extra);
            self.write(EXTRA, extra.to_string());
        }
        if self.disk.is_failing() {
            self.trouble = Some(Trouble::NotSaving);
        }
        Ok(())
    }

    pub(crate) fn erase(&mut self) -> Result<(), StorageError> {
        // Version 1 goes first, or another tab would take it in again.
        let (old, new): (Vec<_>, Vec<_>) = self.disk.keys().into_iter().partition(|key| version_1::is_key(key));
        let ours = old.iter().chain(new.iter().filter(|key| key.starts_with(PREFIX)));
        let erased = ours.map(|key| self.disk.remove(key)).fold(Ok(()), Result::and);
        self.refresh(None);
        erased
    }
}

/// A merge that takes no game off the menu, and brings back one that the file has as it was removed here.
fn import_entry(entry: &mut Entry, mut new: Entry) {
    let listed = entry.copies.iter().chain(&new.copies).filter(|copy| !copy.is_removed());
    let listed: Vec<_> = listed.map(|copy| copy.journal.clone()).collect();
    if !entry.copies.is_empty() {
        new.floor = 0;
    }
    entry.merge(new);
    entry.copies.iter_mut().filter(|copy| listed.contains(&copy.journal)).for_each(|copy| copy.set_removed(false));
}

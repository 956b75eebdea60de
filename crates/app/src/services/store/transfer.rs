//! Taking the stored data out, bringing it in, and erasing it.

use super::{
    Entry, PREFIX, StorageError, Store, Unreadable,
    copy::LAST_ORDER,
    file::{Contents, File, part},
    json::{self, Extra, merge_extra},
    order::sorted,
    shelf::shelf_of,
    version_1,
};

/// More than the export of all that a browser lets a site store.
pub const MOST_IMPORT_BYTES: usize = 20_000_000;
/// What a newer release added to an imported file.
const EXTRA: &str = "dotbox-v2/extra";

impl Store {
    fn extra(&self) -> Extra {
        self.disk.get(EXTRA).and_then(|text| json::read(&text)).unwrap_or_default()
    }

    pub fn export(&mut self) -> String {
        self.refresh(None);
        self.read_every_game();
        let mut games = Vec::from_iter(self.unshelved.iter().map(|(&id, loaded)| (id, part(&loaded.entry))));
        for row in self.rows() {
            match row.entry() {
                Some(entry) => games.push((row.id, part(&entry))),
                None => self.shelves[shelf_of(row.id)].note_damage(&row.text),
            }
        }
        self.set_damaged_rows_aside();

        let mut file = File::new(&self.settings, &self.progress);
        file.games = sorted(games, |&(id, _)| (0, id)).into_iter().map(|(_, game)| game).collect();
        file.studies = self.studies().iter().map(part).collect();
        let mut aside = Vec::from_iter(self.aside());
        aside.sort();
        file.aside = aside.iter().map(part).collect();
        file.extra = self.extra();
        json::write(&file)
    }

    /// Adds a file's games, wins, studies and progress to those here, and takes its settings.
    pub fn import(&mut self, text: &str) -> Result<(), Unreadable> {
        let file = Contents::read(text.trim_start_matches('\u{feff}'))?;
        self.read_every_game();
        self.change_settings(|settings| *settings = file.settings);
        self.change_progress(|progress| progress.merge(file.progress));
        self.has_something_to_lose |= !file.games.is_empty();
        self.list_later_games_above(&file.games);
        self.add_games(file.games, import_entry);
        for study in file.studies {
            self.import_study(study);
        }
        for text in file.aside {
            self.set_aside(text);
        }
        if !file.extra.is_empty() {
            let mut extra = self.extra();
            merge_extra(&mut extra, file.extra);
            self.write(EXTRA, json::write(&extra));
        }
        self.free_space();
        Ok(())
    }

    /// Each browser counts its own orders, so the file's could bury the games that were played here since.
    fn list_later_games_above(&mut self, imported: &[Entry]) {
        let copies = || imported.iter().flat_map(|entry| &entry.copies);
        let (newest, highest) = (copies().map(|copy| copy.time).max(), copies().map(|copy| copy.order).max());
        let Some((newest, highest)) = newest.zip(highest) else { return };
        let here = self.unshelved.values().map(|it| it.entry.clone()).chain(self.rows().filter_map(|row| row.entry()));
        let mut later = Vec::from_iter(here.filter(|entry| entry.copies.iter().any(|copy| copy.time > newest)));
        let Some(behind) = later.iter().map(Entry::latest_order).min().and_then(|it| highest.checked_sub(it)) else {
            return;
        };
        for copy in later.iter_mut().flat_map(|entry| &mut entry.copies) {
            copy.order = copy.order.saturating_add(behind).saturating_add(1).min(LAST_ORDER);
        }
        self.add_games(later, Entry::merge);
    }

    /// Goes a shelf at a time, since there may be room for the games only once they are packed.
    pub(super) fn add_games(&mut self, games: Vec<Entry>, merge: fn(&mut Entry, Entry)) {
        let games = sorted(games, |game| (shelf_of(game.id) as u64, 0));
        for neighbours in games.chunk_by(|one, other| shelf_of(one.id) == shelf_of(other.id)) {
            for new in neighbours {
                self.change_game(new.id, &mut |entry| merge(entry, new.clone()));
            }
            self.tidy_shelf(shelf_of(neighbours[0].id));
        }
        self.plan_tidying();
    }

    pub(crate) fn erase(&mut self) -> Result<(), StorageError> {
        // Version 1 goes first, or another tab would take it in again.
        let (old, new): (Vec<_>, Vec<_>) = self.disk.keys().into_iter().partition(|key| version_1::is_key(key));
        let ours = old.iter().chain(new.iter().filter(|key| key.starts_with(PREFIX)));
        let erased = ours.map(|key| self.remove_key(key)).fold(Ok(()), Result::and);
        self.unshelved.clear();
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
    for copy in entry.copies.iter_mut().filter(|copy| listed.contains(&copy.journal)) {
        copy.set_removed(false);
    }
}

//! Taking the stored data out, bringing it in, and erasing it.

use super::{Saved, Unreadable};
use crate::{App, Effect};

/// More than a browser lets a site store.
pub const MOST_IMPORT_BYTES: usize = 5_000_000;

impl App {
    /// Whether damaged or newer data is being kept aside.
    pub fn has_unreadable_data(&self) -> bool {
        !self.store.unreadable.is_empty()
    }

    pub(crate) fn export_data(&mut self) {
        self.follow_storage();
        self.effects.push(Effect::Download { name: "dotbox-data.json", text: self.saved.write() });
    }

    pub(crate) fn export_unreadable(&mut self) {
        let texts: Vec<&str> = self.store.unreadable.iter().map(|(_, text)| text.as_str()).collect();
        self.effects.push(Effect::Download { name: "dotbox-kept-aside.txt", text: texts.join("\n") });
    }

    /// Adds a file's wins, games and progress to those here, and takes its settings.
    pub(crate) fn import_data(&mut self, text: &str) {
        if text.len() > MOST_IMPORT_BYTES {
            return self.notify("import-too-large");
        }
        match Saved::read(text) {
            Err(Unreadable::Damaged) => self.notify("import-damaged"),
            Err(Unreadable::Newer) => self.notify("import-newer"),
            // Stored data is read too often for its finished games to be checked each time.
            Ok(imported) if imported.study.finished().iter().any(|finished| finished.game().is_none()) => {
                self.notify("import-damaged");
            }
            Ok(mut imported) => {
                imported.settings.changed = self.edit_settings().changed;
                self.saved.settings = imported.settings.clone();
                self.saved.import(imported, self.now);
                self.save();
                self.notify(if self.store.is_failing { "storage-failing" } else { "import-done" });
            }
        }
    }

    pub(crate) fn erase_data(&mut self) {
        let erased = self.store.erase();
        self.forget(Saved::default());
        self.notify(if erased.is_ok() { "data-erased" } else { "storage-failing" });
    }
}

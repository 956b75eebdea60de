//! What is done when the storage is full.

use super::{Store, Trouble, game_key, studies::study_key};

impl Store {
    /// Whether the storage works, but has no room for what was last written, or for another game.
    pub fn is_full(&self) -> bool {
        self.disk.is_failing() && !self.disk.is_blocked()
    }

    /// Whether all that was done on this visit will be there on the next.
    pub(crate) fn is_saving(&self) -> bool {
        !self.disk.is_failing()
    }

    /// Saves what is held. What the person has removed gives way to it, the oldest first, and can then be brought back
    /// only until the page is closed.
    pub(super) fn free_space(&mut self) {
        if !self.disk.retry() && self.is_full() {
            for key in self.removed_keys() {
                self.disk.evict(&key);
                if self.disk.retry() {
                    break;
                }
            }
        }
        if self.disk.is_failing() && !self.was_failing && !self.is_full() {
            self.trouble = Some(Trouble::NotSaving);
        }
        self.was_failing = self.disk.is_failing();
    }

    /// Studies come first, since they are far larger.
    fn removed_keys(&mut self) -> Vec<String> {
        let studies = self.studies().into_iter().rev().filter(|study| study.is_removed);
        let games = self.removed().into_iter().rev().map(|stored| stored.at.id).filter(|&id| {
            self.entry(id).is_some_and(|entry| entry.win.is_none())
                && self.copies_of(id).all(|stored| stored.copy.is_removed() && !stored.session.is_over())
        });
        studies.map(|study| study_key(study.id)).chain(games.map(game_key)).collect()
    }
}

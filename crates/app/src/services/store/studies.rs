//! The saved studies. Each has a key of its own, and holds its tree as a token that only the study board reads.

use super::{
    Store,
    json::{self, Extra, fingerprint, is_default},
    order::latest_first,
};
use crate::GameId;
use serde::{Deserialize, Serialize};

const STUDY: &str = "dotbox-v2/study/";
/// How many removed studies can be brought back.
pub const MOST_REMOVED_STUDIES: usize = 20;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SavedStudy {
    pub id: GameId,
    pub tree: String,
    /// The fingerprints of the trees that it was made from, which tell an older copy from one that has parted ways.
    #[serde(default, skip_serializing_if = "is_default")]
    earlier: Vec<String>,
    #[serde(default)]
    order: u64,
    /// Milliseconds since 1970. It is only shown.
    #[serde(default)]
    pub time: u64,
    #[serde(default, rename = "removed", skip_serializing_if = "is_default")]
    pub is_removed: bool,
    #[serde(flatten)]
    extra: Extra,
}

pub(super) fn study_key(id: GameId) -> String {
    format!("{STUDY}{id}")
}

/// A screen's hold on a saved study.
pub(crate) struct Saving {
    pub id: GameId,
    /// The tree as this screen last read or wrote it.
    tree: String,
    has_written: bool,
}

impl Saving {
    pub fn new(id: GameId) -> Saving {
        Saving { id, tree: String::new(), has_written: false }
    }

    pub fn of(study: SavedStudy) -> Saving {
        Saving { tree: study.tree, ..Saving::new(study.id) }
    }
}

impl SavedStudy {
    fn comes_from(&self, older: &SavedStudy) -> bool {
        self.earlier.contains(&fingerprint(&older.tree)) && self.earlier.len() > older.earlier.len()
    }
}

impl Store {
    pub(crate) fn study(&self, id: GameId) -> Option<SavedStudy> {
        json::read::<SavedStudy>(&self.disk.get(&study_key(id))?).filter(|study| study.id == id)
    }

    /// The latest first, the removed ones too. One that cannot be read is set aside.
    pub(crate) fn studies(&mut self) -> Vec<SavedStudy> {
        let mut studies = Vec::new();
        for key in self.disk.keys() {
            let Some(id) = key.strip_prefix(STUDY) else { continue };
            match id.parse().ok().and_then(|id| self.study(id)) {
                Some(study) => studies.push(study),
                None => self.set_aside(self.disk.get(&key).unwrap_or_default()),
            }
        }
        latest_first(studies, |study| (study.order, study.id))
    }

    fn write_study(&mut self, study: &SavedStudy) {
        self.has_something_to_lose = true;
        self.write(&study_key(study.id), json::write(study));
    }

    fn next_study_order(&mut self) -> u64 {
        self.studies().first().map_or(0, |latest| latest.order.saturating_add(1))
    }

    /// If another tab has changed the study meanwhile, both are kept.
    pub(crate) fn save_study(&mut self, saving: &mut Saving, tree: &str, time: u64) {
        while self.study(saving.id).is_some_and(|stored| stored.tree != saving.tree) {
            (saving.id, saving.has_written) = (saving.id.wrapping_add(1), false);
        }
        let mut study = self.study(saving.id).unwrap_or_default();
        // An export is made between visits, so one fingerprint a visit is enough.
        if !std::mem::replace(&mut saving.has_written, true) {
            study.earlier.extend((!study.tree.is_empty()).then(|| fingerprint(&study.tree)));
            study.order = self.next_study_order();
        }
        saving.tree = tree.to_owned();
        self.write_study(&SavedStudy { id: saving.id, tree: tree.to_owned(), time, is_removed: false, ..study });
        if !self.is_saving() {
            self.free_space();
        }
    }

    pub(crate) fn set_study_removed(&mut self, id: GameId, is_removed: bool) {
        let Some(study) = self.study(id) else { return };
        let order = self.next_study_order();
        self.write_study(&SavedStudy { is_removed, order, ..study });
        if let Some(oldest) = self.studies().iter().filter(|study| study.is_removed).nth(MOST_REMOVED_STUDIES) {
            _ = self.remove_key(&study_key(oldest.id));
        }
    }

    /// The newer of two copies stands, and where they have parted ways the new one takes the next free id.
    pub(super) fn import_study(&mut self, mut new: SavedStudy) {
        while let Some(here) = self.study(new.id).filter(|here| !new.comes_from(here)) {
            if here.tree == new.tree {
                return self.write_study(&SavedStudy { is_removed: here.is_removed && new.is_removed, ..here });
            } else if here.comes_from(&new) {
                return;
            }
            new.id = new.id.wrapping_add(1);
        }
        self.write_study(&new);
    }
}

//! Notes that are still being typed, so that Back or a reload loses none.

use super::{PREFIX, Store, json};
use dotbox_rules::Line;
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub(crate) struct Draft {
    /// The lines that lead to the move that the note is on.
    pub path: Vec<Line>,
    pub text: String,
}

/// A study that was never saved has no id, so its token stands for it.
fn key(token: &str) -> String {
    format!("{PREFIX}draft/{}", json::fingerprint(token))
}

impl Store {
    pub(crate) fn draft(&self, token: &str) -> Option<Draft> {
        json::read(&self.disk.get(&key(token))?)
    }

    pub(crate) fn keep_draft(&mut self, token: &str, draft: &Draft) {
        self.write(&key(token), json::write(draft));
    }

    pub(crate) fn forget_draft(&mut self, token: &str) {
        _ = self.remove_key(&key(token));
    }
}

//! What the coach writes beside the board.

use super::words::{BEST, GUESS, RIVAL};
use crate::{Event, Texts};

#[derive(Default)]
pub struct Note {
    /// The CSS classes: `note`, and perhaps `good` or `bad`.
    pub class: &'static str,
    pub headline: String,
    pub sentences: Vec<String>,
    /// Said before the rest to those who cannot see the board change.
    pub unseen: String,
    /// Written after the rest, but not worth saying at every move.
    pub aside: String,
    /// Whether it earns the teacher's flower.
    pub is_praise: bool,
    pub actions: Vec<Action>,
}

pub struct Action {
    /// The key of its label.
    pub label: &'static str,
    pub is_primary: bool,
    /// `None` shows it disabled.
    pub event: Option<Event>,
}

impl Action {
    pub(super) fn primary(label: &'static str, event: impl Into<Event>) -> Action {
        Action { label, is_primary: true, event: Some(event.into()) }
    }

    pub(super) fn plain(label: &'static str, event: impl Into<Event>) -> Action {
        Action { is_primary: false, ..Action::primary(label, event) }
    }

    pub(super) fn only_if(self, enabled: bool) -> Action {
        Action { event: self.event.filter(|_| enabled), ..self }
    }
}

impl Note {
    pub(super) fn new(class: &'static str, headline: String, sentences: Vec<String>) -> Note {
        Note { class, headline, sentences, ..Note::default() }
    }

    pub(super) fn spoken(&self, texts: &Texts) -> String {
        let parts = [&self.unseen, &self.headline].into_iter().chain(&self.sentences);
        let parts: Vec<String> = parts.filter(|part| !part.is_empty()).cloned().collect();
        texts.sentences(&parts).replace(BEST, "").replace(GUESS, "").replace(RIVAL, "")
    }
}

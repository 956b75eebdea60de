//! Work on a study that the review and the analysis board share: edits that can be undone, notes, and saving.

mod prompt;

pub use prompt::{Prompt, Question};

use super::{Message, Study, token::MOST_MOVES};
use crate::{
    Route, Texts, icon, key,
    panel::Control,
    route::Kept,
    services::{
        Services, Shared, Sharing,
        store::{Draft, Saving},
    },
};
use dotbox_party::Match;
use dotbox_rules::Line;
use std::collections::BTreeMap;

const MOST_UNDONE: usize = 100;

/// What is done to a study.
#[derive(Clone, PartialEq)]
pub enum Edit {
    Visit(Vec<Line>),
    /// Goes to the line before or after this one at the last fork.
    Switch(isize),
    /// Adds these lines from here, and goes to the first.
    Follow(Vec<Line>),
    Promote,
    Delete,
    Ask(Question),
    /// What the prompt's field now holds.
    Type(String),
    /// `None` closes the prompt with no answer, though a note keeps what was typed.
    Answer(Option<String>),
}

pub struct Desk {
    pub study: Study,
    pub prompt: Option<Prompt>,
    /// The lines that lead to the move whose note is in the prompt.
    noted: Vec<Line>,
    /// The study's, with every name spelled out.
    token: String,
    /// Which study is on the desk. An edit keeps the number, and each change to a set-up begins another study.
    number: usize,
    last_number: usize,
    /// What was on the desk before each edit, the latest last.
    earlier: Vec<Snapshot>,
    /// The studies that have been saved, by number. Every edit of those is.
    saved: BTreeMap<usize, Saving>,
}

/// What was on a desk at some time.
#[derive(Clone)]
pub(crate) struct Snapshot {
    pub study: Study,
    number: usize,
}

fn token_of(study: &Study, services: &Services) -> Option<String> {
    Study { seats: services.published(&study.seats), ..study.clone() }.token()
}

impl Desk {
    /// If a note on this study was left half typed, the desk opens there, with the note in its prompt.
    pub(crate) fn new(mut study: Study, saving: Option<Saving>, services: &Services) -> Desk {
        let token = token_of(&study, services).unwrap_or_default();
        let draft = services.store.draft(&token).filter(|draft| study.record.node(&draft.path).is_some());
        let prompt = draft.map(|Draft { path, text }| {
            study.path = path;
            Prompt { question: Question::Note, text, fault: None }
        });
        let saved = saving.map(|saving| (0, saving)).into_iter().collect();
        Desk { noted: study.path.clone(), study, prompt, token, number: 0, last_number: 0, earlier: Vec::new(), saved }
    }

    pub(crate) fn snapshot(&self) -> Snapshot {
        Snapshot { study: self.study.clone(), number: self.number }
    }

    fn saving(&self) -> Option<&Saving> {
        self.saved.get(&self.number)
    }

    pub(crate) fn token(&self) -> &str {
        &self.token
    }

    pub(crate) fn saved_route(&self) -> Option<Route> {
        Some(Route::Study { kept: Kept::Stored(self.saving()?.id), at: self.study.path.clone() })
    }

    /// Takes an edited study, unless that has grown too large.
    pub(crate) fn take(&mut self, study: Study, services: &mut Services) -> Option<()> {
        self.go_to(Snapshot { study, number: self.number }, services)
    }

    /// Takes a study that is no edit of this one, which stays as it was saved.
    pub(crate) fn begin_another(&mut self, study: Study, services: &mut Services) -> Option<()> {
        self.last_number += 1;
        self.go_to(Snapshot { study, number: self.last_number }, services)
    }

    /// Makes a change that can be undone.
    pub(crate) fn go_to(&mut self, next: Snapshot, services: &mut Services) -> Option<()> {
        if (&next.study.record, &next.study.seats) == (&self.study.record, &self.study.seats) {
            self.study = next.study;
            return Some(());
        }
        let before = self.replace(next, services)?;
        self.earlier.push(before);
        self.earlier.drain(..self.earlier.len().saturating_sub(MOST_UNDONE));
        Some(())
    }

    fn replace(&mut self, Snapshot { study, number }: Snapshot, services: &mut Services) -> Option<Snapshot> {
        let Some(token) = token_of(&study, services) else {
            services.notice = Some(too_large(services.texts()).into());
            return None;
        };
        let was_saved = self.saving().is_some();
        match self.saved.get_mut(&number) {
            Some(saving) if number == self.number => services.store.save_study(saving, &token, services.browser.now),
            // The way back to a saved study leads to it as it was left.
            Some(_) => services.notice = None,
            None if was_saved => services.notify(key::STUDY_LEFT),
            None => {}
        }
        self.token = token;
        Some(Snapshot {
            study: std::mem::replace(&mut self.study, study),
            number: std::mem::replace(&mut self.number, number),
        })
    }

    pub(crate) fn change(&mut self, change: impl FnOnce(&mut Study), services: &mut Services) -> Option<()> {
        let mut study = self.study.clone();
        change(&mut study);
        self.take(study, services)
    }

    /// Adds `path`, and goes to the first `count` lines of it.
    pub(crate) fn branch(&mut self, path: &[Line], count: usize, services: &mut Services) -> Option<()> {
        let add = |study: &mut Study| {
            study.add(path);
            study.visit(&path[..count]);
        };
        self.change(add, services)
    }

    pub(crate) fn undo(&mut self, services: &mut Services) -> Option<()> {
        let before = self.earlier.pop()?;
        self.replace(before, services).map(drop)
    }

    /// Returns `None` if nothing came of it.
    pub(crate) fn edit(&mut self, edit: Edit, services: &mut Services) -> Option<()> {
        match edit {
            Edit::Visit(path) => self.study.visit(&path),
            Edit::Switch(by) => self.study.switch(by)?,
            Edit::Follow(lines) => {
                let count = self.study.path.len() + lines.len().min(1);
                self.branch(&[self.study.path.clone(), lines].concat(), count, services)?;
            }
            Edit::Promote => self.change(|study| _ = study.record.promote(&study.path), services)?,
            Edit::Delete => {
                let delete = |study: &mut Study| _ = study.record.delete(&study.path).map(|()| study.path.pop());
                self.change(delete, services)?;
            }
            Edit::Ask(question) => {
                self.ask(question);
                return None;
            }
            Edit::Type(text) => {
                self.follow_typing(text, services);
                return None;
            }
            Edit::Answer(text) => {
                self.answer(text, services);
                return None;
            }
        }
        Some(())
    }

    pub(crate) fn undo_button(&self, texts: &Texts) -> Control<Message> {
        Control::tool(texts.get(key::STUDY_UNDO), icon::UNDO, Message::Undo).only_if(!self.earlier.is_empty())
    }

    /// The buttons over the move list.
    pub(crate) fn tools(&self, can_delete: bool, texts: &Texts) -> Vec<Control<Message>> {
        let tool = |key, icon, edit: Edit| Control::tool(texts.get(key), icon, edit);
        vec![
            tool(key::STUDY_NOTE, icon::LESSON, Edit::Ask(Question::Note)),
            tool(key::STUDY_PROMOTE, icon::RAISE, Edit::Promote).only_if(self.study.is_in_a_variation()),
            tool(key::STUDY_DELETE, icon::CLOSE, Edit::Delete).only_if(can_delete && !self.study.path.is_empty()),
            self.undo_button(texts),
            tool(
                if self.saving().is_some() { key::STUDY_RENAME } else { key::STUDY_SAVE },
                icon::BOOK,
                Edit::Ask(Question::Name),
            ),
        ]
    }

    /// Offers a link, the text of the position that is shown, and the whole as PGN.
    pub(crate) fn share(route: Route, shown: &Study, whole: &Study, services: &mut Services) {
        let text = shown.game().map_or_else(
            || shown.position().to_string(),
            |game| {
                let given = whole.given().min(game.moves().len());
                services.text_of(&Match::new(game, given, shown.seats.clone()))
            },
        );
        let pgn = whole.to_record(services).to_pgn();
        services.share(Sharing { route, what: Shared::Game { text, view: shown.view(services).into(), pgn } });
    }
}

pub(crate) fn too_large(texts: &Texts) -> String {
    texts.counted(key::STUDY_TOO_LARGE, MOST_MOVES)
}

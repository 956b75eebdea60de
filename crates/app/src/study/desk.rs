//! Work on a study that the review and the analysis board share: edits that can be undone, notes, and saving.

use super::{Message, NAME_TAG, Study, token::MOST_MOVES};
use crate::{
    Route, Texts, icon, key,
    panel::Control,
    route::Kept,
    services::{Services, Shared, Sharing, store::Saving},
    text::Key,
};
use dotbox_party::Match;
use dotbox_rules::Line;

const MOST_UNDONE: usize = 100;
const LONGEST_NAME: usize = 60;
const LONGEST_NOTE: usize = 5000;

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
    /// `None` closes the prompt with no answer.
    Answer(Option<String>),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Question {
    Note,
    /// The name to save the study under.
    Name,
    Position,
}

/// A dialog with one field.
#[derive(Clone, PartialEq)]
pub struct Prompt {
    pub question: Question,
    pub text: String,
    /// Why the last answer was refused.
    pub fault: Option<String>,
}

pub struct Desk {
    pub study: Study,
    pub prompt: Option<Prompt>,
    /// The study's, with every name spelled out.
    token: String,
    /// The studies before each edit, the latest last.
    earlier: Vec<Study>,
    /// Once it has been saved, every edit is, for as long as it has its name.
    saving: Option<Saving>,
}

impl Question {
    pub fn label(self) -> Key {
        match self {
            Question::Note => key::PROMPT_NOTE,
            Question::Name => key::PROMPT_NAME,
            Question::Position => key::PROMPT_POSITION,
        }
    }
}

fn token_of(study: &Study, services: &Services) -> Option<String> {
    Study { seats: services.published(&study.seats), ..study.clone() }.token()
}

impl Desk {
    pub(crate) fn new(study: Study, saving: Option<Saving>, services: &Services) -> Desk {
        Desk { token: token_of(&study, services).unwrap_or_default(), study, prompt: None, earlier: Vec::new(), saving }
    }

    pub(crate) fn token(&self) -> &str {
        &self.token
    }

    pub(crate) fn saved_route(&self) -> Option<Route> {
        Some(Route::Study { kept: Kept::Stored(self.saving.as_ref()?.id), at: self.study.path.clone() })
    }

    /// Takes an edited study, unless that has grown too large.
    pub(crate) fn take(&mut self, study: Study, services: &mut Services) -> Option<()> {
        if (&study.record, &study.seats) == (&self.study.record, &self.study.seats) {
            self.study = study;
            return Some(());
        }
        let before = self.replace(study, services)?;
        self.earlier.push(before);
        self.earlier.drain(..self.earlier.len().saturating_sub(MOST_UNDONE));
        Some(())
    }

    fn replace(&mut self, study: Study, services: &mut Services) -> Option<Study> {
        let Some(token) = token_of(&study, services) else {
            services.notice = Some(too_large(services.texts()).into());
            return None;
        };
        self.token = token;
        if self.saving.take_if(|_| study.name().is_none()).is_some() {
            services.notify(key::STUDY_LEFT);
        }
        if let Some(saving) = &mut self.saving {
            services.store.save_study(saving, &self.token, services.browser.now);
        }
        Some(std::mem::replace(&mut self.study, study))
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
        let mut study = self.earlier.pop()?;
        // Naming is no edit.
        _ = study.record.set_tag(NAME_TAG, self.study.name().unwrap_or_default());
        self.replace(study, services).map(drop)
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
                let text = match question {
                    Question::Note => self.study.node().note().to_owned(),
                    Question::Name => self.study.name().unwrap_or_default().to_owned(),
                    Question::Position => self.study.position().to_string(),
                };
                self.prompt = Some(Prompt { question, text, fault: None });
                return None;
            }
            Edit::Answer(text) => {
                let (question, text) = (self.prompt.take()?.question, text?);
                if let Err(fault) = self.answer(question, &text, services) {
                    self.prompt = Some(Prompt { question, text, fault: Some(fault) });
                }
                return None;
            }
        }
        Some(())
    }

    fn answer(&mut self, question: Question, text: &str, services: &mut Services) -> Result<(), String> {
        let (mut study, longest) =
            (self.study.clone(), if question == Question::Name { LONGEST_NAME } else { LONGEST_NOTE });
        // A longer note that came in a file may still be changed.
        if text.trim().chars().count()
            > longest.max(study.node().note().chars().count() * usize::from(question == Question::Note))
        {
            return Err(services.texts().counted(key::PROMPT_TOO_LONG, longest));
        }
        if question == Question::Note {
            _ = study.record.set_note(&study.path, text);
            return self.take(study, services).ok_or_else(|| too_large(services.texts()));
        }
        _ = study.record.set_tag(NAME_TAG, text);
        study.name().ok_or_else(|| services.texts().get(key::PROMPT_NO_NAME))?;
        self.saving = self.saving.take().or_else(|| Some(Saving::new(services.fresh_id())));
        self.replace(study, services).ok_or_else(|| too_large(services.texts()))?;
        services.notify(key::STUDY_SAVED);
        Ok(())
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
                if self.saving.is_some() { key::STUDY_RENAME } else { key::STUDY_SAVE },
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

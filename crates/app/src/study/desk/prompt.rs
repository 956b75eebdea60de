//! The dialog in which a note, a name or a position is typed.

use super::{Desk, too_large};
use crate::{
    key,
    services::{
        Services,
        store::{Draft, Saving},
    },
    study::NAME_TAG,
    text::Key,
};

const LONGEST_NAME: usize = 60;
const LONGEST_NOTE: usize = 5000;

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

impl Question {
    pub fn label(self) -> Key {
        match self {
            Question::Note => key::PROMPT_NOTE,
            Question::Name => key::PROMPT_NAME,
            Question::Position => key::PROMPT_POSITION,
        }
    }
}

impl Desk {
    pub(super) fn ask(&mut self, question: Question) {
        let text = match question {
            Question::Note => self.study.node().note().to_owned(),
            Question::Name => self.study.name().unwrap_or_default().to_owned(),
            Question::Position => self.study.position().to_string(),
        };
        (self.prompt, self.noted) = (Some(Prompt { question, text, fault: None }), self.study.path.clone());
    }

    pub(super) fn follow_typing(&mut self, text: String, services: &mut Services) {
        let Some(prompt) = &mut self.prompt else { return };
        if prompt.question == Question::Note {
            services.store.keep_draft(&self.token, &Draft { path: self.noted.clone(), text: text.clone() });
        }
        prompt.text = text;
    }

    /// A position is the analysis board's to take.
    pub(super) fn answer(&mut self, answer: Option<String>, services: &mut Services) {
        let Some(Prompt { question, text: typed, .. }) = self.prompt.take() else { return };
        let (outcome, text) = match (question, answer) {
            (Question::Note, answer) => {
                let text = answer.unwrap_or(typed);
                (self.set_note(&text, services), text)
            }
            (Question::Name, Some(text)) => (self.save_as(&text, services), text),
            _ => return,
        };
        self.prompt = outcome.err().map(|fault| Prompt { question, text, fault: Some(fault) });
    }

    fn set_note(&mut self, text: &str, services: &mut Services) -> Result<(), String> {
        let (mut study, token) = (self.study.clone(), self.token.clone());
        // A longer note that came in a file may still be changed.
        let length_now = study.record.node(&self.noted).map_or(0, |node| node.note().chars().count());
        if text.trim().chars().count() > LONGEST_NOTE.max(length_now) {
            return Err(services.texts().counted(key::PROMPT_TOO_LONG, LONGEST_NOTE));
        }
        _ = study.record.set_note(&self.noted, text);
        self.take(study, services).ok_or_else(|| too_large(services.texts()))?;
        services.store.forget_draft(&token);
        Ok(())
    }

    fn save_as(&mut self, name: &str, services: &mut Services) -> Result<(), String> {
        if name.trim().chars().count() > LONGEST_NAME {
            return Err(services.texts().counted(key::PROMPT_TOO_LONG, LONGEST_NAME));
        }
        let mut named = self.snapshot();
        _ = named.study.record.set_tag(NAME_TAG, name);
        named.study.name().ok_or_else(|| services.texts().get(key::PROMPT_NO_NAME))?;
        self.saved.entry(self.number).or_insert_with(|| Saving::new(services.fresh_id()));
        self.replace(named, services).ok_or_else(|| too_large(services.texts()))?;
        // Naming is no edit, so no undo takes it back.
        for earlier in self.earlier.iter_mut().filter(|earlier| earlier.number == self.number) {
            _ = earlier.study.record.set_tag(NAME_TAG, name);
        }
        services.notify(if services.store.is_saving() { key::STUDY_SAVED } else { key::STUDY_NOT_SAVED });
        Ok(())
    }
}

//! The page's words in one language, from the Fluent files in `locales/`.

mod furigana;
mod language;
mod pattern;

pub use furigana::{furigana, is_kanji};
pub use language::Language;
pub use pattern::Value;

use fluent_syntax::{ast::Entry, parser::parse_runtime};
use pattern::Pattern;

/// Names a message. Only the build script makes these.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Key(&'static str);

/// A constant for each message: `say-score` is `SAY_SCORE`.
pub mod key {
    use super::Key;
    include!(concat!(env!("OUT_DIR"), "/keys.rs"));
}

pub struct Texts {
    language: Language,
    /// In order of key.
    messages: Vec<(String, Pattern)>,
}

impl Texts {
    /// `None` unless `source` is a file of messages.
    pub fn read(language: Language, source: &str) -> Option<Texts> {
        let mut texts = Texts { language, messages: Vec::new() };
        texts.add(source).then_some(texts)
    }

    /// Adds a file's messages, unless it is something else, such as a host's error page.
    pub(crate) fn add(&mut self, source: &str) -> bool {
        let entries = parse_runtime(source).map(|resource| resource.body).unwrap_or_default();
        for entry in &entries {
            if let Entry::Message(message) = entry
                && let Some(pattern) = &message.value
                && let Err(at) = self.find(message.id.name)
            {
                self.messages.insert(at, (message.id.name.to_owned(), Pattern::from(pattern)));
            }
        }
        !entries.is_empty()
    }

    fn find(&self, key: &str) -> Result<usize, usize> {
        self.messages.binary_search_by(|(known, _)| known.as_str().cmp(key))
    }

    pub fn language(&self) -> Language {
        self.language
    }

    pub fn get(&self, key: Key) -> String {
        self.with(key, &[])
    }

    /// A message whose one argument is `$count`.
    pub fn counted(&self, key: Key, count: usize) -> String {
        self.with(key, &[("count", count.into())])
    }

    pub fn with(&self, key: Key, arguments: &[(&str, Value)]) -> String {
        debug_assert!(self.find(key.0).is_ok(), "the file of {key:?} is not loaded");
        self.find(key.0).map_or_else(|_| key.0.to_owned(), |at| self.messages[at].1.fill(arguments))
    }

    /// Joins items with the language's comma.
    pub fn list(&self, items: impl IntoIterator<Item = String>) -> String {
        items.into_iter().collect::<Vec<_>>().join(if self.language == Language::Japanese { "、" } else { ", " })
    }

    /// Joins sentences as the language does.
    pub fn sentences(&self, sentences: &[String]) -> String {
        sentences.join(if self.language == Language::Japanese { "" } else { " " })
    }
}

/// Cuts text before and after each score, and says which parts are scores.
pub fn around_scores(text: &str) -> Vec<(&str, bool)> {
    let is_digit = |c: char| c.is_ascii_digit();
    let (mut parts, mut done) = (Vec::new(), 0);
    for (at, joint) in text.match_indices(['–', '対']) {
        let after = at + joint.len();
        let start = text[..at].trim_end_matches(is_digit).len();
        let end = text.len() - text[after..].trim_start_matches(is_digit).len();
        if done <= start && start < at && after < end {
            parts.extend([(&text[done..start], false), (&text[start..end], true)]);
            done = end;
        }
    }
    parts.push((&text[done..], false));
    parts
}

/// The start of a piece of input, short enough to quote.
pub(crate) fn excerpt(text: &str) -> String {
    const LONGEST: usize = 24;
    let ellipsis = text.chars().nth(LONGEST).map(|_| '…');
    text.chars().take(LONGEST).filter(|c| !c.is_control()).chain(ellipsis).collect()
}

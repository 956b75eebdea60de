//! The page's words in one language, from the Fluent files in `locales/`.

mod furigana;
mod language;

pub use furigana::{NAME_BEGINS, NAME_ENDS, furigana, is_kanji};
pub use language::Language;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};

/// Names a message. Only the build script makes these.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Key(&'static str);

/// A constant for each message: `say-score` is `SAY_SCORE`.
pub mod key {
    use super::Key;
    include!(concat!(env!("OUT_DIR"), "/keys.rs"));
}

/// An argument of a message, made with `into()`. A message can choose by a number only if it is given as one.
#[derive(Clone)]
pub struct Value(FluentValue<'static>);

impl From<String> for Value {
    fn from(text: String) -> Value {
        Value(text.into())
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Value {
        text.to_owned().into()
    }
}

impl From<usize> for Value {
    fn from(number: usize) -> Value {
        Value(number.into())
    }
}

pub struct Texts {
    language: Language,
    bundle: FluentBundle<FluentResource>,
}

impl Texts {
    /// `None` unless `source` is a file of messages.
    pub fn read(language: Language, source: &str) -> Option<Texts> {
        let mut bundle = FluentBundle::new(vec![language.tag().parse().ok()?]);
        // The marks that isolate an argument would end up in copied texts and in names that are compared.
        bundle.set_use_isolating(false);
        let mut texts = Texts { language, bundle };
        texts.add(source).then_some(texts)
    }

    /// Adds a file's messages, unless it is something else, such as a host's error page.
    pub(crate) fn add(&mut self, source: &str) -> bool {
        match FluentResource::try_new(source.to_owned()) {
            Ok(resource) if resource.entries().next().is_some() => {
                self.bundle.add_resource_overriding(resource);
                true
            }
            _ => false,
        }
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
        let pattern = self.bundle.get_message(key.0).and_then(|message| message.value());
        debug_assert!(pattern.is_some(), "the file of {key:?} is not loaded");
        let Some(pattern) = pattern else { return key.0.to_owned() };
        let arguments: FluentArgs = arguments.iter().map(|(name, value)| (*name, value.0.clone())).collect();
        let mut errors = Vec::new();
        let text = self.bundle.format_pattern(pattern, Some(&arguments), &mut errors);
        debug_assert!(errors.is_empty(), "{key:?}: {errors:?}");
        text.into_owned()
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_message_may_use_plural_rules_and_other_messages() {
        let source = "-box = box\nboxes = { $count ->\n [one] one { -box }\n *[other] { $count } { -box }es\n}\n";
        let texts = Texts::read(Language::English, source).unwrap();
        assert_eq!([1, 1200].map(|count| texts.counted(Key("boxes"), count)), ["one box", "1200 boxes"]);
    }

    #[test]
    fn what_is_no_file_of_messages_is_refused() {
        for source in ["", "<!doctype html>\n<title>Not found</title>", "Busy"] {
            assert!(Texts::read(Language::English, source).is_none(), "{source}");
        }
    }
}

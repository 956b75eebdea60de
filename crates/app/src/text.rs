//! The page's words in one language, from the Fluent files in `locales/`.

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};
use serde::{Deserialize, Serialize};

/// An argument of a message: a string or a number, made with `into()`.
pub type Value<'a> = fluent_bundle::FluentValue<'a>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Language {
    #[serde(rename = "en")]
    English,
    #[serde(rename = "ja")]
    Japanese,
}

impl Language {
    pub const ALL: [Language; 2] = [Language::Japanese, Language::English];

    /// The first of the browser's languages that the page speaks, or English.
    pub fn preferred(tags: &[String]) -> Language {
        let spoken = |tag: &String| {
            let primary = tag.split('-').next().unwrap_or_default();
            Language::ALL.into_iter().find(|language| primary.eq_ignore_ascii_case(language.tag()))
        };
        tags.iter().find_map(spoken).unwrap_or(Language::English)
    }

    pub const fn tag(self) -> &'static str {
        match self {
            Language::English => "en",
            Language::Japanese => "ja",
        }
    }

    /// The language's name for itself.
    pub const fn name(self) -> &'static str {
        match self {
            Language::English => "English",
            Language::Japanese => "日本語",
        }
    }

    /// These are built in, so that the game and its error messages never wait for the network.
    const fn built_in(self) -> &'static str {
        match self {
            Language::English => {
                concat!(include_str!("../../../locales/en/page.ftl"), include_str!("../../../locales/en/coach.ftl"))
            }
            Language::Japanese => {
                concat!(include_str!("../../../locales/ja/page.ftl"), include_str!("../../../locales/ja/coach.ftl"))
            }
        }
    }
}

/// How far a fetched file of texts has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Loading {
    Waiting,
    Ready,
    Failed,
}

pub struct Texts {
    language: Language,
    bundle: FluentBundle<FluentResource>,
    files: Vec<(&'static str, Loading)>,
}

impl Texts {
    pub fn new(language: Language) -> Texts {
        let mut bundle =
            FluentBundle::new(language.tag().parse::<unic_langid::LanguageIdentifier>().into_iter().collect());
        bundle.set_use_isolating(false);
        let mut texts = Texts { language, bundle, files: Vec::new() };
        texts.add(language.built_in().to_owned());
        texts
    }

    pub fn language(&self) -> Language {
        self.language
    }

    /// The message with this key, or the key itself if there is none.
    pub fn get(&self, key: &str) -> String {
        self.with(key, &[])
    }

    pub fn with(&self, key: &str, arguments: &[(&str, Value<'_>)]) -> String {
        let Some(pattern) = self.bundle.get_message(key).and_then(|message| message.value()) else {
            return key.to_owned();
        };
        let arguments: FluentArgs = arguments.iter().cloned().collect();
        self.bundle.format_pattern(pattern, Some(&arguments), &mut Vec::new()).into_owned()
    }

    pub fn has(&self, key: &str) -> bool {
        self.bundle.has_message(key)
    }

    /// Joins items with the language's comma.
    pub fn list(&self, items: impl IntoIterator<Item = String>) -> String {
        items.into_iter().collect::<Vec<_>>().join(if self.language == Language::Japanese { "、" } else { ", " })
    }

    /// Joins sentences as the language does.
    pub fn sentences(&self, sentences: &[String]) -> String {
        sentences.join(if self.language == Language::Japanese { "" } else { " " })
    }

    /// The state of `locales/<language>/<file>.ftl`, or `None` if nothing has asked for it.
    pub fn loading(&self, file: &str) -> Option<Loading> {
        self.files.iter().find(|(name, _)| *name == file).map(|&(_, loading)| loading)
    }

    pub(crate) fn files(&self) -> Vec<&'static str> {
        self.files.iter().map(|&(name, _)| name).collect()
    }

    pub(crate) fn set_loading(&mut self, file: &'static str, loading: Loading) {
        self.files.retain(|(name, _)| *name != file);
        self.files.push((file, loading));
    }

    /// Adds a file's messages, unless it is not Fluent (a host's error page, say).
    pub(crate) fn add(&mut self, source: String) -> bool {
        FluentResource::try_new(source).map(|resource| self.bundle.add_resource_overriding(resource)).is_ok()
    }
}

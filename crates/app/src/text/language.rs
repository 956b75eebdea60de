//! The languages that the page speaks.

use serde::{Deserialize, Serialize};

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
        tags.iter().find_map(|tag| Language::named(tag.split('-').next()?)).unwrap_or(Language::English)
    }

    pub(crate) fn named(tag: &str) -> Option<Language> {
        Language::ALL.into_iter().find(|language| tag.eq_ignore_ascii_case(language.tag()))
    }

    #[must_use]
    pub const fn other(self) -> Language {
        match self {
            Language::English => Language::Japanese,
            Language::Japanese => Language::English,
        }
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
}

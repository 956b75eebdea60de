//! The settings.

use super::json::{self, Extra, as_text, is_default};
use crate::{Opponent, Setting, picture::Picture, text::Language};
use dotbox_engine::ladder::Rung;
use dotbox_party::{Colour, Mover, name};
use dotbox_rules::Size;
use serde::{Deserialize, Deserializer, Serialize};

/// New games are offered from 2x2 up.
pub const SHORTEST_SIDE: u8 = 2;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    #[serde(with = "as_text")]
    pub opponent: Opponent,
    pub size: Size,
    /// Whether the rating begins in the middle of the ladder.
    #[serde(skip_serializing_if = "is_default")]
    pub has_played_before: bool,
    /// On the person's stamp, in place of a name.
    #[serde(skip_serializing_if = "is_default")]
    pub picture: Option<Picture>,
    pub sound: bool,
    /// `None` follows the browser.
    #[serde(skip_serializing_if = "is_default")]
    pub language: Option<Language>,
    pub theme: Paper,
    #[serde(deserialize_with = "tidy_name")]
    blue_name: String,
    #[serde(deserialize_with = "tidy_name")]
    red_name: String,
    #[serde(deserialize_with = "tidy_name", skip_serializing_if = "is_default")]
    green_name: String,
    #[serde(deserialize_with = "tidy_name", skip_serializing_if = "is_default")]
    purple_name: String,
    /// Shows coordinates and the field for typing a move.
    pub typed_moves: bool,
    pub letter_keys: bool,
    /// Asks before a third side while a safe line is left.
    pub warning: bool,
    pub furigana: bool,
    /// Whether a review opens with the whole game, and not with a tip.
    pub whole_review: bool,
    #[serde(flatten)]
    pub(super) extra: Extra,
}

fn tidy_name<'de, D: Deserializer<'de>>(deserializer: D) -> Result<String, D::Error> {
    Ok(name::tidy(&String::deserialize(deserializer)?))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Paper {
    Auto,
    Light,
    Dark,
}

impl Paper {
    pub const fn name(self) -> &'static str {
        match self {
            Paper::Auto => "auto",
            Paper::Light => "light",
            Paper::Dark => "dark",
        }
    }
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            opponent: Opponent(Mover::Computer(Rung::FIRST)),
            size: Size::SMALL,
            has_played_before: false,
            picture: None,
            sound: true,
            language: None,
            theme: Paper::Auto,
            blue_name: String::new(),
            red_name: String::new(),
            green_name: String::new(),
            purple_name: String::new(),
            typed_moves: false,
            letter_keys: true,
            warning: false,
            furigana: false,
            whole_review: false,
            extra: Extra::new(),
        }
    }
}

impl Settings {
    /// Reads what it can of settings that cannot be read whole: one that is not understood costs no other.
    pub(super) fn salvage(text: &str) -> Settings {
        let read = |fields: &Extra| json::read::<Settings>(&json::write(fields));
        let mut fields: Extra = json::read(text).unwrap_or_default();
        for (name, value) in std::mem::take(&mut fields) {
            let mut alone = Extra::new();
            alone.insert(name, value);
            if read(&alone).is_some() {
                fields.extend(alone);
            }
        }
        read(&fields).unwrap_or_default()
    }

    /// What the player of this colour at this screen is called. It may be empty.
    pub fn name(&self, colour: Colour) -> &str {
        [&self.blue_name, &self.red_name, &self.green_name, &self.purple_name][colour as usize]
    }

    pub(super) fn has_names_of(&self, other: &Settings) -> bool {
        Colour::ALL.into_iter().all(|colour| self.name(colour) == other.name(colour))
    }

    pub(crate) fn apply(&mut self, setting: &Setting) {
        match *setting {
            Setting::Opponent(opponent) => self.opponent = opponent,
            Setting::Size(size) => self.size = size,
            Setting::PlayedBefore(has) => self.has_played_before = has,
            Setting::Picture(picture) => self.picture = picture,
            Setting::Sound(on) => self.sound = on,
            Setting::Language(language) => self.language = Some(language),
            Setting::Paper(theme) => self.theme = theme,
            Setting::Name(colour, ref name) => {
                let names = [&mut self.blue_name, &mut self.red_name, &mut self.green_name, &mut self.purple_name];
                *names[colour as usize] = name::tidy(name);
            }
            Setting::TypedMoves(on) => self.typed_moves = on,
            Setting::LetterKeys(on) => self.letter_keys = on,
            Setting::Warning(on) => self.warning = on,
            Setting::Furigana(on) => self.furigana = on,
            Setting::WholeReview(on) => self.whole_review = on,
        }
    }
}

//! The settings.

use super::fields::{Fields, notation, plain, quoted, string};
use crate::{Opponent, Setting, text::Language};
use dotbox_engine::ladder::Rung;
use dotbox_party::{Colour, Mover, name};
use dotbox_rules::Size;

/// New games are offered from 2x2 up.
pub const SHORTEST_SIDE: u8 = 2;

#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    pub opponent: Opponent,
    /// The animal that the menu offers beside the levels: the one last chosen.
    pub rival: Rung,
    pub size: Size,
    pub blue_starts: bool,
    pub sound: bool,
    /// `None` follows the browser.
    pub language: Option<Language>,
    pub theme: Paper,
    /// By colour.
    names: [String; 4],
    /// Shows coordinates and the field for typing a move.
    pub typed_moves: bool,
    pub letter_keys: bool,
    /// Asks before a third side while a safe line is left.
    pub warning: bool,
    pub furigana: bool,
    /// Whether a review opens with the whole game, and not with a tip.
    pub whole_review: bool,
    /// What a newer release added.
    pub(super) extra: Fields,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Paper {
    Auto,
    Light,
    Dark,
}

impl Paper {
    const ALL: [Paper; 3] = [Paper::Auto, Paper::Light, Paper::Dark];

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
            rival: Rung::FIRST,
            size: Size::SMALL,
            blue_starts: true,
            sound: true,
            language: None,
            theme: Paper::Auto,
            names: Default::default(),
            typed_moves: false,
            letter_keys: true,
            warning: false,
            furigana: false,
            whole_review: false,
            extra: Fields::default(),
        }
    }
}

impl Settings {
    /// Reads what it can: a setting that is not understood costs no other. Also says whether that was all of it.
    pub(super) fn read(json: &str) -> (Settings, bool) {
        fn set<T>(fields: &mut Fields, name: &str, read: fn(&str) -> Option<T>, setting: &mut T) -> bool {
            fields.optional(name, read).map(|value| value.map(|value| *setting = value)).is_some()
        }
        let read_language = |json: &str| Some(Some(Language::named(&string(json)?)?));
        let read_theme =
            |json: &str| Paper::ALL.into_iter().find(|theme| Some(theme.name()) == string(json).as_deref());
        let read_name = |json: &str| Some(name::tidy(&string(json)?));
        let (Some(mut fields), mut it) = (Fields::read(json), Settings::default()) else {
            return (Settings::default(), false);
        };
        let understood = [
            set(&mut fields, "opponent", notation, &mut it.opponent),
            set(&mut fields, "rival", plain, &mut it.rival),
            set(&mut fields, "size", notation, &mut it.size),
            set(&mut fields, "blue_starts", plain, &mut it.blue_starts),
            set(&mut fields, "sound", plain, &mut it.sound),
            set(&mut fields, "language", read_language, &mut it.language),
            set(&mut fields, "theme", read_theme, &mut it.theme),
            set(&mut fields, "blue_name", read_name, &mut it.names[0]),
            set(&mut fields, "red_name", read_name, &mut it.names[1]),
            set(&mut fields, "green_name", read_name, &mut it.names[2]),
            set(&mut fields, "purple_name", read_name, &mut it.names[3]),
            set(&mut fields, "typed_moves", plain, &mut it.typed_moves),
            set(&mut fields, "letter_keys", plain, &mut it.letter_keys),
            set(&mut fields, "warning", plain, &mut it.warning),
            set(&mut fields, "furigana", plain, &mut it.furigana),
            set(&mut fields, "whole_review", plain, &mut it.whole_review),
        ];
        (Settings { extra: fields, ..it }, !understood.contains(&false))
    }

    pub(super) fn write(&self) -> String {
        let mut fields = self.extra.clone();
        fields.put("opponent", &quoted(&self.opponent));
        fields.put("rival", &self.rival);
        fields.put("size", &quoted(&self.size));
        fields.put("blue_starts", &self.blue_starts);
        fields.put("sound", &self.sound);
        self.language.inspect(|language| fields.put("language", &quoted(&language.tag())));
        fields.put("theme", &quoted(&self.theme.name()));
        for colour in Colour::ALL.into_iter().filter(|&colour| colour <= Colour::Red || !self.name(colour).is_empty()) {
            fields.put(&format!("{}_name", colour.name()), &quoted(&self.name(colour)));
        }
        fields.put("typed_moves", &self.typed_moves);
        fields.put("letter_keys", &self.letter_keys);
        fields.put("warning", &self.warning);
        fields.put("furigana", &self.furigana);
        fields.put("whole_review", &self.whole_review);
        fields.to_string()
    }

    /// What the player of this colour at this screen is called. It may be empty.
    pub fn name(&self, colour: Colour) -> &str {
        &self.names[colour as usize]
    }

    pub(crate) fn apply(&mut self, setting: &Setting) {
        match *setting {
            Setting::Opponent(opponent) => {
                self.opponent = opponent;
                self.rival = opponent.0.rung().filter(|rung| rung.level().is_none()).unwrap_or(self.rival);
            }
            Setting::Size(size) => self.size = size,
            Setting::BlueStarts(blue_starts) => self.blue_starts = blue_starts,
            Setting::Sound(on) => self.sound = on,
            Setting::Language(language) => self.language = Some(language),
            Setting::Paper(theme) => self.theme = theme,
            Setting::Name(colour, ref name) => self.names[colour as usize] = name::tidy(name),
            Setting::TypedMoves(on) => self.typed_moves = on,
            Setting::LetterKeys(on) => self.letter_keys = on,
            Setting::Warning(on) => self.warning = on,
            Setting::Furigana(on) => self.furigana = on,
            Setting::WholeReview(on) => self.whole_review = on,
        }
    }
}

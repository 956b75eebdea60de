//! The settings, and progress in lessons and puzzles.

use super::fields::{Fields, items, list, notation, plain, quoted, string};
use crate::{Opponent, Setting, text::Language};
use dotbox_coach::PuzzleId;
use dotbox_engine::Level;
use dotbox_party::{Colour, Mover, name};
use dotbox_rules::Size;

/// New games are offered from 2x2 up.
pub const SHORTEST_SIDE: u8 = 2;

#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    pub opponent: Opponent,
    pub size: Size,
    pub blue_starts: bool,
    pub sound: bool,
    /// `None` follows the browser.
    pub language: Option<Language>,
    pub theme: Theme,
    blue_name: String,
    red_name: String,
    /// Shows coordinates and the field for typing a move.
    pub typed_moves: bool,
    pub letter_keys: bool,
    /// What a newer release added.
    pub(super) extra: Fields,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    Auto,
    Light,
    Dark,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Progress {
    /// The ids of the lessons done, in order.
    lessons: Vec<String>,
    /// The ids of the puzzles solved, in order.
    puzzles: Vec<PuzzleId>,
    /// What a newer release added.
    pub(super) extra: Fields,
}

impl Theme {
    const ALL: [Theme; 3] = [Theme::Auto, Theme::Light, Theme::Dark];

    pub const fn name(self) -> &'static str {
        match self {
            Theme::Auto => "auto",
            Theme::Light => "light",
            Theme::Dark => "dark",
        }
    }
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            opponent: Opponent(Mover::Computer(Level::Easy)),
            size: Size::SMALL,
            blue_starts: true,
            sound: true,
            language: None,
            theme: Theme::Auto,
            blue_name: String::new(),
            red_name: String::new(),
            typed_moves: false,
            letter_keys: true,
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
            |json: &str| Theme::ALL.into_iter().find(|theme| Some(theme.name()) == string(json).as_deref());
        let read_name = |json: &str| Some(name::tidy(&string(json)?));
        let (Some(mut fields), mut it) = (Fields::read(json), Settings::default()) else {
            return (Settings::default(), false);
        };
        let understood = [
            set(&mut fields, "opponent", notation, &mut it.opponent),
            set(&mut fields, "size", notation, &mut it.size),
            set(&mut fields, "blue_starts", plain, &mut it.blue_starts),
            set(&mut fields, "sound", plain, &mut it.sound),
            set(&mut fields, "language", read_language, &mut it.language),
            set(&mut fields, "theme", read_theme, &mut it.theme),
            set(&mut fields, "blue_name", read_name, &mut it.blue_name),
            set(&mut fields, "red_name", read_name, &mut it.red_name),
            set(&mut fields, "typed_moves", plain, &mut it.typed_moves),
            set(&mut fields, "letter_keys", plain, &mut it.letter_keys),
        ];
        (Settings { extra: fields, ..it }, !understood.contains(&false))
    }

    pub(super) fn write(&self) -> String {
        let mut fields = self.extra.clone();
        fields.put("opponent", &quoted(&self.opponent.name()));
        fields.put("size", &quoted(&self.size));
        fields.put("blue_starts", &self.blue_starts);
        fields.put("sound", &self.sound);
        self.language.inspect(|language| fields.put("language", &quoted(&language.tag())));
        fields.put("theme", &quoted(&self.theme.name()));
        fields.put("blue_name", &quoted(&self.blue_name));
        fields.put("red_name", &quoted(&self.red_name));
        fields.put("typed_moves", &self.typed_moves);
        fields.put("letter_keys", &self.letter_keys);
        fields.to_string()
    }

    /// What the player of this colour at this screen is called. It may be empty.
    pub fn name(&self, colour: Colour) -> &str {
        match colour {
            Colour::Blue => &self.blue_name,
            Colour::Red => &self.red_name,
        }
    }

    pub(crate) fn apply(&mut self, setting: &Setting) {
        match *setting {
            Setting::Opponent(opponent) => self.opponent = opponent,
            Setting::Size(size) => self.size = size,
            Setting::BlueStarts(blue_starts) => self.blue_starts = blue_starts,
            Setting::Sound(on) => self.sound = on,
            Setting::Language(language) => self.language = Some(language),
            Setting::Theme(theme) => self.theme = theme,
            Setting::Name(Colour::Blue, ref name) => self.blue_name = name::tidy(name),
            Setting::Name(Colour::Red, ref name) => self.red_name = name::tidy(name),
            Setting::TypedMoves(on) => self.typed_moves = on,
            Setting::LetterKeys(on) => self.letter_keys = on,
        }
    }
}

impl Progress {
    pub(super) fn read(json: &str) -> Option<Progress> {
        let (mut fields, mut progress) = (Fields::read(json)?, Progress::default());
        for id in fields.optional("lessons", items)?.unwrap_or_default() {
            progress.finish_lesson(string(&id)?);
        }
        for id in fields.optional("puzzles", items)?.unwrap_or_default() {
            progress.solve_puzzle(PuzzleId(plain(&id)?));
        }
        Some(Progress { extra: fields, ..progress })
    }

    pub(super) fn write(&self) -> String {
        let mut fields = self.extra.clone();
        fields.put("lessons", &list(&mut self.lessons.iter().map(|id| quoted(id))));
        fields.put("puzzles", &list(&mut self.puzzles.iter().map(|id| id.0.to_string())));
        fields.to_string()
    }

    pub fn has_done(&self, lesson: &str) -> bool {
        self.lessons.iter().any(|done| done == lesson)
    }

    pub fn has_done_any_lesson(&self) -> bool {
        !self.lessons.is_empty()
    }

    pub fn has_solved(&self, puzzle: PuzzleId) -> bool {
        self.puzzles.binary_search(&puzzle).is_ok()
    }

    pub(crate) fn finish_lesson(&mut self, id: String) {
        insert_sorted(&mut self.lessons, id);
    }

    pub(crate) fn solve_puzzle(&mut self, id: PuzzleId) {
        insert_sorted(&mut self.puzzles, id);
    }

    pub(super) fn merge(&mut self, other: Progress) {
        other.lessons.into_iter().for_each(|id| self.finish_lesson(id));
        other.puzzles.into_iter().for_each(|id| self.solve_puzzle(id));
        self.extra.merge(other.extra);
    }
}

fn insert_sorted<T: Ord>(set: &mut Vec<T>, item: T) {
    if let Err(at) = set.binary_search(&item) {
        set.insert(at, item);
    }
}

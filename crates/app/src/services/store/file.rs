//! Stored data as one text: an exported file, or what version 1 kept.

use super::{
    Entry, Progress, SavedStudy, Settings,
    fields::{Fields, items, list, quoted, string},
    version_1,
};

const VERSION: u64 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    Damaged,
    Newer,
}

#[derive(Default)]
pub(super) struct File {
    pub settings: Settings,
    pub progress: Progress,
    /// There may be several for one game.
    pub games: Vec<Entry>,
    pub studies: Vec<SavedStudy>,
    /// Entries that could not be read.
    pub aside: Vec<String>,
    /// What a newer release added.
    pub extra: Fields,
}

impl File {
    pub fn read(text: &str) -> Result<File, Unreadable> {
        let mut fields = Fields::read(text).ok_or(Unreadable::Damaged)?;
        let file = match fields.take("version").and_then(|version| version.parse().ok()) {
            Some(1_u64) => version_1::read(fields).map(|old| old.file),
            Some(VERSION) => File::read_fields(fields),
            Some(VERSION..) => return Err(Unreadable::Newer),
            _ => None,
        };
        file.ok_or(Unreadable::Damaged)
    }

    fn read_fields(mut fields: Fields) -> Option<File> {
        let mut file = File::default();
        file.read_profile(fields.take("settings")?, fields.take("progress"));
        file.read_games(items(&fields.take("games")?)?, &Entry::read);
        for text in fields.optional("studies", items)?.unwrap_or_default() {
            match SavedStudy::read(&text) {
                Some(study) => file.studies.push(study),
                None => file.aside.push(text),
            }
        }
        let aside = fields.optional("aside", items)?.unwrap_or_default();
        file.aside.extend(aside.into_iter().map(|text| string(&text).unwrap_or(text)));
        Some(File { extra: fields, ..file })
    }

    pub fn read_profile(&mut self, settings: String, progress: Option<String>) {
        let is_whole;
        (self.settings, is_whole) = Settings::read(&settings);
        self.aside.extend(Some(settings).filter(|_| !is_whole));
        match progress.as_deref().map(Progress::read) {
            Some(Some(read)) => self.progress = read,
            _ => self.aside.extend(progress),
        }
    }

    pub fn read_games(&mut self, texts: Vec<String>, read: &dyn Fn(&str) -> Option<Entry>) {
        for text in texts {
            match read(&text) {
                Some(entry) => self.games.push(entry),
                None => self.aside.push(text),
            }
        }
    }

    pub fn write(self) -> String {
        let mut fields = self.extra;
        fields.put("version", &VERSION);
        fields.put("settings", &self.settings.write());
        fields.put("progress", &self.progress.write());
        fields.put("games", &list(&mut self.games.iter().map(Entry::write)));
        fields.put_unless_blank("studies", &list(&mut self.studies.iter().map(SavedStudy::write)));
        fields.put("aside", &list(&mut self.aside.iter().map(|text| quoted(text))));
        fields.to_string()
    }
}

//! What is fetched only when it is needed: texts, lessons and puzzles, and code.

use super::browser::Browser;
use crate::{Effect, Texts, text::Language};

/// A piece of the page's code that is not in the first download.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Chunk {
    /// The menu, which a link to a game does not need.
    Menu,
    /// The share dialog, and all screens but the game and those of the other chunks.
    Screens,
    /// The screen that opens records, whose tables of encodings are large.
    Reader,
    /// Live rooms, and the choices that the menu leaves out.
    Together,
    /// Tournaments, and the wait for a stranger.
    Class,
    /// The sheets to print.
    Print,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Need {
    /// `locales/LANGUAGE/NAME.ftl`.
    Texts(&'static str),
    /// `content/NAME`.
    Content(&'static str),
    Chunk(Chunk),
}

impl Need {
    pub(crate) const PAGE_TEXTS: Need = Need::Texts("page");
    pub(crate) const COACH_TEXTS: Need = Need::Texts("coach");
    pub(crate) const STUDY_TEXTS: Need = Need::Texts("study");
    pub(crate) const TOGETHER_TEXTS: Need = Need::Texts("together");
    pub(crate) const LESSONS: Need = Need::Content("lessons.json");
    pub(crate) const PUZZLES: Need = Need::Content("puzzles.tsv");

    pub(crate) const READINGS: Need = Need::Content("readings.txt");

    pub(crate) fn path(self, language: Language) -> String {
        match self {
            Need::Texts(name) => format!("locales/{}/{name}.ftl", language.tag()),
            Need::Content(name) => format!("content/{name}"),
            Need::Chunk(_) => String::new(),
        }
    }
}

enum State {
    Waiting,
    Failed,
    Texts,
    Content(String),
    Code,
}

/// The files of another language. The page changes over once it has all that it had in the old one.
struct NextLanguage {
    language: Language,
    asked: Vec<Need>,
    /// Each file's path and text.
    arrived: Vec<(String, String)>,
    has_failed: bool,
}

pub struct Loader {
    browser_language: Language,
    texts: Texts,
    requested: Vec<(Need, State)>,
    next: Option<NextLanguage>,
}

impl Loader {
    pub(crate) fn new(browser_language: Language, texts: Texts) -> Loader {
        Loader { browser_language, texts, requested: vec![(Need::PAGE_TEXTS, State::Texts)], next: None }
    }

    pub fn texts(&self) -> &Texts {
        &self.texts
    }

    fn state(&self, need: Need) -> Option<&State> {
        self.requested.iter().find(|(requested, _)| *requested == need).map(|(_, state)| state)
    }

    fn set(&mut self, need: Need, state: State) {
        self.requested.retain(|(requested, _)| *requested != need);
        self.requested.push((need, state));
    }

    pub fn has(&self, need: Need) -> bool {
        !matches!(self.state(need), None | Some(State::Waiting | State::Failed))
    }

    pub(crate) fn has_failed(&self, need: Need) -> bool {
        matches!(self.state(need), Some(State::Failed))
    }

    pub(crate) fn content(&self, need: Need) -> &str {
        if let Some(State::Content(text)) = self.state(need) { text } else { "" }
    }

    /// Marks a file that turned out not to be what was asked for, so that it can be fetched again.
    pub(crate) fn reject(&mut self, need: Need) {
        self.set(need, State::Failed);
    }

    /// Fetches whatever is neither here nor on its way. Returns whether all of it is here.
    pub(crate) fn request(&mut self, needs: &[Need], browser: &mut Browser) -> bool {
        for &need in needs {
            if matches!(self.state(need), None | Some(State::Failed)) {
                self.set(need, State::Waiting);
                browser.ask(match need {
                    Need::Chunk(chunk) => Effect::LoadChunk(chunk),
                    file => Effect::Fetch(file.path(self.texts.language())),
                });
            }
        }
        needs.iter().all(|&need| self.has(need))
    }

    /// Fetches it, unless that has been tried.
    pub(crate) fn request_once(&mut self, need: Need, browser: &mut Browser) {
        if self.state(need).is_none() {
            self.request(&[need], browser);
        }
    }

    pub(crate) fn chunk_arrived(&mut self, chunk: Chunk, is_usable: bool) {
        self.set(Need::Chunk(chunk), if is_usable { State::Code } else { State::Failed });
    }

    /// Returns whether it is usable.
    pub(crate) fn file_arrived(&mut self, path: &str, text: Option<String>) -> bool {
        let is_at = |language| move |need: &Need| need.path(language) == path;
        if let Some(next) = self.next.as_mut().filter(|next| next.asked.iter().any(is_at(next.language))) {
            let usable = text.filter(|text| Texts::read(next.language, text).is_some());
            let is_usable = usable.is_some();
            next.has_failed |= !is_usable;
            next.arrived.retain(|(earlier, _)| earlier != path);
            next.arrived.extend(usable.map(|text| (path.to_owned(), text)));
            self.change_language_if_due();
            return is_usable;
        }
        let Some(need) = self.requested.iter().map(|&(need, _)| need).find(is_at(self.texts.language())) else {
            return true;
        };
        let state = match (need, text) {
            (Need::Content(_), Some(text)) => State::Content(text),
            (_, text) => text.and_then(|text| self.texts.add(&text).then_some(State::Texts)).unwrap_or(State::Failed),
        };
        self.set(need, state);
        self.has(need)
    }

    /// Begins the change to the language of the settings, where `None` follows the browser.
    pub(crate) fn follow_language(&mut self, chosen: Option<Language>, browser: &mut Browser) {
        let language = chosen.unwrap_or(self.browser_language);
        self.next.take_if(|next| next.language != language);
        if language == self.texts.language() {
            return;
        }
        let next = self.next.get_or_insert(NextLanguage {
            language,
            asked: Vec::new(),
            arrived: Vec::new(),
            has_failed: false,
        });
        for &(need, _) in &self.requested {
            if matches!(need, Need::Texts(_)) && !next.asked.contains(&need) {
                next.asked.push(need);
                browser.ask(Effect::Fetch(need.path(language)));
            }
        }
    }

    /// Lets a change of language that could not be fetched be tried again.
    pub(crate) fn forget_failed_language(&mut self) {
        self.next.take_if(|next| next.has_failed);
    }

    fn change_language_if_due(&mut self) {
        let Some(next) = self.next.take_if(|next| next.arrived.len() == next.asked.len()) else { return };
        let source: String = next.arrived.into_iter().map(|(_, text)| text + "\n").collect();
        if let Some(texts) = Texts::read(next.language, &source) {
            self.texts = texts;
            for need in next.asked {
                self.set(need, State::Texts);
            }
        }
    }
}

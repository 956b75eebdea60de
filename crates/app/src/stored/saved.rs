//! The stored data, and how two copies of it are merged.
//!
//! Tabs and imported files are reconciled by one merge, whose result does not depend on the order of merging.

use crate::{GameId, Opponent, Session, board::stamp::tidy_name, study, text::Language};
use dotbox_engine::Level;
use dotbox_rules::Size;
use serde::{Deserialize, Serialize};

const VERSION: u64 = 1;
/// New games are offered from 2x2 up.
pub const SHORTEST_SIDE: u8 = 2;
/// How many unfinished games are kept, and how many games by link besides.
pub const MOST_GAMES: usize = 50;
/// Finished and unstarted games are kept a while, so that a reload still shows them.
const MOST_IDLE_GAMES: usize = 10;
const MOST_DISCARDS: usize = 100;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Saved {
    version: u64,
    /// When it was first stored, or 0. It tells a tab that slept through an erase that its own copy is void.
    #[serde(default)]
    pub(super) began: u64,
    pub settings: Settings,
    /// By game, each once.
    wins: Vec<Win>,
    /// Latest first.
    games: Vec<Session>,
    /// Games that were removed, and when, so that another tab's copy does not bring them back. Latest first.
    discarded: Vec<(GameId, u64)>,
    #[serde(default)]
    pub study: study::Saved,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub opponent: Opponent,
    pub size: Size,
    pub blue_starts: bool,
    pub sound: bool,
    /// `None` follows the browser.
    pub language: Option<Language>,
    pub theme: Theme,
    pub blue_name: String,
    pub red_name: String,
    /// Shows coordinates and the field for typing a move.
    pub typed_moves: bool,
    pub letter_keys: bool,
    /// When any of these last changed, in milliseconds since 1970.
    pub(crate) changed: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    Auto,
    Light,
    Dark,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
struct Win {
    game: GameId,
    against: Opponent,
    helped: bool,
}

/// Wins against one level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub alone: usize,
    /// With an undo or a hint.
    pub helped: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    Damaged,
    Newer,
}

impl Theme {
    pub const ALL: [Theme; 3] = [Theme::Auto, Theme::Light, Theme::Dark];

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
            opponent: Opponent::Computer(Level::Easy),
            size: Size::SMALL,
            blue_starts: true,
            sound: true,
            language: None,
            theme: Theme::Auto,
            blue_name: String::new(),
            red_name: String::new(),
            typed_moves: false,
            letter_keys: true,
            changed: 0,
        }
    }
}

impl Default for Saved {
    fn default() -> Saved {
        Saved {
            version: VERSION,
            began: 0,
            settings: Settings::default(),
            wins: Vec::new(),
            games: Vec::new(),
            discarded: Vec::new(),
            study: study::Saved::default(),
        }
    }
}

impl Saved {
    /// Reads stored or exported text.
    pub fn read(text: &str) -> Result<Saved, Unreadable> {
        #[derive(Deserialize)]
        struct Header {
            version: u64,
        }
        let text = text.trim_start_matches('\u{feff}');
        let header: Header = serde_json::from_str(text).map_err(|_| Unreadable::Damaged)?;
        // A new version of the format adds an arm here that reads the one before and converts it.
        let read: Saved = match header.version {
            VERSION => serde_json::from_str(text).map_err(|_| Unreadable::Damaged)?,
            0 => return Err(Unreadable::Damaged),
            _ => return Err(Unreadable::Newer),
        };
        // Merging restores the order and the limits that the rest of the code relies on.
        let mut saved = Saved { settings: read.settings.clone(), ..Saved::default() };
        saved.merge(read);
        let names = [&mut saved.settings.blue_name, &mut saved.settings.red_name];
        for name in names.into_iter().chain(saved.games.iter_mut().map(|session| &mut session.friend_name)) {
            *name = tidy_name(name);
        }
        Ok(saved)
    }

    pub fn write(&self) -> String {
        serde_json::to_string(self).expect("stored data has only string keys")
    }

    /// The games that can be resumed, latest first.
    pub fn in_progress(&self) -> impl Iterator<Item = &Session> {
        self.games.iter().filter(|session| session.is_in_progress())
    }

    pub fn tally(&self, opponent: Opponent) -> Tally {
        let count = |helped| self.wins.iter().filter(|win| win.against == opponent && win.helped == helped).count();
        Tally { alone: count(false), helped: count(true) }
    }

    /// Whether no game was ever started or won here.
    pub fn is_first_visit(&self) -> bool {
        self.games.is_empty() && self.wins.is_empty() && self.discarded.is_empty()
    }

    pub(crate) fn game(&self, id: GameId) -> Option<&Session> {
        self.games.iter().find(|session| session.id == id)
    }

    pub(crate) fn knows(&self, id: GameId) -> bool {
        self.game(id).is_some() || self.wins.iter().any(|win| win.game == id)
    }

    /// Counts the first win of a game against the computer; winning it again, by undo or retry, changes nothing.
    pub(crate) fn count_win(&mut self, session: &Session) {
        if matches!(session.opponent, Opponent::Computer(_)) && !session.is_retry() {
            self.add_win(Win { game: session.id, against: session.opponent, helped: session.helped });
        }
    }

    fn add_win(&mut self, win: Win) {
        match self.wins.binary_search_by_key(&win.game, |known| known.game) {
            Ok(at) => self.wins[at].helped &= win.helped,
            Err(at) => self.wins.insert(at, win),
        }
    }

    /// Stores a game, unless a later copy of it is stored or it was discarded since.
    pub(crate) fn keep(&mut self, session: Session) {
        let is_discarded = self.discarded.iter().any(|&(id, at)| id == session.id && at >= session.touched);
        // Two tabs can change a game in the same millisecond, and must still agree on which copy stands.
        let is_later = |kept: &Session| {
            session.touched.cmp(&kept.touched).then_with(|| session.game.lines().cmp(kept.game.lines())).is_gt()
        };
        if is_discarded || !self.game(session.id).is_none_or(is_later) {
            return;
        }
        self.games.retain(|kept| kept.id != session.id);
        let at = self.games.partition_point(|kept| (kept.touched, kept.id) > (session.touched, session.id));
        self.games.insert(at, session);

        let (mut unfinished, mut idle) = (MOST_GAMES, MOST_IDLE_GAMES);
        // Finished games by link are kept as long as unfinished ones, so that their old links are still recognised.
        let (mut by_link, mut finished_by_link) = (MOST_GAMES, MOST_GAMES);
        self.games.retain(|kept| {
            let is_by_link = kept.opponent == Opponent::Friend && !kept.game.moves().is_empty();
            let room = match (is_by_link, kept.is_in_progress()) {
                (true, true) => &mut by_link,
                (true, false) => &mut finished_by_link,
                (false, true) => &mut unfinished,
                (false, false) => &mut idle,
            };
            std::mem::replace(room, room.saturating_sub(1)) > 0
        });
    }

    /// Stores a game as changed just now, even if it was discarded.
    pub(crate) fn restore(&mut self, session: Session, now: u64) {
        let discarded_at = self.discarded.iter().filter(|&&(id, _)| id == session.id).map(|&(_, at)| at).max();
        self.keep(Session { touched: now.max(discarded_at.unwrap_or(0).saturating_add(1)), ..session });
    }

    pub(crate) fn discard(&mut self, id: GameId, now: u64) {
        self.add_discard(id, self.game(id).map_or(now, |session| session.touched));
    }

    fn add_discard(&mut self, id: GameId, when: u64) {
        self.games.retain(|session| session.id != id || session.touched > when);
        if let Err(at) = self.discarded.binary_search_by(|&(known, at)| (when, id).cmp(&(at, known))) {
            self.discarded.insert(at, (id, when));
            self.discarded.truncate(MOST_DISCARDS);
        }
    }

    /// Takes in a file, which only ever adds: it removes no game, and brings back those that were removed here.
    pub(super) fn import(&mut self, file: Saved, now: u64) {
        let was_removed = |session: &&Session| self.discarded.iter().any(|&(id, _)| id == session.id);
        let removed: Vec<Session> = file.games.iter().filter(was_removed).cloned().collect();
        self.merge(Saved { began: 0, discarded: Vec::new(), ..file });
        for session in removed {
            if self.game(session.id).is_none() {
                self.restore(session, now);
            }
        }
    }

    /// Takes in another copy: every win of both, the later of each game, and the later settings.
    pub(crate) fn merge(&mut self, other: Saved) {
        let order = |settings: &Settings| (settings.changed, serde_json::to_string(settings).ok());
        if order(&other.settings) > order(&self.settings) {
            self.settings = other.settings;
        }
        self.began = [self.began, other.began].into_iter().filter(|&began| began > 0).min().unwrap_or(0);
        other.wins.into_iter().for_each(|win| self.add_win(win));
        other.discarded.into_iter().for_each(|(id, when)| self.add_discard(id, when));
        other.games.into_iter().for_each(|session| self.keep(session));
        self.study.merge(other.study);
    }
}

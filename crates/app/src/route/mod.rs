//! The addresses of the page. All of them are in the fragment, which no server sees.

mod fault;
mod gathering;
mod parse;
mod plan;
mod played;
mod printout;

pub use fault::Fault;
pub use gathering::{Lectern, Seeking};
pub(crate) use parse::furigana_in;
pub use plan::Plan;
pub use printout::{Honour, Printout, PuzzleSet};

use crate::{GameId, Opponent};
use dotbox_coach::{PuzzleId, Theme};
use dotbox_engine::ladder::Rung;
use dotbox_party::tournament::Pin;
use dotbox_party::{Match, Mover, live::Code};
use dotbox_record::Envelope;
use dotbox_rules::{Line, Size};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use std::fmt::{self, Display};

/// A screen, and the place on it that Back and a reload return to. `pages` counts the times that a list was made longer.
#[derive(Clone, PartialEq)]
pub enum Route {
    Menu {
        pages: usize,
    },
    Help,
    Settings,
    /// The form for pasting or opening a record.
    Open,
    Play(StoredAt),
    /// A game spelled out in the address, playable by both sides.
    Game(Match),
    /// Starts a game and replaces itself.
    New(Plan),
    /// The form for playing with people: in a room, or else at this screen or by link.
    Planner {
        is_online: bool,
        plan: Plan,
    },
    Live(Entrance),
    /// A tournament, for its host.
    Host(Lectern),
    /// A tournament, for a member. Without one, the field for its digits.
    Join(Option<Pin>),
    /// Waits for a stranger, and replaces itself with their room.
    Meet(Seeking),
    /// Delivers a friend's turn and replaces itself.
    Friend(Envelope),
    Review {
        played: Match,
        /// How many lines are shown, once the person has chosen.
        line: Option<usize>,
        /// The token of a study that has more than the game, and the variation that is shown.
        tree: Option<(String, Vec<Line>)>,
    },
    Analysis {
        /// The lines up to the position that is shown. Without a game, an empty board.
        played: Option<Match>,
        /// The token of a study that has more than those lines.
        tree: Option<String>,
    },
    /// The analysis board, for a study that is stored or starts from a set-up.
    Study {
        kept: Kept,
        at: Vec<Line>,
    },
    Studies {
        pages: usize,
    },
    History {
        filter: Filter,
        pages: usize,
    },
    Rivals,
    Progress,
    Lessons,
    Lesson {
        id: String,
        /// Counted from 0.
        step: usize,
    },
    Puzzles {
        shelf: Shelf,
        pages: usize,
    },
    Puzzle(Pick),
    Print(Printout),
}

#[derive(Clone, PartialEq)]
pub enum Kept {
    Stored(GameId),
    /// As a token.
    InAddress(String),
}

/// In place of a lesson's id, it opens the first that the person has yet to do.
pub const NEXT_LESSON: &str = "next";

/// The most letters in a study's token.
pub(crate) const LONGEST_TREE: usize = 100_000;

/// Which past games are listed.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Filter {
    pub opponent: Option<Opponent>,
    pub size: Option<Size>,
    pub ending: Option<Ending>,
}

/// How a game ended for the person, or for blue where both sides were played here.
#[derive(Clone, Copy, PartialEq)]
pub enum Ending {
    Won,
    Lost,
    Drawn,
}

impl Ending {
    pub const ALL: [Ending; 3] = [Ending::Won, Ending::Lost, Ending::Drawn];

    const fn name(self) -> &'static str {
        ["won", "lost", "drawn"][self as usize]
    }
}

/// A way into a live room. The others replace themselves with the last.
#[derive(Clone, Copy, PartialEq)]
pub enum Entrance {
    New(Plan),
    /// A new room for a stored game by link.
    Moving(GameId),
    /// Takes over a seat from another browser, by the bits of the secret that holds it there.
    Seat(Code, u128),
    Code(Code),
}

/// Which puzzle to open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pick {
    Id(PuzzleId),
    Today(Daily),
    /// One that is due to come back, or else the first unsolved one at the player's level.
    Next,
    /// The easiest unsolved one on a theme.
    On(Theme),
    /// The same, after the positions in which the person went against the theme.
    Drill(Theme),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Daily {
    Easy,
    Hard,
}

impl Daily {
    pub const ALL: [Daily; 2] = [Daily::Easy, Daily::Hard];
}

/// One copy of a stored game. There are several only where copies have parted ways.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct StoredAt {
    pub id: GameId,
    /// Counted from 0.
    pub copy: usize,
}

/// Which puzzles are listed.
#[derive(Clone, Copy, PartialEq)]
pub struct Shelf {
    pub size: Size,
    pub theme: Option<Theme>,
}

impl Shelf {
    pub const FIRST: Shelf = Shelf { size: Size::SMALL, theme: None };
}

impl Route {
    pub const MENU: Route = Route::Menu { pages: 0 };
    pub const HISTORY: Route = Route::History { filter: Filter { opponent: None, size: None, ending: None }, pages: 0 };
    pub const ANALYSIS: Route = Route::Analysis { played: None, tree: None };
    pub const STUDIES: Route = Route::Studies { pages: 0 };
    pub const PUZZLES: Route = Route::Puzzles { shelf: Shelf::FIRST, pages: 0 };

    /// A game against a rival, on this board or else on the menu's.
    pub fn against(rung: Rung, size: Option<Size>) -> Route {
        Route::New(Plan { size, opponent: Some(Opponent(Mover::Computer(rung))), ..Plan::USUAL })
    }

    pub fn lesson(id: &str) -> Route {
        Route::Lesson { id: id.to_owned(), step: 0 }
    }

    pub fn review(played: Match) -> Route {
        Route::Review { played, line: None, tree: None }
    }
}

/// An address as it is written.
struct Writer<'a, 'b> {
    out: &'a mut fmt::Formatter<'b>,
    separator: char,
}

impl Writer<'_, '_> {
    fn option(&mut self, name: &str, value: Option<impl Display>) -> fmt::Result {
        const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b',').remove(b'_');
        let Some(value) = value else { return Ok(()) };
        let separator = std::mem::replace(&mut self.separator, '&');
        write!(self.out, "{separator}{name}={}", utf8_percent_encode(&value.to_string(), ESCAPED))
    }

    fn pages(&mut self, pages: usize) -> fmt::Result {
        self.option("more", Some(pages).filter(|&pages| pages > 0))
    }

    fn at(&mut self, path: &[Line]) -> fmt::Result {
        self.option("at", Some(String::from_iter(path.iter().map(Line::to_string))).filter(|run| !run.is_empty()))
    }
}

impl Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("#/")?;
        let mut address = Writer { out: f, separator: '?' };
        match self {
            Route::Menu { pages } => address.pages(*pages),
            Route::Help => f.write_str("help"),
            Route::Settings => f.write_str("settings"),
            Route::Open => f.write_str("open"),
            Route::Play(StoredAt { id, copy }) => {
                write!(address.out, "play/{id}")?;
                address.option("copy", Some(copy + 1).filter(|_| *copy > 0))
            }
            Route::Game(played) => address.played("game", played),
            Route::New(plan) => address.plan("new", plan),
            Route::Planner { is_online, plan } => address.plan(if *is_online { "live" } else { "more" }, plan),
            Route::Live(Entrance::New(plan)) => address.plan("live/new", plan),
            Route::Live(Entrance::Moving(id)) => write!(f, "live/new?game={id}"),
            Route::Live(Entrance::Seat(code, bits)) => write!(f, "live/{code}?seat={bits:032x}"),
            Route::Live(Entrance::Code(code)) => write!(f, "live/{code}"),
            Route::Host(lectern) => address.lectern(lectern),
            Route::Join(Some(pin)) => write!(f, "join/{pin}"),
            Route::Join(None) => f.write_str("join"),
            Route::Meet(seeking) => address.seeking(*seeking),
            Route::Friend(letter) => write!(f, "friend/{letter}"),
            Route::Review { played, line, tree } => {
                address.played("review", played)?;
                address.option("line", *line)?;
                tree.iter()
                    .try_for_each(|(token, at)| address.at(at).and_then(|()| address.option("tree", Some(token))))
            }
            Route::Analysis { played: Some(played), tree } => {
                address.played("analysis", played).and_then(|()| address.option("tree", tree.as_ref()))
            }
            Route::Analysis { played: None, .. } => f.write_str("analysis"),
            Route::Study { kept: Kept::Stored(id), at } => {
                write!(address.out, "study/{id}").and_then(|()| address.at(at))
            }
            Route::Study { kept: Kept::InAddress(token), at } => {
                address.out.write_str("study")?;
                address.at(at)?;
                address.option("tree", Some(token))
            }
            Route::Studies { pages } => address.out.write_str("studies").and_then(|()| address.pages(*pages)),
            Route::History { filter, pages } => {
                address.out.write_str("history")?;
                address.option("vs", filter.opponent)?;
                address.option("size", filter.size)?;
                address.option("result", filter.ending.map(Ending::name))?;
                address.pages(*pages)
            }
            Route::Rivals => f.write_str("rivals"),
            Route::Progress => f.write_str("progress"),
            Route::Lessons => f.write_str("lessons"),
            Route::Lesson { id, step } => {
                write!(address.out, "lessons/{id}")?;
                address.option("step", Some(step + 1).filter(|_| *step > 0))
            }
            Route::Puzzles { shelf, pages } => {
                address.out.write_str("puzzles")?;
                address.option("size", Some(shelf.size).filter(|&size| size != Shelf::FIRST.size))?;
                address.option("idea", shelf.theme.map(Theme::name))?;
                address.pages(*pages)
            }
            Route::Puzzle(Pick::Id(id)) => write!(f, "puzzles/{}", id.0),
            Route::Puzzle(Pick::Today(Daily::Easy)) => f.write_str("puzzles/today"),
            Route::Puzzle(Pick::Today(Daily::Hard)) => f.write_str("puzzles/today-hard"),
            Route::Puzzle(Pick::Next) => f.write_str("puzzles/next"),
            Route::Puzzle(Pick::Drill(theme)) => write!(f, "drill/{}", theme.name()),
            Route::Puzzle(Pick::On(theme)) => write!(f, "puzzles/{}", theme.name()),
            Route::Print(printout) => address.printout(printout),
        }
    }
}

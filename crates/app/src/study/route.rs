//! The addresses of the coach's screens.

use crate::{Texts, route::parse_game};
use dotbox_coach::PuzzleId;
use dotbox_record::compact;
use dotbox_rules::Game;
use std::fmt;

#[derive(Clone, PartialEq)]
pub enum Route {
    Review(Game),
    /// Without a game, an empty board.
    Analysis(Option<Game>),
    /// The finished games.
    History,
    Lessons,
    Lesson(String),
    Puzzles,
    /// Without an id, the puzzle of the day.
    Puzzle(Option<PuzzleId>),
}

impl Route {
    /// `None` if the address is not the coach's. The error is a sentence that names the cause.
    pub(crate) fn parse(segments: &[&str], texts: &Texts) -> Option<Result<Route, String>> {
        let game = |size| parse_game(size, segments.get(2).unwrap_or(&""), texts);
        let is_id = |id: &str| id.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-');
        Some(match *segments {
            ["review", size] | ["review", size, _] => game(size).map(Route::Review),
            ["analysis", size] | ["analysis", size, _] => game(size).map(|game| Route::Analysis(Some(game))),
            ["analysis"] => Ok(Route::Analysis(None)),
            ["history"] => Ok(Route::History),
            ["lessons"] => Ok(Route::Lessons),
            ["lessons", id] if is_id(id) => Ok(Route::Lesson(id.to_owned())),
            ["puzzles"] => Ok(Route::Puzzles),
            ["puzzles", "today"] => Ok(Route::Puzzle(None)),
            ["puzzles", id] => Ok(Route::Puzzle(Some(PuzzleId(id.parse().ok()?)))),
            _ => return None,
        })
    }
}

/// The part after `#/`.
impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Route::Review(game) => write!(f, "review/{}", compact(game)),
            Route::Analysis(Some(game)) => write!(f, "analysis/{}", compact(game)),
            Route::Analysis(None) => f.write_str("analysis"),
            Route::History => f.write_str("history"),
            Route::Lessons => f.write_str("lessons"),
            Route::Lesson(id) => write!(f, "lessons/{id}"),
            Route::Puzzles => f.write_str("puzzles"),
            Route::Puzzle(None) => f.write_str("puzzles/today"),
            Route::Puzzle(Some(id)) => write!(f, "puzzles/{}", id.0),
        }
    }
}

impl From<Route> for crate::Route {
    fn from(route: Route) -> crate::Route {
        crate::Route::Study(route)
    }
}

impl From<Route> for crate::Event {
    fn from(route: Route) -> crate::Event {
        crate::Event::Go(route.into())
    }
}

//! The lists of lessons, puzzles and finished games.

mod collection;
mod history;
mod lessons;
mod puzzles;
mod studies;

pub use crate::coaching::words::idea_name;
pub use collection::Collection;
pub(super) use collection::{Origin, Problem};
pub use history::History;
pub use lessons::{CourseCards, Lessons};
pub use puzzles::{Chip, Puzzles, grade_name};

pub use studies::Studies;

use super::{Exercise, Opened, Waiting};
use crate::{
    Route,
    board::BoardView,
    services::{Services, loader::Need},
};
use dotbox_coach::Lesson;
use dotbox_engine::Level;
use dotbox_party::{Mover, Seats};
use dotbox_rules::Game;

const CARDS_ON_A_PAGE: usize = 12;

/// A link with a small picture of a board.
#[derive(Clone, PartialEq)]
pub struct Card {
    pub route: Route,
    pub view: BoardView,
    pub label: String,
    pub detail: String,
    /// Milliseconds since 1970, shown as a date after the detail.
    pub time: Option<u64>,
    pub is_done: bool,
}

/// The first cards of a list.
#[derive(Clone, PartialEq)]
pub struct Cards {
    pub shown: Vec<Card>,
    /// The number of pages that would show more, if there are more.
    pub more: Option<usize>,
}

impl Cards {
    pub(super) fn first(mut all: impl Iterator<Item = Card>, pages: usize) -> Cards {
        let shown = all.by_ref().take((pages + 1) * CARDS_ON_A_PAGE).collect();
        Cards { shown, more: all.next().map(|_| pages + 1) }
    }
}

/// The learner is to move, and the solver defends.
pub(super) fn exercise_seats(game: &Game) -> Seats {
    Seats::against(Mover::level(Level::Master), game.position().turn())
}

fn to_solve(game: &Game, services: &Services) -> BoardView {
    services.view(game, &exercise_seats(game))
}

pub(super) fn open(route: Route, services: &mut Services) -> Opened {
    let read_lessons = |text| serde_json::from_str::<Vec<Lesson>>(text).ok();
    let need = if matches!(route, Route::Lessons | Route::Lesson { .. }) { Need::LESSONS } else { Need::PUZZLES };
    let text = services.loader.content(need);
    let opened: Option<Opened> = match route.clone() {
        Route::Lessons => read_lessons(text).map(|lessons| Ok(Box::new(Lessons(lessons)) as _)),
        Route::Lesson { id, step } => {
            read_lessons(text).map(|lessons| Exercise::of_lesson(lessons, &id, step, services))
        }
        Route::Puzzles { shelf, pages } => {
            Collection::read(text).map(|all| Ok(Box::new(Puzzles::new(all, shelf, pages, services)) as _))
        }
        Route::Puzzle(pick) => Collection::read(text).map(|puzzles| Exercise::of_puzzle(&puzzles, pick, services)),
        _ => Some(Err(Route::MENU.into())),
    };
    opened.unwrap_or_else(|| {
        services.loader.reject(need);
        Ok(Box::new(Waiting::new(route)))
    })
}

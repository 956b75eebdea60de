//! Links with a small picture of a board, which several screens list.

use crate::{Route, board::BoardView, services::Services};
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
    pub(crate) fn first(mut all: impl Iterator<Item = Card>, pages: usize) -> Cards {
        let shown = all.by_ref().take((pages + 1) * CARDS_ON_A_PAGE).collect();
        Cards { shown, more: all.next().map(|_| pages + 1) }
    }
}

/// The learner is to move, and the solver defends.
pub(crate) fn exercise_seats(game: &Game) -> Seats {
    Seats::against(Mover::level(Level::Master), game.position().turn())
}

pub(crate) fn to_solve(game: &Game, services: &Services) -> BoardView {
    services.view(game, &exercise_seats(game))
}

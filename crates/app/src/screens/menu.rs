//! The menu: games to resume, and the choice of a new one.

use super::{Leave, Screen};
use crate::{
    Action, Route,
    board::{BoardView, size_label},
    key,
    route::StoredAt,
    services::{Services, store::Stored},
};

/// The lesson that a first visit is offered.
pub const FIRST_LESSON: &str = "close-a-box";
const GAMES_ON_A_PAGE: usize = 100;

#[derive(Default)]
pub struct Menu {
    pub(super) pages: usize,
}

#[derive(Clone, PartialEq)]
pub struct Row {
    pub at: StoredAt,
    pub view: BoardView,
    pub detail: String,
}

#[derive(Clone, PartialEq)]
pub struct Resumable {
    /// The latest game, and as many of the others as have been asked for.
    pub rows: Vec<Row>,
    pub count: usize,
    pub pages: usize,
}

impl Menu {
    pub fn resumable(&self, services: &Services) -> Resumable {
        let games = services.store.in_progress();
        let rows = games.iter().take(1 + self.pages * GAMES_ON_A_PAGE).map(|stored| row(stored, services)).collect();
        Resumable { rows, count: games.len(), pages: self.pages }
    }
}

pub fn removed(services: &Services) -> Vec<Row> {
    services.store.removed().iter().map(|stored| row(stored, services)).collect()
}

fn row(&Stored { at, session, .. }: &Stored, services: &Services) -> Row {
    let (view, texts) = (services.view(session.game(), &session.seats), services.texts());
    let mut parts = match session.seats.lone_player().filter(|_| session.is_by_link()) {
        Some(person) => {
            let key = match session.is_persons_turn() {
                true => key::RESUME_YOUR_TURN,
                false if session.is_over() => key::RESUME_LAST_TURN,
                false => key::RESUME_THEIR_TURN,
            };
            let friend = view.seats[person.other()].name.as_str();
            vec![texts.with(key, &[("name", friend.into())]), size_label(session.game().size())]
        }
        None => vec![session.caption(texts)],
    };
    parts.push(view.score_label());
    if services.store.copies_of(at.id).nth(1).is_some() {
        parts.push(texts.with(key::RESUME_COPY, &[("number", (at.copy + 1).into())]));
    }
    Row { at, view, detail: parts.join(" · ") }
}

impl Screen for Menu {
    fn route(&self) -> Route {
        Route::Menu { pages: self.pages }
    }

    fn update(&mut self, action: Action, services: &mut Services) -> Option<Leave> {
        if let Action::List(pages) = action {
            self.pages = pages;
        }
        let blue_starts = services.settings().blue_starts;
        (action == Action::Start).then_some(Leave::To(Route::New { size: None, opponent: None, blue_starts }))
    }

    fn title(&self, services: &Services) -> String {
        services.texts().get(key::TITLE)
    }
}

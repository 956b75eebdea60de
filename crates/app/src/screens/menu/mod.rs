//! The menu: games to resume, and the choice of a new one.

use super::{Leave, Screen};
use crate::{
    Route, ScreenMessage,
    board::{BoardView, size_label},
    key,
    route::{Plan, StoredAt},
    services::{Services, store::StoredGame},
};

/// The lesson that a first visit is offered.
pub const FIRST_LESSON: &str = "close-a-box";
const GAMES_ON_A_PAGE: usize = 100;

#[derive(Default)]
pub struct Menu {
    pages: usize,
}

#[derive(Clone, PartialEq)]
pub enum Message {
    /// Starts a game as chosen.
    Start,
    /// Lists this many pages of games.
    List(usize),
}

impl ScreenMessage for Message {}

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
    pub(super) fn new(pages: usize) -> Menu {
        Menu { pages }
    }

    pub fn resumable(&self, services: &Services) -> Resumable {
        let games = services.store.in_progress();
        let rows = games.iter().take(1 + self.pages * GAMES_ON_A_PAGE).map(|stored| row(stored, services)).collect();
        Resumable { rows, count: games.len(), pages: self.pages }
    }
}

pub fn removed(services: &Services) -> Vec<Row> {
    services.store.removed().iter().map(|stored| row(stored, services)).collect()
}

fn row(&StoredGame { at, session, .. }: &StoredGame, services: &Services) -> Row {
    let (view, texts) = (services.match_view(session.played()), services.texts());
    let mut parts = match session.seats().lone_seat().filter(|_| session.is_by_link() || session.live.is_some()) {
        Some(person) => {
            let turn = view.sheet().turn();
            let key = match turn {
                None => key::RESUME_LAST_TURN,
                _ if session.live.is_some_and(|live| services.store.secret(live.code).is_none()) => {
                    key::RESUME_ELSEWHERE
                }
                Some(turn) if turn == person => key::RESUME_YOUR_TURN,
                Some(_) => key::RESUME_THEIR_TURN,
            };
            let others = view
                .seats
                .iter()
                .filter(|&(it, _)| it != person && (key != key::RESUME_THEIR_TURN || Some(it) == turn));
            let names = texts.list(others.map(|(_, seat)| seat.name.clone()));
            let kind = if session.is_by_link() { size_label(session.game().size()) } else { session.caption(texts) };
            vec![texts.with(key, &[("name", names.into())]), kind]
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
    type Message = Message;

    fn route(&self) -> Route {
        Route::Menu { pages: self.pages }
    }

    fn update(&mut self, message: Message, services: &mut Services) -> Option<Leave> {
        match message {
            Message::List(pages) => self.pages = pages,
            Message::Start => {
                return Some(Leave::To(Route::New(Plan {
                    blue_starts: services.settings().blue_starts,
                    ..Plan::USUAL
                })));
            }
        }
        None
    }

    fn title(&self, services: &Services) -> String {
        services.texts().get(key::TITLE)
    }
}

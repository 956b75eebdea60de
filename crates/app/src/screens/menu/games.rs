//! The games that can be resumed, and those that were removed.

use super::Menu;
use crate::{
    board::{BoardView, size_label},
    key,
    route::StoredAt,
    services::{Services, store::StoredGame},
};

const GAMES_ON_A_PAGE: usize = 100;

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

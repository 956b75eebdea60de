//! The menu: games to resume, and the choice of a new one.

use super::{Leave, News, Screen};
use crate::{
    Action, Route,
    board::{BoardView, size_label},
    key,
    route::{Plan, StoredAt},
    services::{
        Services,
        loader::{Need, Part},
        store::Stored,
    },
};

/// The lesson that a first visit is offered.
pub const FIRST_LESSON: &str = "close-a-box";
const GAMES_ON_A_PAGE: usize = 100;

#[derive(Default)]
pub struct Menu {
    pages: usize,
    lookout: Option<Box<dyn Lookout>>,
}

/// Keeps the listed live games up to date. A trait, so that a menu with none does not need that code.
pub(crate) trait Lookout {
    fn hear(&mut self, news: News, services: &mut Services);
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
    pub(super) fn new(pages: usize, services: &mut Services) -> Menu {
        let mut menu = Menu { pages, lookout: None };
        menu.post_lookout(services);
        menu
    }

    fn post_lookout(&mut self, services: &mut Services) {
        if services.store.awaited_rooms().next().is_some() {
            services.loader.request_once(Need::Code(Part::Together), &mut services.browser);
            self.lookout = services.loader.kit(Part::Together).and_then(|kit| Some((kit.together?.lookout)(services)));
        }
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

fn row(&Stored { at, session, .. }: &Stored, services: &Services) -> Row {
    let (view, texts) = (services.session_view(session), services.texts());
    let mut parts = match session.seats.lone_seat().filter(|_| session.is_by_link() || session.live.is_some()) {
        Some(person) => {
            let turn = view.sheet().turn();
            let key = match turn {
                None => key::RESUME_LAST_TURN,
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
    fn route(&self) -> Route {
        Route::Menu { pages: self.pages }
    }

    fn update(&mut self, action: Action, services: &mut Services) -> Option<Leave> {
        if let Action::List(pages) = action {
            self.pages = pages;
        }
        let blue_starts = services.settings().blue_starts;
        (action == Action::Start).then_some(Leave::To(Route::New(Plan { blue_starts, ..Plan::USUAL })))
    }

    fn hear(&mut self, news: News, services: &mut Services) -> Option<Leave> {
        match (&mut self.lookout, news) {
            (Some(lookout), news) => lookout.hear(news, services),
            (None, News::Loaded(true) | News::StoreChanged) => self.post_lookout(services),
            _ => {}
        }
        None
    }

    fn title(&self, services: &Services) -> String {
        services.texts().get(key::TITLE)
    }
}

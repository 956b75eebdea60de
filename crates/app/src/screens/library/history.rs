//! The finished games.

use super::{Card, Cards};
use crate::{
    Action, Opponent, Route,
    board::{size_label, speech},
    key,
    screens::{Leave, Screen},
    services::{Services, store::Stored},
};

pub struct History {
    pub(crate) pages: usize,
}

impl History {
    pub fn cards(&self, services: &Services) -> Cards {
        let card = |Stored { session, copy, .. }: Stored| {
            let (game, texts) = (session.game(), services.texts());
            let view = services.view(game, &session.seats);
            let friend = session.seats.iter().find(|(_, seat)| session.is_by_link() && seat.name.is_some());
            let opponent = friend.map(|(friend, _)| view.seats[friend].name.clone());
            let opponent = opponent.unwrap_or_else(|| Opponent(session.seats.opponent()).label(texts));
            Card {
                route: Route::review(game.clone(), services.published(&session.seats)),
                label: format!("{} {}", speech::standing(&view, texts), view.score_label()),
                detail: format!("{opponent} · {}", size_label(game.size())),
                time: Some(copy.time),
                is_done: false,
                view,
            }
        };
        Cards::first(services.store.finished().into_iter().map(card), self.pages)
    }
}

impl Screen for History {
    fn route(&self) -> Route {
        Route::History { pages: self.pages }
    }

    fn update(&mut self, action: Action, _: &mut Services) -> Option<Leave> {
        if let Action::List(pages) = action {
            self.pages = pages;
        }
        None
    }

    fn title(&self, services: &Services) -> String {
        services.texts().get(key::HISTORY)
    }
}

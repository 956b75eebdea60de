//! The finished games.

use super::{Leave, Screen};
use crate::{
    Effect, Opponent, Route, ScreenMessage,
    board::{size_label, speech},
    cards::{Card, Cards},
    key,
    panel::Choices,
    route::{Ending, Filter},
    services::{
        Services,
        store::{FinishedGame, StoredGame},
    },
    text::Key,
};
use dotbox_party::{Mover, Seat};
use std::collections::BTreeSet;

pub struct History {
    pub(crate) filter: Filter,
    pub(crate) pages: usize,
}

#[derive(Clone, PartialEq)]
pub enum Message {
    List(usize),
    Filter(Filter),
    /// Saves the listed games as one file.
    Export,
}

impl ScreenMessage for Message {}

impl History {
    fn listed<'a>(&self, services: &'a Services) -> impl Iterator<Item = StoredGame<'a>> + use<'a> {
        let Filter { opponent, size, ending: wanted } = self.filter;
        let listed = services.store.history().into_iter().filter(move |FinishedGame { outline, .. }| {
            opponent.is_none_or(|opponent| opponent.0 == outline.opponent)
                && size.is_none_or(|size| size == outline.size)
                && wanted.is_none_or(|wanted| Some(wanted) == outline.ending)
        });
        listed.filter_map(FinishedGame::open)
    }

    pub fn cards(&self, services: &Services) -> Cards {
        let card = |StoredGame { at, session, copy }: StoredGame| {
            let (game, texts) = (session.game(), services.texts());
            let view = services.match_view(session.played());
            let is_friend = |seat: &Seat| matches!(seat.mover, Mover::Link | Mover::Live);
            let friend =
                session.seats().find(|seat| is_friend(seat) && seat.name.as_ref().is_some_and(|it| !it.is_empty()));
            let opponent = friend.map_or_else(|| session.kind(texts), |friend| view.seats[friend].name.clone());
            let remarks = speech::exits(&view, texts);
            let set_up = (session.played().given() > 0).then(|| texts.get(key::HISTORY_SET_UP));
            let details = Vec::from_iter([opponent, size_label(game.size())].into_iter().chain(set_up).chain(remarks));
            Card {
                route: match session.seats().count() {
                    // From there its last link can be sent again.
                    _ if session.has_turn_to_send() => Route::Play(at),
                    2 => Route::review(services.publish(session.played())),
                    _ => Route::Play(at),
                },
                label: format!("{} {}", speech::standing(&view, texts), view.score_label()),
                detail: details.join(" · "),
                time: Some(copy.time),
                is_done: false,
                view,
            }
        };
        Cards::first(self.listed(services).map(card), self.pages)
    }

    /// The opponents and boards that there are games of, and the results. Nothing until there is a game.
    pub fn filters(&self, services: &Services) -> Vec<Choices<Message>> {
        let (filter, texts, games) = (self.filter, services.texts(), services.store.history());
        let list = |label: Key, any: Filter, others: Vec<(String, Filter)>| {
            let options = [vec![(texts.get(key::FILTER_ANY), any)], others].concat();
            let chosen = options.iter().position(|option| option.1 == filter).unwrap_or(0);
            let options = options.into_iter().map(|(name, filter)| (name, Message::Filter(filter))).collect();
            Choices { label: texts.get(label), options, chosen }
        };
        let movers =
            BTreeSet::from_iter(games.iter().map(|it| it.outline.opponent).chain(filter.opponent.map(|it| it.0)));
        let sizes = BTreeSet::from_iter(games.iter().map(|it| it.outline.size).chain(filter.size));
        let label = |it: Opponent| if it.0 == Mover::Here { texts.get(key::FILTER_HERE) } else { it.label(texts) };
        let opponents = movers.into_iter().map(Opponent).map(|it| (label(it), Filter { opponent: Some(it), ..filter }));
        let sizes = sizes.into_iter().map(|size| (size_label(size), Filter { size: Some(size), ..filter }));
        let endings = Ending::ALL.into_iter().zip([key::FILTER_WON, key::FILTER_LOST, key::FILTER_DRAWN]);
        let endings = endings.map(|(ending, key)| (texts.get(key), Filter { ending: Some(ending), ..filter }));
        let lists = [
            list(key::FILTER_OPPONENT, Filter { opponent: None, ..filter }, opponents.collect()),
            list(key::MENU_SIZE, Filter { size: None, ..filter }, sizes.collect()),
            list(key::FILTER_RESULT, Filter { ending: None, ..filter }, endings.collect()),
        ];
        lists.into_iter().filter(|_| !games.is_empty()).collect()
    }

    fn pgn(&self, services: &Services) -> String {
        let pgn = |StoredGame { session, copy, .. }: StoredGame| {
            let mut record = services.record_of(session.played());
            if let Some(date) = services.browser.date_of(copy.time) {
                _ = record.set_tag("Date", &format!("{}.{:02}.{:02}", date.year(), u8::from(date.month()), date.day()));
            }
            record.to_pgn()
        };
        Vec::from_iter(self.listed(services).map(pgn)).join("\n")
    }
}

impl Screen for History {
    type Message = Message;

    fn route(&self) -> Route {
        Route::History { filter: self.filter, pages: self.pages }
    }

    fn update(&mut self, message: Message, services: &mut Services) -> Option<Leave> {
        match message {
            Message::List(pages) => self.pages = pages,
            Message::Filter(filter) => (self.filter, self.pages) = (filter, 0),
            Message::Export => {
                let text = self.pgn(services);
                services.browser.ask(Effect::Download { name: "dotbox-games.pgn", text });
            }
        }
        None
    }

    fn title(&self, services: &Services) -> String {
        services.texts().get(key::HISTORY)
    }
}

//! The way in to boards and records, and the saved studies.

use super::{Leave, Screen};
use crate::{
    Effect, GameId, Route, ScreenMessage,
    board::size_label,
    cards::{Card, Cards},
    key,
    route::Kept,
    services::{News, Services, store::SavedStudy},
    study::Study,
};

pub struct Studies {
    /// The latest first. A study that a newer release wrote may not be readable.
    all: Vec<(SavedStudy, Option<Study>)>,
    pages: usize,
}

#[derive(Clone, PartialEq)]
pub enum Message {
    List(usize),
    SetRemoved(GameId, bool),
    /// Saves them all as one file.
    Export,
}

impl ScreenMessage for Message {}

impl Studies {
    pub(crate) fn new(pages: usize, services: &mut Services) -> Studies {
        let read = |saved: SavedStudy| {
            let study = Study::of_token(&saved.tree);
            (saved, study)
        };
        Studies { all: services.store.studies().into_iter().map(read).collect(), pages }
    }

    fn readable(&self, is_removed: bool) -> impl Iterator<Item = (&SavedStudy, &Study)> {
        let wanted = self.all.iter().filter(move |(saved, _)| saved.is_removed == is_removed);
        wanted.filter_map(|(saved, study)| Some((saved, study.as_ref()?)))
    }

    pub fn cards(&self, services: &Services) -> Cards {
        let card = |(saved, study): (&SavedStudy, &Study)| {
            let path = if study.record.is_set_up() { Vec::new() } else { study.record.main_line() };
            Card {
                route: Route::Study { kept: Kept::Stored(saved.id), at: path.clone() },
                view: Study { path, ..study.clone() }.view(services),
                label: services.set_apart(study.name().unwrap_or_default()),
                detail: size_label(study.record.start().size()),
                time: Some(saved.time),
                is_done: false,
            }
        };
        Cards::first(self.readable(false).map(card), self.pages)
    }

    pub fn removed(&self, services: &Services) -> Vec<(GameId, String)> {
        self.readable(true)
            .map(|(saved, study)| (saved.id, services.set_apart(study.name().unwrap_or_default())))
            .collect()
    }
}

impl Screen for Studies {
    type Message = Message;

    fn route(&self) -> Route {
        Route::Studies { pages: self.pages }
    }

    fn update(&mut self, message: Message, services: &mut Services) -> Option<Leave> {
        match message {
            Message::List(pages) => self.pages = pages,
            Message::SetRemoved(id, is_removed) => {
                services.store.set_study_removed(id, is_removed);
                services.notice = None;
                if is_removed {
                    services.offer(
                        services.texts().get(key::STUDY_REMOVED),
                        key::BRING_BACK,
                        Message::SetRemoved(id, false),
                    );
                }
                *self = Studies::new(self.pages, services);
            }
            Message::Export => {
                let text = Vec::from_iter(self.readable(false).map(|(_, study)| study.to_record(services).to_pgn()))
                    .join("\n");
                services.browser.ask(Effect::Download { name: "dotbox-studies.pgn", text });
            }
        }
        None
    }

    fn hear(&mut self, news: News, services: &mut Services) -> Option<Leave> {
        if matches!(news, News::StoreChanged) {
            *self = Studies::new(self.pages, services);
        }
        None
    }

    fn title(&self, services: &Services) -> String {
        services.texts().get(key::BOARDS_AND_RECORDS)
    }
}

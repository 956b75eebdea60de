//! Stands in for a screen whose code or files have not arrived.

use super::{Leave, Screen};
use crate::{
    Route, ScreenMessage, key,
    services::{News, Services, loader::Need},
};

pub struct Waiting {
    route: Route,
    needs: Vec<Need>,
}

#[derive(Clone, PartialEq)]
pub enum Message {
    /// Fetches again what failed to load.
    Retry,
}

impl ScreenMessage for Message {}

impl Waiting {
    pub(crate) fn new(route: Route, needs: Vec<Need>) -> Waiting {
        Waiting { route, needs }
    }

    pub fn has_failed(&self, services: &Services) -> bool {
        self.needs.iter().any(|&need| services.loader.has_failed(need))
    }
}

impl Screen for Waiting {
    type Message = Message;

    fn route(&self) -> Route {
        self.route.clone()
    }

    fn update(&mut self, Message::Retry: Message, _: &mut Services) -> Option<Leave> {
        Some(Leave::Instead(self.route()))
    }

    fn hear(&mut self, news: News, services: &mut Services) -> Option<Leave> {
        if matches!(news, News::Loaded(false)) {
            // The whole screen says so.
            services.notice = None;
        }
        self.needs.iter().all(|&need| services.loader.has(need)).then(|| Leave::Instead(self.route()))
    }

    fn title(&self, services: &Services) -> String {
        services.texts().get(if self.has_failed(services) { key::LOAD_FAILED_TITLE } else { key::LOADING })
    }
}

//! Stands in for a screen whose code or files have not arrived.

use super::{Leave, News, Screen, needs};
use crate::{Action, Route, key, services::Services};

pub struct Waiting {
    route: Route,
}

impl Waiting {
    pub(crate) fn new(route: Route) -> Waiting {
        Waiting { route }
    }

    pub fn has_failed(&self, services: &Services) -> bool {
        needs(&self.route).iter().any(|&need| services.loader.has_failed(need))
    }
}

impl Screen for Waiting {
    fn route(&self) -> Route {
        self.route.clone()
    }

    fn update(&mut self, action: Action, _: &mut Services) -> Option<Leave> {
        (action == Action::Reload).then(|| Leave::Instead(self.route()))
    }

    fn hear(&mut self, news: News, services: &mut Services) -> Option<Leave> {
        if matches!(news, News::Loaded(false)) {
            // The whole screen says so.
            services.notice = None;
        }
        needs(&self.route).iter().all(|&need| services.loader.has(need)).then(|| Leave::Instead(self.route()))
    }

    fn title(&self, services: &Services) -> String {
        services.texts().get(if self.has_failed(services) { key::LOAD_FAILED_TITLE } else { key::LOADING })
    }
}

//! The wait for a stranger. It goes on through a game against a rival or a puzzle, and calls the person from there.

use super::{
    link::{Heard, Link, Trouble},
    newcomer,
};
use crate::{
    Event, Route, key,
    route::{Entrance, Seeking},
    services::{
        Services,
        escort::{Escort, Lead},
        store::Place,
    },
    sound::Sound,
};
use dotbox_party::{
    live::Secret,
    meeting::{ToPage, ToServer, Wish},
    tournament::PROTOCOL,
};
use std::any::Any;

const CALLED: ToPage = ToPage::Called { has_accepted: false };

pub(crate) struct Wait {
    pub seeking: Seeking,
    pub wish: Wish,
    pub link: Link,
    pub report: Option<ToPage>,
    /// What was last said or done about the report, and whether the wait's own screen was in view then.
    acted_on: Option<(ToPage, bool)>,
    secret: Option<Secret>,
}

impl Wait {
    pub fn start(seeking: Seeking, services: &mut Services) -> Wait {
        let wish = Wish { ticket: services.random.next_u64() as u32, size: seeking.size, newcomer: newcomer(services) };
        Wait { seeking, wish, link: Link::start("meeting", services), report: None, acted_on: None, secret: None }
    }

    fn greet(&mut self, bits: u128, services: &mut Services) {
        let fresh = || services.store.place_secret(Place::Stranger).unwrap_or(Secret::new(bits));
        let secret = self.secret.get_or_insert_with(fresh).clone();
        services.store.keep_place(Place::Stranger, &secret, services.today());
        let avoid = services.store.last_meeting().filter(|_| self.seeking.avoids_last);
        self.link.send(&ToServer::Wait { protocol: PROTOCOL, secret, wish: self.wish, avoid }, services);
        (self.report, self.acted_on) = (None, None);
    }

    /// Only a page that the person is looking at answers a call by itself.
    fn act_on(&mut self, report: ToPage, is_watched: bool, services: &mut Services) {
        let before = self.acted_on.replace((report, is_watched));
        let (home, texts) = (Route::Meet(self.seeking), services.texts());
        match report {
            _ if before == self.acted_on => {}
            CALLED if is_watched => self.link.send(&ToServer::Accept, services),
            CALLED => {
                services.offer(texts.get(key::MEET_CALLED), key::MEET_ANSWER, home);
                services.sound(Sound::Call);
            }
            _ if is_watched => services.notice = None,
            ToPage::Dropped => services.offer(texts.get(key::MEET_MISSED), key::MEET_AGAIN, home),
            ToPage::Waiting { .. } if !matches!(before, Some((ToPage::Waiting { .. }, false))) => {
                services.notify(key::MEET_MEANWHILE);
            }
            _ => {}
        }
    }
}

impl Escort for Wait {
    fn overhear(&mut self, event: &Event, services: &mut Services) {
        match self.link.hear(event, services) {
            Some(Heard::Opened(bits)) => self.greet(bits, services),
            Some(Heard::Message(ToPage::Refused { why })) => self.link.fail(Trouble::Refused(why), services),
            Some(Heard::Message(ToPage::Pong)) | None => {}
            Some(Heard::Message(report)) => {
                self.link.enter(0, services);
                self.report = Some(report);
                if matches!(report, ToPage::Met(_) | ToPage::Dropped) {
                    self.link.close(services);
                }
            }
        }
    }

    fn lead(&mut self, here: Route, _: &dyn Any, services: &mut Services) -> Lead {
        if let (Some(ToPage::Met(code)), Some(secret)) = (self.report, &self.secret) {
            services.store.keep_secret(code, secret);
            services.store.keep_last_meeting(code);
            services.notice = None;
            return Lead { to: Some(Route::Live(Entrance::Code(code))), is_last: true };
        }
        if matches!(here, Route::Menu { .. } | Route::Live(_)) {
            if !self.link.has_given_up() {
                self.link.close(services);
                services.notify(key::MEET_STOPPED);
            }
            return Lead { to: None, is_last: true };
        }
        if let Some(report) = self.report {
            self.act_on(report, matches!(here, Route::Meet(_)) && !services.browser.is_hidden, services);
        }
        Lead::default()
    }
}

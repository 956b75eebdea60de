//! A member's stay in a tournament. It leads the page to each game and task, and back.

use super::{
    link::{Heard, Link},
    newcomer,
    orders::{Metronome, Orders},
};
use crate::{
    Event, Route, Ticket, key,
    route::Entrance,
    screens::exercise::Exercise,
    services::{
        Services,
        escort::{Escort, Lead},
        store::Place,
    },
    sound::Sound,
};
use dotbox_party::{
    live::Secret,
    tournament::{Activity, Command, MemberView, PROTOCOL, Phase, Pin, Refusal, Task, ToPage, ToServer},
};
use std::any::Any;

/// How long a finished game stays on the screen.
const LINGER_MILLIS: u32 = 3000;

pub(crate) struct Attending {
    pub pin: Pin,
    pub link: Link,
    pub view: Option<MemberView>,
    secret: Option<Secret>,
    orders: Orders,
    metronome: Metronome,
    /// Where it last led, if not to the tournament's own screen.
    led: Option<Route>,
    /// Runs while a finished game is left on the screen.
    linger: Option<Ticket>,
}

pub(crate) fn task_route(task: &Task) -> Option<Route> {
    Route::parse(task.path()).ok()
}

/// Whether `here` is that place, at whatever step.
fn is_at(here: &Route, place: &Route) -> bool {
    match (here, place) {
        (Route::Lesson { id, .. }, Route::Lesson { id: other, .. }) => id == other,
        _ => here == place,
    }
}

impl Attending {
    pub fn start(pin: Pin, services: &mut Services) -> Attending {
        let (link, (orders, metronome)) = (Link::start("tournament", services), Default::default());
        Attending { pin, link, view: None, secret: None, orders, metronome, led: None, linger: None }
    }

    pub fn give(&mut self, command: Command, services: &mut Services) {
        self.orders.give(command, &self.link, services);
    }

    fn home(&self) -> Route {
        Route::Join(Some(self.pin))
    }

    fn greet(&mut self, bits: u128, services: &mut Services) {
        let place = Place::Member(self.pin);
        let secret = self.secret.get_or_insert_with(|| services.store.place_secret(place).unwrap_or(Secret::new(bits)));
        // Stored before it is sent, so that a reload in between joins only once.
        services.store.keep_place(place, secret, services.today());
        let greeting =
            ToServer::Join { protocol: PROTOCOL, secret: secret.clone(), pin: self.pin, newcomer: newcomer(services) };
        self.link.send(&greeting, services);
        if services.browser.is_hidden {
            self.link.send(&ToServer::InView(false), services);
        }
    }

    fn take_in(&mut self, message: ToPage, services: &mut Services) {
        let had_room = self.view.as_ref().is_some_and(|view| view.room.is_some());
        match message {
            ToPage::Member { view, now } => {
                if self.link.enter(now, services) {
                    self.orders.repeat(&self.link, services);
                }
                if had_room && view.room.is_none() {
                    self.linger = Some(services.browser.after(LINGER_MILLIS));
                }
                self.view = Some(*view);
            }
            ToPage::Done(id) => self.orders.settle(id),
            // The server goes on talking to someone who was removed, in case they are let back in.
            ToPage::Refused { why: Refusal::Removed, answers: None } => {
                (self.view, self.link.trouble) = (None, Some(super::Trouble::Refused(Refusal::Removed)));
            }
            ToPage::Refused { why, answers } => {
                self.orders.refuse(why, answers, &mut self.link, services);
                self.view.take_if(|_| self.link.has_given_up());
                if matches!(why, Refusal::Closed | Refusal::Full) {
                    services.store.forget_place(Place::Member(self.pin));
                }
            }
            _ => {}
        }
    }

    /// The person's game, or else the task.
    fn errand(&self) -> Option<Route> {
        let view = self.view.as_ref()?;
        match (view.room, view.activity) {
            (Some(code), _) => Some(Route::Live(Entrance::Code(code))),
            (None, Activity::Playing(_)) => None,
            (None, _) => task_route(view.overview.task.as_ref()?),
        }
    }

    fn report_task(&mut self, here: &Route, screen: &dyn Any, services: &mut Services) -> Option<()> {
        let task = self.view.as_ref().filter(|view| !view.has_done_task)?.overview.task.clone()?;
        let exercise: &Exercise = screen.downcast_ref()?;
        let is_last_step = exercise.progress().is_none_or(|(step, steps)| step == steps);
        if exercise.is_done() && is_last_step && is_at(here, &task_route(&task)?) {
            self.give(Command::Finish(task), services);
        }
        Some(())
    }

    fn set_out(&mut self, errand: &Route, services: &mut Services) {
        services.notice = None;
        match (errand, &self.secret) {
            (Route::Live(Entrance::Code(code)), Some(secret)) => {
                services.store.keep_secret(*code, secret);
                services.sound(Sound::Call);
            }
            _ => services.notify(key::JOIN_TASK_IS_SENT),
        }
    }
}

impl Escort for Attending {
    fn overhear(&mut self, event: &Event, services: &mut Services) {
        self.metronome.overhear(event);
        match *event {
            Event::TimeUp(due) => _ = self.linger.take_if(|ticket| *ticket == due),
            Event::Hidden(is_hidden) => self.link.send(&ToServer::InView(!is_hidden), services),
            _ => {}
        }
        match self.link.hear(event, services) {
            Some(Heard::Opened(bits)) => self.greet(bits, services),
            Some(Heard::Message(message)) => self.take_in(message, services),
            None => {}
        }
    }

    fn lead(&mut self, here: Route, screen: &dyn Any, services: &mut Services) -> Lead {
        let errand = self.errand();
        let is_on = self.view.as_ref().is_some_and(|view| view.overview.phase != Phase::Over);
        if matches!(here, Route::Menu { .. }) {
            self.link.close(services);
            if is_on {
                services.offer(services.texts().get(key::JOIN_LEFT), key::JOIN_GO_BACK, self.home());
            }
            return Lead { to: None, is_last: true };
        }
        if is_on && here == self.home() {
            self.metronome.wind(services);
        }
        self.report_task(&here, screen, services);
        let is_led = self.led.as_ref().is_some_and(|led| is_at(&here, led));
        let has_game = matches!(errand, Some(Route::Live(_)));
        let to = if errand == self.led {
            // Back, from wherever the person went in the middle of a game.
            errand.filter(|_| has_game && here == self.home())
        } else if is_led && !has_game && self.linger.is_some() {
            None
        } else {
            self.led.clone_from(&errand);
            match &errand {
                Some(errand) => self.set_out(errand, services),
                None if is_led => services.notice = None,
                None => {}
            }
            errand.or_else(|| is_led.then(|| self.home()))
        };
        Lead { to, is_last: false }
    }

    fn address(&self, route: &Route) -> Option<Route> {
        self.led.as_ref().is_some_and(|led| is_at(route, led)).then(|| self.home())
    }
}

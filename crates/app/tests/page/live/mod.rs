//! Live rooms, against a pretend server that has one room and judges with the real rules.

mod by_link;
mod games;
mod people;

use crate::browser::{STEADY_TIME, Tab, WON_GAME, line};
use dotbox_app::{
    BoardInput, Event, Route, Setting, Ticket,
    board::speech::Query,
    route::Entrance,
    screens::{history::History, live, live::Live, menu::Menu, play},
    services::{
        aids::Aid,
        socket::{SocketNews, SocketOrder},
    },
};
use dotbox_party::{Colour, live::*};

const CODE: &str = "22222222";

const ROOM: &str = "#/live/22222222";

fn named(name: &str, address: &str) -> Tab {
    let mut tab = Tab::open("");
    tab.act(Setting::Name(Colour::Blue, name.into()));
    tab.go(address);
    tab
}

#[derive(Default)]
struct World {
    tabs: Vec<Tab>,
    /// Each tab's connection, and who it is once it is inside.
    sockets: Vec<Option<(Ticket, Option<Holder>)>>,
    stored: Option<StoredRoom>,
    presence: Presence,
    secrets_made: u128,
    is_down: bool,
    is_store_away: bool,
}

impl World {
    fn with(addresses: &[&str]) -> World {
        let mut world = World::default();
        addresses.iter().for_each(|address| world.add(Tab::open(address)));
        world
    }

    /// Aiko and Ken, in a new room.
    fn pair(options: &str) -> World {
        let mut world = World::default();
        world.add(named("Aiko", &format!("#/live/new?size=2x2{options}")));
        world.add(named("Ken", ROOM));
        world
    }

    fn add(&mut self, tab: Tab) {
        self.tabs.push(tab);
        self.sockets.push(None);
        self.settle();
    }

    fn act(&mut self, tab: usize, action: impl Into<crate::browser::Tap>) {
        self.tabs[tab].act(action);
        self.settle();
    }

    fn buttons(&self, tab: usize) -> Vec<String> {
        self.tabs[tab].notes().actions.into_iter().map(|control| control.label).collect()
    }

    fn press(&mut self, tab: usize, label: &str) {
        self.wait(tab, 600);
        let screen = &self.tabs[tab];
        let mut controls = screen.notes().actions.into_iter().chain(screen.app.screen().tools(screen.app.services()));
        self.act(tab, controls.find(|it| it.label == label).and_then(|it| it.action).expect(label));
    }

    /// Has whoever can draw, draw.
    fn play(&mut self, lines: &[&str]) {
        for name in lines {
            let tab = (0..self.tabs.len()).find(|&tab| self.is_ready(tab)).expect("somebody can draw");
            self.act(tab, BoardInput::Draw(line(name)));
        }
    }

    fn is_ready(&self, tab: usize) -> bool {
        self.tabs[tab].app.board().is_some_and(|view| !view.playable.is_empty())
    }

    fn lines(&self, tab: usize) -> usize {
        self.tabs[tab].app.board().unwrap().moves.len()
    }

    fn status(&self, tab: usize) -> String {
        self.tabs[tab].notes().status.unwrap_or_default()
    }

    fn aside(&self, tab: usize, colour: Colour) -> String {
        let app = &self.tabs[tab].app;
        app.screen_as::<Live>().unwrap().aside(colour, app.services()).unwrap().0
    }

    fn tell(&mut self, tab: usize, news: SocketNews) {
        if let Some((ticket, _)) = self.sockets[tab] {
            self.tabs[tab].send(Event::Socket(ticket, news));
        }
    }

    fn say(&mut self, tab: usize, message: ToPage) {
        self.tell(tab, SocketNews::Text(message.write()));
    }

    fn send_room(&mut self, tab: usize, holder: Holder, answers: Option<u32>) {
        let (code, stored) = (CODE.parse().unwrap(), self.stored.clone().unwrap());
        let (seat, room) = (stored.seat_of(holder), Box::new(stored.room));
        self.say(tab, ToPage::Room { code, room, seat, now: STEADY_TIME.get(), answers });
    }

    /// Tells everyone inside how the room stands, and who is there.
    fn broadcast(&mut self) {
        let Some(stored) = self.stored.clone() else { return };
        let inside =
            Vec::from_iter(self.sockets.iter().enumerate().filter_map(|(tab, it)| Some((tab, it.as_ref()?.1?))));
        let seats = Vec::from_iter(inside.iter().map(|&(_, holder)| stored.seat_of(holder)));
        for seat in stored.room.seats() {
            self.presence.seats[seat] = seats.contains(&Some(seat));
            let since = self.presence.away_since[seat].unwrap_or(STEADY_TIME.get());
            self.presence.away_since[seat] =
                (stored.room.has_person(seat) && !self.presence.seats[seat]).then_some(since);
        }
        self.presence.watchers = seats.iter().filter(|seat| seat.is_none()).count() as u32;
        for (tab, holder) in inside {
            self.send_room(tab, holder, None);
            self.say(tab, ToPage::Presence(self.presence));
        }
    }

    /// Lets time pass for the server and for every tab.
    fn pass(&mut self, seconds: u64) {
        STEADY_TIME.set(STEADY_TIME.get() + seconds * 1000);
        if let Some(next) = self.stored.as_ref().and_then(|it| it.after_deadline(&self.presence, STEADY_TIME.get())) {
            self.stored = Some(next);
            self.broadcast();
        }
        (0..self.tabs.len()).for_each(|tab| self.wait(tab, (seconds * 1000).min(60_000) as u32));
    }

    fn settle(&mut self) {
        while let Some(tab) = self.tabs.iter().position(|tab| !tab.socket_orders.is_empty()) {
            match self.tabs[tab].socket_orders.remove(0) {
                SocketOrder::Connect(ticket) => {
                    (self.sockets[tab], self.secrets_made) = (Some((ticket, None)), self.secrets_made + 1);
                    if !self.is_down {
                        self.broadcast();
                    }
                    self.tell(
                        tab,
                        if self.is_down {
                            SocketNews::Closed
                        } else {
                            SocketNews::Opened(self.secrets_made << 64 | 0xabc)
                        },
                    );
                }
                SocketOrder::Close => {
                    self.sockets[tab] = None;
                    self.broadcast();
                }
                SocketOrder::Send(_) if self.is_down => {}
                SocketOrder::Send(text) => self.answer(tab, ToServer::read(&text).unwrap()),
            }
        }
    }

    fn answer(&mut self, tab: usize, message: ToServer) {
        let (inside, presence, now) = (self.sockets[tab].and_then(|socket| socket.1), self.presence, STEADY_TIME.get());
        let (code, holder) = (CODE.parse().unwrap(), |secret: &Secret| Holder(secret.bits()));
        let refusal = |why, answers| ToPage::Refused { why, code: Some(code), answers };
        let (next, holder, answers) = match (message, self.stored.clone()) {
            (ToServer::Open { secret, name, opening, .. }, stored) => {
                let fresh = StoredRoom::open(opening, &name, holder(&secret), now).unwrap();
                let next = stored.map_or(Some(fresh.clone()), |it| it.after_second_opening(&fresh, &presence, now));
                (next, holder(&secret), None)
            }
            (_, None) => return self.say(tab, refusal(Refusal::NoRoom, None)),
            (ToServer::Join { secret, name, wish, .. }, Some(stored)) => {
                if let Some((room, seat)) = stored.last_game_of(holder(&secret)) {
                    self.say(tab, ToPage::LastGame { code, room: room.clone().into(), seat });
                }
                (stored.after_arrival(holder(&secret), &name, &wish.map(holder), &presence, now), holder(&secret), None)
            }
            (ToServer::Look { secret, .. }, Some(stored)) => {
                let (room, seat) = stored.sight_of(holder(&secret));
                return self.say(tab, ToPage::Room { code, room: room.clone().into(), seat, now, answers: None });
            }
            (ToServer::Do { id, .. }, _) if self.is_store_away => {
                return self.say(tab, refusal(Refusal::StoreAway, Some(id)));
            }
            (ToServer::Do { id, step, command }, Some(stored)) => (
                stored.after_command(inside.unwrap(), step, &command, &presence, now).unwrap(),
                inside.unwrap(),
                Some(id),
            ),
            (ToServer::React(reaction), Some(stored)) => {
                let seat = stored.seat_of(inside.unwrap()).unwrap();
                return (0..self.tabs.len()).for_each(|tab| self.say(tab, ToPage::Reaction { seat, reaction }));
            }
            (ToServer::Ping, _) => (None, inside.unwrap(), None),
        };
        self.stored = next.or(self.stored.take());
        self.sockets[tab] = self.sockets[tab].map(|(ticket, _)| (ticket, Some(holder)));
        self.send_room(tab, holder, answers);
        self.broadcast();
    }

    fn wait(&mut self, tab: usize, longest: u32) {
        self.tabs[tab].wait(longest);
        self.settle();
    }

    fn menu_row(&mut self, tab: usize) -> Option<String> {
        self.act(tab, Route::MENU);
        let app = &self.tabs[tab].app;
        app.screen_as::<Menu>().unwrap().resumable(app.services()).rows.pop().map(|row| row.detail)
    }
}

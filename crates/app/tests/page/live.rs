//! Live rooms, against a pretend server that has one room and judges with the real rules.

use crate::browser::{Tab, WON_GAME, line};
use dotbox_app::{
    BoardInput, Event, Route, Setting, Ticket,
    board::speech::Query,
    screens::{history::History, live, live::Live, menu::Menu, play},
    services::{
        aids::Aid,
        socket::{SocketNews, SocketOrder},
    },
};
use dotbox_party::{Colour, live::*};

const CODE: &str = "22222222";

#[derive(Default)]
struct World {
    tabs: Vec<Tab>,
    /// Each tab's connection, and its seat once it is inside.
    sockets: Vec<Option<(Ticket, Option<Option<usize>>)>>,
    room: Option<Room>,
    holders: Vec<(Secret, usize)>,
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

    fn pair(options: &str) -> World {
        World::with(&[&format!("#/live/new?size=2x2{options}"), &format!("#/live/{CODE}")])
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

    fn press(&mut self, tab: usize, label: &str) {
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

    fn send_room(&mut self, tab: usize, seat: Option<usize>, answers: Option<u32>) {
        let (code, room) = (CODE.parse().unwrap(), Box::new(self.room.clone().unwrap()));
        self.say(tab, ToPage::Room { code, room, seat, now: 0, answers });
    }

    fn settle(&mut self) {
        while let Some(tab) = self.tabs.iter().position(|tab| !tab.socket_orders.is_empty()) {
            match self.tabs[tab].socket_orders.remove(0) {
                SocketOrder::Connect(ticket) => {
                    (self.sockets[tab], self.secrets_made) = (Some((ticket, None)), self.secrets_made + 1);
                    self.tell(
                        tab,
                        if self.is_down { SocketNews::Closed } else { SocketNews::Opened(self.secrets_made) },
                    );
                }
                SocketOrder::Close => self.sockets[tab] = None,
                SocketOrder::Send(_) if self.is_down => {}
                SocketOrder::Send(text) => self.answer(tab, ToServer::read(&text).unwrap()),
            }
        }
    }

    fn seat_of(&self, secret: &Secret) -> Option<usize> {
        self.holders.iter().find(|holder| holder.0 == *secret).map(|holder| holder.1)
    }

    fn answer(&mut self, tab: usize, message: ToServer) {
        let (seat, mut answers) = (self.sockets[tab].and_then(|socket| socket.1).flatten(), None);
        let refusal = |why, answers| ToPage::Refused { why, code: CODE.parse().ok(), answers };
        match (message, self.room.clone()) {
            (ToServer::Open { secret, name, opening, .. }, _) => {
                (self.room, self.holders) = (Room::open(opening, &name, 0).ok(), vec![(secret, 0)]);
                self.sockets[tab].as_mut().unwrap().1 = Some(Some(0));
            }
            (_, None) => return self.say(tab, refusal(Refusal::NoRoom, None)),
            (ToServer::Join { secret, name, .. }, Some(room)) => {
                if let Some((room, seat)) = room.after_arrival(&name, 0).filter(|_| self.seat_of(&secret).is_none()) {
                    self.room = Some(room);
                    self.holders.push((secret.clone(), seat));
                }
                self.sockets[tab] = self.sockets[tab].map(|(ticket, _)| (ticket, Some(self.seat_of(&secret))));
            }
            (ToServer::Look { secret, .. }, _) => return self.send_room(tab, self.seat_of(&secret), None),
            (ToServer::Do { id, .. }, _) if self.is_store_away => {
                return self.say(tab, refusal(Refusal::StoreAway, Some(id)));
            }
            (ToServer::Do { id, step, command }, Some(room)) => {
                (self.room, answers) = (room.after(seat.unwrap(), step, &command, 0).unwrap().or(Some(room)), Some(id));
            }
            (ToServer::React(reaction), _) => {
                (0..self.tabs.len()).for_each(|tab| self.say(tab, ToPage::Reaction { seat: seat.unwrap(), reaction }));
            }
            (ToServer::Ping, _) => {}
        }
        for other in 0..self.tabs.len() {
            if let Some((_, Some(seat))) = self.sockets[other] {
                self.send_room(other, seat, answers.filter(|_| other == tab));
            }
        }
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

#[test]
fn a_whole_game_is_played_watched_and_kept_and_a_rematch_swaps_the_start() {
    let mut world = World::pair("");
    world.add(Tab::open(&format!("#/live/{CODE}")));
    assert_eq!(world.tabs[0].address, format!("#/live/{CODE}"));
    world.act(1, live::Message::Rename("Ken".into()));
    let seats = [0, 1, 2].map(|tab| world.tabs[tab].seats().join(" "));
    assert_eq!(seats, ["You blue Ken red", "Friend blue Ken red", "Blue blue Ken red"]);

    world.play(&WON_GAME[..3]);
    let (view, texts) = (world.tabs[0].app.board().unwrap(), world.tabs[0].app.texts());
    assert!(Query::Chains.answer(&view, texts).contains("up to you"));
    assert_eq!(world.tabs[1].spoken.last().unwrap(), "Friend drew a2. Your turn.");
    world.act(1, play::Message::Aid(Aid::Hint));
    assert!(world.tabs[1].posted.is_none());
    world.play(&WON_GAME[3..]);
    assert_eq!(
        [0, 1, 2].map(|tab| world.tabs[tab].notes().result.unwrap()),
        ["You win!", "Friend wins!", "Blue wins!"]
    );

    for (tab, games) in [1, 1, 0].into_iter().enumerate() {
        let mut reader = Tab::with(&world.tabs[tab].disk, "#/history");
        let cards = reader.app.screen_as::<History>().unwrap().cards(reader.app.services()).shown;
        assert_eq!(cards.len(), games);
        for card in cards {
            reader.act(card.route);
            assert!(reader.reloaded().address.starts_with("#/review/") && reader.reloaded().notice().is_empty());
        }
    }
    world.press(1, "Rematch");
    assert_eq!(world.status(0), "Ken would like a rematch.");
    world.press(0, "Rematch");
    assert_eq!((world.lines(0), world.is_ready(0), world.is_ready(1)), (0, false, true));
}

#[test]
fn a_second_tab_has_the_same_seat_and_the_secret_is_in_no_link_or_export() {
    let mut world = World::pair("");
    world.add(world.tabs[0].reloaded());
    world.act(2, BoardInput::Draw(line("b1")));
    world.play(&["d1"]);
    assert!(world.is_ready(0) && world.is_ready(2));
    assert_eq!(world.tabs[0].reloaded().unfinished(), ["2x2 b1 d1"]);
    let secret = world.holders[0].0.as_str().to_owned();
    assert!(
        !world.tabs[0].shared(live::Message::Invite).contains(&secret) && !world.tabs[0].export().contains(&secret)
    );
}

#[test]
fn a_line_is_taken_back_only_by_consent_and_resigning_asks_first() {
    let mut world = World::pair("");
    world.play(&["b1"]);
    world.press(0, "Undo");
    world.press(1, "Play on");
    assert_eq!((world.lines(0), world.status(0)), (1, "The line stays. Friend’s turn.".into()));
    world.play(&["d1"]);
    world.press(0, "Undo");
    assert_eq!(world.tabs[1].spoken.last().unwrap(), "Friend asks to take a line back.");
    world.press(1, "Allow it");
    assert_eq!((world.lines(1), world.tabs[1].reloaded().unfinished()), (0, vec!["2x2".into()]));

    world.press(0, "Resign");
    assert!(world.is_ready(0));
    world.press(0, "Give up");
    assert_eq!(
        (world.tabs[1].notes().result.unwrap(), world.status(1)),
        ("You win!".into(), "Friend resigned.".into())
    );
    let stored = world.tabs[1].reloaded();
    assert_eq!((stored.unfinished().len(), stored.app.store().finished().len()), (0, 1));
}

#[test]
fn a_silent_connection_is_replaced_and_its_line_gets_through() {
    let mut world = World::pair("");
    world.is_down = true;
    world.play(&["b1"]);
    assert_eq!([0, 1].map(|tab| world.lines(tab)), [1, 0]);
    (0..3).for_each(|_| world.wait(0, 5000));
    assert!(world.status(0).contains("Trying again"));
    world.is_down = false;
    world.wait(0, 5000);
    assert_eq!((world.lines(1), world.status(0)), (1, "Friend’s turn.".into()));
}

#[test]
fn a_line_that_cannot_be_stored_is_taken_off_the_board_with_a_message() {
    let mut world = World::pair("");
    world.is_store_away = true;
    world.play(&["b1"]);
    assert!(world.lines(0) == 0 && world.tabs[0].notice().contains("cannot save"));
    world.is_store_away = false;
    world.play(&["d1"]);
    assert_eq!((world.lines(1), world.tabs[0].notice()), (1, ""));
}

#[test]
fn the_menu_learns_whose_turn_it_is_and_forgets_a_room_that_has_gone() {
    assert!(Tab::open("").socket_orders.is_empty() && Tab::open("#/live").socket_orders.is_empty());
    let mut world = World::pair("");
    assert!(world.menu_row(1).unwrap().starts_with("Friend is next · Online 2×2"));
    assert!(world.sockets[1].is_none());
    world.play(&["b1"]);
    assert!(world.menu_row(1).unwrap().starts_with("Your turn against Friend"));
    let at = world.tabs[1].app.store().in_progress()[0].at;
    world.act(1, Route::Play(at));
    assert!(world.is_ready(1));
    world.room = None;
    assert_eq!(world.menu_row(1), None);
}

#[test]
fn without_a_server_the_page_offers_the_same_game_by_link() {
    let mut tab = Tab::open("#/live/new?size=5x5&handicap=2&clock=3");
    let Some(SocketOrder::Connect(ticket)) = tab.socket_orders.pop() else { panic!() };
    tab.send(Event::Socket(ticket, SocketNews::NoServer));
    assert!(tab.notes().status.unwrap().contains("no live rooms"));
    tab.act(tab.notes().actions.remove(0).action.unwrap());
    assert!(tab.session().is_by_link() && tab.app.board().unwrap().score_label() == "2–0");
}

#[test]
fn the_computers_lines_appear_one_at_a_time() {
    let mut world = World::with(&["#/live/new?size=3x3&players=4&red=easy", &format!("#/live/{CODE}")]);
    world.press(0, "Add a computer");
    world.press(0, "Hard");
    world.play(&["b1"]);
    assert_eq!((world.lines(1), world.is_ready(1)), (1, false));
    world.wait(1, 400);
    assert_eq!((world.lines(1), world.is_ready(1), world.aside(1, Colour::Purple)), (2, true, "Hard".into()));
}

#[test]
fn clocks_presence_and_reactions_show_under_the_names() {
    let mut world = World::pair("&clock=3");
    world.say(0, ToPage::Presence(Presence { seats: [true, false, false, false], watchers: 2 }));
    assert_eq!([Colour::Blue, Colour::Red].map(|colour| world.aside(0, colour)), ["3:00", "3:00 away"]);
    assert!(world.status(0).ends_with("2 watching."));
    world.press(1, "Say");
    world.press(1, "Nice!");
    assert_eq!(world.aside(0, Colour::Red), "Nice!");
    world.wait(0, 4000);
    assert_eq!(world.aside(0, Colour::Red), "3:00 away");
}

#[test]
fn a_game_by_link_moves_into_a_room_and_is_still_one_game() {
    let mut world = World::with(&["#/new?size=2x2&vs=friend", ""]);
    world.act(0, Setting::Name(Colour::Blue, "Aiko".into()));
    world.tabs[0].draw("b1");
    let letter = world.tabs[0].shared(play::Message::SendTurn);
    world.tabs[1].go(&letter);
    world.tabs[1].settle();
    world.press(1, "Play live");
    world.tabs[0].go(&format!("#/live/{CODE}"));
    world.settle();
    world.play(&["d1", "a2"]);
    assert_eq!(world.tabs[1].seats(), ["Aiko red", "You blue"]);
    assert_eq!([0, 1].map(|tab| world.tabs[tab].reloaded().unfinished()), [["2x2 b1 d1 a2"]; 2]);
    world.tabs[1].go(&letter);
    assert!(world.tabs[1].notice().contains("moved") && world.tabs[1].address.ends_with(CODE));
}

#[test]
fn a_room_that_has_gone_leaves_its_game_and_if_it_comes_back_its_seats() {
    let mut world = World::pair("");
    world.play(&["b1"]);
    let (room, address) = (world.room.take(), Route::parse(&format!("#/live/{CODE}")).ok().unwrap());
    world.act(1, Route::MENU);
    world.act(1, address.clone());
    world.press(1, "Open its game here");
    assert_eq!(world.tabs[1].game(), "2x2 b1");
    world.room = room;
    world.act(1, address);
    assert!(world.is_ready(1));
}

#[test]
fn a_rematch_that_begins_after_its_asker_has_left_is_in_their_menu() {
    let mut world = World::pair("&clock=1");
    world.play(&["b1"]);
    world.act(0, live::Message::Give(Command::Resign));
    world.act(0, live::Message::Give(Command::Rematch));
    assert_eq!(world.menu_row(0), None);
    world.act(1, live::Message::Give(Command::Rematch));
    world.act(1, BoardInput::Draw(line("d1")));
    world.wait(0, 20_000);
    assert!(world.menu_row(0).unwrap().starts_with("Your turn"));
    assert_eq!(world.tabs[0].app.store().in_progress().len(), 1);
}

#[test]
fn a_game_that_someone_left_says_so_and_opens_with_the_same_places() {
    let join = format!("#/live/{CODE}");
    let mut world = World::with(&["#/live/new?size=2x2&players=3", &join, &join]);
    (1..3).for_each(|tab| world.act(tab, live::Message::Give(Command::Resign)));
    let tab = &mut world.tabs[0];
    let ending = (tab.notes().result, tab.app.board().unwrap().sheet().winner());
    tab.go("#/history");
    let history = tab.app.screen_as::<dotbox_app::screens::history::History>().unwrap();
    let card = history.cards(tab.app.services()).shown.remove(0);
    assert!(card.detail.ends_with("Red resigned. Green resigned."), "{}", card.detail);
    tab.act(card.route);
    assert_eq!((tab.notes().result, tab.app.board().unwrap().sheet().winner()), ending);
    tab.act(play::Message::Rematch);
    assert_eq!(tab.address, join);
}

#[test]
fn the_invitation_closes_once_everyone_is_there() {
    let mut world = World::with(&["#/live/new"]);
    world.act(0, live::Message::Invite);
    assert!(world.tabs[0].app.services().sharing.is_some());
    world.add(Tab::open(&format!("#/live/{CODE}")));
    assert!(world.tabs[0].app.services().sharing.is_none());
}

//! Tournaments and the wait for a stranger, against a pretend server that judges with the real rules.

use crate::browser::{Tab, pass_days};
use dotbox_app::{
    Action, Event, Route, Ticket,
    screens::{
        exercise::Exercise,
        host::{self, Content, Host, Window},
        join::{self, Join},
        live::Live,
        planner,
    },
    services::socket::{SocketNews, SocketOrder},
    sound::Sound,
};
use dotbox_party::{
    live::{Code, Holder, Secret},
    meeting,
    tournament::*,
};
use serde::Serialize;
use std::collections::BTreeSet;

const PIN: &str = "123456784";
const JOIN: &str = "#/join/123456784";

/// A tab, with the server's end of its second socket.
struct Visitor {
    tab: Tab,
    socket: Option<Ticket>,
    holder: Option<Holder>,
    bits: u128,
}

impl Visitor {
    fn new(tab: Tab, bits: u128) -> Visitor {
        Visitor { tab, socket: None, holder: None, bits }
    }

    /// What the page has sent, once any connection that it asked for is open.
    fn sent<T: serde::de::DeserializeOwned>(&mut self) -> Vec<T> {
        let mut sent = Vec::new();
        while !self.tab.side_orders.is_empty() {
            match self.tab.side_orders.remove(0) {
                SocketOrder::Connect(ticket) => {
                    self.socket = Some(ticket);
                    self.hear(SocketNews::Opened(self.bits));
                }
                SocketOrder::Send(text) => sent.push(serde_json::from_str(&text).unwrap()),
                SocketOrder::Close => (self.socket, self.holder) = (None, None),
            }
        }
        sent
    }

    fn hear(&mut self, news: SocketNews) {
        self.tab.send(Event::Socket(self.socket.expect("a connection"), news));
    }

    fn tell(&mut self, message: impl Serialize) {
        self.hear(SocketNews::Text(serde_json::to_string(&message).unwrap()));
    }

    fn status(&self) -> String {
        self.tab.notes().status.unwrap_or_default()
    }

    fn is_in_a_room(&self) -> bool {
        self.tab.app.screen_as::<Live>().is_some()
    }
}

/// The host is the first visitor.
struct School {
    visitors: Vec<Visitor>,
    tournament: Option<Tournament>,
}

fn holder(secret: &Secret) -> Holder {
    Holder(u128::from_str_radix(secret.as_str(), 16).unwrap())
}

impl School {
    fn with_pupils(count: usize) -> School {
        let mut school = School { visitors: Vec::new(), tournament: None };
        school.add(Tab::open("#/class/new?size=2x2"));
        for _ in 0..count {
            school.add(Tab::open(JOIN));
        }
        school
    }

    fn add(&mut self, tab: Tab) {
        self.visitors.push(Visitor::new(tab, self.visitors.len() as u128));
        self.settle();
    }

    fn host(&mut self, message: host::Message) {
        self.visitors[0].tab.act(Action::from(message));
        self.settle();
    }

    fn give(&mut self, command: Command) {
        self.host(host::Message::Give(command));
    }

    fn settle(&mut self) {
        for visitor in &mut self.visitors {
            for message in visitor.sent() {
                match (message, &mut self.tournament) {
                    (ToServer::Open { secret, rules, .. }, _) => {
                        visitor.holder = Some(holder(&secret));
                        self.tournament = Tournament::open(holder(&secret), rules).ok();
                    }
                    (ToServer::Host { secret, .. }, _) => visitor.holder = Some(holder(&secret)),
                    (ToServer::Join { secret, newcomer, .. }, Some(it)) => {
                        match it.join(holder(&secret), newcomer, 0) {
                            Ok(()) => visitor.holder = Some(holder(&secret)),
                            Err(why) => visitor.tell(ToPage::Refused { why, answers: None }),
                        }
                    }
                    (ToServer::Do { id, command }, Some(it)) => {
                        let outcome = it.obey(visitor.holder.unwrap(), &command, 0);
                        visitor.tell(
                            outcome
                                .map_or_else(|why| ToPage::Refused { why, answers: Some(id) }, |()| ToPage::Done(id)),
                        );
                    }
                    _ => {}
                }
            }
        }
        let tournament = self.tournament.as_mut().unwrap();
        tournament.attend(0, &BTreeSet::from_iter(self.visitors.iter().filter_map(|it| it.holder)), false, 0);
        tournament.advance(0);
        for visitor in self.visitors.iter_mut().filter(|visitor| visitor.holder.is_some()) {
            let view = tournament.member_views(|it| Some(it) == visitor.holder, |it| Some(Code::new(it.into()))).pop();
            visitor.tell(match view {
                Some((_, view)) => ToPage::Member { view: view.into(), now: 0 },
                None if visitor.holder == Some(tournament.host()) => {
                    ToPage::Host { pin: PIN.parse().unwrap(), view: tournament.host_view().into(), now: 0 }
                }
                None => ToPage::Refused { why: Refusal::Removed, answers: None },
            });
        }
    }

    fn title(&self) -> String {
        let app = &self.visitors[0].tab.app;
        app.screen().title(app.services())
    }
}

#[test]
fn a_pairing_leads_to_its_room_and_back_and_so_does_a_reload() {
    let mut school = School::with_pupils(2);
    assert_eq!((school.visitors[0].tab.address.as_str(), school.title().as_str()), ("#/class/123456784", "2 joined"));
    school.give(Command::Start);
    let pupil = &mut school.visitors[1];
    pupil.tab.pause();
    assert!(pupil.is_in_a_room() && pupil.tab.address == JOIN);

    *pupil = Visitor::new(pupil.tab.reloaded(), 99);
    school.settle();
    assert!(school.visitors[1].is_in_a_room());
    assert_eq!(school.tournament.as_ref().unwrap().joined(), 2);

    school.tournament.as_mut().unwrap().record(0, None, 0);
    school.settle();
    assert!(school.visitors[1].is_in_a_room());
    school.visitors[1].tab.wait(3000);
    assert_eq!(school.visitors[1].status(), "Finding your next game…");
}

#[test]
fn going_home_leaves_and_offers_the_way_back() {
    let mut school = School::with_pupils(1);
    school.visitors[1].tab.act(Route::MENU);
    school.settle();
    assert_eq!(school.tournament.as_ref().unwrap().host_view().rows[0].activity, Activity::Away);
    school.visitors[1].tab.take_offer();
    school.settle();
    assert!(school.visitors[1].status().starts_with("You're in"));
}

#[test]
fn the_class_is_sent_to_a_lesson_and_the_host_sees_who_has_finished() {
    let mut school = School::with_pupils(2);
    school.give(Command::Assign(Some("lessons/close-a-box".to_owned().try_into().unwrap())));
    assert_eq!(school.title(), "0 of 2 have finished");
    let tab = &mut school.visitors[1].tab;
    assert_eq!(tab.notice(), "Your teacher is told when you finish this.");
    let steps = tab.app.screen_as::<Exercise>().unwrap().progress().unwrap().1;
    tab.act(Route::Lesson { id: "close-a-box".into(), step: steps - 1 });
    for _ in 0..9 {
        if let Some(line) = tab.app.board().unwrap().position.captures().first() {
            tab.draw(&line.to_string());
            tab.settle();
        }
    }
    school.settle();
    assert_eq!(school.title(), "1 of 2 have finished");
    school.give(Command::Assign(None));
    assert!(school.visitors[1..].iter().all(|visitor| visitor.tab.app.screen_as::<Join>().is_some()));
}

#[test]
fn only_the_private_link_makes_another_device_the_host() {
    let mut school = School::with_pupils(1);
    school.add(Tab::open(&school.visitors[0].tab.address));
    assert!(school.visitors[2].status().starts_with("This device does not run"));
    school.host(host::Message::Show(Some(Window::Key { is_shown: true })));
    let app = &school.visitors[0].tab.app;
    let Some((.., Content::Link(link))) = app.screen_as::<Host>().unwrap().window(app.services()) else { panic!() };
    school.add(Tab::open(&link.to_string()));
    let mut second = school.visitors.pop().unwrap().tab;
    assert_eq!(second.address, "#/class/123456784");
    assert!(!second.export().contains(&link.to_string()[22..]));
    school.add(second.reloaded());
    school.visitors[3].tab.act(Action::from(host::Message::SaveResults));
    assert!(school.visitors[3].tab.download.as_ref().unwrap().starts_with("\u{feff}Place,Name,"));
}

#[test]
fn a_command_is_sent_again_after_a_lost_connection() {
    let mut school = School::with_pupils(1);
    let host = &mut school.visitors[0];
    host.hear(SocketNews::Closed);
    host.tab.act(Action::from(host::Message::Give(Command::Start)));
    host.tab.pause();
    school.settle();
    school.settle();
    assert!(school.visitors[1].is_in_a_room());
}

#[test]
fn a_closed_door_a_removal_and_a_site_without_a_server_are_explained() {
    let mut school = School::with_pupils(1);
    school.give(Command::OpenDoor(false));
    school.give(Command::Remove(0));
    school.add(Tab::open(JOIN));
    assert!(school.visitors[1].status().starts_with("You have been taken out"));
    assert!(school.visitors[2].status().starts_with("This tournament is not taking"));
    school.give(Command::Readmit(0));
    assert!(school.visitors[1].status().starts_with("You're in"));
    for address in ["#/class/new", JOIN, "#/meet"] {
        let mut visitor = Visitor::new(Tab::open(address), 0);
        visitor.sent::<serde_json::Value>();
        visitor.hear(SocketNews::NoServer);
        assert!(visitor.status().starts_with("This site has no server"), "{address}");
    }
}

#[test]
fn a_hosted_tournament_is_listed_while_it_may_exist_and_later_forgotten() {
    let mut host = School::with_pupils(0).visitors.remove(0);
    let listed = [0, 15].map(|days| {
        pass_days(days);
        host.tab.go("#/join");
        host.tab.notes().actions.len()
    });
    assert_eq!(listed, [1, 0]);
    pass_days(80);
    host.tab.go("#/meet");
    host.sent::<serde_json::Value>();
    assert!(host.tab.disk.items.borrow().keys().all(|key| !key.contains(PIN)));
}

#[test]
fn mistyped_digits_never_reach_the_server() {
    let mut tab = Tab::open("#/join");
    tab.act(Action::from(join::Message::Enter("123 456 748".into())));
    assert!(tab.notice().contains("123 456 748") && tab.side_orders.is_empty());
    tab.act(Action::from(join::Message::Enter("１２３ ４５６ ７８４".into())));
    assert_eq!(tab.address, JOIN);
}

#[test]
fn the_field_for_a_rooms_code_takes_a_tournaments_too() {
    let mut tab = Tab::open("#/live");
    tab.act(planner::Message::Join("123 456 784".into()));
    assert_eq!(tab.address, JOIN);
}

#[test]
fn addresses_read_back_and_wrong_options_are_named() {
    for address in
        ["#/class/new", "#/class/new?size=3x3&rounds=4&sides=both&quick=random&clock=2", "#/meet?size=5x5&avoid=last"]
    {
        assert_eq!(Route::parse(address).ok().unwrap().to_string(), address);
    }
    for option in ["minutes=0", "rounds=99", "sides=both", "clock=x", "colour=red"] {
        assert!(Tab::open(&format!("#/class/new?{option}")).notice().contains(option), "{option}");
    }
}

#[test]
fn someone_who_plays_meanwhile_is_called_and_has_to_answer() {
    let mut visitor = Visitor::new(Tab::open("#/meet?size=3x3"), 1);
    assert!(matches!(visitor.sent()[..], [meeting::ToServer::Wait { avoid: None, .. }]));
    visitor.tell(meeting::ToPage::Waiting { others: 0 });
    assert!(visitor.status().starts_with("Nobody else is waiting"));
    let rival = visitor.tab.notes().actions.remove(0).action.unwrap();
    visitor.tab.act(rival);
    visitor.tell(meeting::ToPage::Called { has_accepted: false });
    assert!(visitor.sent::<meeting::ToServer>().is_empty() && visitor.tab.sounds.contains(&Sound::Call));
    visitor.tab.take_offer();
    assert_eq!(visitor.sent::<meeting::ToServer>(), [meeting::ToServer::Accept]);
    visitor.tell(meeting::ToPage::Met(Code::new(0)));
    visitor.tab.pause();
    assert_eq!(visitor.tab.address, "#/live/22222222");

    visitor.tab.go("#/meet?avoid=last");
    assert!(matches!(visitor.sent()[..], [meeting::ToServer::Wait { avoid: Some(_), .. }]));
}

#[test]
fn a_hidden_tab_answers_no_call_until_it_is_looked_at() {
    let mut visitor = Visitor::new(Tab::open("#/meet"), 1);
    visitor.sent::<meeting::ToServer>();
    visitor.tab.send(Event::Hidden(true));
    visitor.tell(meeting::ToPage::Called { has_accepted: false });
    assert_eq!(visitor.sent::<meeting::ToServer>(), []);
    visitor.tab.send(Event::Hidden(false));
    assert!(visitor.sent().contains(&meeting::ToServer::Accept));
}

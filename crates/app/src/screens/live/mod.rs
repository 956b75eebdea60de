//! A live room: its game, its people, and what they ask of each other.

mod board;
mod by_link;
mod connection;
mod doorstep;
mod entering;
mod following;
mod keeping;
mod news;
mod panel;
mod questions;
mod watch;
mod words;

pub(crate) use watch::RoomPoller;

use super::{Detour, Leave, Screen};
use crate::{
    BoardInput, Route, ScreenMessage, Setting, Ticket,
    board::BoardView,
    controls::sound_switch,
    key,
    panel::{Control, Notes},
    route::Entrance,
    services::{News, Services, Shared, Sharing},
};
use connection::Connection;
use dotbox_party::{
    Colour,
    live::{Client, Command, Occupant, Reaction, Room, nickname},
    name,
};
use keeping::Viewpoint;

#[derive(Clone, PartialEq)]
pub enum Message {
    Give(Command),
    /// Takes the boxes on offer, as far as there is no choice.
    Sweep,
    React(Reaction),
    /// Opens a question under the board, or closes it.
    Toggle(Question),
    /// Takes this seat.
    Sit(usize),
    /// Hides this seat's name and reactions, or shows them again.
    ToggleHidden(usize),
    Rename(String),
    AskName,
    Invite,
    /// Shows the link that moves the seat to another browser.
    MoveSeat,
}

impl ScreenMessage for Message {}

#[derive(Clone, Copy, PartialEq)]
pub enum Question {
    Resign,
    CallOff,
    Reaction,
    Computer,
    WhichSeat,
    AboutSeat(usize),
}

pub struct Live {
    entrance: Entrance,
    connection: Connection,
    viewpoint: Viewpoint,
    /// The room as it is drawn: with the person's own lines early, and the computer's late.
    shown: Option<Room>,
    /// Runs until the computer's next line is shown.
    pause: Option<Ticket>,
    /// Runs until a clock shows another second, or a wait ends. It has that time on the server's clock.
    tick: Option<(Ticket, u64)>,
    /// Runs while buttons that have just appeared take no taps.
    settling: Option<Ticket>,
    question: Option<Question>,
    /// What each seat has just said, until its timer ends.
    reactions: [Option<(Reaction, Ticket)>; 4],
    /// The last announcement that was said.
    announced: Option<String>,
    /// What has happened while the tab was hidden.
    call: Option<String>,
    is_seat_elsewhere: bool,
    /// Whether the person has asked to give up their seat.
    is_leaving: bool,
}

impl Live {
    pub(super) fn new(entrance: Entrance, services: &mut Services) -> Result<Live, Detour> {
        let (target, name) = (entering::target(entrance, services)?, entering::name(services));
        Ok(Live {
            entrance,
            is_seat_elsewhere: matches!(entrance, Entrance::Code(code) if entering::is_seat_elsewhere(code, services)),
            connection: Connection::start(target, name, services),
            viewpoint: Viewpoint::default(),
            shown: None,
            pause: None,
            tick: None,
            settling: None,
            question: None,
            reactions: [None; 4],
            announced: None,
            call: None,
            is_leaving: false,
        })
    }

    /// Whether the room has answered yet.
    pub fn has_board(&self) -> bool {
        self.shown.is_some()
    }

    /// A few words under a player's name: what they said, or their clock and whether they are there.
    pub fn aside(&self, colour: Colour, services: &Services) -> Option<(String, bool)> {
        words::aside(self, self.viewpoint.seat(colour), services)
    }

    /// The name by which the others know the person.
    pub fn own_name(&self) -> Option<&str> {
        if let Occupant::Person(name) = self.shown.as_ref()?.occupant(self.own_seat()?) { Some(name) } else { None }
    }

    /// What the tab's title should say, until the tab is looked at.
    pub fn call_text(&self) -> Option<&str> {
        self.call.as_deref()
    }

    fn client(&self) -> Option<&Client> {
        self.connection.client.as_ref()
    }

    fn own_seat(&self) -> Option<usize> {
        self.client()?.seat()
    }

    /// Whether the room allows it, and the board shows what it would apply to.
    fn can(&self, command: &Command) -> bool {
        self.pause.is_none() && self.connection.can(command)
    }

    fn can_rename(&self) -> bool {
        self.connection.can(&Command::Rename(String::new()))
    }

    fn sit(&mut self, seat: usize, services: &mut Services) {
        let name = self.client().map(Client::name).unwrap_or_default().to_owned();
        self.connection.give(Command::Sit { seat, name }, services);
    }

    fn sweep(&mut self, services: &mut Services) -> Option<()> {
        for line in self.view(services)?.sweep?.lines {
            self.connection.give(Command::Draw(line), services);
        }
        self.catch_up(false, services)
    }

    fn rename(&mut self, typed: &str, services: &mut Services) {
        let name = name::tidy(typed);
        if !nickname::is_fit(&name) {
            services.notify(key::LIVE_NAME_UNFIT);
        } else if self.own_name() != Some(&name) {
            services.change(Setting::Name(Colour::Blue, name.clone()));
            self.connection.give(Command::Rename(name), services);
        }
    }

    fn toggle_hidden(&mut self, seat: usize, services: &mut Services) -> Option<()> {
        *self.viewpoint.hidden.get_mut(seat)? ^= true;
        self.reactions[seat] = None;
        let client = self.client().filter(|client| client.seat().is_some())?;
        keeping::keep(client.code()?, client.room()?, &self.viewpoint, true, services);
        Some(())
    }
}

impl Screen for Live {
    type Message = Message;

    fn route(&self) -> Route {
        Route::Live(self.entrance)
    }

    fn update(&mut self, message: Message, services: &mut Services) -> Option<Leave> {
        let asked = self.question.take();
        let code = self.client().and_then(Client::code);
        match message {
            Message::Give(command) if self.can(&command) => self.guarding_buttons(services, |live, services| {
                (services.notice, live.is_leaving) = (None, command == Command::Leave);
                live.connection.give(command, services);
                live.catch_up(false, services);
            }),
            Message::Give(_) => self.question = asked,
            Message::Sweep => _ = self.guarding_buttons(services, Live::sweep),
            Message::React(reaction) => self.connection.react(reaction, services),
            Message::Toggle(question) => {
                self.question = Some(question).filter(|_| asked != Some(question));
                super::speak_note(self, services);
            }
            Message::Sit(seat) => self.sit(seat, services),
            Message::ToggleHidden(seat) => _ = self.toggle_hidden(seat, services),
            Message::Rename(name) => self.rename(&name, services),
            Message::AskName => services.share(Sharing { route: self.route(), what: Shared::Nickname }),
            Message::Invite => {
                self.question = asked;
                services.share(Sharing { route: self.route(), what: Shared::Room(code?) });
            }
            Message::MoveSeat => {
                let route = Route::Live(Entrance::Seat(code?, self.client()?.secret().bits()));
                services.share(Sharing { route, what: Shared::Seat });
            }
        }
        None
    }

    fn message_for(input: BoardInput) -> Option<Message> {
        match input {
            BoardInput::Draw(line) => Some(Message::Give(Command::Draw(line))),
            BoardInput::Undo => Some(Message::Give(Command::AskUndo)),
            BoardInput::Sweep => Some(Message::Sweep),
            BoardInput::Redo => None,
        }
    }

    fn hear(&mut self, news: News, services: &mut Services) -> Option<Leave> {
        self.guarding_buttons(services, |live, services| live.take_news(news, services))
    }

    fn title(&self, services: &Services) -> String {
        match self.entrance {
            _ if self.shown.as_ref().and_then(Room::paired).is_some_and(|paired| paired.is_in_tournament) => {
                services.texts().get(key::LIVE_TOURNAMENT_GAME)
            }
            Entrance::Code(code) | Entrance::Seat(code, _) => {
                services.texts().with(key::LIVE_TITLE, &[("code", code.spaced().into())])
            }
            Entrance::New(_) | Entrance::Moving(_) => services.texts().get(key::PLAY_ONLINE),
        }
    }

    fn board(&self, services: &Services) -> Option<BoardView> {
        self.view(services)
    }

    fn corner(&self, services: &Services) -> Option<Control<Message>> {
        Some(sound_switch(services))
    }

    fn notes(&self, services: &Services) -> Notes<Message> {
        panel::notes(self, services).unwrap_or_else(|| doorstep::notes(self, services))
    }

    fn tools(&self, services: &Services) -> Vec<Control<Message>> {
        panel::tools(self, services)
    }
}

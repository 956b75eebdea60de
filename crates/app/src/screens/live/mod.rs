//! A live room: its game, its people, and what they ask of each other.

mod connection;
mod keeping;
mod panel;
mod watch;

pub(crate) use watch::RoomPoller;

use super::{Detour, Leave, Screen};
use crate::{
    BoardInput, Route, ScreenMessage, Session, Setting, Ticket,
    board::{BoardView, speech},
    controls::sound_switch,
    key,
    panel::{Control, Notes},
    route::{Entrance, Plan},
    services::{News, Services, Shared, Sharing},
};
use connection::{Connection, Target, Trouble};
use dotbox_party::{
    Colour, Mover,
    live::{Client, Command, Heard, Opening, Reaction, Refusal, Room},
};
use dotbox_rules::{Game, Lines};

/// The server's computer draws its whole turn at once, and the page shows it a line at a time.
const COMPUTER_PAUSE_MILLIS: u32 = 400;
const REACTION_MILLIS: u32 = 4000;
const SECOND: u64 = 1000;

#[derive(Clone, PartialEq)]
pub enum Message {
    Give(Command),
    React(Reaction),
    /// Opens a question under the board, or closes it.
    Toggle(Picker),
    Rename(String),
    AskName,
    Invite,
}

impl ScreenMessage for Message {}

#[derive(Clone, Copy, PartialEq)]
pub enum Picker {
    Resign,
    Reaction,
    Computer,
}

pub struct Live {
    entrance: Entrance,
    connection: Connection,
    /// The room as it is drawn: with the person's own lines early, and the computer's late.
    shown: Option<Room>,
    /// Runs until the computer's next line is shown.
    pause: Option<Ticket>,
    /// Runs until a clock shows another second.
    tick: Option<Ticket>,
    question: Option<Picker>,
    /// What each seat has just said, until its timer ends.
    reactions: [Option<(Reaction, Ticket)>; 4],
}

impl Live {
    pub(super) fn new(entrance: Entrance, services: &mut Services) -> Result<Live, Detour> {
        let target = match entrance {
            Entrance::Code(code) => Target::Known(code),
            Entrance::New(plan) => {
                if let Err(fault) = plan.check_on(services.settings().size) {
                    services.refuse(&fault);
                    return Err(Route::MENU.into());
                }
                Target::New(opening(plan, services))
            }
            Entrance::Moving(id) => {
                services.store.refresh_game(id);
                let session = services.store.copies_of(id).next().map(|stored| stored.session.clone());
                if let Some(live) = session.as_ref().and_then(|session| session.live) {
                    return Err(Route::Live(Entrance::Code(live.code)).into());
                }
                let Some(session) = session.filter(|session| session.is_by_link() && !session.is_over()) else {
                    services.notify(key::ROUTE_NO_GAME);
                    return Err(Route::MENU.into());
                };
                let starter = session.seats().lone_seat().map_or(0, |own| own as usize);
                let (game, given) = (session.game().clone(), session.played().given());
                Target::New(Opening { id, game, given, players: 2, starter, minutes: None, computers: [None; 4] })
            }
        };
        let connection = Connection::start(target, services);
        Ok(Live { entrance, connection, shown: None, pause: None, tick: None, question: None, reactions: [None; 4] })
    }

    /// Whether the room has answered yet.
    pub fn has_board(&self) -> bool {
        self.shown.is_some()
    }

    fn client(&self) -> Option<&Client> {
        self.connection.client.as_ref()
    }

    fn own_seat(&self) -> Option<usize> {
        self.client()?.seat()
    }

    fn session(&self) -> Option<Session> {
        Some(keeping::session(self.client()?.code()?, self.shown.as_ref()?, self.own_seat()))
    }

    /// Whether the room allows it, and the board shows what it would apply to.
    fn can(&self, command: &Command) -> bool {
        self.pause.is_none() && self.connection.can(command)
    }

    fn take_in(&mut self, heard: Heard, services: &mut Services) -> Option<()> {
        match heard {
            Heard::State { now: None } => {}
            Heard::State { .. } => {
                let client = self.client()?;
                let (code, room) = (client.code()?, client.room()?);
                client.seat().into_iter().for_each(|seat| keeping::keep(code, room, seat, services));
                self.entrance = Entrance::Code(code);
            }
            Heard::Reaction { seat, reaction } => {
                let name = panel::nameplate(self, seat, services)?.name;
                self.reactions[seat] = Some((reaction, services.browser.after(REACTION_MILLIS)));
                let words = services.texts().get(panel::reaction_key(reaction));
                let said = services.texts().with(key::LIVE_SAYS, &[("name", name.into()), ("words", words.into())]);
                services.announce(&[said]);
            }
            Heard::Refused(why) => services.notify(match why {
                Refusal::StoreAway => key::LIVE_LINE_NOT_SAVED,
                why => panel::trouble_key(Trouble::Refused(why)),
            }),
        }
        self.catch_up(false, services)
    }

    /// Brings the board up to the room, as far as the computer's next line unless that `is_due`.
    fn catch_up(&mut self, is_due: bool, services: &mut Services) -> Option<()> {
        let room = self.client()?.foreseen()?;
        let said_before = panel::announcement(self, services);
        let Some(before) = self.shown.take().filter(|shown| shown.id == room.id) else {
            (self.shown, self.pause, self.question) = (Some(room), None, None);
            services.announce(&[panel::announcement(self, services).unwrap_or(panel::standing(self, services)?)]);
            return Some(());
        };
        if before.free_seat().is_some() && room.free_seat().is_none() {
            services.sharing.take_if(|sharing| matches!(sharing.what, Shared::Room(_)));
        }
        let kept = keeping::shared_lines(&before.game, &room.game);
        let (sheet, all) = (room.sheet(), room.game.moves().len());
        let is_persons = |&index: &usize| {
            let chair = &room.chairs[room.seat(sheet.strokes()[index].player)];
            room.chairs.len() == 2 || chair.has_person() && chair.exit.is_none()
        };
        let count = (kept + usize::from(is_due)..all).find(|index| !is_persons(index)).unwrap_or(all);
        self.pause = (count < all).then(|| self.pause.unwrap_or_else(|| services.browser.after(COMPUTER_PAUSE_MILLIS)));
        let mut game: Game = room.game.clone();
        game.truncate(count);
        self.shown = Some(Room { game, ..room });

        let (view, session) = (self.board(services)?, self.session()?);
        if let Some(undone) = before.game.lines().nth(kept) {
            let said = services.texts().with(key::SAY_UNDONE, &[("line", undone.to_string().into())]);
            services.announce(&[said, speech::standing(&view, services.texts())]);
        } else if let Some(played) = view.moves.last().filter(|_| count > kept) {
            services.sound_line(played.closed);
            services.report_line(&view, session.seats());
        } else if before.mover().is_some() && session.is_over() {
            services.sound_result(&view, session.seats());
            services.announce(&[speech::standing(&view, services.texts())]);
        }
        if let Some(news) = panel::announcement(self, services).filter(|news| Some(news) != said_before.as_ref()) {
            services.announce(&[news]);
        }
        Some(())
    }

    fn wind_clock(&mut self, services: &mut Services) {
        let left =
            self.shown.as_ref().and_then(Room::deadline).map(|it| it.saturating_sub(self.connection.now(services)));
        if let Some(left) = left.filter(|&left| left > 0 && self.tick.is_none()) {
            self.tick = Some(services.browser.after((left % SECOND) as u32 + 1));
        }
    }

    /// A few words under a player's name: what they said, or their clock and whether they are there.
    pub fn aside(&self, colour: Colour, services: &Services) -> Option<(String, bool)> {
        panel::aside(self, colour as usize, services)
    }
}

fn opening(Plan { size, blue_starts, terms, .. }: Plan, services: &mut Services) -> Opening {
    let (id, seats) = (services.fresh_id(), terms.seats(Mover::Live, blue_starts));
    let game = terms.set_up(&seats).lay_out(size.unwrap_or(services.settings().size), id.into());
    let (given, starter) = (game.moves().len(), usize::from(!blue_starts));
    Opening { id, game, given, players: terms.players, starter, minutes: terms.minutes, computers: terms.computers }
}

impl Screen for Live {
    type Message = Message;

    fn route(&self) -> Route {
        Route::Live(self.entrance)
    }

    fn update(&mut self, message: Message, services: &mut Services) -> Option<Leave> {
        let asked = self.question.take();
        match message {
            Message::Give(command) if self.can(&command) => {
                services.notice = None;
                self.connection.give(command, services);
                self.catch_up(false, services);
            }
            Message::Give(_) => self.question = asked,
            Message::React(reaction) => self.connection.react(reaction, services),
            Message::Toggle(question) => {
                self.question = Some(question).filter(|_| asked != Some(question));
                super::speak_note(self, services);
            }
            Message::Rename(name) => {
                services.change(Setting::Name(Colour::Blue, name));
                self.connection.give(Command::Rename(services.settings().name(Colour::Blue).to_owned()), services);
            }
            Message::AskName => services.share(Sharing { route: self.route(), what: Shared::Nickname }),
            Message::Invite => {
                self.question = asked;
                services.share(Sharing { route: self.route(), what: Shared::Room(self.client()?.code()?) });
            }
        }
        None
    }

    fn message_for(input: BoardInput) -> Option<Message> {
        match input {
            BoardInput::Draw(line) => Some(Message::Give(Command::Draw(line))),
            BoardInput::Undo => Some(Message::Give(Command::AskUndo)),
            BoardInput::Redo => None,
        }
    }

    fn hear(&mut self, news: News, services: &mut Services) -> Option<Leave> {
        if let News::TimeUp(ticket) = news {
            self.tick.take_if(|tick| *tick == ticket);
            self.reactions.iter_mut().for_each(|reaction| _ = reaction.take_if(|(_, timer)| *timer == ticket));
            if self.pause.take_if(|pause| *pause == ticket).is_some() {
                self.catch_up(true, services);
            }
        }
        let trouble_before = self.connection.trouble;
        if let Some(heard) = self.connection.hear(news, services) {
            self.take_in(heard, services);
        }
        if let Some(trouble) = self.connection.trouble.filter(|&trouble| Some(trouble) != trouble_before) {
            services.announce(&[services.texts().get(panel::trouble_key(trouble))]);
            if let (Trouble::Refused(Refusal::NoRoom), Entrance::Code(code)) = (trouble, self.entrance) {
                keeping::lose(code, services);
            }
        }
        self.wind_clock(services);
        None
    }

    fn title(&self, services: &Services) -> String {
        match self.entrance {
            Entrance::Code(code) => services.texts().with(key::LIVE_TITLE, &[("code", code.spaced().into())]),
            _ => services.texts().get(key::PLAY_ONLINE),
        }
    }

    fn board(&self, services: &Services) -> Option<BoardView> {
        let session = self.session()?;
        let mut view = BoardView { hides_chains: !session.is_over(), ..services.match_view(session.played()) };
        if !view.playable.first().is_some_and(|line| self.can(&Command::Draw(line))) {
            view.playable = Lines::EMPTY;
        }
        self.own_seat().and(session.seats().lone_seat()).into_iter().for_each(|own| view.mark_lines_since(own));
        Some(view)
    }

    fn corner(&self, services: &Services) -> Option<Control<Message>> {
        Some(sound_switch(services))
    }

    fn notes(&self, services: &Services) -> Notes<Message> {
        panel::notes(self, services)
    }

    fn tools(&self, services: &Services) -> Vec<Control<Message>> {
        panel::tools(self, services)
    }
}

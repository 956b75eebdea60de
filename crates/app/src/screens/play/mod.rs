//! A game: the person's lines, the computer's, undo, and the result.

mod computer;
mod finale;
mod letters;
mod panel;
mod rivalry;
mod seating;

pub use finale::{Finale, Margin};

use super::{Leave, Screen};
use crate::{
    BoardInput, Route, ScreenMessage, Session,
    board::{BoardView, speech, sweep::Sweep},
    controls::{sound_switch, sweep_button},
    key,
    panel::{Control, Notes},
    route::Entrance,
    services::{
        News, Services,
        aids::{Aid, Aids},
        loader::{Chunk, Need},
        playback::Playback,
    },
};
use computer::Thinking;
use dotbox_coach::needless_gift;
use dotbox_record::Envelope;
use dotbox_rules::Line;

pub struct Play {
    session: Session,
    /// A game that is only spelled out in the address is stored, and gets an address of its own, once it changes.
    route: Route,
    awaiting: Awaiting,
    aids: Option<Box<dyn Aids>>,
    /// What is asked of the aids, while it waits for their code and texts.
    pending: Option<Aid>,
    /// The lines that each undo took back, the latest last.
    undone: Vec<Vec<Line>>,
    /// The third side that the person was warned of, and may now draw after all.
    warned_of: Option<Line>,
    /// Whether the person has been told that the computer plays without its network.
    has_told_of_network: bool,
    /// The celebration of a win that has just happened.
    finale: Option<Finale>,
}

#[derive(Clone, PartialEq)]
pub enum Message {
    Draw(Line),
    Sweep,
    Undo,
    Redo,
    Restart,
    Rematch,
    SkipFinale,
    Aid(Aid),
    Share,
    /// Offers the link that carries this turn to the friend.
    SendTurn,
    /// Takes a friend's link that the person was warned about.
    AcceptLink(Box<Envelope>),
}

impl ScreenMessage for Message {}

/// What the game waits for, besides the person.
enum Awaiting {
    Nothing,
    Computer(Thinking),
    /// A friend's turn is being shown line by line.
    Friend(Playback),
}

impl Play {
    fn showing(session: Session, route: Route, services: &mut Services) -> Play {
        let mut play = Play {
            session,
            route,
            awaiting: Awaiting::Nothing,
            aids: None,
            pending: None,
            undone: Vec::new(),
            warned_of: None,
            has_told_of_network: false,
            finale: None,
        };
        play.fetch_aids(services);
        play.go_on(services);
        play.console_if_due(services);
        play
    }

    pub fn session(&self) -> &Session {
        &self.session
    }

    pub fn can_draw(&self) -> bool {
        matches!(self.awaiting, Awaiting::Nothing) && self.session.is_persons_turn()
    }

    /// Forgets whatever was on its way for the position before, and asks the computer if it is its turn.
    fn go_on(&mut self, services: &mut Services) {
        let earlier = if let Awaiting::Computer(thinking) = &self.awaiting { Some(thinking) } else { None };
        self.awaiting = Thinking::start(&self.session, earlier, services).map_or(Awaiting::Nothing, Awaiting::Computer);
        self.pending.take_if(|aid| *aid != Aid::ToggleStructure);
        (self.warned_of, self.finale) = (None, None);
        if let Some(aids) = &mut self.aids {
            aids.forget();
        }
    }

    fn keep(&mut self, services: &mut Services) {
        self.session.reseat(services.kept_seats(self.session.played()));
        services.store.keep(&self.session, services.browser.now);
        self.follow_store(services);
    }

    /// Takes over a newer copy of the game, which another tab has played on in.
    fn follow_store(&mut self, services: &mut Services) -> bool {
        let Some(stored) = services.store.latest_of(&self.session) else { return false };
        let has_moved = stored.session.journal() != self.session.journal();
        (self.session, self.route) = (stored.session.clone(), Route::Play(stored.at));
        if has_moved {
            self.undone.clear();
            self.awaiting = Awaiting::Nothing;
            self.go_on(services);
        }
        true
    }

    fn land(&mut self, line: Line, services: &mut Services) {
        let Ok(played) = self.session.play(line) else { return };
        self.undone.clear();
        self.go_on(services);
        let beaten = self.beaten_rival().map(|rung| (rung, services.store.wins_against(rung)));
        self.keep(services);
        self.finale = beaten.map(|(rung, earlier_wins)| Finale::new(&self.session, rung, earlier_wins, services));
        services.sound_line(played.closed);
        self.report(services);
        self.tell_of_ending(services);
        self.console_if_due(services);
    }

    /// The warning counts as help even while it is silent, since that says that a line is safe.
    fn draw(&mut self, line: Line, services: &mut Services) {
        services.notice = None;
        self.session.helped |= services.settings().warning;
        let is_risky = needless_gift(self.session.game().position(), line).is_some();
        if services.settings().warning && is_risky && self.warned_of.replace(line) != Some(line) {
            self.keep(services);
            return super::speak_note(self, services);
        }
        self.land(line, services);
    }

    fn sweep(&mut self, services: &mut Services) {
        let Some(Sweep { mut lines, .. }) = Sweep::of(self.session.game().position()) else { return };
        let Some(last) = lines.pop() else { return };
        for line in lines {
            _ = self.session.play(line);
        }
        self.draw(last, services);
    }

    fn ask_aids(&mut self, aid: Aid, services: &mut Services) {
        services.loader.request(&[Need::Chunk(Chunk::Screens), Need::COACH_TEXTS], &mut services.browser);
        self.pending = Some(aid);
        self.fetch_aids(services);
    }

    fn report(&self, services: &mut Services) {
        services.report_line(&self.view(services), self.session.seats());
    }

    fn announce_standing(&self, first: String, services: &mut Services) {
        services.announce(&[first, speech::standing(&self.view(services), services.texts())]);
    }

    fn undo(&mut self, services: &mut Services) -> Option<()> {
        let count = self.session.undo_point()?;
        let lines: Vec<Line> = self.session.game().lines().skip(count).collect();
        let said = services.texts().with(key::SAY_UNDONE, &[("line", lines.first()?.to_string().into())]);
        self.undone.push(lines);
        self.session.rewind(count);
        self.session.helped = true;
        self.settle_after_jump(said, services);
        Some(())
    }

    fn redo(&mut self, services: &mut Services) -> Option<()> {
        let lines = self.undone.pop()?;
        let names = services.texts().list(lines.iter().map(Line::to_string));
        for line in lines {
            _ = self.session.play(line);
        }
        self.settle_after_jump(services.texts().with(key::SAY_REDONE, &[("lines", names.into())]), services);
        Some(())
    }

    fn settle_after_jump(&mut self, said: String, services: &mut Services) {
        self.awaiting = Awaiting::Nothing;
        self.go_on(services);
        self.keep(services);
        self.announce_standing(said, services);
    }

    /// Takes up the aids if they have arrived, and carries out the tap that waited for them.
    fn fetch_aids(&mut self, services: &mut Services) {
        if self.aids.is_none() && services.loader.has(Need::COACH_TEXTS) {
            self.aids = services.make_aids.map(|make| make());
        }
        let view = self.view(services);
        if let Some(aids) = &mut self.aids
            && let Some(aid) = self.pending.take()
        {
            aids.update(aid, &view, services);
        }
    }
}

impl Screen for Play {
    type Message = Message;

    fn route(&self) -> Route {
        self.route.clone()
    }

    fn update(&mut self, message: Message, services: &mut Services) -> Option<Leave> {
        match message {
            Message::Draw(line) if self.can_draw() => self.draw(line, services),
            Message::Sweep if self.can_draw() => self.sweep(services),
            Message::Undo => _ = self.undo(services),
            Message::Redo => _ = self.redo(services),
            Message::Restart | Message::Rematch if self.session.live.is_some() => {
                return self.session.live.map(|live| Leave::To(Route::Live(Entrance::Code(live.code))));
            }
            Message::Restart if !self.session.is_by_link() => self.restart(services),
            Message::Rematch if self.session.is_over() => self.rematch(services),
            Message::Aid(_) if !self.session.played().is_duel() => {}
            Message::Aid(aid) if aid != Aid::Hint || self.can_draw() => {
                self.warned_of.take_if(|_| aid == Aid::Hint);
                self.ask_aids(aid, services);
            }
            Message::SkipFinale => self.finale = None,
            Message::Share => services.share_match(self.session.played()),
            Message::SendTurn => self.send_turn(services),
            Message::AcceptLink(envelope) => self.accept_after_all(*envelope, services),
            Message::Draw(_) | Message::Sweep | Message::Restart | Message::Rematch | Message::Aid(_) => {}
        }
        // A rematch or a link may have led to a game that has moved into a room.
        self.session.open_room().map(|code| Leave::Instead(Route::Live(Entrance::Code(code))))
    }

    fn message_for(input: BoardInput) -> Option<Message> {
        Some(match input {
            BoardInput::Draw(line) => Message::Draw(line),
            BoardInput::Sweep => Message::Sweep,
            BoardInput::Undo => Message::Undo,
            BoardInput::Redo => Message::Redo,
        })
    }

    fn hear(&mut self, news: News, services: &mut Services) -> Option<Leave> {
        match (news, &mut self.awaiting) {
            (News::StoreChanged, _) => {
                let moved = services.store.copies_of(self.session.id).find_map(|stored| stored.session.open_room());
                if let Some(code) = moved {
                    return Some(Leave::Instead(Route::Live(Entrance::Code(code))));
                }
                let was_stored = matches!(self.route, Route::Play(_)) && self.session.has_begun();
                if !self.follow_store(services) && was_stored && !services.store.knows(self.session.id) {
                    services.notify(key::DATA_ERASED);
                    return Some(Leave::Instead(Route::MENU));
                }
            }
            (News::Loaded(false), _) => self.pending = None,
            (News::Loaded(true), _) => self.fetch_aids(services),
            (news, Awaiting::Computer(thinking)) => {
                let line = thinking.hear(news, services)?;
                if thinking.is_weakened {
                    self.session.helped = true;
                    if !std::mem::replace(&mut self.has_told_of_network, true) {
                        services.notify(key::NETWORK_MISSING);
                    }
                }
                self.land(line, services);
            }
            (News::TimeUp(ticket), Awaiting::Friend(playback)) => {
                playback.time_up(ticket, services)?;
                if !playback.is_running() {
                    self.awaiting = Awaiting::Nothing;
                }
                self.report(services);
            }
            (News::Answer(answer), _) => {
                let view = self.view(services);
                if self.aids.as_mut()?.hear(answer, &view, services)
                    && !std::mem::replace(&mut self.session.helped, true)
                {
                    self.keep(services);
                }
            }
            _ => {}
        }
        None
    }

    fn title(&self, services: &Services) -> String {
        self.session.caption(services.texts())
    }

    fn board(&self, services: &Services) -> Option<BoardView> {
        let mut view = self.view(services);
        view.offer_sweep();
        view.marks.extend(self.warned_of.map(|line| panel::warning_mark(line, services.texts())));
        if let Some(aids) = &self.aids {
            aids.decorate(&mut view, services);
        }
        Some(view)
    }

    fn corner(&self, services: &Services) -> Option<Control<Message>> {
        Some(sound_switch(services))
    }

    fn notes(&self, services: &Services) -> Notes<Message> {
        let (mut notes, mut view) = (panel::notes(self, services), self.view(services));
        view.offer_sweep();
        notes.actions.extend(sweep_button(Message::Sweep, &view, services));
        notes
    }

    fn tools(&self, services: &Services) -> Vec<Control<Message>> {
        panel::tools(self, services)
    }
}

//! The flow of a game: the person's lines, the computer's, undo, and the result.

use crate::{
    App, Event, GameId, Notice, Opponent, Route, Session, Ticket,
    board::{BoardView, Seats, speech},
    sound::Sound,
    stored::Settings,
    study,
};
use dotbox_engine::Level;
use dotbox_rules::{Game, Line, Lines, Move, Outcome, Player, Position, Size};
use dotbox_worker::{Choice, Request};

/// The least time before the first line of a turn that is not the person's, and between its lines.
const FIRST_PAUSE: u32 = 480;
const NEXT_PAUSE: u32 = 340;
/// Thinking time for a whole turn. Hard's leaves room to start the worker and still answer within a second.
const TURN_MILLIS: u32 = 700;
const MASTER_TURN_MILLIS: u32 = 950;
/// Thinking time for a line once the turn's time is spent.
const LEAST_MILLIS: u32 = 200;

/// What the table waits for, besides the person. Whatever arrives with another ticket is stale.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Awaiting {
    Nothing,
    /// The computer's line lands once it is chosen and the pause is over.
    Computer {
        ticket: Ticket,
        asked_at: u64,
        spent: u32,
        line: Option<Line>,
        pausing: bool,
    },
    /// A friend's turn is being shown line by line.
    Replay {
        ticket: Ticket,
        shown: usize,
    },
}

impl App {
    /// The board of the game at the table.
    pub fn board(&self) -> Option<BoardView> {
        let table = self.table.as_ref()?;
        let mut game = table.game.clone();
        if let Awaiting::Replay { shown, .. } = self.awaiting {
            game.truncate(shown);
        }
        let mut view = BoardView::new(&game, table.seats(self.settings(), &self.texts));
        if !self.can_draw() {
            view.playable = Lines::EMPTY;
        }
        // Only the other side's turn is marked, and it is marked as it grows.
        let is_theirs = |turn: &&[Move]| turn[0].player != table.blue;
        if table.opponent != Opponent::Two {
            view.recent = game.turns().rfind(is_theirs).unwrap_or_default().iter().map(|played| played.line).collect();
        }
        study::decorate(self, &mut view);
        Some(view)
    }

    /// The names and stamps of a game against `opponent`, with the person, or blue, on the given side.
    pub fn seats(&self, opponent: Opponent, blue: Player) -> Seats {
        Session::new(0, Game::new(self.settings().size), opponent, blue).seats(self.settings(), &self.texts)
    }

    /// Blue and Red, for a game that may be anybody's.
    pub fn nameless_seats(&self, blue: Player) -> Seats {
        Session::new(0, Game::new(Size::SMALL), Opponent::Two, blue).seats(&Settings::default(), &self.texts)
    }

    pub fn can_draw(&self) -> bool {
        self.awaiting == Awaiting::Nothing && self.table.as_ref().is_some_and(Session::is_persons_turn)
    }

    pub fn is_replaying(&self) -> bool {
        matches!(self.awaiting, Awaiting::Replay { .. })
    }

    /// Puts a game on the table, or clears it. Nothing that was on its way for the old one can land.
    pub(crate) fn set_table(&mut self, table: Option<Session>) {
        self.stop_waiting();
        self.table = table;
        study::game_changed(self);
    }

    /// Stores a game and makes it the screen.
    pub(crate) fn sit_down(&mut self, session: Session) {
        self.route = Route::Play(session.id);
        self.set_table(Some(session));
        self.keep_table();
    }

    pub(crate) fn fresh_id(&mut self) -> GameId {
        loop {
            let id = self.random.next_u64() as GameId;
            if !self.saved.knows(id) {
                return id;
            }
        }
    }

    pub(crate) fn start_from_menu(&mut self) {
        self.navigate(Route::New { size: None, opponent: None, blue_starts: self.settings().blue_starts });
    }

    /// Starts a game against the computer from the end of `game`. A win in it is not counted.
    pub fn start_from(&mut self, game: Game, level: Level, person: Player) {
        let settled = game.moves().len();
        let session = Session::new(self.fresh_id(), game, Opponent::Computer(level), person);
        self.resume(Session { helped: true, settled, ..session });
    }

    fn resume(&mut self, session: Session) {
        let id = session.id;
        self.saved.restore(session, self.now);
        self.navigate(Route::Play(id));
        self.save();
    }

    /// Notes that the person had help, such as a hint, in the game at the table.
    pub fn mark_helped(&mut self) {
        if let Some(table) = self.table.as_mut().filter(|table| !table.helped) {
            table.helped = true;
            self.keep_table();
        }
    }

    pub(crate) fn draw(&mut self, line: Line) {
        if self.can_draw() {
            self.notice = None;
            self.land(line);
        }
    }

    pub(crate) fn undo(&mut self) {
        let Some(mut table) = self.table.clone() else { return };
        let Some(count) = table.undo_point() else { return };
        let line = table.game.moves()[count].line.to_string();
        table.game.truncate(count);
        table.helped = true;
        self.set_table(Some(table));
        self.keep_table();
        if let Some(view) = self.board() {
            let undone = self.texts.with("say-undone", &[("line", line.into())]);
            self.announce(self.texts.sentences(&[undone, speech::standing(&view, &self.texts)]));
        }
    }

    /// Begins the game at the table again, in its place.
    pub(crate) fn restart(&mut self) {
        let Some(old) = self.table.clone().filter(|table| table.opponent != Opponent::Friend) else { return };
        self.saved.discard(old.id, self.now);
        let mut new = Session { helped: old.is_retry(), ..old.clone() };
        new.game.truncate(old.settled);
        self.play_again(new);
        if old.is_in_progress() && old.undo_point().is_some() {
            self.offer_back("game-restarted", old);
        }
    }

    pub(crate) fn rematch(&mut self) {
        let Some(table) = self.table.clone().filter(|table| table.game.position().is_over()) else { return };
        let game = Game::new(table.game.size());
        self.play_again(Session { game, blue: table.blue.other(), helped: false, settled: 0, ..table });
    }

    fn play_again(&mut self, session: Session) {
        let id = self.fresh_id();
        self.notice = None;
        self.sit_down(Session { id, ..session });
        self.replace_route(Route::Play(id));
        if let Some(view) = self.board() {
            self.announce(
                self.texts.sentences(&[self.texts.get("say-new-game"), speech::standing(&view, &self.texts)]),
            );
        }
    }

    pub(crate) fn discard(&mut self, id: GameId) {
        let Some(old) = self.saved.game(id).cloned() else { return };
        self.saved.discard(id, self.now);
        self.save();
        self.offer_back("game-removed", old);
    }

    /// One stray tap must not cost a game.
    fn offer_back(&mut self, key: &str, old: Session) {
        let offer = Some(("bring-back", Event::BringBack(Box::new(old))));
        self.notice = Some(Notice { text: self.texts.get(key), offer });
    }

    pub(crate) fn bring_back(&mut self, old: Session) {
        if let Some(restarted) = &self.table {
            self.saved.discard(restarted.id, self.now);
        }
        self.resume(old);
    }

    /// Stores the game at the table. One that was only spelled out in the address gets an address of its own.
    pub(crate) fn keep_table(&mut self) {
        let Some(table) = &mut self.table else { return };
        table.touched = self.now.max(table.touched.saturating_add(1));
        let route = Route::Play(table.id);
        self.saved.keep(table.clone());
        if self.route != route {
            self.replace_route(route);
        }
        self.save();
    }

    fn land(&mut self, line: Line) {
        let Some(table) = &mut self.table else { return };
        let Ok(played) = table.game.play(line) else { return };
        let is_over = table.game.position().is_over();
        if table.game.position().outcome() == Some(Outcome::Win(table.blue)) {
            self.saved.count_win(table);
        }
        study::game_changed(self);
        if is_over {
            study::game_finished(self);
        }
        self.keep_table();
        self.report(played);
    }

    /// Makes a line that has just appeared heard, and sums up the turn if it has ended.
    fn report(&mut self, played: Move) {
        let (Some(view), Some(table)) = (self.board(), &self.table) else { return };
        let drawn_here = table.is_here(played.player);
        let jingle = view.position.outcome().map(|outcome| match outcome {
            Outcome::Win(winner) if table.is_here(winner) => Sound::Win,
            Outcome::Win(_) => Sound::Loss,
            Outcome::Draw => Sound::Draw,
        });
        let stamp = (!played.closed.is_empty()).then_some(Sound::Stamp);
        [Some(Sound::Line), stamp, jingle].into_iter().flatten().for_each(|sound| self.sound(sound));
        if played.closed.is_empty() || view.position.is_over() {
            self.announce(speech::turn_summary(&view, &self.texts));
        } else if drawn_here {
            self.announce(self.texts.get("status-again"));
        }
    }

    fn stop_waiting(&mut self) {
        if let Awaiting::Computer { ticket, .. } = std::mem::replace(&mut self.awaiting, Awaiting::Nothing) {
            self.cancel(ticket);
        }
    }

    /// Asks the computer for a line if it is its turn and it has not been asked.
    pub(crate) fn prompt_computer(&mut self) {
        if self.awaiting == Awaiting::Nothing {
            self.ask_computer(0, FIRST_PAUSE);
        }
    }

    fn ask_computer(&mut self, spent: u32, pause: u32) {
        let Some(table) = &self.table else { return };
        let Some(level) = table.computer_to_move() else { return };
        let position = *table.game.position();
        let (ticket, line) = if opens_at_random(level, &position) {
            (self.requests.next_ticket(), self.random.pick(position.free()))
        } else {
            let turn_millis = if level == Level::Master { MASTER_TURN_MILLIS } else { TURN_MILLIS };
            let millis = turn_millis.saturating_sub(spent).max(LEAST_MILLIS);
            (self.ask(Request::Choose(Choice { position, level, seed: table.id, millis })), None)
        };
        self.awaiting = Awaiting::Computer { ticket, asked_at: self.now, spent, line, pausing: true };
        self.after(pause, Event::PauseOver(ticket));
    }

    pub(crate) fn computer_chose(&mut self, answered: Ticket, chosen: Line) {
        if let Awaiting::Computer { ticket, asked_at, spent, line, .. } = &mut self.awaiting
            && *ticket == answered
        {
            *spent = spent.saturating_add(self.now.saturating_sub(*asked_at).try_into().unwrap_or(u32::MAX));
            *line = Some(chosen);
            self.land_if_due();
        }
    }

    pub(crate) fn pause_over(&mut self, over: Ticket) {
        match &mut self.awaiting {
            Awaiting::Computer { ticket, pausing, .. } if *ticket == over => {
                *pausing = false;
                self.land_if_due();
            }
            &mut Awaiting::Replay { ticket, shown } if ticket == over => self.replay_line(shown),
            _ => {}
        }
    }

    fn land_if_due(&mut self) {
        if let Awaiting::Computer { line: Some(line), pausing: false, spent, .. } = self.awaiting {
            self.awaiting = Awaiting::Nothing;
            self.land(line);
            self.ask_computer(spent, NEXT_PAUSE);
        }
    }

    /// Shows the game at the table from `shown` lines on, one line at a time.
    pub(crate) fn replay_from(&mut self, shown: usize) {
        self.await_replay(shown, 2 * FIRST_PAUSE);
    }

    fn await_replay(&mut self, shown: usize, pause: u32) {
        self.awaiting = Awaiting::Nothing;
        if self.table.as_ref().is_some_and(|table| shown < table.game.moves().len()) {
            let ticket = self.requests.next_ticket();
            self.awaiting = Awaiting::Replay { ticket, shown };
            self.after(pause, Event::PauseOver(ticket));
        }
    }

    fn replay_line(&mut self, shown: usize) {
        let played = self.table.as_ref().and_then(|table| table.game.moves().get(shown).copied());
        self.await_replay(shown + 1, NEXT_PAUSE);
        played.into_iter().for_each(|played| self.report(played));
    }
}

/// Whether the level would draw any line at all, so that the game can begin before the worker is downloaded. Master
/// thinks about a small board's first line, except on 3x3, where all have the same value.
fn opens_at_random(level: Level, position: &Position) -> bool {
    let size = position.size();
    position.drawn().is_empty() && (level != Level::Master || size == Size::SMALL || size.squares().len() >= 25)
}

//! The review: steps through a game and its variations while the worker judges it.

mod checking;
mod commentary;
mod graph;
mod panel;
mod tips;

pub use graph::GRAPH_FRAME;

use super::{Detour, Leave, Screen, speak_note};
use crate::{
    BoardInput, Route, ScreenMessage, Session,
    board::BoardView,
    coaching::structure,
    controls::share_button,
    key,
    panel::{Control, Notes},
    route::StoredAt,
    services::{
        News, Services, Shared, Sharing,
        jobs::{Answer, Job},
        playback::Playback,
    },
    study::{self, Desk, Edit, Evaluating, Question, Study},
};
use checking::{Checking, INSISTED_MILLIS, Stage};
use dotbox_coach::{Judgement, Review, Verdict};
use dotbox_engine::Level;
use dotbox_party::{Colour, Match, Mover, Seat};
use dotbox_record::{Mark, Record};
use dotbox_rules::{Game, Line, Move, Player};
use dotbox_worker::coach::{Reply, Request};
use tips::Tip;

const ADVICE_MILLIS: u32 = 2500;

pub struct Reviewer {
    desk: Desk,
    /// As the address gave it, but with the seats and the ending that it had here, if it was played here.
    played: Match,
    checking: Checking,
    /// What goes with the place in the tree.
    extra: Extra,
    /// Until a line is gone to, the review goes to the first tip or the turning point by itself.
    has_stepped: bool,
    /// Whether the person went to it, so that the address keeps it.
    has_chosen: bool,
    tips: Vec<Tip>,
    advising: Option<Job>,
    /// The stored game that is being searched for a puzzle.
    puzzling: Option<(StoredAt, Option<Job>)>,
}

#[derive(Clone, PartialEq)]
pub enum Message {
    Study(study::Message),
    /// Shows the position after this many of the game's lines.
    Seek(usize),
    /// Stops the proving, or starts it again.
    ToggleThinking,
    /// Plays best play on the board, or goes back to the game.
    ToggleBestPlay,
    /// Plays on from here against the engine.
    TryAgain,
    /// Shows one of the things that a review begins with.
    ShowTip(usize),
}

impl ScreenMessage for Message {}

impl From<study::Message> for Message {
    fn from(message: study::Message) -> Message {
        Message::Study(message)
    }
}

enum Extra {
    Nothing,
    /// By its place among the tips.
    Tip(usize),
    BestPlay(Playback, Option<Job>),
    /// The place is off the game.
    Variation(Evaluating),
}

impl Reviewer {
    pub(super) fn new(
        linked: Match,
        line: Option<usize>,
        tree: Option<(String, Vec<Line>)>,
        services: &mut Services,
    ) -> Result<Reviewer, Detour> {
        if !linked.is_duel() {
            services.notify(key::COACH_FOR_TWO);
            return Err(Route::Game(linked).into());
        }
        let ((token, at), own) = (tree.unzip(), services.own_match(&linked));
        let (is_own, played) = (own.is_some(), own.map_or(linked, |own| services.publish(&own)));
        let plain = Study { is_own, ..Study::of_game(played.game(), played.seats().clone()) };
        let mut study = plain.within(token.and_then(|it| Study::of_address(&it, services)));
        let at = at.filter(|at| !at.is_empty());
        if let Some(at) = &at {
            study.visit(at);
        }
        study.path.truncate(line.filter(|_| at.is_none()).unwrap_or(usize::MAX));
        let has_chosen = line.is_some() || at.is_some();
        let mut reviewer = Reviewer {
            desk: Desk::new(study, None, services),
            checking: Checking::start(played.clone(), services),
            played,
            extra: Extra::Nothing,
            has_stepped: has_chosen,
            has_chosen,
            tips: Vec::new(),
            advising: None,
            puzzling: None,
        };
        let rung = services.store.coaching_rung(reviewer.desk.study.seats.opponent().rung());
        let request = Request::Advise { played: reviewer.played.clone(), player: reviewer.learner(), rung };
        reviewer.advising = services.ask_coach(request, ADVICE_MILLIS);
        reviewer.follow_place(services);
        Ok(reviewer)
    }

    pub fn review(&self) -> &Review {
        &self.checking.review
    }

    pub fn is_thinking(&self) -> bool {
        self.checking.is_thinking()
    }

    /// How many of the game's lines lead to the place that is shown. The last of them is the one being discussed.
    pub fn shown(&self) -> usize {
        self.played.game().lines().zip(&self.desk.study.path).take_while(|(played, line)| played == *line).count()
    }

    fn is_on_the_game(&self) -> bool {
        self.shown() == self.desk.study.path.len()
    }

    /// Whom the tips are for: the one player here, or else the loser.
    fn learner(&self) -> Player {
        let loser = self.played.winner().map(Player::other);
        self.desk.study.seats.lone_player().or(loser).unwrap_or(self.blue())
    }

    fn blue(&self) -> Player {
        self.desk.study.seats.find(|seat| seat.colour == Colour::Blue).unwrap_or(Player::First)
    }

    fn game_after(&self, count: usize) -> Game {
        let mut game = self.played.game().clone();
        game.truncate(count);
        game
    }

    /// The line being discussed: its index, the move, and its judgement if there is one yet.
    fn current(&self) -> Option<(usize, Move, Option<&Judgement>)> {
        let index =
            self.shown().checked_sub(1).filter(|&index| self.is_on_the_game() && index >= self.played.given())?;
        Some((index, *self.played.game().moves().get(index)?, self.review().judgement(index)))
    }

    /// How many lines are drawn just after the turning point: the proven one, or else the likely one.
    fn key_moment(&self) -> Option<usize> {
        let index = self
            .review()
            .turning_point()
            .or_else(|| self.review().likely_turning_point().filter(|_| !self.is_proving()));
        index.map(|index| index + 1)
    }

    fn is_proving(&self) -> bool {
        self.is_thinking() && self.checking.stage <= Stage::Proving
    }

    fn follow_place(&mut self, services: &mut Services) {
        // Nobody drew the set-up, so there is nothing in it to discuss.
        if self.shown() < self.played.given() {
            self.desk.study.path = self.played.game().lines().take(self.played.given()).collect();
        }
        let position = self.desk.study.position();
        self.extra = match std::mem::replace(&mut self.extra, Extra::Nothing) {
            _ if self.is_on_the_game() => Extra::Nothing,
            Extra::Variation(evaluating) if evaluating.is_of(&position) => Extra::Variation(evaluating),
            _ => Extra::Variation(Evaluating::start(position, services)),
        };
    }

    fn seek(&mut self, count: usize, tip: Option<usize>, services: &mut Services) {
        self.desk.study.path = self.played.game().lines().take(count).collect();
        (self.has_stepped, self.extra) = (true, tip.map_or(Extra::Nothing, Extra::Tip));
        speak_note(self, services);
    }

    /// Takes someone who is still waiting to what has been found.
    fn lead_on(&mut self, services: &mut Services) {
        let is_for_one = self.desk.study.seats.lone_player().is_some();
        let first_tip = self.tips.first().copied().filter(|tip| is_for_one || matches!(tip, Tip::Finding(_)));
        match (first_tip, self.key_moment()) {
            _ if self.has_stepped || self.advising.is_some() => {}
            (Some(tip), _) => self.seek(tip.index() + 1, Some(0), services),
            (None, Some(count)) => self.seek(count, None, services),
            (None, None) if !self.is_thinking() => speak_note(self, services),
            (None, None) => {}
        }
    }

    /// A loss that was played here becomes a puzzle, from as far back as the review has reached.
    fn look_for_puzzle(&mut self, services: &mut Services) -> Option<()> {
        let game = self.played.game();
        let stored = services.store.games().find(|it| it.session.game() == game && it.copy.missed_win.is_none())?;
        let (at, player) = (stored.at, stored.loser_here()?);
        let has_win = |&index: &usize| self.review().margin(index, player).is_some_and(|margin| margin > 0);
        let earliest =
            (self.review().unjudged()..game.moves().len()).rfind(has_win).filter(|_| self.puzzling.is_none())?;
        let request = Request::MissedWin { played: self.played.clone(), player, earliest };
        self.puzzling = Some((at, services.ask_coach(request, INSISTED_MILLIS)));
        Some(())
    }

    fn receive(&mut self, answer: Answer, services: &mut Services) -> Option<()> {
        let Some(answer) = self.checking.hear(answer, services) else {
            self.lead_on(services);
            return self.look_for_puzzle(services);
        };
        if answer.ends(&mut self.advising) {
            self.tips = if let Some(Reply::Advice(advice)) = answer.of_coach() { Tip::all(advice) } else { Vec::new() };
            self.lead_on(services);
        } else if let Some((at, job)) = &mut self.puzzling
            && answer.ends(job)
        {
            let Some(Reply::MissedWin(found)) = answer.of_coach() else { return None };
            services.store.note_search(*at, found);
        } else if let Extra::BestPlay(playback, job) = &mut self.extra {
            answer.ends(job).then_some(())?;
            let Some(Reply::Continuation(lines)) = answer.of_coach() else {
                self.extra = Extra::Nothing;
                return None;
            };
            let names = services.texts().list(lines.iter().map(|line| line.to_string()));
            playback.start(lines, services);
            services.announce(&[services.texts().with(key::SAY_BEST_PLAY, &[("lines", names.into())])]);
            speak_note(self, services);
        } else if let Extra::Variation(evaluating) = &mut self.extra
            && evaluating.hear(answer, services)
        {
            speak_note(self, services);
        }
        Some(())
    }

    /// A game against Master from before the person's own line, or after the other side's. A weaker level would let a
    /// wrong idea win.
    fn practice(&self) -> Option<Session> {
        let (mover, seats) = (self.current().map(|(_, played, _)| played.player), &self.desk.study.seats);
        let person = seats.lone_player().or(mover).unwrap_or(self.blue());
        let game = self.game_after(self.shown() - usize::from(mover == Some(person)));
        let mut seats = seats.map(|seat| Seat { colour: seat.colour, mover: Mover::Here, name: None });
        seats[person.other()].mover = Mover::level(Level::Master);
        let mut session = Session::new(0, Match::new(game, self.played.given(), seats));
        (session.fixed, session.is_practice) = (session.game().moves().len(), true);
        Some(session).filter(|session| !session.is_over())
    }

    /// The study, with the coach's proven marks on the lines that have none of their own.
    fn marked_study(&self) -> Study {
        let mut study = self.desk.study.clone().with_given(self.played.given());
        let lines = Vec::from_iter(self.played.game().lines());
        for index in self.played.given()..lines.len() {
            let mark = match self.review().judgement(index).map(|judgement| judgement.verdict) {
                Some(Verdict::LostBoxes) => Mark::MISTAKE,
                Some(Verdict::LostResult) => Mark::BLUNDER,
                _ => continue,
            };
            if study.record.node(&lines[..=index]).is_some_and(|node| node.marks().is_empty()) {
                _ = study.record.set_marks(&lines[..=index], &[mark]);
            }
        }
        study
    }

    fn tree(&self) -> Option<(String, Vec<Line>)> {
        let at = if self.is_on_the_game() { Vec::new() } else { self.desk.study.path.clone() };
        (self.desk.study.record != Record::from(self.played.game())).then(|| (self.desk.token().to_owned(), at))
    }

    fn toggle_best_play(&mut self, services: &mut Services) {
        if matches!(self.extra, Extra::BestPlay(..)) {
            return self.seek(self.shown(), None, services);
        }
        let Some((index, _, Some(&judgement))) = self.current() else { return };
        let game = self.game_after(index);
        let request = Request::Continuation { position: *game.position(), line: judgement.best.line };
        self.extra = Extra::BestPlay(Playback::new(game), services.ask_coach(request, INSISTED_MILLIS));
        self.has_stepped = true;
    }

    fn share(&self, services: &mut Services) {
        let route = Route::Review { played: services.publish(&self.played), line: None, tree: self.tree() };
        let (text, pgn) =
            (services.text_of(&self.played), services.pgn_of(&self.played, self.marked_study().to_record(services)));
        let view = Study { path: self.played.game().lines().collect(), ..self.desk.study.clone() }.view(services);
        services.share(Sharing { route, what: Shared::Game { text, view: view.into(), pgn } });
    }

    /// The person has gone to another place, or changed the tree.
    fn arrive(&mut self, services: &mut Services) {
        (self.has_stepped, self.has_chosen) = (true, true);
        self.follow_place(services);
        speak_note(self, services);
    }

    /// Returns `None` if the place and the tree are as they were.
    fn study(&mut self, message: study::Message, services: &mut Services) -> Option<()> {
        let (is_on_the_game, shown) = (self.is_on_the_game(), self.shown());
        match message {
            study::Message::Walk(lines) if is_on_the_game && shown < self.played.game().moves().len() => {
                self.desk.study.path = self.played.game().lines().take(shown.saturating_add_signed(lines)).collect();
            }
            study::Message::Walk(lines) => self.desk.study.walk(lines),
            study::Message::Draw(line) => {
                let mut view = self.view(services);
                let closed = view.position.play(line).ok().filter(|_| view.playable.contains(line))?;
                let set_up = self.played.game().lines().take(self.played.given());
                let path = Vec::from_iter(set_up.chain(view.moves.iter().map(|stroke| stroke.line)).chain([line]));
                self.desk.branch(&path, path.len(), services)?;
                services.sound_line(closed);
            }
            study::Message::Undo => self.desk.undo(services)?,
            study::Message::Edit(Edit::Delete) if is_on_the_game => return None,
            study::Message::Edit(edit) => {
                self.has_stepped = true;
                if matches!(&edit, Edit::Answer(Some(_))) && self.desk.prompt.as_ref()?.question == Question::Name {
                    self.desk.take(self.marked_study(), services);
                }
                self.desk.edit(edit, services)?;
            }
            study::Message::ToggleEvaluating => {
                if let Extra::Variation(evaluating) = &mut self.extra {
                    evaluating.toggle(services);
                }
                return None;
            }
            study::Message::ToggleStructure => {
                structure::toggle(&self.view(services), services);
                return None;
            }
            study::Message::ToggleMoves => {
                services.shows_moves ^= true;
                return None;
            }
            study::Message::Share => {
                self.share(services);
                return None;
            }
        }
        Some(())
    }
}

impl Screen for Reviewer {
    type Message = Message;

    fn route(&self) -> Route {
        Route::Review { played: self.played.clone(), line: self.has_chosen.then(|| self.shown()), tree: self.tree() }
    }

    fn update(&mut self, message: Message, services: &mut Services) -> Option<Leave> {
        match message {
            Message::ToggleThinking => self.checking.toggle(services),
            Message::ShowTip(number) => {
                self.seek(self.tips.get(number)?.index() + 1, Some(number), services);
                self.has_chosen = false;
            }
            Message::ToggleBestPlay => self.toggle_best_play(services),
            Message::TryAgain => {
                let mut practice = self.practice()?;
                practice.id = services.fresh_id();
                return Some(Leave::Play(Box::new(practice)));
            }
            Message::Seek(count) => {
                self.desk.study.path = self.played.game().lines().take(count).collect();
                self.arrive(services);
            }
            Message::Study(message) => {
                if self.study(message, services).is_some() {
                    self.arrive(services);
                }
            }
        }
        // A saved study has an address of its own.
        self.desk.saved_route().map(Leave::Instead)
    }

    fn message_for(input: BoardInput) -> Option<Message> {
        study::Message::of_board(input).map(Message::Study)
    }

    fn hear(&mut self, news: News, services: &mut Services) -> Option<Leave> {
        match (news, &mut self.extra) {
            (News::TimeUp(ticket), Extra::BestPlay(playback, _)) => _ = playback.time_up(ticket, services),
            (News::Answer(answer), _) => _ = self.receive(answer, services),
            _ => {}
        }
        None
    }

    fn title(&self, services: &Services) -> String {
        services.texts().get(key::REVIEW)
    }

    fn board(&self, services: &Services) -> Option<BoardView> {
        let mut view = self.view(services);
        match &self.extra {
            Extra::Variation(evaluating) => evaluating.decorate(&mut view, services),
            _ => structure::decorate(&mut view, services),
        }
        Some(view)
    }

    fn corner(&self, services: &Services) -> Option<Control<Message>> {
        Some(share_button(Message::Study(study::Message::Share), services))
    }

    fn notes(&self, services: &Services) -> Notes<Message> {
        panel::notes(self, services)
    }

    fn tools(&self, services: &Services) -> Vec<Control<Message>> {
        panel::tools(self, services)
    }
}

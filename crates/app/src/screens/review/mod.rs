//! The review: a few tips, or else the whole game and its variations to step through, while the worker judges it.

mod answers;
mod brief;
mod checking;
mod commentary;
mod editing;
mod graph;
mod panel;
mod tips;

pub use graph::GRAPH_FRAME;

use super::{Detour, Leave, Screen, speak_note};
use crate::{
    BoardInput, Route, ScreenMessage, Session, Setting,
    board::BoardView,
    coaching::{practice::practice, structure},
    controls::share_button,
    key,
    panel::{Control, Notes},
    route::StoredAt,
    services::{News, Services, jobs::Job, playback::Playback},
    study::{self, Desk, Evaluating, Study},
};
use checking::{Checking, INSISTED_MILLIS};
use dotbox_coach::{Judgement, Review};
use dotbox_engine::{Level, ladder::Rung};
use dotbox_party::{Colour, Match};
use dotbox_rules::{Game, Line, Move, Player};
use dotbox_worker::coach::Request;
use tips::Tips;

pub struct Reviewer {
    desk: Desk,
    /// As the address gave it, but with the seats and the ending that it had here, if it was played here.
    played: Match,
    checking: Checking,
    /// What goes with the place in the tree.
    extra: Extra,
    /// Whether the whole game is shown, in place of a tip.
    is_whole: bool,
    /// Until a line is gone to, the whole game goes to its turning point by itself.
    has_stepped: bool,
    /// Whether the person went to it, so that the address keeps it.
    has_chosen: bool,
    tips: Tips,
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
    /// Shows the tip with this number, from 0.
    ShowTip(usize),
    /// Shows the graph, the move list and the tools.
    ShowWhole,
}

impl ScreenMessage for Message {}

impl From<study::Message> for Message {
    fn from(message: study::Message) -> Message {
        Message::Study(message)
    }
}

enum Extra {
    Nothing,
    BestPlay(Playback, Option<Job>),
    /// The place is off the game.
    Variation(Evaluating),
}

/// Whom the tips are for: the one player here, or else the loser.
fn learner(played: &Match) -> Player {
    played.seats().lone_player().or(played.winner().map(Player::other)).unwrap_or(blue(played))
}

fn blue(played: &Match) -> Player {
    played.seats().find(|seat| seat.colour == Colour::Blue).unwrap_or(Player::First)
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
        let has_tree = token.is_some();
        let mut study = plain.within(token.and_then(|it| Study::of_address(&it, services)));
        let at = at.filter(|at| !at.is_empty());
        if let Some(at) = &at {
            study.visit(at);
        }
        study.path.truncate(line.filter(|_| at.is_none()).unwrap_or(usize::MAX));
        let desk = Desk::new(study, None, services);
        let has_chosen = line.is_some() || at.is_some() || desk.prompt.is_some();
        let mut reviewer = Reviewer {
            is_whole: has_chosen || has_tree || services.settings().whole_review,
            desk,
            checking: Checking::start(played.clone(), services),
            tips: Tips::ask(&played, learner(&played), services),
            played,
            extra: Extra::Nothing,
            has_stepped: has_chosen,
            has_chosen,
            puzzling: None,
        };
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

    pub fn is_whole(&self) -> bool {
        self.is_whole
    }

    fn learner(&self) -> Player {
        learner(&self.played)
    }

    fn blue(&self) -> Player {
        blue(&self.played)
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
            .or_else(|| self.review().likely_turning_point().filter(|_| !self.checking.is_proving()));
        index.map(|index| index + 1)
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

    fn seek(&mut self, count: usize, services: &mut Services) {
        self.desk.study.path = self.played.game().lines().take(count).collect();
        (self.has_stepped, self.extra) = (true, Extra::Nothing);
        speak_note(self, services);
    }

    /// The next review opens as this one is left.
    fn choose_view(&mut self, is_whole: bool, services: &mut Services) {
        self.is_whole = is_whole;
        if services.settings().whole_review != is_whole {
            services.change(Setting::WholeReview(is_whole));
        }
    }

    /// A game against Master from before the person's own line, or after the other side's. A weaker level would let a
    /// wrong idea win.
    fn practice(&self) -> Option<Session> {
        // A tip offers it only for a game that was given up, which goes on from its end.
        let mover = self.current().filter(|_| self.is_whole).map(|(_, played, _)| played.player);
        let person = self.played.seats().lone_player().or(mover).unwrap_or(self.learner());
        let game = self.game_after(self.shown() - usize::from(mover == Some(person)));
        practice(&Match::new(game, self.played.given(), self.played.seats().clone()), person, Rung::of(Level::Master))
    }

    fn toggle_best_play(&mut self, services: &mut Services) {
        if matches!(self.extra, Extra::BestPlay(..)) {
            return self.seek(self.shown(), services);
        }
        let Some((index, _, Some(&judgement))) = self.current() else { return };
        let game = self.game_after(index);
        let request = Request::Continuation { position: *game.position(), line: judgement.best.line };
        self.extra = Extra::BestPlay(Playback::new(game), services.ask_coach(request, INSISTED_MILLIS));
        self.has_stepped = true;
    }

    /// The person has gone to another place, or changed the tree.
    fn arrive(&mut self, services: &mut Services) {
        (self.is_whole, self.has_stepped, self.has_chosen) = (true, true, true);
        self.follow_place(services);
        speak_note(self, services);
    }
}

impl Screen for Reviewer {
    type Message = Message;

    fn route(&self) -> Route {
        Route::Review { played: self.played.clone(), line: self.has_chosen.then(|| self.shown()), tree: self.tree() }
    }

    fn update(&mut self, message: Message, services: &mut Services) -> Option<Leave> {
        match message {
            Message::ToggleThinking => {
                self.checking.toggle(services);
                self.lead_on(services);
            }
            Message::ShowTip(number) => {
                self.tips.show(number)?;
                self.choose_view(false, services);
                self.seek(self.tips.shown()?.count(self.review()), services);
                self.has_chosen = false;
            }
            Message::ShowWhole => {
                self.choose_view(true, services);
                speak_note(self, services);
                self.lead_on(services);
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
        match news {
            News::TimeUp(ticket) if self.tips.time_up(ticket) => self.lead_on(services),
            News::TimeUp(ticket) => {
                if let Extra::BestPlay(playback, _) = &mut self.extra {
                    playback.time_up(ticket, services);
                }
            }
            News::Answer(answer) => _ = self.receive(answer, services),
            _ => {}
        }
        None
    }

    fn title(&self, services: &Services) -> String {
        services.texts().get(key::REVIEW)
    }

    fn board(&self, services: &Services) -> Option<BoardView> {
        if !self.is_whole {
            return Some(self.picture(services));
        }
        let mut view = self.view(services);
        match &self.extra {
            Extra::Variation(evaluating) => evaluating.decorate(&mut view, services),
            _ => structure::decorate(&mut view, services),
        }
        Some(view)
    }

    fn names_lines(&self) -> bool {
        self.is_whole
    }

    fn corner(&self, services: &Services) -> Option<Control<Message>> {
        self.is_whole.then(|| share_button(Message::Study(study::Message::Share), services))
    }

    fn notes(&self, services: &Services) -> Notes<Message> {
        if self.is_whole { panel::notes(self, services) } else { self.tip_notes(services) }
    }

    fn tools(&self, services: &Services) -> Vec<Control<Message>> {
        if self.is_whole { panel::tools(self, services) } else { self.tip_tools(services.texts()) }
    }
}

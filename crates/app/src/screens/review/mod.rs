//! The review: steps through a game and its variations while the worker judges it.

mod checking;
mod commentary;
mod graph;
mod panel;
mod tips;

pub use graph::GRAPH_FRAME;

use super::{Leave, News, Screen, read_tree, share_button, speak_note};
use crate::{
    Action, Route, Session,
    board::BoardView,
    coaching::structure,
    key,
    panel::{Control, Notes},
    route::{Seated, StoredAt},
    services::{
        Services,
        jobs::{Answer, Job},
        playback::Playback,
    },
    study::{Desk, Edit, Evaluating, Question, Study},
};
use checking::{Checking, INSISTED_MILLIS, Stage};
use dotbox_coach::{Judgement, Review, Verdict};
use dotbox_engine::Level;
use dotbox_party::{Colour, Mover, Seat};
use dotbox_record::{Mark, Record};
use dotbox_rules::{Game, Line, Move, Player};
use dotbox_worker::coach::{Reply, Request};
use tips::Tip;

const ADVICE_MILLIS: u32 = 2500;

pub struct Reviewer {
    desk: Desk,
    /// The game as the address gave it.
    seated: Seated,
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
        seated: Seated,
        line: Option<usize>,
        tree: Option<(String, Vec<Line>)>,
        services: &mut Services,
    ) -> Reviewer {
        let (token, at) = tree.unzip();
        let mut study = Study::of_game(&seated.game, services.seats_of(&seated))
            .within(token.and_then(|it| read_tree(&it, services)));
        let at = at.filter(|at| !at.is_empty());
        at.iter().for_each(|at| study.visit(at));
        study.path.truncate(line.filter(|_| at.is_none()).unwrap_or(usize::MAX));
        let has_chosen = line.is_some() || at.is_some();
        let mut reviewer = Reviewer {
            desk: Desk::new(study, None, services),
            checking: Checking::start(seated.game.clone(), seated.given, services),
            seated,
            extra: Extra::Nothing,
            has_stepped: has_chosen,
            has_chosen,
            tips: Vec::new(),
            advising: None,
            puzzling: None,
        };
        let rung = services.store.coaching_rung(reviewer.desk.study.seats.opponent().rung());
        let request = Request::Advise { game: reviewer.seated.game.clone(), player: reviewer.learner(), rung };
        reviewer.advising = services.ask_coach(request, ADVICE_MILLIS);
        reviewer.follow_place(services);
        reviewer
    }

    pub fn review(&self) -> &Review {
        &self.checking.review
    }

    pub fn is_thinking(&self) -> bool {
        self.checking.is_thinking()
    }

    /// How many of the game's lines lead to the place that is shown. The last of them is the one being discussed.
    pub fn shown(&self) -> usize {
        self.seated.game.lines().zip(&self.desk.study.path).take_while(|(played, line)| played == *line).count()
    }

    fn is_on_the_game(&self) -> bool {
        self.shown() == self.desk.study.path.len()
    }

    /// Whom the tips are for: the one player here, or else the loser.
    fn learner(&self) -> Player {
        let loser = self.seated.game.position().outcome().and_then(|outcome| outcome.winner()).map(Player::other);
        self.desk.study.seats.lone_player().or(loser).unwrap_or(self.blue())
    }

    fn blue(&self) -> Player {
        self.desk.study.seats.find(|seat| seat.colour == Colour::Blue).unwrap_or(Player::First)
    }

    fn game_after(&self, count: usize) -> Game {
        let mut game = self.seated.game.clone();
        game.truncate(count);
        game
    }

    /// The line being discussed: its index, the move, and its judgement if there is one yet.
    fn current(&self) -> Option<(usize, Move, Option<&Judgement>)> {
        let index = self.shown().checked_sub(1).filter(|&index| self.is_on_the_game() && index >= self.seated.given)?;
        Some((index, *self.seated.game.moves().get(index)?, self.review().judgement(index)))
    }

    /// How many lines are drawn just after the turning point: the proven one, or else the likely one.
    fn key_moment(&self) -> Option<usize> {
        let guessed = || self.review().likely_turning_point().or_else(|| self.review().estimated_turning_point());
        let index = self.review().turning_point().or_else(|| guessed().filter(|_| !self.is_proving()));
        index.filter(|&index| index >= self.seated.given).map(|index| index + 1)
    }

    fn is_proving(&self) -> bool {
        self.is_thinking() && self.checking.stage <= Stage::Proving
    }

    fn follow_place(&mut self, services: &mut Services) {
        // Nobody drew the set-up, so there is nothing in it to discuss.
        if self.shown() < self.seated.given {
            self.desk.study.path = self.seated.game.lines().take(self.seated.given).collect();
        }
        let position = self.desk.study.position();
        self.extra = match std::mem::replace(&mut self.extra, Extra::Nothing) {
            _ if self.is_on_the_game() => Extra::Nothing,
            Extra::Variation(evaluating) if evaluating.is_of(&position) => Extra::Variation(evaluating),
            _ => Extra::Variation(Evaluating::start(position, services)),
        };
    }

    fn seek(&mut self, count: usize, tip: Option<usize>, services: &mut Services) {
        self.desk.study.path = self.seated.game.lines().take(count).collect();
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
        let game = &self.seated.game;
        let stored = services.store.games().find(|it| it.session.game() == game && it.copy.missed_win.is_none())?;
        let (at, player) = (stored.at, stored.loser_here()?);
        let has_win = |&index: &usize| self.review().margin(index, player).is_some_and(|margin| margin > 0);
        let earliest =
            (self.review().unjudged()..game.moves().len()).rfind(has_win).filter(|_| self.puzzling.is_none())?;
        let request = Request::MissedWin { game: game.clone(), player, earliest };
        self.puzzling = Some((at, services.ask_coach(request, INSISTED_MILLIS)));
        Some(())
    }

    fn receive(&mut self, answer: Answer, services: &mut Services) -> Option<()> {
        let Some(answer) = self.checking.hear(answer, services) else {
            self.lead_on(services);
            return self.look_for_puzzle(services);
        };
        if answer.ends(&mut self.advising) {
            self.tips = if let Reply::Advice(advice) = answer.of_coach() { Tip::all(advice) } else { Vec::new() };
            self.tips.retain(|tip| tip.index() >= self.seated.given);
            self.lead_on(services);
        } else if let Some((at, job)) = &mut self.puzzling
            && answer.ends(job)
        {
            let Reply::MissedWin(found) = answer.of_coach() else { return None };
            services.store.note_search(*at, found);
        } else if let Extra::BestPlay(playback, job) = &mut self.extra {
            answer.ends(job).then_some(())?;
            let Reply::Continuation(lines) = answer.of_coach() else {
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
        let (fixed, given) = (game.moves().len(), self.seated.given);
        let session = Session { fixed, given, is_practice: true, ..Session::new(0, game, seats) };
        Some(session).filter(|session| !session.is_over())
    }

    /// The study, with the coach's proven marks on the lines that have none of their own.
    fn marked_study(&self) -> Study {
        let mut study = self.desk.study.clone().with_given(self.seated.given);
        let lines = Vec::from_iter(self.seated.game.lines());
        for index in self.seated.given..lines.len() {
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
        (self.desk.study.record != Record::from(&self.seated.game)).then(|| (self.desk.token().to_owned(), at))
    }

    /// Returns `None` if the place and the tree are as they were.
    fn work(&mut self, action: Action, services: &mut Services) -> Option<()> {
        let (is_on_the_game, shown) = (self.is_on_the_game(), self.shown());
        match action {
            Action::Seek(count) => self.desk.study.path = self.seated.game.lines().take(count).collect(),
            Action::Step(lines) if is_on_the_game && shown < self.seated.game.moves().len() => {
                return self.work(Action::Seek(shown.saturating_add_signed(lines)), services);
            }
            Action::Step(lines) => self.desk.study.step(lines),
            Action::Draw(line) => {
                let mut view = self.view(services);
                let closed = view.position.play(line).ok().filter(|_| view.playable.contains(line))?;
                let set_up = self.seated.game.lines().take(self.seated.given);
                let path = Vec::from_iter(set_up.chain(view.moves.iter().map(|stroke| stroke.line)).chain([line]));
                self.desk.branch(&path, path.len(), services)?;
                services.sound_line(closed);
            }
            Action::Undo => self.desk.undo(services)?,
            Action::Edit(Edit::Delete) if is_on_the_game => return None,
            Action::Edit(edit) => {
                self.has_stepped = true;
                if matches!(&edit, Edit::Answer(Some(_))) && self.desk.prompt.as_ref()?.question == Question::Name {
                    self.desk.take(self.marked_study(), services);
                }
                self.desk.edit(edit, services)?;
            }
            _ => return None,
        }
        Some(())
    }
}

impl Screen for Reviewer {
    fn route(&self) -> Route {
        Route::Review { game: self.seated.clone(), line: self.has_chosen.then(|| self.shown()), tree: self.tree() }
    }

    fn update(&mut self, action: Action, services: &mut Services) -> Option<Leave> {
        match (action, &mut self.extra) {
            (Action::ToggleThinking, _) => self.checking.toggle(services),
            (Action::ToggleEvaluating, Extra::Variation(evaluating)) => evaluating.toggle(services),
            (Action::ShowTip(number), _) => {
                self.seek(self.tips.get(number)?.index() + 1, Some(number), services);
                self.has_chosen = false;
            }
            (Action::ToggleBestPlay, Extra::BestPlay(..)) => self.seek(self.shown(), None, services),
            (Action::ToggleBestPlay, _) => {
                let (index, _, Some(&judgement)) = self.current()? else { return None };
                let game = self.game_after(index);
                let job = services.ask_coach(
                    Request::Continuation { position: *game.position(), line: judgement.best.line },
                    INSISTED_MILLIS,
                );
                (self.extra, self.has_stepped) = (Extra::BestPlay(Playback::new(game), job), true);
            }
            (Action::ToggleStructure, _) => structure::toggle(&self.view(services), services),
            (Action::ToggleMoves, _) => services.shows_moves ^= true,
            (Action::TryAgain, _) => {
                return Some(Leave::Play(Box::new(Session { id: services.fresh_id(), ..self.practice()? })));
            }
            (Action::Share, _) => {
                let (game, seats) = (&self.seated.game, &self.desk.study.seats);
                let route = Route::Review {
                    game: Seated { seats: Some(services.published(seats)), ..self.seated.clone() },
                    line: None,
                    tree: self.tree(),
                };
                Desk::share(route, &Study::of_game(game, seats.clone()), &self.marked_study(), services);
            }
            (action, _) => {
                if self.work(action, services).is_some() {
                    (self.has_stepped, self.has_chosen) = (true, true);
                    self.follow_place(services);
                    speak_note(self, services);
                }
            }
        }
        // A saved study has an address of its own.
        self.desk.saved_route().map(Leave::Instead)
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

    fn corner(&self, services: &Services) -> Option<Control> {
        Some(share_button(services))
    }

    fn notes(&self, services: &Services) -> Notes {
        panel::notes(self, services)
    }

    fn tools(&self, services: &Services) -> Vec<Control> {
        panel::tools(self, services)
    }
}

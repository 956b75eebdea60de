//! The review: steps through a game while the worker judges it from the end backwards.

mod commentary;
mod graph;

pub use graph::GRAPH_FRAME;

use super::{Leave, News, Screen, share_button, speak_note, steppers};
use crate::{
    Action, Route, Session,
    board::BoardView,
    coaching::structure,
    icon, key,
    panel::{Control, Look, Notes},
    route::Seated,
    services::{
        Services, Shared, Sharing,
        jobs::{Job, patience},
        playback::Playback,
    },
};
use dotbox_coach::{Judgement, Review};
use dotbox_engine::Level;
use dotbox_party::{Colour, Mover, Seat, Seats};
use dotbox_rules::{Game, Move, Player};
use dotbox_worker::coach::{Pass, Reply, Request};

/// How long one line may take before the review stops by itself, and when it is told to go on.
const LINE_MILLIS: u32 = 4000;
const INSISTED_MILLIS: u32 = 30_000;
const ESTIMATE_MILLIS: u32 = 1500;

pub struct Reviewer {
    pub review: Review,
    /// How many lines are on the board. The last of them is the one being discussed.
    pub shown: usize,
    /// The game as the address gave it.
    seated: Seated,
    seats: Seats,
    /// Until a line is gone to, the review goes to the turning point by itself.
    has_stepped: bool,
    /// The line that the person went to, which the address keeps.
    chosen: Option<usize>,
    patience: u32,
    judging: Option<Job>,
    /// Whether judgements have become too slow, and estimates are asked for instead.
    by_estimate: bool,
    best_play: Option<Playback>,
    finding_best_play: Option<Job>,
}

impl Reviewer {
    pub(super) fn new(seated: Seated, line: Option<usize>, services: &mut Services) -> Reviewer {
        let all = seated.game.moves().len();
        let chosen = line.map(|line| line.min(all));
        let mut reviewer = Reviewer {
            review: Review::new(seated.game.clone()),
            shown: chosen.unwrap_or(all),
            seats: services.seats_of(&seated),
            seated,
            has_stepped: chosen.is_some(),
            chosen,
            patience: LINE_MILLIS,
            judging: None,
            by_estimate: false,
            best_play: None,
            finding_best_play: None,
        };
        reviewer.think(false, services);
        reviewer
    }

    pub fn is_thinking(&self) -> bool {
        self.judging.is_some()
    }

    fn think(&mut self, by_estimate: bool, services: &mut Services) {
        let review = &self.review;
        let (left, millis) =
            if by_estimate { (review.unestimated(), ESTIMATE_MILLIS) } else { (review.unjudged(), self.patience) };
        let Some(next) = left.checked_sub(1) else { return self.conclude(services) };
        let millis = patience(&review.game().position_after(next), millis);
        self.judging = services.ask_coach(
            Request::Review { review: review.clone(), pass: if by_estimate { Pass::Refine } else { Pass::Prove } },
            millis,
        );
        self.by_estimate = by_estimate;
    }

    /// There is nothing more to find, so someone who is still waiting gets what there is.
    fn conclude(&mut self, services: &mut Services) {
        match self.key_moment() {
            _ if self.has_stepped => {}
            Some(count) => self.seek(count, services),
            None => speak_note(self, services),
        }
    }

    fn seek(&mut self, count: usize, services: &mut Services) {
        self.shown = count.min(self.review.game().moves().len());
        (self.has_stepped, self.best_play, self.finding_best_play) = (true, None, None);
        speak_note(self, services);
    }

    fn receive_judgements(&mut self, reply: Reply, services: &mut Services) {
        match reply {
            Reply::Review { review, is_pass_over } => {
                self.review = review;
                if let Some(index) = self.review.turning_point().filter(|_| !self.has_stepped) {
                    self.seek(index + 1, services);
                }
                if is_pass_over { self.conclude(services) } else { self.think(self.by_estimate, services) }
            }
            _ if self.by_estimate => self.conclude(services),
            _ => self.think(true, services),
        }
    }

    fn receive_best_play(&mut self, reply: Reply, services: &mut Services) {
        let (Reply::Continuation(lines), Some(best_play)) = (reply, &mut self.best_play) else {
            return self.best_play = None;
        };
        let names = services.texts().list(lines.iter().map(|line| line.to_string()));
        best_play.start(lines, services);
        services.announce(&[services.texts().with(key::SAY_BEST_PLAY, &[("lines", names.into())])]);
        speak_note(self, services);
    }

    fn game_after(&self, count: usize) -> Game {
        let mut game = self.review.game().clone();
        game.truncate(count);
        game
    }

    /// How many lines are drawn just after the turning point: the proven one, or else the estimated one.
    fn key_moment(&self) -> Option<usize> {
        self.review.turning_point().or_else(|| self.review.estimated_turning_point()).map(|index| index + 1)
    }

    fn blue(&self) -> Player {
        self.seats.find(|seat| seat.colour == Colour::Blue).unwrap_or(Player::First)
    }

    /// Who is ahead above the graph's axis, and who below.
    pub fn names(&self, services: &Services) -> [String; 2] {
        let nameplates = services.nameplates(&self.seats);
        [self.blue(), self.blue().other()].map(|player| nameplates[player].name.clone())
    }

    /// The graph's layers, each a CSS class and SVG path data.
    pub fn graph(&self) -> Vec<(&'static str, String)> {
        graph::layers(&self.review, self.blue(), self.shown)
    }

    /// The line being discussed: its index, the move, and its judgement if there is one yet.
    fn current(&self) -> Option<(usize, Move, Option<&Judgement>)> {
        let index = self.shown.checked_sub(1)?;
        Some((index, *self.review.game().moves().get(index)?, self.review.judgement(index)))
    }

    /// A game against Master from before the person's own line, or after the other side's. A weaker level would let a
    /// wrong idea win.
    fn practice(&self) -> Option<Session> {
        let mover = self.current().map(|(_, played, _)| played.player);
        let person = self.seats.lone_player().or(mover).unwrap_or(self.blue());
        let game = self.game_after(self.shown - usize::from(mover == Some(person)));
        let mut seats = self.seats.map(|seat| Seat { colour: seat.colour, mover: Mover::Here, name: None });
        seats[person.other()].mover = Mover::level(Level::Master);
        let session = Session { fixed: game.moves().len(), is_practice: true, ..Session::new(0, game, seats) };
        Some(session).filter(|session| !session.is_over())
    }
}

impl Screen for Reviewer {
    fn route(&self) -> Route {
        Route::Review { game: self.seated.clone(), line: self.chosen }
    }

    fn update(&mut self, action: Action, services: &mut Services) -> Option<Leave> {
        match action {
            Action::Seek(count) => {
                self.seek(count, services);
                self.chosen = Some(self.shown);
            }
            Action::Step(lines) => return self.update(Action::Seek(self.shown.saturating_add_signed(lines)), services),
            Action::ToggleThinking if self.is_thinking() => self.judging = None,
            Action::ToggleThinking => {
                self.patience = INSISTED_MILLIS;
                self.think(false, services);
            }
            Action::ToggleBestPlay if self.best_play.is_some() => self.seek(self.shown, services),
            Action::ToggleBestPlay => {
                let (index, _, Some(&judgement)) = self.current()? else { return None };
                let game = self.game_after(index);
                let request = Request::Continuation { position: *game.position(), line: judgement.best.line };
                (self.best_play, self.has_stepped) = (Some(Playback::new(game)), true);
                self.finding_best_play = services.ask_coach(request, INSISTED_MILLIS);
            }
            Action::ToggleStructure => structure::toggle(&self.view(services), services),
            Action::TryAgain => {
                return Some(Leave::Play(Box::new(Session { id: services.fresh_id(), ..self.practice()? })));
            }
            Action::Share => {
                let game = self.review.game();
                let route = Route::review(game.clone(), services.published(&self.seats));
                services.share(Sharing {
                    route,
                    what: Shared::Game {
                        text: game.to_string(),
                        view: services.view(game, &self.seats).into(),
                        pgn: None,
                    },
                });
            }
            _ => {}
        }
        None
    }

    fn hear(&mut self, news: News, services: &mut Services) -> Option<Leave> {
        match news {
            News::TimeUp(ticket) => _ = self.best_play.as_mut()?.time_up(ticket, services),
            News::Answer(answer) if answer.ends(&mut self.judging) => {
                self.receive_judgements(answer.of_coach(), services)
            }
            News::Answer(answer) if answer.ends(&mut self.finding_best_play) => {
                self.receive_best_play(answer.of_coach(), services)
            }
            _ => {}
        }
        None
    }

    fn title(&self, services: &Services) -> String {
        services.texts().get(key::REVIEW)
    }

    fn board(&self, services: &Services) -> Option<BoardView> {
        let mut view = self.view(services);
        structure::decorate(&mut view, services);
        Some(view)
    }

    fn corner(&self, services: &Services) -> Option<Control> {
        Some(share_button(services))
    }

    fn notes(&self, services: &Services) -> Notes {
        let (view, texts) = (self.view(services), services.texts());
        let is_judged = self.has_stepped && matches!(self.current(), Some((_, _, Some(_))));
        let best_play = texts.get(if self.best_play.is_some() { key::REVIEW_BACK } else { key::REVIEW_SHOW });
        let retry = Control::new(Look::Primary, texts.get(key::REVIEW_RETRY), Action::TryAgain);
        let actions = vec![
            Control::new(Look::Plain, best_play, Action::ToggleBestPlay).only_if(is_judged),
            retry.only_if(self.has_stepped && self.practice().is_some()),
        ];
        Notes {
            note: Some(self.note(&view, texts)),
            actions,
            legend: structure::legend(&view, services),
            ..Notes::default()
        }
    }

    fn tools(&self, services: &Services) -> Vec<Control> {
        let (texts, turning_point) = (services.texts(), self.key_moment());
        let [back, forward] = steppers(self.shown > 0, self.shown < self.review.game().moves().len(), services);
        let flag = Control::tool(
            texts.get(key::REVIEW_GO_TO_TURNING_POINT),
            icon::FLAG,
            Action::Seek(turning_point.unwrap_or(0)),
        );
        let before = Seated::new(self.game_after(self.shown.saturating_sub(1)), services.published(&self.seats));
        let analyse = Control::tool(texts.get(key::REVIEW_ANALYSE), icon::LENS, Route::Analysis(Some(before)));
        vec![back, forward, flag.only_if(turning_point.is_some()), structure::switch(services), analyse]
    }
}

//! The review: steps through a game while the worker judges it from the end backwards.

mod commentary;

use super::{Event, Screen, graph, jobs, reel, reel::Reel, speak};
use crate::{App, Opponent};
use dotbox_coach::{Judgement, Review};
use dotbox_engine::Level;
use dotbox_rules::{Game, Move, Player};
use dotbox_worker::study::{Reply, Request};

/// How long one line may take before the review stops by itself, and when it is told to go on.
const LINE_MILLIS: u32 = 4000;
const INSISTED_MILLIS: u32 = 30_000;
const ESTIMATE_MILLIS: u32 = 1500;

pub struct Replay {
    pub review: Review,
    /// How many lines are on the board. The last of them is the one being discussed.
    pub shown: usize,
    pub is_thinking: bool,
    opponent: Opponent,
    blue: Player,
    /// Until the person steps, the review goes to the turning point by itself.
    has_stepped: bool,
    patience: u32,
    best_play: Option<Reel>,
}

pub(super) fn open(app: &mut App, game: Game) {
    let record = app.saved.study.record_of(&game);
    let (opponent, blue) = record.map_or((Opponent::Two, Player::First), |record| (record.opponent, record.blue));
    app.study.screen = Screen::Review(Replay {
        shown: game.moves().len(),
        review: Review::new(game),
        is_thinking: false,
        opponent,
        blue,
        has_stepped: false,
        patience: LINE_MILLIS,
        best_play: None,
    });
    think(app, false);
}

/// Asks for the next line's judgement or, once those have become too slow, for its estimate.
fn think(app: &mut App, by_estimate: bool) {
    let Screen::Review(replay) = &mut app.study.screen else { return };
    let review = &replay.review;
    let (left, millis) =
        if by_estimate { (review.unestimated(), ESTIMATE_MILLIS) } else { (review.unjudged(), replay.patience) };
    let Some(next) = left.checked_sub(1) else { return conclude(app) };
    replay.is_thinking = true;
    let millis = jobs::patience(&review.game().position_after(next), millis);
    let request = Request::Review { review: review.clone(), by_estimate };
    jobs::start(app, request, millis);
}

/// There is nothing more to find, so someone who is still waiting gets what there is.
fn conclude(app: &mut App) {
    let Screen::Review(replay) = &mut app.study.screen else { return };
    replay.is_thinking = false;
    match replay.key_moment() {
        _ if replay.has_stepped => {}
        Some(count) => seek(app, count),
        None => speak(app),
    }
}

pub(super) fn update(app: &mut App, event: Event) {
    let Screen::Review(replay) = &mut app.study.screen else { return };
    match event {
        Event::Seek(count) => seek(app, count),
        Event::Step(lines) => {
            let count = replay.shown.saturating_add_signed(lines);
            seek(app, count);
        }
        Event::ToggleThinking if replay.is_thinking => {
            replay.is_thinking = false;
            jobs::stop(app, |request| matches!(request, Request::Review { .. }));
        }
        Event::ToggleThinking => {
            replay.patience = INSISTED_MILLIS;
            think(app, false);
        }
        Event::ToggleBestPlay if replay.best_play.is_some() => update(app, Event::Step(0)),
        Event::ToggleBestPlay => {
            let Some((index, _, Some(&judgement))) = replay.current() else { return };
            let game = replay.game_after(index);
            let request = Request::Continuation { position: *game.position(), line: judgement.best.line };
            (replay.best_play, replay.has_stepped) = (Some(Reel::new(game)), true);
            jobs::start(app, request, INSISTED_MILLIS);
        }
        Event::Tick(_) => {
            let Some(best_play) = &mut replay.best_play else { return };
            let (played, pause) = (best_play.advance(), best_play.pause());
            reel::sound(app, played);
            reel::schedule(app, pause);
        }
        Event::TryAgain => {
            let Some((game, person)) = replay.retry() else { return };
            // A weaker level would let a wrong idea win.
            app.start_from(game, Level::Master, person);
        }
        _ => {}
    }
}

fn seek(app: &mut App, count: usize) {
    let Screen::Review(replay) = &mut app.study.screen else { return };
    replay.shown = count.min(replay.review.game().moves().len());
    (replay.has_stepped, replay.best_play) = (true, None);
    jobs::stop(app, |request| matches!(request, Request::Continuation { .. }));
    speak(app);
}

pub(super) fn receive(app: &mut App, request: &Request, reply: Reply) {
    let Screen::Review(replay) = &mut app.study.screen else { return };
    match (request, reply) {
        (&Request::Review { by_estimate, .. }, Reply::Review(review)) => {
            replay.review = review;
            if let Some(index) = replay.review.turning_point().filter(|_| !replay.has_stepped) {
                seek(app, index + 1);
            }
            think(app, by_estimate);
        }
        (Request::Review { by_estimate: false, .. }, _) => think(app, true),
        (Request::Review { .. }, _) => conclude(app),
        (_, Reply::Continuation(lines)) => {
            let Some(best_play) = &mut replay.best_play else { return };
            let names = app.texts.list(lines.iter().map(|line| line.to_string()));
            best_play.load(lines);
            let pause = best_play.pause();
            reel::schedule(app, pause);
            app.announce(app.texts.with("say-best-play", &[("lines", names.into())]));
            speak(app);
        }
        _ => replay.best_play = None,
    }
}

impl Replay {
    fn game_after(&self, count: usize) -> Game {
        let mut game = self.review.game().clone();
        game.truncate(count);
        game
    }

    /// How many lines are drawn just after the turning point: the proven one, or else the estimated one.
    pub fn key_moment(&self) -> Option<usize> {
        self.review.turning_point().or_else(|| self.review.estimated_turning_point()).map(|index| index + 1)
    }

    /// The position in which the line being discussed was drawn.
    pub fn game_to_analyse(&self) -> Game {
        self.game_after(self.shown.saturating_sub(1))
    }

    /// Who is ahead above the graph's axis, and who below.
    pub fn names(&self, app: &App) -> [String; 2] {
        let seats = app.seats(self.opponent, self.blue);
        [self.blue, self.blue.other()].map(|player| seats[player].name.clone())
    }

    /// The graph's layers, each a CSS class and SVG path data.
    pub fn graph(&self) -> Vec<(&'static str, String)> {
        graph::layers(&self.review, self.blue, self.shown)
    }

    /// The line being discussed: its index, the move, and its judgement if there is one yet.
    fn current(&self) -> Option<(usize, Move, Option<&Judgement>)> {
        let index = self.shown.checked_sub(1)?;
        Some((index, *self.review.game().moves().get(index)?, self.review.judgement(index)))
    }

    /// Where to play on from, and as whom: before the person's own line, or after the other side's.
    fn retry(&self) -> Option<(Game, Player)> {
        let mover = self.current().map(|(_, played, _)| played.player);
        let person = mover.filter(|_| self.opponent == Opponent::Two).unwrap_or(self.blue);
        let game = self.game_after(self.shown - usize::from(mover == Some(person)));
        (!game.position().is_over()).then_some((game, person))
    }
}

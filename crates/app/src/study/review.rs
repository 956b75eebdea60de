//! The review: steps through a game while the worker judges it from the end backwards.

use super::{Action, Event, Note, Screen, graph, jobs, reel, reel::Reel, speak, words};
use crate::{
    App, Opponent, Texts,
    board::{BoardView, Mark},
};
use dotbox_coach::{Judgement, Review, Verdict};
use dotbox_engine::Level;
use dotbox_rules::{Game, Lines, Move, Player};
use dotbox_worker::study::{Reply, Request};

/// How long one line may take before the review stops by itself, and when it is told to go on.
const LINE_MILLIS: u32 = 4000;
const INSISTED_MILLIS: u32 = 30_000;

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
    think(app);
}

fn think(app: &mut App) {
    let Screen::Review(replay) = &mut app.study.screen else { return };
    let next = replay.review.unjudged().checked_sub(1);
    replay.is_thinking = next.is_some();
    if let Some(next) = next {
        let millis = jobs::patience(&replay.review.game().position_after(next), replay.patience);
        let request = Request::Review(replay.review.clone());
        jobs::start(app, request, millis);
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
            jobs::stop(app, |request| matches!(request, Request::Review(_)));
        }
        Event::ToggleThinking => {
            replay.patience = INSISTED_MILLIS;
            think(app);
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
            let level = match replay.opponent {
                Opponent::Computer(level) if !matches!(level, Level::Easy | Level::Normal) => level,
                _ => Level::Hard,
            };
            app.start_from(game, level, person);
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
    let was_silent = !replay.has_stepped;
    match (request, reply) {
        (Request::Review(_), Reply::Review(review)) => {
            replay.review = review;
            let (turning_point, is_done) = (replay.review.turning_point(), replay.review.unjudged() == 0);
            think(app);
            match turning_point {
                Some(index) if was_silent => seek(app, index + 1),
                None if was_silent && is_done => speak(app),
                _ => {}
            }
        }
        (Request::Review(_), _) => {
            replay.is_thinking = false;
            if was_silent {
                speak(app);
            }
        }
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

    /// A line that was not best is shown as a mark beside the better one, in the position where both could be drawn.
    pub(super) fn board(&self, app: &App) -> BoardView {
        let texts = &app.texts;
        let (game, marks) = match (self.current(), &self.best_play) {
            (Some((_, _, Some(judgement))), Some(best_play)) => {
                (best_play.game.clone(), vec![words::mark_best(judgement.best.line, texts)])
            }
            (Some((index, played, Some(judgement))), None) if judgement.verdict != Verdict::Best => {
                let mut marks = words::hint_marks(&judgement.best, texts);
                marks.retain(|mark| mark.line != played.line);
                let is_blue = played.player == self.blue;
                let class = if is_blue { "worse played blue" } else { "worse played red" };
                marks.push(Mark { class, ..words::mark_worse(played.line, texts) });
                (self.game_after(index), marks)
            }
            (Some((_, _, Some(judgement))), None) => {
                (self.game_after(self.shown), words::rival_mark(&judgement.best, texts).into_iter().collect())
            }
            _ => (self.game_after(self.shown), Vec::new()),
        };
        let recent = game.lines().next_back().into_iter().collect();
        BoardView {
            playable: Lines::EMPTY,
            recent,
            marks,
            ..BoardView::new(&game, app.seats(self.opponent, self.blue))
        }
    }

    /// Which line this is, of how many.
    pub fn place(&self, texts: &Texts) -> String {
        texts
            .with("review-position", &[("number", self.shown.into()), ("all", self.review.game().moves().len().into())])
    }

    pub(super) fn note(&self, app: &App) -> Note {
        let view = self.board(app);
        let mut note = match self.current() {
            Some((index, played, Some(judgement))) if self.best_play.is_some() => {
                let margin = self.review.margin(index, played.player).unwrap_or_default();
                let line = ("line", words::signed(words::BEST, judgement.best.line));
                let outlook = words::outlook(&view, played.player, margin, &app.texts);
                Note::new("note", app.texts.with("review-best-play", &[line]), vec![outlook])
            }
            Some((index, played, judgement)) if self.has_stepped => self.verdict(app, &view, index, played, judgement),
            _ => self.summary(app, &view),
        };
        note.unseen = app.texts.with("say-place", &[("place", self.place(&app.texts).into())]);
        let is_judged = self.has_stepped && matches!(self.current(), Some((_, _, Some(_))));
        let best_play = if self.best_play.is_some() { "review-back" } else { "review-show" };
        note.actions = vec![
            Action::plain(best_play, Event::ToggleBestPlay).only_if(is_judged),
            Action::primary("review-retry", Event::TryAgain).only_if(self.has_stepped && self.retry().is_some()),
        ];
        note
    }

    /// What is said at the empty board, and at the end while no turning point is known.
    fn summary(&self, app: &App, view: &BoardView) -> Note {
        let (texts, unjudged) = (&app.texts, self.review.unjudged());
        let judged = self.review.game().moves().len() - unjudged;
        let outlook =
            self.review.margin(unjudged, self.blue).map(|margin| words::outlook(view, self.blue, margin, texts));
        let (headline, sentences) = if self.shown == 0 {
            ("review-start", vec![outlook.filter(|_| unjudged == 0).unwrap_or_else(|| texts.get("too-early"))])
        } else if self.is_thinking {
            ("review-looking", Vec::new())
        } else if judged == 0 {
            ("too-early", Vec::new())
        } else if unjudged == 0 {
            ("review-no-turning-point", [texts.get("review-from-the-start")].into_iter().chain(outlook).collect())
        } else {
            ("review-decided-early", vec![texts.with("review-held", &[("count", judged.into())])])
        };
        Note::new("note", texts.get(headline), sentences)
    }

    fn verdict(&self, app: &App, view: &BoardView, index: usize, played: Move, judgement: Option<&Judgement>) -> Note {
        let texts = &app.texts;
        let is_worse = judgement.is_some_and(|judgement| judgement.verdict != Verdict::Best);
        let line = words::signed(if is_worse { words::RIVAL } else { "" }, played.line);
        let cost = judgement.map_or(0, |judgement| (judgement.best.value - judgement.value) as usize / 2);
        let arguments = [("line", line), ("count", cost.into())];
        let say = |key| words::about(&view.seats[played.player], key, &arguments, texts);
        let Some(judgement) = judgement else {
            let state = if self.is_thinking { "review-pending" } else { "too-early" };
            return Note::new("note", say("verdict-unknown"), vec![texts.get(state)]);
        };
        let [before, after] =
            [index, index + 1].map(|count| self.review.margin(count, played.player).unwrap_or_default());
        let (class, key) = match judgement.verdict {
            Verdict::Best => ("note good", "verdict-best"),
            Verdict::LostBoxes => ("note", "verdict-lost-boxes"),
            Verdict::LostResult if before == 0 => ("note bad", "verdict-lost-draw"),
            Verdict::LostResult => ("note bad", "verdict-lost-win"),
        };
        let mut headline = vec![say(key)];
        if self.review.turning_point() == Some(index) {
            headline.insert(0, texts.get("review-turning-point"));
        }
        let better =
            [("line", words::signed(words::BEST, judgement.best.line)), ("score", words::score(view, before, texts))];
        let reason = words::reason(&judgement.best, texts);
        let outlook = (!is_worse && reason.is_none()).then(|| words::outlook(view, played.player, after, texts));
        let sentences = [is_worse.then(|| texts.with("review-better", &better)), reason, outlook];
        Note::new(class, texts.sentences(&headline), sentences.into_iter().flatten().collect())
    }
}

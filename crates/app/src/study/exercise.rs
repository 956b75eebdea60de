//! A step of a lesson, or a puzzle: the learner draws, the worker judges and defends.

use super::{
    Action, Event, Finished, Note, Route, Screen, hint, jobs, library, reel, reel::Reel, speak, structure, words,
};
use crate::{
    App, Opponent,
    board::{BoardView, speech},
    sound::Sound,
};
use dotbox_coach::{Answer, Goal, Lesson, Puzzle, PuzzleId, Step};
use dotbox_engine::Level;
use dotbox_rules::{Game, Line, Lines, Player};
use dotbox_worker::study::{Reply, Request};

/// Answers take milliseconds. This only bounds a position that imported data passes off as a puzzle.
const ANSWER_MILLIS: u32 = 20_000;

pub struct Exercise {
    source: Source,
    goal: Goal,
    learner: Player,
    /// How many lines were given.
    given: usize,
    reel: Reel,
    phase: Phase,
}

enum Source {
    Lesson {
        lesson: Lesson,
        step: usize,
    },
    /// Without a number, it comes from the learner's own game.
    Puzzle {
        id: PuzzleId,
        number: Option<usize>,
        is_todays: bool,
    },
}

enum Phase {
    Playing,
    Judging,
    Replying,
    /// The line after the first `before` was wrong, and what it leads to is being shown.
    Wrong {
        before: usize,
        line: Line,
        answer: Answer,
    },
    Done,
}

pub(super) fn open_lesson(app: &mut App, id: &str) {
    library::need_lessons(app);
    let lessons = app.study.library.lessons.items();
    match lessons.iter().find(|lesson| lesson.id == id) {
        Some(lesson) => open_step(app, lesson.clone(), 0),
        None if lessons.is_empty() => {}
        None => fall_back(app, Route::Lessons, "no-such-lesson"),
    }
}

fn open_step(app: &mut App, lesson: Lesson, step: usize) {
    if let Some(Step { game, goal, .. }) = lesson.steps.get(step).cloned() {
        open(app, Source::Lesson { lesson, step }, game, goal);
    }
}

pub(super) fn open_puzzle(app: &mut App, wanted: Option<PuzzleId>) {
    library::need_puzzles(app);
    let library = &app.study.library;
    let Some(id) = wanted.or_else(|| Puzzle::of_the_day(library.puzzles.items(), app.today()).map(Puzzle::id)) else {
        return;
    };
    let mined =
        library.numbered().find(|entry| entry.1 == id).map(|(number, _, puzzle)| (Some(number), puzzle.game.clone()));
    let mut own = app.saved.study.finished().iter().filter_map(Finished::puzzle);
    match mined.or_else(|| own.find(|game| PuzzleId::of(game) == id).map(|game| (None, game))) {
        Some((number, game)) => open(app, Source::Puzzle { id, number, is_todays: wanted.is_none() }, game, Goal::Win),
        None if library.puzzles.items().is_empty() => {}
        None => fall_back(app, Route::Puzzles, "no-such-puzzle"),
    }
}

fn fall_back(app: &mut App, list: Route, notice_key: &str) {
    app.replace_route(list.clone().into());
    super::enter(app, list);
    app.notify(notice_key);
}

fn open(app: &mut App, source: Source, game: Game, goal: Goal) {
    let (learner, given) = (game.position().turn(), game.moves().len());
    let exercise = Exercise { source, goal, learner, given, reel: Reel::new(game), phase: Phase::Playing };
    app.study.screen = Screen::Exercise(exercise);
    speak(app);
}

pub(super) fn update(app: &mut App, event: Event) {
    let Screen::Exercise(exercise) = &mut app.study.screen else { return };
    match (event, &exercise.phase) {
        (Event::Draw(line), Phase::Playing) => {
            let request = Request::Answer { position: *exercise.reel.game.position(), line, goal: exercise.goal };
            let Ok(played) = exercise.reel.game.play(line) else { return };
            exercise.phase = Phase::Judging;
            hint::forget(app);
            reel::sound(app, Some(played));
            jobs::start(app, request, ANSWER_MILLIS);
        }
        (Event::Tick(_), Phase::Replying | Phase::Wrong { .. }) => {
            let played = exercise.reel.advance();
            reel::sound(app, played);
            go_on(app);
        }
        (event @ (Event::TryAgain | Event::StartOver), phase) => {
            let count = match (event, phase) {
                (Event::TryAgain, &Phase::Wrong { before, .. }) => before,
                _ => exercise.given,
            };
            exercise.rewind(count);
            hint::forget(app);
            jobs::stop_all(app);
            speak(app);
        }
        (Event::NextStep, Phase::Done) => {
            if let Source::Lesson { lesson, step } = &exercise.source {
                let (lesson, next) = (lesson.clone(), step + 1);
                open_step(app, lesson, next);
            }
        }
        _ => {}
    }
}

pub(super) fn receive(app: &mut App, reply: Reply) {
    let Screen::Exercise(exercise) = &mut app.study.screen else { return };
    let Some(&played) = exercise.reel.game.moves().last() else { return };
    let before = exercise.reel.game.moves().len() - 1;
    let Reply::Answer(answer) = reply else {
        exercise.rewind(before);
        return app.notify("too-early");
    };
    let is_reached = match exercise.goal {
        Goal::Line => true,
        Goal::Turn => played.closed.is_empty(),
        _ => false,
    };
    if answer.accepted && is_reached {
        return finish(app);
    }
    exercise.reel.load(answer.reply.clone());
    exercise.phase = if answer.accepted { Phase::Replying } else { Phase::Wrong { before, line: played.line, answer } };
    if matches!(exercise.phase, Phase::Wrong { .. }) {
        speak(app);
    }
    go_on(app);
}

/// Shows the next line of a reply, or hands the turn back once there is none.
fn go_on(app: &mut App) {
    let Screen::Exercise(exercise) = &mut app.study.screen else { return };
    let pause = exercise.reel.pause();
    if pause.is_some() || !matches!(exercise.phase, Phase::Replying) {
        return reel::schedule(app, pause);
    }
    if exercise.reel.game.position().is_over() {
        return finish(app);
    }
    exercise.phase = Phase::Playing;
    let draws_again = exercise.reel.game.moves().last().is_some_and(|played| played.player == exercise.learner);
    let Some(view) = super::board(app) else { return };
    app.announce(if draws_again { app.texts.get("status-again") } else { speech::turn_summary(&view, &app.texts) });
}

fn finish(app: &mut App) {
    let Screen::Exercise(exercise) = &mut app.study.screen else { return };
    exercise.phase = Phase::Done;
    match &exercise.source {
        Source::Lesson { lesson, step } if step + 1 < lesson.steps.len() => {}
        Source::Lesson { lesson, .. } => app.saved.study.finish_lesson(lesson.id.clone()),
        Source::Puzzle { id, .. } => app.saved.study.solve_puzzle(*id),
    }
    app.save();
    app.sound(Sound::Win);
    speak(app);
}

impl Exercise {
    pub fn title(&self, app: &App) -> String {
        let texts = &app.texts;
        match self.source {
            Source::Lesson { ref lesson, .. } => words::wording(&lesson.title, texts),
            Source::Puzzle { is_todays: true, .. } => texts.get("puzzle-today"),
            Source::Puzzle { number: Some(number), .. } => texts.with("puzzle-number", &[("number", number.into())]),
            Source::Puzzle { number: None, .. } => texts.get("puzzle-own"),
        }
    }

    /// In a lesson: which step this is, from 1, and how many there are.
    pub fn progress(&self) -> Option<(usize, usize)> {
        let Source::Lesson { lesson, step } = &self.source else { return None };
        Some((step + 1, lesson.steps.len()))
    }

    pub fn is_playing(&self) -> bool {
        matches!(self.phase, Phase::Playing)
    }

    pub fn is_done(&self) -> bool {
        matches!(self.phase, Phase::Done)
    }

    fn step(&self) -> Option<&Step> {
        let Source::Lesson { lesson, step } = &self.source else { return None };
        lesson.steps.get(*step)
    }

    fn rewind(&mut self, count: usize) {
        self.reel.game.truncate(count);
        self.reel.load(Vec::new());
        self.phase = Phase::Playing;
    }

    pub(super) fn board(&self, app: &App) -> BoardView {
        let game = &self.reel.game;
        let mut view = BoardView::new(game, app.seats(Opponent::Computer(Level::Hard), self.learner));
        // The lines that were given are not marked: a mark would read as where to draw.
        let mut turns = game.moves()[self.given..].chunk_by(|a, b| a.player == b.player);
        let theirs = turns.rfind(|turn| turn[0].player != self.learner).unwrap_or_default();
        view.recent = theirs.iter().map(|played| played.line).collect();
        if !self.is_playing() {
            view.playable = Lines::EMPTY;
        }
        if self.step().is_some_and(|step| step.structure) {
            structure::tint(&mut view);
        }
        if let Phase::Wrong { line, .. } = self.phase {
            view.marks.push(words::mark_worse(line, &app.texts));
        }
        view
    }

    pub(super) fn note(&self, app: &App) -> Note {
        let (view, texts) = (self.board(app), &app.texts);
        match &self.phase {
            Phase::Wrong { line, answer, .. } => {
                let key = match (answer.best_margin.signum(), answer.margin.signum()) {
                    (best, now) if best == now => "wrong-boxes",
                    (_, 0) => "wrong-draws",
                    _ => "wrong-loses",
                };
                let cost = (answer.best_margin - answer.margin) as usize / 2;
                let headline = texts.with(key, &[("line", words::signed(words::RIVAL, *line)), ("count", cost.into())]);
                let scores = [("score", answer.margin), ("best", answer.best_margin)];
                let scores = scores.map(|(name, margin)| (name, words::score(&view, margin, texts)));
                let mut note = match self.step().and_then(|step| step.nudge.as_ref()) {
                    Some(nudge) => Note::new("note bad", String::new(), vec![words::wording(nudge, texts)]),
                    None => Note::new("note bad", headline, vec![texts.with("wrong-cost", &scores)]),
                };
                note.actions = vec![Action::primary("try-again", Event::TryAgain)];
                note
            }
            Phase::Done => self.praise(app),
            _ => {
                let since = &self.reel.game.moves()[self.given..];
                let has_been_answered = since.iter().any(|played| played.player != self.learner);
                let has_begun = since.len() > usize::from(matches!(self.phase, Phase::Judging));
                let ask = match self.step() {
                    Some(step) if !has_been_answered => words::wording(&step.ask, texts),
                    _ => texts.get(if has_begun { "puzzle-finish" } else { "puzzle-ask" }),
                };
                Note::new("note", String::new(), vec![ask])
            }
        }
    }

    fn praise(&self, app: &App) -> Note {
        let (texts, library) = (&app.texts, &app.study.library);
        let (headline, sentence, next) = match &self.source {
            Source::Lesson { lesson, step } => {
                let done = self.step().map(|step| words::wording(&step.done, texts));
                let following = library.lessons.items().iter().skip_while(|it| it.id != lesson.id).nth(1);
                match following {
                    _ if step + 1 < lesson.steps.len() => (None, done, Action::primary("next", Event::NextStep)),
                    Some(next) => {
                        (Some("lesson-done"), done, Action::primary("lesson-next", Route::Lesson(next.id.clone())))
                    }
                    None => (Some("lesson-done"), done, Action::primary("puzzles", Route::Puzzles)),
                }
            }
            Source::Puzzle { id, .. } => {
                let mut from_here = library.numbered().skip_while(|entry| entry.1 != *id);
                let theme = from_here.next().map(|(_, _, puzzle)| texts.get(&format!("idea-{}", puzzle.theme.name())));
                let next = from_here.find(|&(_, id, puzzle)| {
                    !app.saved.study.has_solved(id) && library.shelf.theme.is_none_or(|theme| theme == puzzle.theme)
                });
                let next = match next {
                    Some((_, id, _)) => Action::primary("puzzle-next", Route::Puzzle(Some(id))),
                    None => Action::primary("puzzles", Route::Puzzles),
                };
                (Some("puzzle-solved"), theme.map(|theme| texts.with("puzzle-theme", &[("theme", theme.into())])), next)
            }
        };
        let headline = headline.map(|key| texts.get(key)).unwrap_or_default();
        Note {
            actions: vec![next],
            is_praise: true,
            ..Note::new("note good", headline, sentence.into_iter().collect())
        }
    }
}

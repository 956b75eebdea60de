//! What the coach says during an exercise.

use super::{Exercise, Message, Phase, Source};
use crate::{
    Action, Route, Texts,
    board::BoardView,
    coaching::words::{self, idea_name, wording},
    collection::{FIRST_LESSON, Origin},
    key,
    panel::{Control, Look, Note, Notes, Tone},
    rival::Rival,
    route::Pick,
    services::{Services, Shared, Sharing, store::DAYS_TO_RETURN},
};
use dotbox_coach::Answer;
use dotbox_rules::Line;

impl Exercise {
    pub(super) fn commentary(&self, view: &BoardView, services: &Services) -> Notes<Message> {
        let texts = services.texts();
        let (note, actions) = match &self.phase {
            Phase::Wrong { line, answer, .. } => {
                let again = Control::new(Look::Primary, texts.get(key::TRY_AGAIN), Message::TryAgain);
                (self.correction(view, *line, answer.as_ref(), texts), vec![again])
            }
            Phase::Done => (self.praise(services), self.ways_on(services)),
            _ => (Note::new(Tone::Plain, String::new(), vec![self.task(texts)]), Vec::new()),
        };
        Notes { note: Some(note), actions, ..Notes::default() }
    }

    fn task(&self, texts: &Texts) -> String {
        if let Some(theme) = self.source.drilled_theme() {
            return texts.with(key::DRILL_ASK, &[("idea", idea_name(Some(theme), texts).into())]);
        }
        // While a line is being judged, the words stay as they were.
        let game = &self.playback.game;
        let count = game.moves().len() - usize::from(matches!(self.phase, Phase::Judging));
        match self.source.step().and_then(|step| step.prompt(&game.position_after(count))) {
            Some(prompt) => wording(prompt, texts),
            None => texts.get(if count > self.given { key::PUZZLE_FINISH } else { key::PUZZLE_ASK }),
        }
    }

    fn correction(&self, view: &BoardView, line: Line, answer: Option<&Answer>, texts: &Texts) -> Note {
        if let Some(nudge) = self.source.step().and_then(|step| step.nudge.as_ref()) {
            return Note::new(Tone::Bad, String::new(), vec![wording(nudge, texts)]);
        }
        let line = ("line", words::signed(words::WORSE, line));
        let Some(answer) = answer else {
            let key = if self.source.drilled_theme().is_some() { key::WRONG_NOT_THE_IDEA } else { key::WRONG_NO_WIN };
            return Note::new(Tone::Bad, texts.with(key, &[line]), Vec::new());
        };
        let key = match (answer.best_margin.signum(), answer.margin.signum()) {
            (best, now) if best == now => key::WRONG_BOXES,
            (_, 0) => key::WRONG_DRAWS,
            _ => key::WRONG_LOSES,
        };
        let cost = (answer.best_margin - answer.margin) as usize / 2;
        let headline = texts.with(key, &[line, ("count", cost.into())]);
        let scores = [("result", answer.margin), ("best", answer.best_margin)];
        let scores = scores.map(|(name, margin)| (name, words::result(view, self.learner, margin, texts)));
        Note::new(Tone::Bad, headline, vec![texts.with(key::WRONG_COST, &scores)])
    }

    fn has_next_step(&self) -> bool {
        self.progress().is_some_and(|(number, all)| number < all)
    }

    fn praise(&self, services: &Services) -> Note {
        let (texts, progress, today) = (services.texts(), services.store.progress(), services.today());
        let Source::Puzzle { problem, daily, .. } = &self.source else {
            let headline = if self.has_next_step() { String::new() } else { texts.get(key::LESSON_DONE) };
            return Note::new(
                Tone::Praise,
                headline,
                Vec::from_iter(self.source.step().map(|step| wording(&step.done, texts))),
            );
        };
        let mut sentences = Vec::new();
        if let Origin::Mined { theme, .. } = problem.origin {
            sentences.push(texts.with(key::PUZZLE_THEME, &[("theme", idea_name(Some(theme), texts).into())]));
        }
        if daily.is_some() {
            sentences.push(texts.counted(key::PUZZLE_STREAK, progress.streak(today)));
        } else if progress.has_missed_on(problem.id, today) {
            sentences.push(texts.counted(key::PUZZLE_RETURNS, DAYS_TO_RETURN as usize));
        }
        Note::new(Tone::Praise, texts.get(key::PUZZLE_SOLVED), sentences)
    }

    /// How a puzzle of the day went, in words that give nothing away.
    pub(super) fn result(&self, services: &Services) -> Option<Sharing> {
        let Source::Puzzle { problem, daily: Some((begun, _)), .. } = &self.source else { return None };
        let (texts, progress, today) = (services.texts(), services.store.progress(), services.today());
        let how =
            if [*begun, today].iter().any(|&day| progress.has_missed_on(problem.id, day)) { "other" } else { "clean" };
        let solved = texts.with(key::PUZZLE_RESULT, &[("title", self.source.title(texts).into()), ("how", how.into())]);
        let words = texts.sentences(&[solved, texts.counted(key::PUZZLE_STREAK, progress.streak(today))]);
        Some(Sharing { route: Route::Puzzle(Pick::Id(problem.id)), what: Shared::Result(words) })
    }

    fn ways_on(&self, services: &Services) -> Vec<Control<Message>> {
        let texts = services.texts();
        let primary = |key, action: Action<Message>| Control::new(Look::Primary, texts.get(key), action);
        let (first, second) = match &self.source {
            _ if self.has_next_step() => (primary(key::NEXT, Message::NextStep.into()), None),
            Source::Lesson { lesson, next: Some((next, _)), .. } if lesson.id == FIRST_LESSON => {
                let game = services.store.next_game(services.settings().size);
                (
                    Control::new(Look::Primary, Rival::on(game.rung).named_in(key::PLAY_RIVAL, texts), game.route()),
                    Some(Control::new(Look::Plain, texts.get(key::LESSON_NEXT), Route::lesson(next))),
                )
            }
            Source::Lesson { lesson, next, .. } => {
                let (rival, ends_course) =
                    (lesson.course.rival(), next.as_ref().is_none_or(|next| next.1 != lesson.course));
                let play = Rival::on(rival).named_in(key::PLAY_RIVAL, texts);
                let (key, route) = next
                    .as_ref()
                    .map_or((key::PUZZLES, Route::PUZZLES), |next| (key::LESSON_NEXT, Route::lesson(&next.0)));
                (
                    primary(key, route.into()),
                    ends_course.then(|| Control::new(Look::Plain, play, Route::against(rival, None))),
                )
            }
            Source::Puzzle { daily, next, .. } => {
                let share = daily.map(|_| Control::new(Look::Plain, texts.get(key::SHARE), Message::Share));
                (primary(key::PUZZLE_NEXT, Route::Puzzle(*next).into()), share)
            }
        };
        [first].into_iter().chain(second).collect()
    }
}

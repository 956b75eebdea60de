//! What the coach says during an exercise.

use super::{Exercise, Phase, Source};
use crate::{
    Action, Route, Texts,
    board::BoardView,
    coaching::words::{self, wording},
    key,
    panel::{Control, Look, Note, Notes, Tone},
    screens::library::idea_name,
    services::Services,
    text::Key,
};
use dotbox_coach::Answer;
use dotbox_rules::Line;

impl Exercise {
    pub(super) fn commentary(&self, view: &BoardView, services: &Services) -> Notes {
        let texts = services.texts();
        let (note, way_on) = match &self.phase {
            Phase::Wrong { line, answer, .. } => {
                (self.correction(view, *line, answer, texts), Some((key::TRY_AGAIN, Action::TryAgain)))
            }
            Phase::Done => (self.praise(texts), Some(self.way_on())),
            _ => (Note::new(Tone::Plain, String::new(), vec![self.task(texts)]), None),
        };
        let actions =
            Vec::from_iter(way_on.map(|(label, action)| Control::new(Look::Primary, texts.get(label), action)));
        Notes { note: Some(note), actions, ..Notes::default() }
    }

    fn task(&self, texts: &Texts) -> String {
        // While a line is being judged, the words stay as they were.
        let game = &self.playback.game;
        let count = game.moves().len() - usize::from(matches!(self.phase, Phase::Judging));
        match self.source.step().and_then(|step| step.prompt(&game.position_after(count))) {
            Some(prompt) => wording(prompt, texts),
            None => texts.get(if count > self.given { key::PUZZLE_FINISH } else { key::PUZZLE_ASK }),
        }
    }

    fn correction(&self, view: &BoardView, line: Line, answer: &Answer, texts: &Texts) -> Note {
        if let Some(nudge) = self.source.step().and_then(|step| step.nudge.as_ref()) {
            return Note::new(Tone::Bad, String::new(), vec![wording(nudge, texts)]);
        }
        let key = match (answer.best_margin.signum(), answer.margin.signum()) {
            (best, now) if best == now => key::WRONG_BOXES,
            (_, 0) => key::WRONG_DRAWS,
            _ => key::WRONG_LOSES,
        };
        let cost = (answer.best_margin - answer.margin) as usize / 2;
        let headline = texts.with(key, &[("line", words::signed(words::WORSE, line)), ("count", cost.into())]);
        let scores = [("score", answer.margin), ("best", answer.best_margin)];
        let scores = scores.map(|(name, margin)| (name, words::score(view, margin, texts)));
        Note::new(Tone::Bad, headline, vec![texts.with(key::WRONG_COST, &scores)])
    }

    fn has_next_step(&self) -> bool {
        self.progress().is_some_and(|(number, all)| number < all)
    }

    fn praise(&self, texts: &Texts) -> Note {
        let (headline, sentence) = match self.source {
            Source::Lesson { .. } => {
                let done = self.source.step().map(|step| wording(&step.done, texts));
                ((!self.has_next_step()).then_some(key::LESSON_DONE), done)
            }
            Source::Puzzle { mined, .. } => {
                let idea =
                    |(_, theme)| texts.with(key::PUZZLE_THEME, &[("theme", idea_name(Some(theme), texts).into())]);
                (Some(key::PUZZLE_SOLVED), mined.map(idea))
            }
        };
        Note::new(Tone::Praise, headline.map(|key| texts.get(key)).unwrap_or_default(), Vec::from_iter(sentence))
    }

    fn way_on(&self) -> (Key, Action) {
        match &self.source {
            _ if self.has_next_step() => (key::NEXT, Action::NextStep),
            Source::Lesson { next: Some(id), .. } => (key::LESSON_NEXT, Route::lesson(id).into()),
            Source::Puzzle { next: Some(id), .. } => (key::PUZZLE_NEXT, Route::Puzzle(Some(*id)).into()),
            _ => (key::PUZZLES, Route::PUZZLES.into()),
        }
    }
}

//! Where an exercise comes from, and what follows it.

use super::Exercise;
use crate::{
    Route, Texts,
    coaching::words::wording,
    key,
    screens::{Opened, library::numbered},
    services::Services,
};
use dotbox_coach::{Goal, Lesson, Puzzle, PuzzleId, Step, Theme};

#[derive(Clone)]
pub(super) enum Source {
    Lesson {
        lesson: Lesson,
        step: usize,
        /// The id of the lesson after it.
        next: Option<String>,
    },
    Puzzle {
        id: PuzzleId,
        /// Its number and idea, unless it comes from the learner's own game.
        mined: Option<(usize, Theme)>,
        is_todays: bool,
        next: Option<PuzzleId>,
    },
}

impl Exercise {
    pub(crate) fn of_lesson(lessons: Vec<Lesson>, id: &str, step: usize, services: &mut Services) -> Opened {
        let mut from_here = lessons.into_iter().skip_while(|lesson| lesson.id != id);
        let found = from_here.next().and_then(|lesson| {
            let step = step.min(lesson.steps.len().checked_sub(1)?);
            Exercise::of_step(Source::Lesson { lesson, step, next: from_here.next().map(|next| next.id) }, services)
        });
        let Some(exercise) = found else {
            services.notify(key::NO_SUCH_LESSON);
            return Err(Route::Lessons);
        };
        Ok(Box::new(exercise))
    }

    fn of_step(source: Source, services: &mut Services) -> Option<Exercise> {
        let Step { game, goal, .. } = source.step()?.clone();
        Some(Exercise::new(source, game, goal, services))
    }

    pub(super) fn next_step(&self, services: &mut Services) -> Option<Exercise> {
        let Source::Lesson { lesson, step, next } = self.source.clone() else { return None };
        Exercise::of_step(Source::Lesson { lesson, step: step + 1, next }, services)
    }

    /// Without an id, the puzzle of the day.
    pub(crate) fn of_puzzle(puzzles: Vec<Puzzle>, wanted: Option<PuzzleId>, services: &mut Services) -> Opened {
        let id =
            wanted.or_else(|| Puzzle::of_the_day(&puzzles, services.today()).map(Puzzle::id)).ok_or(Route::PUZZLES)?;
        let mut from_here = numbered(&puzzles).skip_while(|(_, puzzle)| puzzle.id() != id);
        let mined = from_here.next();
        let own = || services.store.games().filter_map(|stored| stored.puzzle()).find(|game| PuzzleId::of(game) == id);
        let Some(game) = mined.map(|(_, puzzle)| puzzle.game.clone()).or_else(own) else {
            services.notify(key::NO_SUCH_PUZZLE);
            return Err(Route::PUZZLES);
        };
        let next = from_here.map(|(_, puzzle)| puzzle.id()).find(|&id| !services.store.progress().has_solved(id));
        let mined = mined.map(|(number, puzzle)| (number, puzzle.theme));
        let source = Source::Puzzle { id, mined, is_todays: wanted.is_none(), next };
        Ok(Box::new(Exercise::new(source, game, Goal::Win, services)))
    }

    /// In a lesson: which step this is, from 1, and how many there are.
    pub fn progress(&self) -> Option<(usize, usize)> {
        let Source::Lesson { lesson, step, .. } = &self.source else { return None };
        Some((step + 1, lesson.steps.len()))
    }
}

impl Source {
    pub fn step(&self) -> Option<&Step> {
        let Source::Lesson { lesson, step, .. } = self else { return None };
        lesson.steps.get(*step)
    }

    pub fn route(&self) -> Route {
        match *self {
            Source::Lesson { ref lesson, step, .. } => Route::Lesson { id: lesson.id.clone(), step },
            Source::Puzzle { id, is_todays, .. } => Route::Puzzle(Some(id).filter(|_| !is_todays)),
        }
    }

    pub fn title(&self, texts: &Texts) -> String {
        match *self {
            Source::Lesson { ref lesson, .. } => wording(&lesson.title, texts),
            Source::Puzzle { is_todays: true, .. } => texts.get(key::PUZZLE_TODAY),
            Source::Puzzle { mined: Some((number, _)), .. } => {
                texts.with(key::PUZZLE_NUMBER, &[("number", number.into())])
            }
            Source::Puzzle { mined: None, .. } => texts.get(key::PUZZLE_OWN),
        }
    }

    pub fn record_success(&self, services: &mut Services) {
        match self {
            Source::Lesson { lesson, step, .. } if step + 1 < lesson.steps.len() => {}
            Source::Lesson { lesson, .. } => services.store.change_progress(|it| it.finish_lesson(lesson.id.clone())),
            Source::Puzzle { id, .. } => services.store.change_progress(|it| it.solve_puzzle(*id)),
        }
    }
}

//! Where an exercise comes from, and what follows it.

use super::Exercise;
use crate::{
    Route, Texts,
    coaching::words::wording,
    collection::{self, Collection, Origin, Problem},
    key,
    route::{Daily, NEXT_LESSON, Pick},
    screens::Detour,
    services::Services,
};
use dotbox_coach::{Course, Goal, Lesson, Step, Theme};
use dotbox_engine::{ladder::Rung, normal_choices};
use dotbox_rules::Lines;

#[derive(Clone)]
pub(super) enum Source {
    Lesson {
        lesson: Lesson,
        step: usize,
        /// The lesson after it: its id and its course.
        next: Option<(String, Course)>,
    },
    Puzzle {
        problem: Problem,
        pick: Pick,
        next: Pick,
        /// The day on which it was begun, if it is a puzzle of that day, by whatever route it was reached.
        daily: Option<(u32, Daily)>,
    },
}

impl Exercise {
    pub(crate) fn of_lesson(id: &str, step: usize, services: &mut Services) -> Result<Exercise, Detour> {
        let lessons = collection::lessons(services)?;
        if id == NEXT_LESSON {
            return Err(next_lesson(&lessons, services).into());
        }
        let mut from_here = lessons.into_iter().skip_while(|lesson| lesson.id != id);
        let found = from_here.next().and_then(|lesson| {
            let step = step.min(lesson.steps.len().checked_sub(1)?);
            Exercise::of_step(
                Source::Lesson { lesson, step, next: from_here.next().map(|next| (next.id, next.course)) },
                services,
            )
        });
        let Some(exercise) = found else {
            services.notify(key::NO_SUCH_LESSON);
            return Err(Route::Lessons.into());
        };
        Ok(exercise)
    }

    fn of_step(source: Source, services: &mut Services) -> Option<Exercise> {
        let Step { game, goal, .. } = source.step()?.clone();
        Some(Exercise::new(source, game, goal, services))
    }

    pub(super) fn next_step(&self, services: &mut Services) -> Option<Exercise> {
        let Source::Lesson { lesson, step, next } = self.source.clone() else { return None };
        Exercise::of_step(Source::Lesson { lesson, step: step + 1, next }, services)
    }

    pub(crate) fn of_puzzle(pick: Pick, services: &mut Services) -> Result<Exercise, Detour> {
        let puzzles = Collection::read(services)?;
        let Some(problem) = puzzles.pick(pick, services) else {
            services.notify(key::NO_SUCH_PUZZLE);
            return Err(Route::PUZZLES.into());
        };
        puzzles.keep_streak(services);
        let (game, next, today) = (problem.game.clone(), puzzles.after(pick, services), services.today());
        let daily = puzzles.as_daily(problem.id, today).map(|daily| (today, daily));
        let goal = if matches!(problem.origin, Origin::Slip(_)) { Goal::Line } else { Goal::Win };
        Ok(Exercise::new(Source::Puzzle { problem, pick, next, daily }, game, goal, services))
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
            Source::Puzzle { pick, .. } => Route::Puzzle(pick),
        }
    }

    pub fn title(&self, texts: &Texts) -> String {
        match *self {
            Source::Lesson { ref lesson, .. } => wording(&lesson.title, texts),
            Source::Puzzle { daily: Some((_, Daily::Easy)), .. } => texts.get(key::PUZZLE_TODAY),
            Source::Puzzle { daily: Some((_, Daily::Hard)), .. } => texts.get(key::PUZZLE_TODAY_HARD),
            Source::Puzzle { ref problem, .. } => match problem.origin {
                Origin::Mined { number, .. } => texts.with(key::PUZZLE_NUMBER, &[("number", number.into())]),
                Origin::Own { .. } | Origin::Slip(_) => texts.get(key::PUZZLE_OWN),
            },
        }
    }

    /// The right lines, if the exercise is judged by them alone.
    pub fn proof(&self) -> Option<Lines> {
        let Source::Puzzle { problem, .. } = self else { return None };
        match problem.origin {
            Origin::Own { proof, .. } => proof,
            // A beginner's rule can be broken long before the game can be solved.
            Origin::Slip(theme) if theme.matters_against(Rung::FIRST) => Some(normal_choices(problem.game.position())),
            Origin::Slip(_) | Origin::Mined { .. } => None,
        }
    }

    /// The theme, if this is a position in which the person went against it.
    pub fn drilled_theme(&self) -> Option<Theme> {
        let Source::Puzzle { problem: Problem { origin: Origin::Slip(theme), .. }, .. } = self else { return None };
        Some(*theme)
    }

    /// A wrong line or a hint brings a puzzle back some days later.
    pub fn record_miss(&self, services: &mut Services) {
        if let (Source::Puzzle { problem, .. }, None, today) = (self, self.drilled_theme(), services.today()) {
            services.store.change_progress(|it| it.miss_puzzle(problem.id, today));
        }
    }

    pub fn record_success(&self, services: &mut Services) {
        match self {
            Source::Lesson { lesson, step, .. } if step + 1 < lesson.steps.len() => {}
            Source::Lesson { lesson, .. } => services.store.change_progress(|it| it.finish_lesson(lesson.id.clone())),
            Source::Puzzle { problem, daily, .. } => {
                let today = services.today();
                services.store.change_progress(|progress| {
                    progress.solve_puzzle(problem.id, today);
                    if let Some((day, _)) = *daily {
                        progress.keep_streak(day);
                    }
                });
                // It may have become the day's puzzle since it was begun.
                if let Ok(puzzles) = Collection::read(services) {
                    puzzles.keep_streak(services);
                }
            }
        }
    }
}

/// The first lesson that is not done, in a course that the person has not outgrown if there is one.
fn next_lesson(lessons: &[Lesson], services: &Services) -> Route {
    let mut undone = lessons.iter().filter(|lesson| !services.store.progress().has_done(&lesson.id));
    let rung = services.store.own_rung().min(Course::MiddleGame.rival());
    let next = undone.clone().find(|lesson| lesson.course.rival() >= rung).or_else(|| undone.next());
    next.map_or(Route::Lessons, |lesson| Route::lesson(&lesson.id))
}

//! The lessons and puzzles that there are, and which puzzles come when.

use crate::{
    habits,
    route::{Daily, Pick},
    screens::Detour,
    services::{Services, loader::Need, store::OwnPuzzle},
};
use dotbox_coach::{Grade, Lesson, Puzzle, PuzzleId, Theme};
use dotbox_rules::{Game, Lines};
use std::collections::BTreeSet;

/// The lesson that a first visit is offered.
pub const FIRST_LESSON: &str = "close-a-box";
/// How many lessons there are. The home does not fetch them to count them.
pub const LESSONS: usize = 25;
/// The most days in a row that count for the streak by puzzles that were solved on other days.
const LONGEST_GAP: usize = 30;

/// The mined puzzles, each with its id.
pub struct Collection {
    pub puzzles: Vec<Puzzle>,
    ids: Vec<PuzzleId>,
}

#[derive(Clone)]
pub(crate) struct Problem {
    pub id: PuzzleId,
    pub game: Game,
    pub origin: Origin,
}

#[derive(Clone, Copy)]
pub(crate) enum Origin {
    /// `number` counts from 1.
    Mined { number: usize, theme: Theme, grade: Grade },
    /// From a game of the person's that ended at `time`. One that is too large to solve at once has its winning lines.
    Own { time: u64, proof: Option<Lines> },
    /// A position in which the person went against a theme.
    Slip(Theme),
}

pub(crate) fn lessons(services: &Services) -> Result<Vec<Lesson>, Detour> {
    serde_json::from_str(services.loader.content(Need::LESSONS)).map_err(|_| Detour::BadFile(Need::LESSONS))
}

impl Collection {
    pub(crate) fn read(services: &Services) -> Result<Collection, Detour> {
        let rows = services.loader.content(Need::PUZZLES).lines().map(str::parse);
        let puzzles: Vec<Puzzle> = rows.collect::<Result<_, _>>().map_err(|_| Detour::BadFile(Need::PUZZLES))?;
        Ok(Collection { ids: puzzles.iter().map(Puzzle::id).collect(), puzzles })
    }

    /// Each with its number and its id.
    pub(crate) fn numbered(&self) -> impl Iterator<Item = (usize, PuzzleId, &Puzzle)> + Clone {
        self.puzzles.iter().zip(&self.ids).zip(1..).map(|((puzzle, &id), number)| (number, id, puzzle))
    }

    fn mined((number, id, puzzle): (usize, PuzzleId, &Puzzle)) -> Problem {
        Problem {
            id,
            game: puzzle.game.clone(),
            origin: Origin::Mined { number, theme: puzzle.theme, grade: puzzle.grade },
        }
    }

    /// The puzzles from the person's lost games, each once, the latest first. Only those that are wanted are replayed.
    pub(crate) fn own(services: &Services, is_wanted: impl Fn(PuzzleId) -> bool) -> impl Iterator<Item = Problem> {
        let mut seen = BTreeSet::new();
        services.store.history().into_iter().filter_map(move |finished| {
            let OwnPuzzle::Found(id) = finished.outline.puzzle else { return None };
            let stored = (is_wanted(id) && seen.insert(id)).then(|| finished.open())??;
            let game = stored.puzzle()?;
            let is_large = game.position().free().len() > Puzzle::most_free_lines(game.size());
            let proof =
                Some(stored.copy.winning_lines & game.position().free()).filter(|lines| is_large && !lines.is_empty());
            Some(Problem { id, game, origin: Origin::Own { time: stored.copy.time, proof } })
        })
    }

    /// The missed puzzles that have come back.
    pub(crate) fn due(&self, services: &Services) -> Vec<Problem> {
        let is_due = |id| services.store.progress().is_due(id, services.today());
        let mined = self.numbered().filter(|&(_, id, _)| is_due(id)).map(Collection::mined);
        Collection::own(services, is_due).chain(mined).collect()
    }

    /// The easiest that fits, among the unsolved ones if there are any.
    fn easiest(&self, fits: impl Fn(&Puzzle) -> bool, services: &Services) -> Option<Problem> {
        let fitting = self.numbered().filter(|(.., puzzle)| fits(puzzle));
        let is_solved = |id| services.store.progress().has_solved(id);
        fitting.min_by_key(|&(_, id, puzzle)| (is_solved(id), puzzle.game.size(), puzzle.grade)).map(Collection::mined)
    }

    pub(crate) fn at_own_level(&self, services: &Services) -> Option<Problem> {
        let rung = services.store.own_rung();
        self.easiest(|puzzle| puzzle.suits(rung), services)
    }

    fn of_the_day(&self, daily: Daily, day: u32) -> Option<PuzzleId> {
        let puzzle = match daily {
            Daily::Easy => Puzzle::easy_of_the_day(&self.puzzles, day),
            Daily::Hard => Puzzle::hard_of_the_day(&self.puzzles, day),
        };
        puzzle.map(Puzzle::id)
    }

    /// Which puzzle of that day this is, if it is one.
    pub(crate) fn as_daily(&self, id: PuzzleId, day: u32) -> Option<Daily> {
        Daily::ALL.into_iter().find(|&daily| self.of_the_day(daily, day) == Some(id))
    }

    /// Counts a day for the streak if its puzzle is solved, whenever and however that was: today, and the days that
    /// join today to an earlier streak.
    pub(crate) fn keep_streak(&self, services: &mut Services) {
        let (progress, today) = (services.store.progress(), services.today());
        let is_due = |&day: &u32| {
            let mut puzzles = Daily::ALL.into_iter().filter_map(|daily| self.of_the_day(daily, day));
            !progress.has_kept_streak_on(day) && puzzles.any(|id| progress.has_solved(id))
        };
        let mut days = Vec::from_iter((0..today).rev().take(LONGEST_GAP).take_while(is_due));
        if !days.last().is_some_and(|first| progress.has_kept_streak_on(first.saturating_sub(1))) {
            days.clear();
        }
        days.extend(Some(today).filter(is_due));
        if !days.is_empty() {
            services.store.change_progress(|progress| days.iter().for_each(|&day| progress.keep_streak(day)));
        }
    }

    pub(crate) fn pick(&self, pick: Pick, services: &Services) -> Option<Problem> {
        let id = match pick {
            Pick::Id(id) => id,
            Pick::Today(daily) => self.of_the_day(daily, services.today())?,
            Pick::Next => return self.due(services).into_iter().next().or_else(|| self.at_own_level(services)),
            Pick::Drill(theme) => {
                let problem = |game| Problem { id: PuzzleId::of(&game), game, origin: Origin::Slip(theme) };
                let mut own = habits::own_slips(theme, services).into_iter().map(problem);
                let unsolved = own.find(|problem| !services.store.progress().has_solved(problem.id));
                return unsolved.or_else(|| self.pick(Pick::On(theme), services));
            }
            Pick::On(theme) => return self.easiest(|puzzle| puzzle.theme == theme, services),
        };
        let mined = self.numbered().find(|numbered| numbered.1 == id).map(Collection::mined);
        mined.or_else(|| Collection::own(services, |own| own == id).next())
    }

    /// What follows a puzzle that was picked in this way.
    pub(crate) fn after(&self, pick: Pick, services: &Services) -> Pick {
        match pick {
            Pick::Id(id) => {
                let mut later = self.ids.iter().copied().skip_while(|&earlier| earlier != id).skip(1);
                later.find(|&id| !services.store.progress().has_solved(id)).map_or(Pick::Next, Pick::Id)
            }
            Pick::Today(_) | Pick::Next => Pick::Next,
            Pick::On(_) | Pick::Drill(_) => pick,
        }
    }
}

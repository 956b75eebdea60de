//! Progress in lessons and puzzles. Days are local ones, counted from 1970.

use super::fields::{Fields, items, list, plain, quoted, string};
use dotbox_coach::PuzzleId;

/// A missed puzzle comes back after this many days.
pub const DAYS_TO_RETURN: u32 = 3;

/// Each list is sorted.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Progress {
    /// The ids of the lessons done.
    lessons: Vec<String>,
    /// The ids of the puzzles solved.
    puzzles: Vec<u32>,
    missed: LastDays,
    /// When a missed puzzle was solved since.
    made_up: LastDays,
    /// The days on which a puzzle of the day was solved.
    days: Vec<u32>,
    /// What a newer release added.
    pub(super) extra: Fields,
}

/// Puzzles' ids, each with the last day on which something happened to it.
#[derive(Clone, Debug, Default, PartialEq)]
struct LastDays(Vec<(u32, u32)>);

impl LastDays {
    fn read(json: &str) -> Option<LastDays> {
        let mut days = LastDays::default();
        for pair in items(json)? {
            let [id, day] = numbers(&pair)?[..] else { return None };
            days.note(id, day);
        }
        Some(days)
    }

    fn write(&self) -> String {
        list(&mut self.0.iter().map(|(id, day)| format!("[{id},{day}]")))
    }

    fn of(&self, id: u32) -> Option<u32> {
        self.0.iter().find(|pair| pair.0 == id).map(|pair| pair.1)
    }

    fn note(&mut self, id: u32, day: u32) {
        match self.0.binary_search_by_key(&id, |pair| pair.0) {
            Ok(at) => self.0[at].1 = self.0[at].1.max(day),
            Err(at) => self.0.insert(at, (id, day)),
        }
    }
}

impl Progress {
    pub(super) fn read(json: &str) -> Option<Progress> {
        let (mut fields, mut progress) = (Fields::read(json)?, Progress::default());
        for id in fields.optional("lessons", items)?.unwrap_or_default() {
            progress.finish_lesson(string(&id)?);
        }
        for (name, set) in [("puzzles", &mut progress.puzzles), ("days", &mut progress.days)] {
            fields.optional(name, numbers)?.into_iter().flatten().for_each(|number| insert_sorted(set, number));
        }
        progress.missed = fields.optional("missed", LastDays::read)?.unwrap_or_default();
        progress.made_up = fields.optional("made_up", LastDays::read)?.unwrap_or_default();
        Some(Progress { extra: fields, ..progress })
    }

    pub(super) fn write(&self) -> String {
        let mut fields = self.extra.clone();
        fields.put("lessons", &list(&mut self.lessons.iter().map(|id| quoted(id))));
        fields.put("puzzles", &list(&mut self.puzzles.iter().map(u32::to_string)));
        fields.put_unless_blank("missed", &self.missed.write());
        fields.put_unless_blank("made_up", &self.made_up.write());
        fields.put_unless_blank("days", &list(&mut self.days.iter().map(u32::to_string)));
        fields.to_string()
    }

    pub fn has_done(&self, lesson: &str) -> bool {
        self.lessons.iter().any(|done| done == lesson)
    }

    pub fn has_done_any_lesson(&self) -> bool {
        !self.lessons.is_empty()
    }

    pub fn has_solved(&self, puzzle: PuzzleId) -> bool {
        self.puzzles.binary_search(&puzzle.0).is_ok()
    }

    pub fn has_missed_on(&self, puzzle: PuzzleId, day: u32) -> bool {
        self.missed.of(puzzle.0) == Some(day)
    }

    /// Whether the puzzle was missed some days ago, and has not been solved since it came back.
    pub fn is_due(&self, puzzle: PuzzleId, today: u32) -> bool {
        let back = self.missed.of(puzzle.0).map(|day| day.saturating_add(DAYS_TO_RETURN));
        back.is_some_and(|back| back <= today && self.made_up.of(puzzle.0).is_none_or(|solved| solved < back))
    }

    /// The days in a row with a puzzle of the day solved. Today's may be still to come.
    pub fn streak(&self, today: u32) -> usize {
        let has = |day: &u32| self.days.binary_search(day).is_ok();
        (0..=today).rev().skip(usize::from(!has(&today))).take_while(has).count()
    }

    pub(crate) fn finish_lesson(&mut self, id: String) {
        insert_sorted(&mut self.lessons, id);
    }

    pub(crate) fn solve_puzzle(&mut self, id: PuzzleId, today: u32) {
        insert_sorted(&mut self.puzzles, id.0);
        if self.is_due(id, today) {
            self.made_up.note(id.0, today);
        }
    }

    pub(crate) fn miss_puzzle(&mut self, id: PuzzleId, today: u32) {
        self.missed.note(id.0, today);
    }

    pub(crate) fn keep_streak(&mut self, today: u32) {
        insert_sorted(&mut self.days, today);
    }

    pub(super) fn merge(&mut self, other: Progress) {
        other.lessons.into_iter().for_each(|id| self.finish_lesson(id));
        for (set, more) in [(&mut self.puzzles, other.puzzles), (&mut self.days, other.days)] {
            more.into_iter().for_each(|number| insert_sorted(set, number));
        }
        for (days, more) in [(&mut self.missed, other.missed), (&mut self.made_up, other.made_up)] {
            more.0.into_iter().for_each(|(id, day)| days.note(id, day));
        }
        self.extra.merge(other.extra);
    }
}

fn numbers(json: &str) -> Option<Vec<u32>> {
    items(json)?.iter().map(|number| plain(number)).collect()
}

fn insert_sorted<T: Ord>(set: &mut Vec<T>, item: T) {
    if let Err(at) = set.binary_search(&item) {
        set.insert(at, item);
    }
}

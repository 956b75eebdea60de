//! Progress in lessons and puzzles. Days are local ones, counted from 1970.

use super::json::{Extra, is_default, merge_extra};
use dotbox_coach::PuzzleId;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

/// A missed puzzle comes back after this many days.
pub const DAYS_TO_RETURN: u32 = 3;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// The ids of the lessons done.
    lessons: BTreeSet<String>,
    /// The ids of the puzzles solved.
    puzzles: BTreeSet<u32>,
    #[serde(skip_serializing_if = "is_default")]
    missed: LastDays,
    /// When a missed puzzle was solved since.
    #[serde(skip_serializing_if = "is_default")]
    made_up: LastDays,
    /// The days on which a puzzle of the day was solved.
    #[serde(skip_serializing_if = "is_default")]
    days: BTreeSet<u32>,
    #[serde(flatten)]
    pub(super) extra: Extra,
}

/// Puzzles' ids, each with the last day on which something happened to it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "Vec<(u32, u32)>", into = "Vec<(u32, u32)>")]
struct LastDays(BTreeMap<u32, u32>);

impl LastDays {
    fn of(&self, id: u32) -> Option<u32> {
        self.0.get(&id).copied()
    }

    fn note(&mut self, id: u32, day: u32) {
        let last = self.0.entry(id).or_default();
        *last = day.max(*last);
    }

    fn note_all(&mut self, days: impl IntoIterator<Item = (u32, u32)>) {
        for (id, day) in days {
            self.note(id, day);
        }
    }
}

impl From<Vec<(u32, u32)>> for LastDays {
    fn from(pairs: Vec<(u32, u32)>) -> LastDays {
        let mut days = LastDays::default();
        days.note_all(pairs);
        days
    }
}

impl From<LastDays> for Vec<(u32, u32)> {
    fn from(days: LastDays) -> Vec<(u32, u32)> {
        days.0.into_iter().collect()
    }
}

impl Progress {
    pub fn has_done(&self, lesson: &str) -> bool {
        self.lessons.contains(lesson)
    }

    pub fn lessons_done(&self) -> usize {
        self.lessons.len()
    }

    pub fn has_kept_streak_on(&self, day: u32) -> bool {
        self.days.contains(&day)
    }

    pub fn has_solved(&self, puzzle: PuzzleId) -> bool {
        self.puzzles.contains(&puzzle.0)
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
        let has = |day: &u32| self.days.contains(day);
        (0..=today).rev().skip(usize::from(!has(&today))).take_while(has).count()
    }

    pub(crate) fn finish_lesson(&mut self, id: String) {
        self.lessons.insert(id);
    }

    pub(crate) fn solve_puzzle(&mut self, id: PuzzleId, today: u32) {
        self.puzzles.insert(id.0);
        if self.is_due(id, today) {
            self.made_up.note(id.0, today);
        }
    }

    pub(crate) fn miss_puzzle(&mut self, id: PuzzleId, today: u32) {
        self.missed.note(id.0, today);
    }

    pub(crate) fn keep_streak(&mut self, today: u32) {
        self.days.insert(today);
    }

    pub(super) fn merge(&mut self, other: Progress) {
        self.lessons.extend(other.lessons);
        self.puzzles.extend(other.puzzles);
        self.days.extend(other.days);
        self.missed.note_all(other.missed.0);
        self.made_up.note_all(other.made_up.0);
        merge_extra(&mut self.extra, other.extra);
    }
}

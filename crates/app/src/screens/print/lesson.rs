//! A lesson for a class that is new to the game.

use crate::{key, text::Key};

pub const LESSON_MINUTES: usize = 45;

pub struct Activity {
    pub minutes: usize,
    pub title: Key,
    pub how: Key,
}

pub fn lesson_activities(has_tablets: bool) -> [Activity; 6] {
    let either = |with, without| if has_tablets { with } else { without };
    [
        (5, key::ACTIVITY_RULES, key::ACTIVITY_RULES_HOW),
        (7, key::ACTIVITY_FIRST, either(key::ACTIVITY_FIRST_TABLETS, key::ACTIVITY_FIRST_PAPER)),
        (5, key::ACTIVITY_TALK, key::ACTIVITY_TALK_HOW),
        (8, key::PUZZLES, either(key::ACTIVITY_PUZZLES_TABLETS, key::ACTIVITY_PUZZLES_PAPER)),
        (15, key::ACTIVITY_CONTEST, either(key::ACTIVITY_CONTEST_TABLETS, key::ACTIVITY_CONTEST_PAPER)),
        (5, key::ACTIVITY_END, either(key::ACTIVITY_END_TABLETS, key::ACTIVITY_END_PAPER)),
    ]
    .map(|(minutes, title, how)| Activity { minutes, title, how })
}

#[test]
fn the_activities_fill_the_lesson() {
    for has_tablets in [false, true] {
        assert_eq!(lesson_activities(has_tablets).iter().map(|it| it.minutes).sum::<usize>(), LESSON_MINUTES);
    }
}

//! Lessons, as `content/lessons.json` holds them.

use crate::Goal;
use dotbox_rules::Game;
use serde::Deserialize;

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[non_exhaustive]
pub struct Lesson {
    /// Names the lesson in links and in stored progress, so it never changes.
    pub id: String,
    pub title: Wording,
    pub steps: Vec<Step>,
}

/// One position to play. The learner is the player to move.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[non_exhaustive]
pub struct Step {
    pub game: Game,
    pub goal: Goal,
    /// Whether chains and loops are tinted from the start.
    #[serde(default)]
    pub structure: bool,
    /// Shown while the learner plays.
    pub ask: Wording,
    /// Shown once the goal is reached.
    pub done: Wording,
    /// Shown after a wrong line instead of the final score, to a learner who has not met scores yet.
    pub nudge: Option<Wording>,
}

/// One text in each language.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[non_exhaustive]
pub struct Wording {
    pub en: String,
    pub ja: String,
}

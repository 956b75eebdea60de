//! Lessons, as `content/lessons.json` holds them.

use crate::Goal;
use dotbox_engine::ladder::{Model, Rung};
use dotbox_rules::{Game, Position};
use serde::Deserialize;

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[non_exhaustive]
pub struct Lesson {
    /// Names the lesson in links and in stored progress, so it never changes.
    pub id: String,
    pub course: Course,
    pub title: Wording,
    pub steps: Vec<Step>,
}

/// A run of lessons that ends with a rival to beat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Course {
    FirstSteps,
    Control,
    MiddleGame,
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
    /// Shown before the first line. See [`Step::prompt`].
    pub ask: Wording,
    /// Shown after that, for the rest of the learner's first turn.
    pub then: Option<Wording>,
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

impl Course {
    pub const ALL: [Course; 3] = [Course::FirstSteps, Course::Control, Course::MiddleGame];

    pub const fn name(self) -> &'static str {
        match self {
            Course::FirstSteps => "first_steps",
            Course::Control => "control",
            Course::MiddleGame => "middle_game",
        }
    }

    /// The rung that [`Course::model`] beats more often than not, on every board.
    pub const fn rival(self) -> Rung {
        match self {
            Course::FirstSteps => const { Rung::new(7).unwrap() },
            Course::Control => const { Rung::new(10).unwrap() },
            Course::MiddleGame => const { Rung::new(12).unwrap() },
        }
    }

    /// The model that knows the ideas up to the end of this course, and no others.
    pub const fn model(self) -> Model {
        match self {
            Course::FirstSteps => Model::AfterFirstSteps,
            Course::Control => Model::AfterControl,
            Course::MiddleGame => Model::AfterMiddleGame,
        }
    }
}

impl Step {
    /// The words that fit the board while the learner is to move. `None` where the step has none, and the learner is
    /// just to finish the game.
    pub fn prompt(&self, position: &Position) -> Option<&Wording> {
        let start = self.game.position();
        if position == start {
            return Some(&self.ask);
        }
        // As long as the turn has not passed, every new line is a side of a box that the learner has closed.
        let (mut replayed, drawn) = (*start, start.free() - position.free());
        while let Some(next) = (replayed.captures() & drawn).first().and_then(|line| replayed.after(line).ok()) {
            replayed = next;
        }
        self.then.as_ref().filter(|_| replayed == *position)
    }
}

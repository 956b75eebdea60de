//! Models of learners, which the ladder and the courses are measured against.

use super::habits::{Endgame, Habits, Sides};
use super::style::Style;
use crate::{Budget, Computer};
use dotbox_rules::{Line, Position};

/// A program that stands in for a learner. None is fitted to games that people played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Model {
    /// Sees a box half of the time, and checks for a third side one time in ten.
    FirstGame,
    /// Sees a box four times in five, but never thinks about third sides.
    Grabber,
    /// Sees a box three times in five, and checks for a third side as often.
    Dreamer,
    /// Sees a box 85 times in 100, and checks for a third side 70 times in 100.
    Improver,
    /// Knows the first course: takes boxes, draws safe lines and gives the least. It still slips one time in 50.
    AfterFirstSteps,
    /// Knows the second course too: adds up chains and loops once no line is safe.
    AfterControl,
    /// Knows the third course too: plays Nimstring over the last eight safe lines. It never proves a score.
    AfterMiddleGame,
}

impl Model {
    /// Those that have had no lesson.
    pub const BEGINNERS: &[Model] = &[Model::FirstGame, Model::Grabber, Model::Dreamer, Model::Improver];

    /// Its next line, drawn with the randomness and the solver of `computer`. `None` if the game is over.
    pub fn choose(self, computer: &mut Computer, position: &Position) -> Option<Line> {
        let habits =
            |sees_boxes, checks, endgame| Style::Habits(Habits::new(sees_boxes, Sides::Checks(checks), endgame));
        let style = match self {
            Model::FirstGame => habits(50, 10, Endgame::Careless),
            Model::Grabber => habits(80, 0, Endgame::Careless),
            Model::Dreamer => habits(60, 60, Endgame::Careless),
            Model::Improver => habits(85, 70, Endgame::Careless),
            Model::AfterFirstSteps => habits(98, 98, Endgame::CountsTo(usize::MAX)),
            Model::AfterControl => habits(100, 100, Endgame::WeighsControl),
            Model::AfterMiddleGame => Style::CountsChainsFrom(8),
        };
        style.choose(computer, position, &mut Budget::unlimited())
    }
}

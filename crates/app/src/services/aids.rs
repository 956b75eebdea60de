//! The Hint and Chains buttons of a board that is played on.

use super::{Services, hints::Advice, jobs::Answer};
use crate::{Action, board::BoardView, coaching::structure, panel::Notes};

/// A trait, so that a game can be played before this code has arrived.
pub(crate) trait Aids {
    fn update(&mut self, action: &Action, view: &BoardView, services: &mut Services);

    /// Returns whether the answer has put a hint on the board.
    fn hear(&mut self, answer: Answer, view: &BoardView, services: &mut Services) -> bool;

    /// The position has changed.
    fn forget_hint(&mut self);

    fn decorate(&self, view: &mut BoardView, services: &Services);

    /// The hint's note and the legend, where there are any.
    fn notes(&self, view: &BoardView, services: &Services) -> Notes;
}

#[derive(Default)]
pub(crate) struct Coaching {
    advice: Option<Advice>,
    /// An exercise has said what can be reached, so its hints do not.
    is_exercise: bool,
}

impl Coaching {
    pub fn of_exercise() -> Coaching {
        Coaching { advice: None, is_exercise: true }
    }
}

impl Aids for Coaching {
    fn update(&mut self, action: &Action, view: &BoardView, services: &mut Services) {
        match action {
            Action::Hint if self.advice.as_ref().is_some_and(Advice::is_shown) => self.advice = None,
            Action::Hint if !view.playable.is_empty() => {
                self.advice.get_or_insert_with(|| Advice::ask(view.position, services));
            }
            Action::ToggleStructure => structure::toggle(view, services),
            _ => {}
        }
    }

    fn hear(&mut self, answer: Answer, view: &BoardView, services: &mut Services) -> bool {
        let Some(advice) = &mut self.advice else { return false };
        if !advice.receive(answer, services) {
            return false;
        }
        services.announce(&[advice.note(view, !self.is_exercise, services.texts()).spoken(services.texts())]);
        advice.names_a_line()
    }

    fn forget_hint(&mut self) {
        self.advice = None;
    }

    fn decorate(&self, view: &mut BoardView, services: &Services) {
        view.marks.extend(self.advice.iter().flat_map(|advice| advice.marks(services.texts())));
        structure::decorate(view, services);
    }

    fn notes(&self, view: &BoardView, services: &Services) -> Notes {
        let note = self.advice.as_ref().map(|advice| advice.note(view, !self.is_exercise, services.texts()));
        Notes { note, legend: structure::legend(view, services), ..Notes::default() }
    }
}

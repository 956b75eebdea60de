//! The coach beside a board that is played on: Hint, Chains, and a way on after a run of losses.

use super::{
    Services,
    consolation::Consolation,
    hints::{Hinting, Occasion},
    jobs::Answer,
};
use crate::{board::BoardView, coaching::structure, panel::Notes};

pub(crate) const LOSSES_TO_CONSOLE: usize = 3;

/// What the coach beside a board is asked for.
#[derive(Clone, Copy, PartialEq)]
pub enum Aid {
    Hint,
    ToggleStructure,
    /// A way on after a run of losses.
    Console,
}

/// A trait, so that a game can be played before this code has arrived.
pub(crate) trait Aids {
    fn update(&mut self, aid: Aid, view: &BoardView, services: &mut Services);

    /// Returns whether the answer has put a hint on the board.
    fn hear(&mut self, answer: Answer, view: &BoardView, services: &mut Services) -> bool;

    /// The position has changed.
    fn forget(&mut self);

    fn decorate(&self, view: &mut BoardView, services: &Services);

    fn notes(&self, view: &BoardView, services: &Services) -> Notes<Aid>;
}

#[derive(Default)]
pub(crate) struct Coaching {
    occasion: Occasion,
    hint: Option<Hinting>,
    consolation: Option<Consolation>,
}

impl Coaching {
    pub fn new(occasion: Occasion) -> Coaching {
        Coaching { occasion, ..Coaching::default() }
    }
}

impl Aids for Coaching {
    fn update(&mut self, aid: Aid, view: &BoardView, services: &mut Services) {
        match aid {
            Aid::Hint if self.hint.as_ref().is_some_and(Hinting::is_shown) => self.hint = None,
            Aid::Hint if view.playable.is_empty() => {}
            Aid::Hint => {
                self.hint.get_or_insert_with(|| Hinting::ask(view.position, self.occasion, services));
            }
            Aid::Console => self.consolation = Consolation::ask(services),
            Aid::ToggleStructure => structure::toggle(view, services),
        }
    }

    fn hear(&mut self, answer: Answer, view: &BoardView, services: &mut Services) -> bool {
        if let Some(consolation) = &mut self.consolation {
            consolation.receive(answer, services);
            return false;
        }
        let Some(hint) = &mut self.hint else { return false };
        if !hint.receive(answer, services) {
            return false;
        }
        services.announce(&[hint.note(view, services.texts()).spoken(services.texts())]);
        hint.names_a_line()
    }

    fn forget(&mut self) {
        (self.hint, self.consolation) = (None, None);
    }

    fn decorate(&self, view: &mut BoardView, services: &Services) {
        view.marks.extend(self.hint.iter().flat_map(|hint| hint.marks(services.texts())));
        structure::decorate(view, services);
    }

    fn notes(&self, view: &BoardView, services: &Services) -> Notes<Aid> {
        let note = self.hint.as_ref().map(|hint| hint.note(view, services.texts()));
        let (status, offer) = self.consolation.as_ref().map(|consolation| consolation.offer(services)).unzip();
        Notes {
            status,
            note,
            actions: Vec::from_iter(offer),
            legend: structure::legend(view, services),
            ..Notes::default()
        }
    }
}

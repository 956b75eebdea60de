//! The screen that makes sheets to print.

mod choices;
mod game;
mod lesson;
mod puzzles;
mod sheets;

pub use game::{GameSheet, Plate};
pub use lesson::{Activity, LESSON_MINUTES, lesson_activities};
pub use puzzles::{PrintedPuzzle, PuzzleSheet};
pub use sheets::{Certificate, Sheet};

use super::{Detour, Leave, Screen};
use crate::{
    Route, ScreenMessage,
    collection::Collection,
    gathering::{Hosting, words},
    key,
    panel::Notes,
    route::{Lectern, Printout},
    services::Services,
    study::Study,
};

pub struct Print {
    printout: Printout,
    puzzles: Collection,
    /// The latest games and studies, each with its name in the list.
    stored: Vec<(String, Printout)>,
}

#[derive(Clone, PartialEq)]
pub enum Message {
    Choose(Printout),
    /// For the certificate.
    Name(String),
}

impl ScreenMessage for Message {}

impl Print {
    pub(super) fn new(printout: Printout, services: &mut Services) -> Result<Print, Detour> {
        match &printout {
            &Printout::Results { pin, .. } => Hosting::ensure(&Lectern::Pin(pin), services),
            Printout::Game { tree: Some(token), .. } => _ = Study::of_address(token, services).ok_or(Route::STUDIES)?,
            _ => {}
        }
        let stored = game::stored(services);
        let printout = match (printout, stored.first()) {
            (Printout::Game { played: None, tree: None }, Some((_, latest))) => latest.clone(),
            (printout, _) => printout,
        };
        Ok(Print { printout, puzzles: Collection::read(services)?, stored })
    }

    pub fn printout(&self) -> &Printout {
        &self.printout
    }
}

impl Screen for Print {
    type Message = Message;

    fn route(&self) -> Route {
        Route::Print(self.printout.clone())
    }

    fn update(&mut self, message: Message, _: &mut Services) -> Option<Leave> {
        match (message, &self.printout) {
            (Message::Choose(printout), _) => self.printout = printout,
            (Message::Name(name), &Printout::Certificate { honour, .. }) => {
                self.printout = Printout::certificate(honour, &name)
            }
            (Message::Name(_), _) => {}
        }
        None
    }

    fn title(&self, services: &Services) -> String {
        services.texts().get(key::PRINT)
    }

    /// Says why there is nothing to print, if there is not.
    fn notes(&self, services: &Services) -> Notes<Message> {
        let why_not = match self.printout {
            Printout::Results { .. } => services
                .escort::<Hosting>()
                .filter(|it| it.view.is_none())
                .map(|hosting| hosting.link.trouble.map_or(key::LIVE_CONNECTING, words::trouble_key)),
            Printout::Game { played: None, tree: None } => Some(key::PRINT_NO_GAME),
            Printout::Puzzles(set) if set.sheet(&self.puzzles, services).is_none() => Some(key::PRINT_NO_PUZZLES),
            _ => None,
        };
        Notes { status: why_not.map(|key| services.texts().get(key)), ..Notes::default() }
    }
}

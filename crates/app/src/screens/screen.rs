//! What a screen is.

use crate::{
    AnyMessage, BoardInput, Route, ScreenMessage, Session,
    board::BoardView,
    coaching::names,
    panel::{Control, Notes},
    services::{News, Services},
    study::{self, Desk, Listing},
};
use std::any::Any;

pub trait Screen: Any {
    type Message: ScreenMessage;

    /// The address that leads back to this very place.
    fn route(&self) -> Route;

    fn update(&mut self, message: Self::Message, services: &mut Services) -> Option<Leave>;

    /// What a line that is chosen on the board, or one of its keys, means here.
    fn message_for(_input: BoardInput) -> Option<Self::Message> {
        None
    }

    fn hear(&mut self, _news: News, _services: &mut Services) -> Option<Leave> {
        None
    }

    fn title(&self, services: &Services) -> String;

    fn board(&self, _services: &Services) -> Option<BoardView> {
        None
    }

    /// Whether it lists lines by name, so that the board has to show its coordinates.
    fn names_lines(&self) -> bool {
        false
    }

    /// The one control beside the title.
    fn corner(&self, _services: &Services) -> Option<Control<Self::Message>> {
        None
    }

    fn notes(&self, _services: &Services) -> Notes<Self::Message> {
        Notes::default()
    }

    fn tools(&self, _services: &Services) -> Vec<Control<Self::Message>> {
        Vec::new()
    }
}

/// A screen that works on a study, and so has a move list.
pub trait Studying: Screen<Message: From<study::Message>> {
    fn desk(&self) -> &Desk;

    fn listing(&self, services: &Services) -> Listing;

    /// The buttons over the move list.
    fn list_tools(&self, services: &Services) -> Vec<Control<Self::Message>>;
}

/// Where a screen goes when it is done.
pub enum Leave {
    To(Route),
    /// In this screen's place in the browser's history.
    Instead(Route),
    /// To a new game.
    Play(Box<Session>),
}

/// A [`Screen`] of whatever kind. An enum of them all would put them all into the first download.
pub trait AnyScreen: Any {
    fn route(&self) -> Route;
    fn update(&mut self, message: AnyMessage, services: &mut Services) -> Option<Leave>;
    fn take_input(&mut self, input: BoardInput, services: &mut Services) -> Option<Leave>;
    fn hear(&mut self, news: News, services: &mut Services) -> Option<Leave>;
    fn title(&self, services: &Services) -> String;
    fn board(&self, services: &Services) -> Option<BoardView>;
    fn shows_coordinates(&self, services: &Services) -> bool;
    fn corner(&self, services: &Services) -> Option<Control>;
    fn notes(&self, services: &Services) -> Notes;
    fn tools(&self, services: &Services) -> Vec<Control>;
}

impl<S: Screen> AnyScreen for S {
    fn route(&self) -> Route {
        Screen::route(self)
    }

    fn update(&mut self, message: AnyMessage, services: &mut Services) -> Option<Leave> {
        Screen::update(self, message.downcast::<S::Message>()?.clone(), services)
    }

    fn take_input(&mut self, input: BoardInput, services: &mut Services) -> Option<Leave> {
        Screen::update(self, S::message_for(input)?, services)
    }

    fn hear(&mut self, news: News, services: &mut Services) -> Option<Leave> {
        Screen::hear(self, news, services)
    }

    fn title(&self, services: &Services) -> String {
        Screen::title(self, services)
    }

    fn board(&self, services: &Services) -> Option<BoardView> {
        Screen::board(self, services)
    }

    fn shows_coordinates(&self, services: &Services) -> bool {
        self.names_lines() || services.settings().typed_moves
    }

    fn corner(&self, services: &Services) -> Option<Control> {
        Screen::corner(self, services).map(Control::erased)
    }

    fn notes(&self, services: &Services) -> Notes {
        names::as_written(Screen::notes(self, services), self.shows_coordinates(services)).map(AnyMessage::new)
    }

    fn tools(&self, services: &Services) -> Vec<Control> {
        Screen::tools(self, services).into_iter().map(Control::erased).collect()
    }
}

pub(super) fn speak_note(screen: &impl Screen, services: &mut Services) {
    if let Some(note) = screen.notes(services).note {
        services.announce(&[note.spoken(services.texts())]);
    }
}

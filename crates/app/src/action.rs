//! What the person does.

use crate::{Route, Setting, route::StoredAt};
use dotbox_rules::Line;
use std::{any::Any, sync::Arc};

/// Something for the whole page, or else a message `M` for the screen.
///
/// A screen describes its controls with its own kind of message, so one that it would not handle does not compile.
#[derive(Clone, PartialEq)]
pub enum Action<M = AnyMessage> {
    Go(Route),
    Change(Setting),
    DismissNotice,
    CloseSharing,
    Remove(StoredAt),
    BringBack(StoredAt),
    Board(BoardInput),
    Screen(M),
}

/// What comes from a board and its keys, on whichever screen it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoardInput {
    Draw(Line),
    /// Takes the boxes on offer, up to the choice that they hold.
    Sweep,
    Undo,
    Redo,
}

/// Marks the enum of all that one screen can be told.
pub trait ScreenMessage: Any + Clone + PartialEq + Send + Sync {}

/// The message of a screen that has nothing but links.
#[derive(Clone, PartialEq)]
pub enum NoMessage {}

impl ScreenMessage for NoMessage {}

/// The message of some screen. Another screen, which may have opened since, takes no notice of it.
#[derive(Clone)]
pub struct AnyMessage(Arc<dyn Comparable>);

trait Comparable: Any + Send + Sync {
    fn equals(&self, other: &AnyMessage) -> bool;
}

impl<M: ScreenMessage> Comparable for M {
    fn equals(&self, other: &AnyMessage) -> bool {
        other.downcast() == Some(self)
    }
}

impl AnyMessage {
    pub fn new(message: impl ScreenMessage) -> AnyMessage {
        AnyMessage(Arc::new(message))
    }

    pub fn downcast<M: ScreenMessage>(&self) -> Option<&M> {
        (&*self.0 as &dyn Any).downcast_ref()
    }
}

impl PartialEq for AnyMessage {
    fn eq(&self, other: &AnyMessage) -> bool {
        self.0.equals(other)
    }
}

impl<M> Action<M> {
    pub fn map<N>(self, wrap: impl FnOnce(M) -> N) -> Action<N> {
        match self {
            Action::Go(route) => Action::Go(route),
            Action::Change(setting) => Action::Change(setting),
            Action::DismissNotice => Action::DismissNotice,
            Action::CloseSharing => Action::CloseSharing,
            Action::Remove(at) => Action::Remove(at),
            Action::BringBack(at) => Action::BringBack(at),
            Action::Board(input) => Action::Board(input),
            Action::Screen(message) => Action::Screen(wrap(message)),
        }
    }
}

impl<M> From<Route> for Action<M> {
    fn from(route: Route) -> Action<M> {
        Action::Go(route)
    }
}

impl<M> From<Setting> for Action<M> {
    fn from(setting: Setting) -> Action<M> {
        Action::Change(setting)
    }
}

impl From<BoardInput> for Action {
    fn from(input: BoardInput) -> Action {
        Action::Board(input)
    }
}

impl<M: ScreenMessage> From<M> for Action<M> {
    fn from(message: M) -> Action<M> {
        Action::Screen(message)
    }
}

impl<M: ScreenMessage> From<M> for Action {
    fn from(message: M) -> Action {
        Action::Screen(AnyMessage::new(message))
    }
}

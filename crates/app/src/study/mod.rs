//! The coach's part of the app: hints, reviews, lessons and puzzles.

use crate::{App, Texts, Ticket, board::BoardView};
use dotbox_worker::study::Reply;
use serde::{Deserialize, Serialize};
use std::fmt;

#[derive(Default)]
pub struct Study {}

#[derive(Clone)]
pub enum Event {}

#[derive(Clone, PartialEq)]
pub enum Route {}

impl Route {
    /// `None` if the address is not the coach's. The error is a sentence that names the cause.
    pub(crate) fn parse(_segments: &[&str], _query: &str, _texts: &Texts) -> Option<Result<Route, String>> {
        None
    }
}

/// The part after `#/`.
impl fmt::Display for Route {
    fn fmt(&self, _: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {}
    }
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Saved {}

impl Saved {
    /// Takes in another tab's or an imported copy. The result must not depend on which is merged into which.
    pub(crate) fn merge(&mut self, _other: Saved) {}
}

pub(crate) fn update(_app: &mut App, event: Event) {
    match event {}
}

pub(crate) fn enter(_app: &mut App, route: Route) {
    match route {}
}

/// The screen is no longer one of the coach's.
pub(crate) fn leave(_app: &mut App) {}

pub(crate) fn answer(_app: &mut App, _ticket: Ticket, _reply: Reply) {}

/// A line was drawn or undone, or another game, or none, is at the table.
pub(crate) fn game_changed(_app: &mut App) {}

/// The game at the table has ended, perhaps not for the first time. The stored data is saved afterwards.
pub(crate) fn game_finished(_app: &mut App) {}

/// Adds tints and marks to the board of the game at the table.
pub(crate) fn decorate(_app: &App, _view: &mut BoardView) {}

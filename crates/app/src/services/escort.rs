//! What stays with the person from screen to screen, and may lead them to another: a tournament, or a wait for a
//! stranger. There is at most one, and it has a socket of its own.

use super::Services;
use crate::{Event, Route};
use std::any::Any;

/// A trait, so that its code is not in the first download.
pub(crate) trait Escort: Any {
    /// Comes before anything else is done about an event.
    fn overhear(&mut self, event: &Event, services: &mut Services);

    /// Comes after each event, with the screen that is shown and its route.
    fn lead(&mut self, here: Route, screen: &dyn Any, services: &mut Services) -> Lead;

    /// The address to show for a screen, if a reload is to come back through another than its own.
    fn address(&self, _route: &Route) -> Option<Route> {
        None
    }
}

#[derive(Default)]
pub(crate) struct Lead {
    /// Takes the screen's place.
    pub to: Option<Route>,
    pub is_last: bool,
}

impl Services {
    /// The escort, if it is of this kind.
    pub(crate) fn escort<E: Escort>(&self) -> Option<&E> {
        (self.escort.as_deref()? as &dyn Any).downcast_ref()
    }

    pub(crate) fn with_escort<E: Escort, T>(&mut self, work: impl FnOnce(&mut E, &mut Services) -> T) -> Option<T> {
        let mut escort = self.escort.take()?;
        let outcome = (&mut *escort as &mut dyn Any).downcast_mut().map(|escort| work(escort, self));
        self.escort = Some(escort);
        outcome
    }
}

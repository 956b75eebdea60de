//! The app's side of the browser: what it has said of itself, and what it is about to be asked to do.

use crate::{Effect, Ticket};
use time::Date;

/// The Julian day of 1 January 1970.
const EPOCH: i32 = 2_440_588;

#[derive(Default)]
pub(crate) struct Browser {
    /// Milliseconds since 1970 at the current event. It may jump, so nothing is ordered by it.
    pub now: u64,
    /// Milliseconds since some moment. It never jumps, whatever is done to the device's date.
    pub steady_time: u64,
    pub is_hidden: bool,
    utc_offset_minutes: i32,
    effects: Vec<Effect>,
    issued: Ticket,
    was_asked_to_persist: bool,
}

impl Browser {
    pub fn new(utc_offset_minutes: i32) -> Browser {
        Browser { utc_offset_minutes, ..Browser::default() }
    }

    pub fn today(&self) -> u32 {
        self.day_of(self.now)
    }

    /// The local date of a time, in days since 1970 began.
    pub fn day_of(&self, millis: u64) -> u32 {
        ((millis / 60_000).saturating_add_signed(self.utc_offset_minutes.into()) / (24 * 60)) as u32
    }

    pub fn date_of(&self, millis: u64) -> Option<Date> {
        Date::from_julian_day(EPOCH.saturating_add_unsigned(self.day_of(millis))).ok()
    }

    pub fn ask(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    pub fn next_ticket(&mut self) -> Ticket {
        self.issued.0 = self.issued.0.wrapping_add(1);
        self.issued
    }

    /// Sets a timer. To cancel it, forget its ticket.
    pub fn after(&mut self, millis: u32) -> Ticket {
        let ticket = self.next_ticket();
        self.ask(Effect::After { millis, ticket });
        ticket
    }

    /// Once a visit, since some browsers ask the person.
    pub fn ask_to_persist(&mut self) {
        if !std::mem::replace(&mut self.was_asked_to_persist, true) {
            self.ask(Effect::Persist);
        }
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }
}

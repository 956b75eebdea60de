//! Keeps the address bar on the screen's route, within what browsers allow: Safari takes 100 changes in 30 seconds.

use super::browser::Browser;
use crate::{Effect, Ticket};

/// This many changes are made at once. After them the address catches up as each one is paid back.
const MOST_OWED: u32 = 20;
const PAY_BACK_MILLIS: u32 = 500;

#[derive(Default)]
pub(crate) struct AddressBar {
    /// `None` until the browser has said.
    shown: Option<String>,
    owed: u32,
    timer: Option<Ticket>,
}

impl AddressBar {
    pub fn was_changed_to(&mut self, fragment: String) {
        // The site's plain address is the menu, and stays plain.
        self.shown = Some(if fragment.is_empty() { "#/".into() } else { fragment });
    }

    /// Adds an entry to the browser's history.
    pub fn push(&mut self, fragment: String, browser: &mut Browser) {
        self.shown = Some(fragment.clone());
        browser.ask(Effect::Address { fragment, replace: false });
    }

    pub fn follow(&mut self, fragment: String, browser: &mut Browser) {
        if self.shown.as_ref().is_some_and(|shown| *shown != fragment) && self.owed < MOST_OWED {
            (self.shown, self.owed) = (Some(fragment.clone()), self.owed + 1);
            browser.ask(Effect::Address { fragment, replace: true });
        }
        if self.owed > 0 && self.timer.is_none() {
            self.timer = Some(browser.after(PAY_BACK_MILLIS));
        }
    }

    pub fn time_up(&mut self, ticket: Ticket) {
        if self.timer.take_if(|timer| *timer == ticket).is_some() {
            self.owed -= 1;
        }
    }
}

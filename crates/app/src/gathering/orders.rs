//! What a host's page and a member's have in common: commands that are sent until they are answered, and a countdown.

use super::{
    link::{Link, Trouble},
    words,
};
use crate::{Event, Ticket, services::Services};
use dotbox_party::tournament::{Command, Refusal, ToServer};

const SECOND: u32 = 1000;

#[derive(Default)]
pub(super) struct Orders {
    unanswered: Vec<(u32, Command)>,
    issued: u32,
}

impl Orders {
    pub fn give(&mut self, command: Command, link: &Link, services: &mut Services) {
        if self.unanswered.last().is_some_and(|(_, last)| *last == command) {
            return;
        }
        self.issued += 1;
        self.unanswered.push((self.issued, command.clone()));
        if link.is_inside {
            link.send(&ToServer::Do { id: self.issued, command }, services);
        }
    }

    /// For a new connection.
    pub fn repeat(&self, link: &Link, services: &mut Services) {
        for (id, command) in self.unanswered.iter().cloned() {
            link.send(&ToServer::Do { id, command }, services);
        }
    }

    pub fn settle(&mut self, id: u32) {
        self.unanswered.retain(|&(it, _)| it != id);
    }

    /// A command that may go through later is kept for the next connection.
    pub fn refuse(&mut self, why: Refusal, answers: Option<u32>, link: &mut Link, services: &mut Services) {
        match answers.filter(|_| !why.is_passing()) {
            Some(id) => {
                self.settle(id);
                services.notify(words::trouble_key(Trouble::Refused(why)));
            }
            None => link.fail(Trouble::Refused(why), services),
        }
    }
}

/// Brings about an event each second, so that a time on the screen goes on.
#[derive(Default)]
pub(super) struct Metronome(Option<Ticket>);

impl Metronome {
    pub fn overhear(&mut self, event: &Event) {
        self.0.take_if(|ticket| matches!(event, Event::TimeUp(due) if due == ticket));
    }

    pub fn wind(&mut self, services: &mut Services) {
        self.0.get_or_insert_with(|| services.browser.after(SECOND));
    }
}

//! What happens without a tap: timers, and news of the connection.

use super::{Live, connection::Trouble, keeping, words};
use crate::{
    Ticket,
    route::Entrance,
    screens::{Leave, Screen},
    services::{News, Services},
};
use dotbox_party::live::Refusal;

/// A finger that lands this soon after the buttons have changed was on its way to something else.
const SETTLING_MILLIS: u32 = 600;
const SECOND: u64 = 1000;
const MINUTE: u64 = 60 * SECOND;

impl Live {
    /// Sets the timer for the next thing that time alone will change.
    fn wind_clock(&mut self, services: &mut Services) -> Option<()> {
        let (room, client) = (self.shown.as_ref()?, self.client()?);
        let now = client.now();
        let next_second = room.out_of_time_at().filter(|&end| end > now).map(|end| now + (end - now) % SECOND + 1);
        let due = next_second.into_iter().chain(room.next_chance(&client.presence(), now)).min()?.min(now + MINUTE);
        if self.tick.is_none_or(|(_, set_for)| due < set_for) {
            self.tick = Some((services.browser.after((due - now) as u32), due));
        }
        Some(())
    }

    fn time_up(&mut self, ticket: Ticket, services: &mut Services) {
        self.settling.take_if(|settling| *settling == ticket);
        for reaction in &mut self.reactions {
            reaction.take_if(|(_, timer)| *timer == ticket);
        }
        if self.tick.take_if(|(tick, _)| *tick == ticket).is_some() {
            self.announce_news(true, services);
        }
        if self.pause.take_if(|pause| *pause == ticket).is_some() {
            self.catch_up(true, services);
        }
    }

    fn button_labels(&self, services: &Services) -> Option<Vec<String>> {
        self.has_board().then(|| self.notes(services).actions.into_iter().map(|control| control.label).collect())
    }

    /// Does something that may change the buttons by itself, and keeps them from taking a tap if it has.
    pub(super) fn guarding_buttons<T>(
        &mut self,
        services: &mut Services,
        work: impl FnOnce(&mut Live, &mut Services) -> T,
    ) -> T {
        let before = self.button_labels(services);
        self.connection.keep_time(services);
        let outcome = work(self, services);
        if before.zip(self.button_labels(services)).is_some_and(|(before, now)| !now.is_empty() && now != before) {
            self.settling = Some(services.browser.after(SETTLING_MILLIS));
        }
        self.wind_clock(services);
        outcome
    }

    pub(super) fn take_news(&mut self, news: News, services: &mut Services) -> Option<Leave> {
        match news {
            News::TimeUp(ticket) => self.time_up(ticket, services),
            News::Shown => self.call = None,
            _ => {}
        }
        let (trouble_before, was_inside) = (self.connection.trouble, self.connection.is_inside());
        let heard = self.connection.hear(news, services);
        if let Some(trouble) = self.connection.trouble.filter(|&trouble| Some(trouble) != trouble_before) {
            services.announce(&[services.texts().get(words::trouble_key(trouble))]);
            if let (Trouble::Refused(Refusal::NoRoom), Entrance::Code(code)) = (trouble, self.entrance) {
                keeping::lose(code, services);
                self.shown = None;
            }
        }
        self.take_in(heard?, !was_inside, services)
    }
}

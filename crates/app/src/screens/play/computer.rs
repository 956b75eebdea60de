//! The computer's next line, which lands once it is chosen and a pause is over.

use crate::{
    Session, Ticket, key,
    screens::News,
    services::{
        Services,
        jobs::Job,
        loader::{Need, Part},
    },
};
use dotbox_engine::{Level, ladder::Rung};
use dotbox_party::Strength;
use dotbox_rules::{Line, Position, Size};
use dotbox_worker::{Choice, Reply};

/// The least time before the first line of a turn, and between its lines.
const FIRST_PAUSE: u32 = 480;
const NEXT_PAUSE: u32 = 340;
/// How long to wait for code that has not arrived, before looking again.
const RETRY_PAUSE: u32 = 1000;
/// Thinking time for a whole turn. Hard's leaves room to start the worker and still answer within a second.
const TURN_MILLIS: u32 = 700;
const MASTER_TURN_MILLIS: u32 = 950;
/// Thinking time for a line once the turn's time is spent.
const LEAST_MILLIS: u32 = 200;

pub(super) struct Thinking {
    job: Option<Job>,
    pause: Option<Ticket>,
    line: Option<Line>,
    asked_at: u64,
    /// Milliseconds, in this turn.
    spent: u32,
}

impl Thinking {
    /// `None` unless the computer is to move. `earlier` chose its last line, if that was in the same turn.
    pub fn start(session: &Session, earlier: Option<&Thinking>, services: &mut Services) -> Option<Thinking> {
        let (rung, position) = (session.computer_to_move()?, *session.game().position());
        let spent = earlier.map_or(0, |earlier| earlier.spent);
        let (job, line) = if session.seats.count() > 2 {
            (None, line_among_many(session, services))
        } else if opens_at_random(rung, &position) {
            (None, services.random.pick(position.free()))
        } else {
            let turn_millis = if rung == Rung::LAST { MASTER_TURN_MILLIS } else { TURN_MILLIS };
            let millis = turn_millis.saturating_sub(spent).max(LEAST_MILLIS);
            (Some(services.ask(Choice { position, rung, seed: session.id, millis }.to_json(), 0)), None)
        };
        let pause = Some(services.browser.after(if earlier.is_some() { NEXT_PAUSE } else { FIRST_PAUSE }));
        Some(Thinking { job, pause, line, asked_at: services.browser.now, spent })
    }

    /// Returns the line once it is due.
    pub fn hear(&mut self, news: News, session: &Session, services: &mut Services) -> Option<Line> {
        match news {
            News::TimeUp(ticket) if self.pause == Some(ticket) && session.seats.count() > 2 => {
                self.line = self.line.or_else(|| line_among_many(session, services));
                self.pause = self.line.is_none().then(|| services.browser.after(RETRY_PAUSE));
            }
            News::TimeUp(ticket) => _ = self.pause.take_if(|pause| *pause == ticket),
            News::Answer(answer) if answer.ends(&mut self.job) => {
                let taken = services.browser.now.saturating_sub(self.asked_at);
                self.spent = self.spent.saturating_add(taken.try_into().unwrap_or(u32::MAX));
                let (line, misses_network) = Reply::chosen_line(&answer.json)?;
                self.line = Some(line);
                if misses_network && !std::mem::replace(&mut services.has_told_of_network, true) {
                    services.notify(key::NETWORK_MISSING);
                }
            }
            _ => {}
        }
        self.line.filter(|_| self.pause.is_none())
    }
}

/// In a game of three or four. It takes milliseconds, so it needs no worker. `None` until its code has arrived.
fn line_among_many(session: &Session, services: &mut Services) -> Option<Line> {
    services.loader.request(&[Need::Code(Part::Together)], &mut services.browser);
    (services.loader.kit(Part::Together)?.together?.choose)(Strength::nearest(session.computer_to_move()?), session)
}

/// Whether the rung would draw any line at all, so that the game can begin before the worker is downloaded. Those above
/// Hard think about a small board's first line, except on 3x3, where all have the same value.
fn opens_at_random(rung: Rung, position: &Position) -> bool {
    let size = position.size();
    position.drawn().is_empty() && (rung <= Rung::of(Level::Hard) || size == Size::SMALL || size.squares().len() >= 25)
}

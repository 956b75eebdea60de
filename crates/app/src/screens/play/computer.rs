//! The computer's next line, which lands once it is chosen and a pause is over.

use crate::{
    Session, Ticket,
    services::{News, Services, jobs::Job, playback::hastened},
};
use dotbox_engine::ladder::Rung;
use dotbox_rules::Line;
use dotbox_worker::{Choice, Reply};

/// The least time before the first line of a turn, and between its lines.
const FIRST_PAUSE: u32 = 480;
const NEXT_PAUSE: u32 = 340;
/// Thinking time for a whole turn. Hard's leaves room to start the worker and still answer within a second.
const TURN_MILLIS: u32 = 700;
const MASTER_TURN_MILLIS: u32 = 950;
/// Thinking time for a line once the turn's time is spent.
const LEAST_MILLIS: u32 = 200;

pub(super) struct Thinking {
    job: Option<Job>,
    pause: Option<Ticket>,
    line: Option<Line>,
    /// Whether the line was chosen without the network that its rung plays by.
    pub is_weakened: bool,
    asked_at: u64,
    /// Milliseconds, in this turn.
    spent: u32,
}

impl Thinking {
    /// `None` unless the computer is to move. `earlier` chose its last line, if that was in the same turn.
    pub fn start(session: &Session, earlier: Option<&Thinking>, services: &mut Services) -> Option<Thinking> {
        let rung = session.played().mover()?.rung()?;
        let spent = earlier.map_or(0, |earlier| earlier.spent);
        let turn_millis = if rung == Rung::LAST { MASTER_TURN_MILLIS } else { TURN_MILLIS };
        let millis = turn_millis.saturating_sub(spent).max(LEAST_MILLIS);
        let job = Some(services.ask_computer(Choice { played: session.played().clone(), seed: session.id, millis }));
        let pause = Some(services.browser.after(if earlier.is_some() {
            hastened(NEXT_PAUSE, session.game())
        } else {
            FIRST_PAUSE
        }));
        Some(Thinking { job, pause, line: None, is_weakened: false, asked_at: services.browser.now, spent })
    }

    /// Returns the line once it is due.
    pub fn hear(&mut self, news: News, services: &mut Services) -> Option<Line> {
        match news {
            News::TimeUp(ticket) => _ = self.pause.take_if(|pause| *pause == ticket),
            News::Answer(answer) if answer.ends(&mut self.job) => {
                let taken = services.browser.now.saturating_sub(self.asked_at);
                self.spent = self.spent.saturating_add(taken.try_into().unwrap_or(u32::MAX));
                let (Reply::Chosen(line) | Reply::ChosenWithoutNetwork(line)) = answer.reply else { return None };
                (self.line, self.is_weakened) = (line, matches!(answer.reply, Reply::ChosenWithoutNetwork(_)));
            }
            _ => {}
        }
        self.line.filter(|_| self.pause.is_none())
    }
}

//! The computer's next line, which lands once it is chosen and a pause is over.

use crate::{
    Session, Ticket,
    services::{
        News, Services,
        jobs::{Answer, Job, WorkerId},
        playback::hastened,
    },
};
use dotbox_engine::{Proposal, Share, ladder::Rung};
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
    /// One for each share.
    searches: Vec<Option<Job>>,
    /// The best of the shares that have ended.
    best: Option<Proposal>,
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
        let choice = Choice { played: session.played().clone(), seed: session.id, millis, share: Share::WHOLE };
        let helpers = if choice.can_be_shared() { services.ready_helpers() } else { Vec::new() };
        let workers = Vec::from_iter([WorkerId::FIRST].into_iter().chain(helpers));
        let ask = |(&worker, share)| Some(services.ask_computer(worker, Choice { share, ..choice.clone() }));
        let searches = workers.iter().zip(Share::all(workers.len() as u8)).map(ask).collect();
        let pause = Some(services.browser.after(if earlier.is_some() {
            hastened(NEXT_PAUSE, session.game())
        } else {
            FIRST_PAUSE
        }));
        Some(Thinking {
            searches,
            best: None,
            pause,
            line: None,
            is_weakened: false,
            asked_at: services.browser.now,
            spent,
        })
    }

    /// Returns the line once it is due.
    pub fn hear(&mut self, news: News, services: &mut Services) -> Option<Line> {
        match news {
            News::TimeUp(ticket) => _ = self.pause.take_if(|pause| *pause == ticket),
            News::Answer(answer) if self.searches.iter_mut().any(|job| answer.ends(job)) => self.take(answer, services),
            _ => {}
        }
        self.line.filter(|_| self.pause.is_none())
    }

    fn take(&mut self, answer: Answer, services: &Services) {
        self.line = match answer.reply {
            Reply::Proposed(proposal) => {
                self.best = Some(self.best.map_or(proposal, |best| best.or_better(proposal)));
                if self.searches.iter().any(Option::is_some) {
                    return;
                }
                self.best.map(|best| best.line)
            }
            Reply::Chosen(line) | Reply::ChosenWithoutNetwork(line) => line,
            Reply::Prepared { .. } | Reply::Unproven | Reply::Coach(_) => None,
        };
        let taken = services.browser.now.saturating_sub(self.asked_at);
        self.spent = self.spent.saturating_add(taken.try_into().unwrap_or(u32::MAX));
        (self.searches, self.is_weakened) = (Vec::new(), matches!(answer.reply, Reply::ChosenWithoutNetwork(_)));
    }
}

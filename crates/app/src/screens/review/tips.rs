//! What a review opens with: why the game was lost or what was done well, and then a few more things to learn from.

use crate::{
    Ticket,
    services::{
        Services,
        jobs::{Answer, Job},
    },
};
use dotbox_coach::{Advice, Cause, Praise, Review};
use dotbox_engine::ladder::Rung;
use dotbox_party::Match;
use dotbox_rules::Player;
use dotbox_worker::coach::{Reply, Request};

const ADVICE_MILLIS: u32 = 2500;
/// After this long the tips are made of whatever is known.
const PATIENCE_MILLIS: u32 = 6000;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Tip {
    Fault(Cause),
    Praise(Praise),
}

impl Tip {
    /// How many lines of the game are drawn once the one that it is about is.
    pub fn count(self, review: &Review) -> usize {
        match self {
            Tip::Fault(Cause::Exit) => review.game().moves().len(),
            Tip::Fault(Cause::Slip(finding)) => finding.index + 1,
            Tip::Fault(Cause::TurningPoint(index)) => index + 1,
            Tip::Fault(Cause::Haul(haul)) => haul.index + 1,
            Tip::Praise(praise) => praise.index + 1,
        }
    }

    /// `None` if a proof has gone against it.
    fn given(self, review: &Review) -> Option<Tip> {
        let Tip::Fault(Cause::Slip(finding)) = self else { return Some(self) };
        finding.given(review).map(|finding| Tip::Fault(Cause::Slip(finding)))
    }
}

pub(super) struct Tips {
    learner: Player,
    pub rung: Rung,
    advice: Advice,
    job: Option<Job>,
    /// The timer that ends the wait for proofs.
    patience: Option<Ticket>,
    /// Empty until they are chosen. From then on only a proof against one changes them.
    list: Vec<Tip>,
    /// The place in the list of the one that is shown.
    number: usize,
}

impl Tips {
    pub fn ask(played: &Match, learner: Player, services: &mut Services) -> Tips {
        let rung = services.store.coaching_rung(played.seats().opponent().rung());
        let request = Request::Advise { played: played.clone(), player: learner, rung };
        Tips {
            learner,
            rung,
            advice: Advice::at_sight(played, learner, rung),
            job: services.ask_coach(request, ADVICE_MILLIS),
            patience: Some(services.browser.after(PATIENCE_MILLIS)),
            list: Vec::new(),
            number: 0,
        }
    }

    pub fn shown(&self) -> Option<Tip> {
        self.list.get(self.number).copied()
    }

    /// The number of the one after it.
    pub fn next(&self) -> Option<usize> {
        Some(self.number + 1).filter(|&next| next < self.list.len())
    }

    pub fn show(&mut self, number: usize) -> Option<()> {
        (number < self.list.len()).then(|| self.number = number)
    }

    pub fn is_advising(&self) -> bool {
        self.job.is_some()
    }

    /// Gives the answer back if it is for another job.
    pub fn hear(&mut self, answer: Answer) -> Option<Answer> {
        if !answer.ends(&mut self.job) {
            return Some(answer);
        }
        if let Some(Reply::Advice(advice)) = answer.of_coach() {
            self.advice = advice;
        }
        None
    }

    /// Returns whether the timer was its own.
    pub fn time_up(&mut self, ticket: Ticket) -> bool {
        self.patience.take_if(|timer| *timer == ticket).is_some()
    }

    /// Takes in what has been proven, and chooses the tips once that is enough.
    pub fn follow(&mut self, review: &Review, is_proving: bool) {
        match self.list.iter().map(|tip| tip.given(review)).collect::<Option<Vec<Tip>>>() {
            Some(standing) if !standing.is_empty() => self.list = standing,
            _ => {
                let shown = self.shown();
                self.list = self.choose(review, is_proving).unwrap_or_default();
                self.number = self.list.iter().position(|&tip| Some(tip) == shown).unwrap_or(0);
            }
        }
    }

    /// `None` while something better is worth waiting for.
    fn choose(&self, review: &Review, is_proving: bool) -> Option<Vec<Tip>> {
        let (can_wait, played) = (self.patience.is_some(), review.played());
        if can_wait && self.is_advising() {
            return None;
        }
        let praise = self.advice.praise.map(Tip::Praise);
        let first = if played.winner() == Some(self.learner) {
            praise
        } else if can_wait && is_proving {
            Some(Tip::Fault(review.settled_cause(self.learner, &self.advice, self.rung)?))
        } else {
            // Where nobody here is "you", the game is as much the other player's.
            let others = || review.turning_point().filter(|_| played.seats().lone_player().is_none());
            let cause = review.cause(self.learner, &self.advice, self.rung);
            cause.or_else(|| others().map(Cause::TurningPoint)).map(Tip::Fault)
        };
        let rest = review.findings(&self.advice).map(|finding| Tip::Fault(Cause::Slip(finding))).chain(praise);
        let is_new = |tip: &Tip| first.is_none_or(|first| first.count(review) != tip.count(review));
        Some(first.into_iter().chain(rest.filter(is_new)).collect())
    }
}

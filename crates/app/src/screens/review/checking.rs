//! Has the workers go through a game. One alone proves the endgame, guesses at all the rest, proves more from the right,
//! and then refines its guesses.
//!
//! A helper takes the guesses, so that neither waits for the other. The proofs stay with one worker: each rests on those
//! before it, and a second worker with a table of its own would only prove them again.

use crate::services::{
    Services,
    jobs::{Answer, Job, WorkerId, patience},
};
use dotbox_coach::{Review, is_within_reach};
use dotbox_party::Match;
use dotbox_rules::Position;
use dotbox_worker::coach::{Pass, Reply, Request};

/// How long one line may take before the proving stops by itself, and when it is told to go on.
const LINE_MILLIS: u32 = 4000;
pub(super) const INSISTED_MILLIS: u32 = 30_000;
const ENDGAME_MILLIS: u32 = 1000;
const GUESS_MILLIS: u32 = 1500;

#[derive(Clone, Copy, PartialEq)]
enum Proofs {
    /// All that a tip can rest on. It comes first, so that no guess ever stands against one.
    Endgame,
    Earlier,
    Done,
}

#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Guesses {
    /// With this many slices to go, before the rest is only glanced at.
    Quick(usize),
    Glancing,
    Refining,
    Done,
}

pub(super) struct Checking {
    pub review: Review,
    proofs: Proofs,
    guesses: Guesses,
    line_millis: u32,
    proving: Option<Job>,
    guessing: Option<Job>,
}

impl Checking {
    pub fn start(played: Match, services: &mut Services) -> Checking {
        let mut checking = Checking {
            proofs: Proofs::Endgame,
            guesses: Guesses::Quick(played.game().size().squares().len() / 2),
            review: Review::new(played),
            line_millis: LINE_MILLIS,
            proving: None,
            guessing: None,
        };
        checking.ask(services);
        checking
    }

    pub fn is_thinking(&self) -> bool {
        self.proving.is_some() || self.guessing.is_some()
    }

    /// Whether a proof, or the first guess at a line, is still on its way.
    pub fn is_proving(&self) -> bool {
        self.is_thinking() && (self.proofs != Proofs::Done || self.guesses < Guesses::Refining)
    }

    pub fn toggle(&mut self, services: &mut Services) {
        if self.is_thinking() {
            return (self.proving, self.guessing) = (None, None);
        }
        if self.proofs == Proofs::Done {
            self.proofs = Proofs::Earlier;
        }
        if self.guesses == Guesses::Done {
            self.guesses = Guesses::Refining;
        }
        self.line_millis = INSISTED_MILLIS;
        self.ask(services);
    }

    /// The position before the line that is to be judged next.
    fn next_position(&self) -> Option<Position> {
        Some(self.review.game().position_after(self.review.next_to_judge()?))
    }

    fn ask(&mut self, services: &mut Services) {
        let Some(position) = self.next_position() else {
            return (self.proving, self.guessing) = (None, None);
        };
        let helper = services.ready_helpers().pop();
        let proving_millis = match self.proofs {
            Proofs::Endgame => Some(if is_within_reach(&position) { ENDGAME_MILLIS } else { 0 }),
            Proofs::Earlier if helper.is_none() && self.guesses < Guesses::Refining => None,
            Proofs::Earlier => Some(patience(&position, self.line_millis)),
            Proofs::Done => None,
        };
        let guessing = match self.guesses {
            _ if self.proofs == Proofs::Endgame => None,
            Guesses::Quick(_) => Some((Pass::Guess, 0)),
            Guesses::Glancing => Some((Pass::Glance, 0)),
            Guesses::Refining if helper.is_none() && self.proofs != Proofs::Done => None,
            Guesses::Refining => Some((Pass::Refine, patience(&position, GUESS_MILLIS))),
            Guesses::Done => None,
        };
        let request = |pass| Request::Review { review: self.review.clone(), pass };
        if let (None, Some(millis)) = (&self.proving, proving_millis) {
            self.proving = services.ask_coach(request(Pass::Prove), millis);
        }
        if let (None, Some((pass, millis))) = (&self.guessing, guessing) {
            self.guessing = services.ask_coach_at(helper.unwrap_or(WorkerId::FIRST), request(pass), millis);
        }
    }

    /// Gives the answer back if it is for another job.
    pub fn hear(&mut self, answer: Answer, services: &mut Services) -> Option<Answer> {
        if answer.ends(&mut self.proving) {
            let is_over = self.take_in(answer);
            self.proofs = match self.proofs {
                Proofs::Endgame if is_over || !self.next_position().is_some_and(|it| is_within_reach(&it)) => {
                    Proofs::Earlier
                }
                _ if is_over => Proofs::Done,
                proofs => proofs,
            };
        } else if answer.ends(&mut self.guessing) {
            self.guesses = match (self.guesses, self.take_in(answer)) {
                (Guesses::Quick(slices @ 1..), false) => Guesses::Quick(slices - 1),
                (Guesses::Quick(_), _) => Guesses::Glancing,
                (Guesses::Glancing, _) | (Guesses::Refining, false) => Guesses::Refining,
                (Guesses::Refining | Guesses::Done, _) => Guesses::Done,
            };
        } else {
            return Some(answer);
        }
        self.ask(services);
        None
    }

    /// Returns whether its pass is over, or out of time.
    fn take_in(&mut self, answer: Answer) -> bool {
        let Some(Reply::Review { review, is_pass_over }) = answer.of_coach() else { return true };
        self.review.merge(review);
        is_pass_over
    }
}

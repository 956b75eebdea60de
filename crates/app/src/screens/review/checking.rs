//! Has the worker go through a game: the endgame, guesses at all the rest, and then proofs from the right.

use crate::services::{
    Services,
    jobs::{Answer, Job, patience},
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

#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(super) enum Stage {
    /// Proves all that a tip can rest on, so that no guess ever stands against one.
    Endgame,
    /// With this many slices to go, before the rest is only glanced at.
    Guessing(usize),
    Glancing,
    Proving,
    Refining,
    Done,
}

pub(super) struct Checking {
    pub review: Review,
    pub stage: Stage,
    line_millis: u32,
    job: Option<Job>,
}

impl Checking {
    pub fn start(played: Match, services: &mut Services) -> Checking {
        let mut checking =
            Checking { review: Review::new(played), stage: Stage::Endgame, line_millis: LINE_MILLIS, job: None };
        checking.ask(services);
        checking
    }

    pub fn is_thinking(&self) -> bool {
        self.job.is_some()
    }

    pub fn toggle(&mut self, services: &mut Services) {
        if self.job.take().is_none() {
            let has_stopped_by_itself = self.stage >= Stage::Proving;
            (self.stage, self.line_millis) =
                (if has_stopped_by_itself { Stage::Proving } else { self.stage }, INSISTED_MILLIS);
            self.ask(services);
        }
    }

    /// The position before the line that is to be judged next.
    fn next_position(&self) -> Option<Position> {
        Some(self.review.game().position_after(self.review.next_to_judge()?))
    }

    fn ask(&mut self, services: &mut Services) {
        let Some(position) = self.next_position() else {
            return self.stage = Stage::Done;
        };
        let (pass, millis) = match self.stage {
            Stage::Endgame => (Pass::Prove, if is_within_reach(&position) { ENDGAME_MILLIS } else { 0 }),
            Stage::Guessing(_) => (Pass::Guess, 0),
            Stage::Glancing => (Pass::Glance, 0),
            Stage::Proving => (Pass::Prove, patience(&position, self.line_millis)),
            Stage::Refining => (Pass::Refine, patience(&position, GUESS_MILLIS)),
            Stage::Done => return,
        };
        self.job = services.ask_coach(Request::Review { review: self.review.clone(), pass }, millis);
    }

    /// Gives the answer back if it is for another job.
    pub fn hear(&mut self, answer: Answer, services: &mut Services) -> Option<Answer> {
        if !answer.ends(&mut self.job) {
            return Some(answer);
        }
        let mut is_over = true;
        if let Some(Reply::Review { review, is_pass_over }) = answer.of_coach() {
            (self.review, is_over) = (review, is_pass_over);
        }
        self.stage = match self.stage {
            Stage::Endgame if !is_over && self.next_position().is_some_and(|it| is_within_reach(&it)) => Stage::Endgame,
            Stage::Endgame => Stage::Guessing(self.review.game().size().squares().len() / 2),
            Stage::Guessing(slices @ 1..) if !is_over => Stage::Guessing(slices - 1),
            Stage::Guessing(_) => Stage::Glancing,
            stage @ (Stage::Proving | Stage::Refining) if !is_over => stage,
            Stage::Glancing => Stage::Proving,
            Stage::Proving => Stage::Refining,
            Stage::Refining | Stage::Done => Stage::Done,
        };
        self.ask(services);
        None
    }
}

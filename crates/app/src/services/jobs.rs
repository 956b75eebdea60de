//! The one queue to the worker.
//!
//! A busy worker reads no messages, so one request is out at a time and the rest wait here. The coach thinks for a slice
//! of time at each request, so a hard task goes to the back of the queue again and again. A worker that fails or
//! falls silent is replaced and asked again.

use super::{Services, browser::Browser};
use crate::{Effect, Ticket};
use dotbox_rules::Position;
use dotbox_worker::{Reply, Request, coach};
use std::{
    collections::VecDeque,
    rc::{Rc, Weak},
};

/// How long the first attempt may take, the worker's download included. Each failure doubles it.
const PATIENCE_MILLIS: u32 = 4000;
const REST_MILLIS: u32 = 60;
const MOST_DOUBLINGS: u32 = 6;
const FAILURES_WORTH_TELLING: u32 = 4;

/// A task that is being worked on. Dropping it withdraws the task, so no stale answer can land.
pub(crate) struct Job(Rc<Ticket>);

pub struct Answer {
    ticket: Ticket,
    /// Whoever asked reads it, so that the coach's types are not in the first download.
    pub(crate) json: String,
}

impl Answer {
    /// Whether this answers the job, which is then over.
    pub(crate) fn ends(&self, job: &mut Option<Job>) -> bool {
        job.take_if(|job| *job.0 == self.ticket).is_some()
    }

    /// It is [`coach::Reply::Unproven`] only once the job's time is up.
    pub(crate) fn of_coach(self) -> coach::Reply {
        if let Some(Reply::Coach(reply)) = Reply::from_json(&self.json) { reply } else { coach::Reply::Unproven }
    }
}

struct Task {
    job: Weak<Ticket>,
    json: String,
    slices_left: u32,
}

#[derive(Default)]
pub(crate) struct Jobs {
    waiting: VecDeque<Task>,
    /// What the worker has, and the timer for its answer.
    out: Option<(Task, Ticket)>,
    failures: u32,
    /// The timer after which a new worker is tried.
    rest: Option<Ticket>,
}

/// Whether the position is so open that waiting for a proof would not help.
pub(crate) fn is_beyond_proof(position: &Position) -> bool {
    const HOPELESS_SAFE_LINES: usize = 36;
    position.safe_lines().len() > HOPELESS_SAFE_LINES
}

/// `millis`, or a moment if the position is beyond proof.
pub(crate) fn patience(position: &Position, millis: u32) -> u32 {
    if is_beyond_proof(position) { 2 * coach::SLICE_MILLIS } else { millis }
}

impl Services {
    pub(crate) fn ask(&mut self, json: String, millis: u32) -> Job {
        let job = Job(Rc::new(self.browser.next_ticket()));
        let slices_left = (millis / coach::SLICE_MILLIS).saturating_sub(1);
        self.jobs.waiting.push_back(Task { job: Rc::downgrade(&job.0), json, slices_left });
        job
    }

    /// Asks until something is found or the worker has thought for `millis`.
    pub(crate) fn ask_coach(&mut self, request: coach::Request, millis: u32) -> Option<Job> {
        Some(self.ask(Request::Coach(request).to_json(), millis))
    }
}

impl Jobs {
    pub fn is_failing(&self) -> bool {
        self.failures >= FAILURES_WORTH_TELLING
    }

    /// Nothing is posted while the page is hidden, so a hidden page uses no processor.
    pub fn post_next(&mut self, browser: &mut Browser) {
        self.waiting.retain(|task| task.job.strong_count() > 0);
        if !browser.is_hidden
            && self.rest.is_none()
            && self.out.is_none()
            && let Some(task) = self.waiting.pop_front()
        {
            browser.ask(Effect::Post(task.json.clone()));
            self.out = Some((task, browser.after(self.backed_off(PATIENCE_MILLIS))));
        }
    }

    pub fn receive(&mut self, json: String, browser: &mut Browser) -> Option<Answer> {
        if !json.starts_with('{') {
            self.replace_worker(browser);
            return None;
        }
        let (task, _) = self.out.take()?;
        self.failures = 0;
        if json == Reply::UNPROVEN && task.slices_left > 0 {
            self.waiting.push_back(Task { slices_left: task.slices_left - 1, ..task });
            return None;
        }
        Some(Answer { ticket: *task.job.upgrade()?, json })
    }

    pub fn time_up(&mut self, ticket: Ticket, browser: &mut Browser) {
        self.rest.take_if(|rest| *rest == ticket);
        if self.out.as_ref().is_some_and(|(_, timer)| *timer == ticket) {
            self.replace_worker(browser);
        }
    }

    pub fn replace_worker(&mut self, browser: &mut Browser) {
        browser.ask(Effect::StopWorker);
        // The task may be what killed the worker, so others go first.
        if let Some((task, _)) = self.out.take() {
            self.waiting.push_back(task);
            self.failures += 1;
            self.rest = Some(browser.after(self.backed_off(REST_MILLIS)));
        }
    }

    fn backed_off(&self, millis: u32) -> u32 {
        millis << self.failures.min(MOST_DOUBLINGS)
    }
}

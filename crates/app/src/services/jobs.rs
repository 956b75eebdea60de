//! The one queue to the worker.
//!
//! A busy worker reads no messages, so one request is out at a time and the rest wait here. The coach thinks for a slice
//! of time at each request, so a hard task goes to the back of the queue again and again. A worker that fails or
//! falls silent is replaced and asked again.

use super::{Services, browser::Browser};
use crate::{Effect, Ticket};
use dotbox_rules::Position;
use dotbox_worker::{Choice, Reply, Request, coach};
use serde::Serialize;
use serde_json::value::RawValue;
use std::{
    collections::VecDeque,
    rc::{Rc, Weak},
};

/// How long the first attempt may take, the worker's download included. Each failure doubles it.
const PATIENCE_MILLIS: u32 = 4000;
/// The same for a request that has to wait for the network's file, however slow the line.
const NETWORK_PATIENCE_MILLIS: u32 = 30_000;
const REST_MILLIS: u32 = 60;
const MOST_DOUBLINGS: u32 = 6;
const FAILURES_WORTH_TELLING: u32 = 4;

/// A task that is being worked on. Dropping it withdraws the task, so no stale answer can land.
pub(crate) struct Job(Rc<Ticket>);

pub struct Answer {
    ticket: Ticket,
    /// Whoever asked the coach reads its part, so that the coach's types are not in the first download.
    pub(crate) reply: Reply<Box<RawValue>>,
}

impl Answer {
    /// Whether this answers the job, which is then over.
    pub(crate) fn ends(&self, job: &mut Option<Job>) -> bool {
        job.take_if(|job| *job.0 == self.ticket).is_some()
    }

    /// `None` if the job's time is up, with nothing found.
    pub(crate) fn of_coach(self) -> Option<coach::Reply> {
        let Reply::Coach(json) = self.reply else { return None };
        serde_json::from_str(json.get()).ok()
    }
}

struct Task {
    job: Weak<Ticket>,
    json: String,
    slices_left: u32,
    wants_network: bool,
}

#[derive(Default)]
pub(crate) struct Jobs {
    waiting: VecDeque<Task>,
    /// What the worker has, and the timer for its answer.
    out: Option<(Task, Ticket)>,
    failures: u32,
    /// Whether this worker has answered a request that needs the network.
    has_network: bool,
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
    pub(crate) fn ask_computer(&mut self, choice: Choice) -> Job {
        self.ask(choice.wants_network(), &Request::<()>::Choose(choice), 0)
    }

    /// Asks until something is found or the worker has thought for `millis`.
    pub(crate) fn ask_coach(&mut self, request: coach::Request, millis: u32) -> Option<Job> {
        Some(self.ask(request.wants_network(), &Request::Coach(request), millis))
    }

    fn ask(&mut self, wants_network: bool, request: &impl Serialize, millis: u32) -> Job {
        let job = Job(Rc::new(self.browser.next_ticket()));
        let json = serde_json::to_string(request).expect("a request has only string keys");
        let slices_left = (millis / coach::SLICE_MILLIS).saturating_sub(1);
        self.jobs.waiting.push_back(Task { job: Rc::downgrade(&job.0), json, slices_left, wants_network });
        job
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
            let has_to_fetch = task.wants_network && !self.has_network;
            let patience = if has_to_fetch { NETWORK_PATIENCE_MILLIS } else { PATIENCE_MILLIS };
            self.out = Some((task, browser.after(self.backed_off(patience))));
        }
    }

    pub fn receive(&mut self, json: String, browser: &mut Browser) -> Option<Answer> {
        let Ok(reply) = serde_json::from_str(&json) else {
            self.replace_worker(browser);
            return None;
        };
        let (task, _) = self.out.take()?;
        self.failures = 0;
        self.has_network |= task.wants_network && !matches!(reply, Reply::ChosenWithoutNetwork(_));
        if matches!(reply, Reply::Unproven) && task.slices_left > 0 {
            self.waiting.push_back(Task { slices_left: task.slices_left - 1, ..task });
            return None;
        }
        Some(Answer { ticket: *task.job.upgrade()?, reply })
    }

    pub fn time_up(&mut self, ticket: Ticket, browser: &mut Browser) {
        self.rest.take_if(|rest| *rest == ticket);
        if self.out.as_ref().is_some_and(|(_, timer)| *timer == ticket) {
            self.replace_worker(browser);
        }
    }

    pub fn replace_worker(&mut self, browser: &mut Browser) {
        browser.ask(Effect::StopWorker);
        self.has_network = false;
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

//! The pool of workers.
//!
//! The first does every task that is not shared out. If it fails or falls silent, it is replaced and asked again. The
//! others are *helpers*. They last as long as a screen does, and once one has failed the first does their work too.

mod queue;

use super::{Services, browser::Browser};
use crate::Ticket;
use dotbox_rules::Position;
use dotbox_worker::{Choice, Reply, Request, coach};
use queue::{Queue, Task};
use serde::Serialize;
use serde_json::value::RawValue;
use std::rc::Rc;

const FAILURES_WORTH_TELLING: u32 = 4;

pub const MOST_WORKERS: usize = 4;
/// Two fit in 128 MB.
const MOST_WORKERS_WITH_TOUCH: usize = 2;

/// A worker's place in the pool.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct WorkerId(pub usize);

impl WorkerId {
    pub const FIRST: WorkerId = WorkerId(0);
}

/// What the size of the pool goes by.
#[derive(Clone, Copy, Default)]
pub struct Device {
    /// As the browser counts them, which is often twice the real ones.
    pub cores: usize,
    /// It may then be a phone, with little memory.
    pub has_touch: bool,
}

impl Device {
    fn workers(self) -> usize {
        let most = if self.has_touch { MOST_WORKERS_WITH_TOUCH } else { MOST_WORKERS };
        if self.cores < 2 { 1 } else { (self.cores / 2).clamp(2, most) }
    }
}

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

pub(crate) struct Jobs {
    first: Queue,
    helpers: Vec<Queue>,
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
    /// The helpers that can begin at once. The others are started, but not before the first worker has fetched the
    /// network, so that they find it in the cache.
    pub(crate) fn ready_helpers(&mut self) -> Vec<WorkerId> {
        for index in 0..self.jobs.helpers.len() {
            let Queue { worker, ref preparation, .. } = self.jobs.helpers[index];
            if self.jobs.first.has_network && preparation.is_none() {
                self.jobs.helpers[index].preparation = Some(self.ask(worker, true, &Request::<()>::Prepare, 0));
            }
        }
        self.jobs.helpers.iter().filter(|helper| helper.has_network).map(|helper| helper.worker).collect()
    }

    pub(crate) fn ask_computer(&mut self, worker: WorkerId, choice: Choice) -> Job {
        self.ask(worker, choice.wants_network(), &Request::<()>::Choose(choice), 0)
    }

    /// Asks until something is found or the worker has thought for `millis`.
    pub(crate) fn ask_coach(&mut self, request: coach::Request, millis: u32) -> Option<Job> {
        self.ask_coach_at(WorkerId::FIRST, request, millis)
    }

    pub(crate) fn ask_coach_at(&mut self, worker: WorkerId, request: coach::Request, millis: u32) -> Option<Job> {
        Some(self.ask(worker, request.wants_network(), &Request::Coach(request), millis))
    }

    fn ask(&mut self, worker: WorkerId, wants_network: bool, request: &impl Serialize, millis: u32) -> Job {
        let job = Job(Rc::new(self.browser.next_ticket()));
        let json = serde_json::to_string(request).expect("a request has only string keys");
        let slices_left = (millis / coach::SLICE_MILLIS).saturating_sub(1);
        let task = Task { job: Rc::downgrade(&job.0), json, slices_left, wants_network };
        self.jobs.queue(worker).expect("only workers of the pool are asked").waiting.push_back(task);
        job
    }
}

impl Jobs {
    pub fn new(device: Device) -> Jobs {
        let helpers = (1..device.workers()).map(|number| Queue::of(WorkerId(number)));
        Jobs { first: Queue::of(WorkerId::FIRST), helpers: helpers.collect() }
    }

    pub fn is_failing(&self) -> bool {
        self.first.failures >= FAILURES_WORTH_TELLING
    }

    pub fn post_next(&mut self, browser: &mut Browser) {
        for queue in self.queues() {
            queue.post_next(browser);
        }
    }

    pub fn receive(&mut self, worker: WorkerId, json: String, browser: &mut Browser) -> Option<Answer> {
        let is_usable = |reply: &Reply<_>| !matches!(reply, Reply::Prepared { has_network: false });
        let Some(reply) = serde_json::from_str(&json).ok().filter(is_usable) else {
            self.fail(worker, browser);
            return None;
        };
        self.queue(worker)?.receive(reply)
    }

    pub fn time_up(&mut self, ticket: Ticket, browser: &mut Browser) {
        let silent = self.queues().position(|queue| queue.time_up(ticket));
        if let Some(number) = silent {
            self.fail(WorkerId(number), browser);
        }
    }

    pub fn fail(&mut self, worker: WorkerId, browser: &mut Browser) {
        if worker == WorkerId::FIRST {
            return self.first.replace_worker(browser);
        }
        self.stop_helpers(browser);
        for helper in self.helpers.drain(..) {
            self.first.waiting.extend(helper.waiting);
        }
    }

    /// Only stopping a worker gives its memory back.
    pub fn stop_helpers(&mut self, browser: &mut Browser) {
        for helper in &mut self.helpers {
            helper.stop_worker(browser);
        }
    }

    fn queues(&mut self) -> impl Iterator<Item = &mut Queue> {
        std::iter::once(&mut self.first).chain(&mut self.helpers)
    }

    fn queue(&mut self, worker: WorkerId) -> Option<&mut Queue> {
        self.queues().nth(worker.0)
    }
}

//! The tasks of one worker.
//!
//! A busy worker reads no messages, so one request is out at a time and the rest wait here. The coach thinks for a slice
//! of time at each request, so a hard task goes to the back of the queue again and again.

use super::{Answer, Job, WorkerId};
use crate::{Effect, Ticket, services::browser::Browser};
use dotbox_worker::Reply;
use serde_json::value::RawValue;
use std::{collections::VecDeque, rc::Weak};

/// How long the first attempt may take, the worker's download included. Each failure doubles it.
const PATIENCE_MILLIS: u32 = 4000;
/// The same for a request that has to wait for the network's file, however slow the line.
const NETWORK_PATIENCE_MILLIS: u32 = 30_000;
const REST_MILLIS: u32 = 60;
const MOST_DOUBLINGS: u32 = 6;

pub(super) struct Task {
    pub job: Weak<Ticket>,
    pub json: String,
    pub slices_left: u32,
    pub wants_network: bool,
}

#[derive(Default)]
pub(super) struct Queue {
    pub worker: WorkerId,
    pub waiting: VecDeque<Task>,
    /// What the worker has, and the timer for its answer.
    out: Option<(Task, Ticket)>,
    pub failures: u32,
    is_running: bool,
    /// Whether the worker has answered a request that needs the network.
    pub has_network: bool,
    /// A helper's first task.
    pub preparation: Option<Job>,
    /// The timer after which a new worker is tried.
    rest: Option<Ticket>,
}

impl Queue {
    pub fn of(worker: WorkerId) -> Queue {
        Queue { worker, ..Queue::default() }
    }

    /// Nothing is posted while the page is hidden, so a hidden page uses no processor.
    pub fn post_next(&mut self, browser: &mut Browser) {
        self.waiting.retain(|task| task.job.strong_count() > 0);
        if !browser.is_hidden
            && self.rest.is_none()
            && self.out.is_none()
            && let Some(task) = self.waiting.pop_front()
        {
            browser.ask(Effect::Post(self.worker, task.json.clone()));
            let has_to_fetch = task.wants_network && !self.has_network;
            let patience = if has_to_fetch { NETWORK_PATIENCE_MILLIS } else { PATIENCE_MILLIS };
            (self.out, self.is_running) = (Some((task, browser.after(self.backed_off(patience)))), true);
        }
    }

    pub fn receive(&mut self, reply: Reply<Box<RawValue>>) -> Option<Answer> {
        let (task, _) = self.out.take()?;
        self.failures = 0;
        self.has_network |= task.wants_network && !matches!(reply, Reply::ChosenWithoutNetwork(_));
        if matches!(reply, Reply::Unproven) && task.slices_left > 0 {
            self.waiting.push_back(Task { slices_left: task.slices_left - 1, ..task });
            return None;
        }
        Some(Answer { ticket: *task.job.upgrade()?, reply })
    }

    /// Returns whether the timer was the worker's deadline.
    pub fn time_up(&mut self, ticket: Ticket) -> bool {
        self.rest.take_if(|rest| *rest == ticket);
        self.out.as_ref().is_some_and(|(_, timer)| *timer == ticket)
    }

    /// The next task starts another. The one that it had may be what killed it, so that goes last.
    pub fn stop_worker(&mut self, browser: &mut Browser) {
        if std::mem::take(&mut self.is_running) {
            browser.ask(Effect::StopWorker(self.worker));
        }
        (self.has_network, self.preparation) = (false, None);
        self.waiting.extend(self.out.take().map(|(task, _)| task));
    }

    pub fn replace_worker(&mut self, browser: &mut Browser) {
        if self.out.is_some() {
            self.failures += 1;
            self.rest = Some(browser.after(self.backed_off(REST_MILLIS)));
        }
        self.stop_worker(browser);
    }

    fn backed_off(&self, millis: u32) -> u32 {
        millis << self.failures.min(MOST_DOUBLINGS)
    }
}

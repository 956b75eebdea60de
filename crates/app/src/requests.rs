//! The queue to the worker. A busy worker reads no messages, so only one request is out at a time and the rest wait
//! here, where they can still be cancelled. A worker that fails or falls silent is replaced and asked again.

use crate::{App, Effect, Event, study};
use dotbox_worker::{Reply, Request};

/// How long the first attempt may take, the worker's download included. Each failure doubles it.
const PATIENCE_MILLIS: u32 = 4000;
const REST_MILLIS: u32 = 60;
const MOST_DOUBLINGS: u32 = 6;
const FAILURES_WORTH_TELLING: u32 = 4;

/// Numbers a request or a timer, so that a late one can be told from the current one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ticket(u32);

#[derive(Default)]
pub(crate) struct Requests {
    issued: u32,
    /// Unanswered requests as JSON, oldest first.
    waiting: Vec<(Ticket, String)>,
    out: Option<Attempt>,
    failures: u32,
    resting: bool,
}

#[derive(Clone, Copy)]
struct Attempt {
    id: Ticket,
    request: Ticket,
}

impl Requests {
    pub(crate) fn next_ticket(&mut self) -> Ticket {
        self.issued = self.issued.wrapping_add(1);
        Ticket(self.issued)
    }

    pub(crate) fn wake(&mut self) {
        self.resting = false;
    }

    fn backed_off(&self, millis: u32) -> u32 {
        millis << self.failures.min(MOST_DOUBLINGS)
    }
}

impl App {
    pub(crate) fn ask(&mut self, request: Request) -> Ticket {
        let ticket = self.requests.next_ticket();
        self.requests.waiting.push((ticket, request.to_json()));
        ticket
    }

    /// Makes sure that no reply to this request is delivered.
    pub(crate) fn cancel(&mut self, ticket: Ticket) {
        self.requests.waiting.retain(|(waiting, _)| *waiting != ticket);
    }

    /// Nothing is posted while the page is hidden, so a hidden page uses no processor.
    pub(crate) fn post_next_request(&mut self) {
        if self.hidden || self.requests.resting || self.requests.out.is_some() {
            return;
        }
        let Some((request, json)) = self.requests.waiting.first().cloned() else { return };
        let id = self.requests.next_ticket();
        self.requests.out = Some(Attempt { id, request });
        self.effects.push(Effect::Post(json));
        self.after(self.requests.backed_off(PATIENCE_MILLIS), Event::WorkerOverdue(id));
    }

    pub(crate) fn worker_replied(&mut self, json: &str) {
        let Some(reply) = Reply::from_json(json) else { return self.worker_failed() };
        let Some(Attempt { request, .. }) = self.requests.out.take() else { return };
        if std::mem::take(&mut self.requests.failures) >= FAILURES_WORTH_TELLING {
            self.notice = None;
        }
        if self.requests.waiting.iter().any(|(waiting, _)| *waiting == request) {
            self.cancel(request);
            match reply {
                Reply::Chosen(line) => line.into_iter().for_each(|line| self.computer_chose(request, line)),
                Reply::Study(reply) => study::answer(self, request, reply),
            }
        }
    }

    pub(crate) fn worker_overdue(&mut self, attempt: Ticket) {
        if self.requests.out.is_some_and(|out| out.id == attempt) {
            self.worker_failed();
        }
    }

    pub(crate) fn worker_failed(&mut self) {
        self.effects.push(Effect::StopWorker);
        if self.requests.out.take().is_none() {
            return;
        }
        // The request may be what killed the worker, so others go first.
        let waiting = &mut self.requests.waiting;
        let first = waiting.len().min(1);
        waiting.rotate_left(first);
        self.requests.failures += 1;
        self.requests.resting = true;
        self.after(self.requests.backed_off(REST_MILLIS), Event::WorkerRested);
        if self.requests.failures == FAILURES_WORTH_TELLING {
            self.notify("worker-failing");
        }
    }
}

//! Questions to the worker. It thinks for one slice of time at each request, so a hard question is asked again and
//! again, and can be dropped between any two slices.

use crate::{App, Ticket};
use dotbox_rules::Position;
use dotbox_worker::study::{Reply, Request, SLICE_MILLIS};
use std::mem::discriminant;

/// At most one of each kind of request.
#[derive(Default)]
pub(super) struct Jobs(Vec<Job>);

struct Job {
    ticket: Ticket,
    request: Request,
    slices_left: u32,
}

/// `millis`, or a moment if the position is so open that waiting would not help.
pub(super) fn patience(position: &Position, millis: u32) -> u32 {
    const HOPELESS_SAFE_LINES: usize = 36;
    if position.safe_lines().len() > HOPELESS_SAFE_LINES { 2 * SLICE_MILLIS } else { millis }
}

/// Asks until something is proven or the worker has thought for `millis`.
pub(super) fn start(app: &mut App, request: Request, millis: u32) {
    stop(app, |running| discriminant(running) == discriminant(&request));
    let ticket = app.ask(dotbox_worker::Request::Study(request.clone()));
    app.study.jobs.0.push(Job { ticket, request, slices_left: (millis / SLICE_MILLIS).saturating_sub(1) });
}

pub(super) fn stop(app: &mut App, is_meant: impl Fn(&Request) -> bool) {
    while let Some(at) = app.study.jobs.0.iter().position(|job| is_meant(&job.request)) {
        let job = app.study.jobs.0.remove(at);
        app.cancel(job.ticket);
    }
}

pub(super) fn stop_all(app: &mut App) {
    stop(app, |_| true);
}

/// The job that a reply ends, with that reply. It is [`Reply::Unproven`] only once the job's time is up.
pub(super) fn receive(app: &mut App, ticket: Ticket, reply: Reply) -> Option<(Request, Reply)> {
    let at = app.study.jobs.0.iter().position(|job| job.ticket == ticket)?;
    let job = app.study.jobs.0.remove(at);
    if matches!(reply, Reply::Unproven) && job.slices_left > 0 {
        start(app, job.request, job.slices_left * SLICE_MILLIS);
        return None;
    }
    Some((job.request, reply))
}

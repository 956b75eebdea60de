//! The hint, in a game or in an exercise.

use super::{Note, Screen, TEXTS, jobs, shown_board, speak, words};
use crate::{App, board::BoardView};
use dotbox_coach::Hint;
use dotbox_engine::Estimate;
use dotbox_rules::Position;
use dotbox_worker::study::{Reply, Request};

/// How long to look for an estimate, then for a proven line, and then for its reason. An estimate is the cheapest, so
/// without one a proof is only tried for a moment.
const ESTIMATE_MILLIS: u32 = 1200;
const LINE_MILLIS: u32 = 2500;
const LONG_SHOT_MILLIS: u32 = 300;
const REASON_MILLIS: u32 = 2000;

#[derive(Clone, Copy)]
pub(super) struct Advice {
    is_final: bool,
    found: Found,
}

/// The best that is known so far.
#[derive(Clone, Copy)]
enum Found {
    Nothing,
    Estimate(Estimate),
    Proven(Hint),
}

fn shown(app: &App) -> Option<Found> {
    app.study.hint.filter(|advice| advice.is_final).map(|advice| advice.found)
}

pub(super) fn request(app: &mut App) {
    let Some(view) = shown_board(app).filter(|view| !view.playable.is_empty()) else { return };
    if shown(app).is_some() {
        forget(app);
    } else if app.study.hint.is_none() {
        app.need_texts(TEXTS);
        app.study.hint = Some(Advice { is_final: false, found: Found::Nothing });
        jobs::start(app, Request::Estimate(view.position), jobs::patience(&view.position, ESTIMATE_MILLIS));
    }
}

pub(super) fn receive(app: &mut App, request: Request, reply: Reply) {
    let Some(Advice { found, .. }) = app.study.hint else { return };
    let line = |position| Request::Hint { position, with_reason: false };
    let (found, next) = match (request, reply) {
        (Request::Estimate(position), Reply::Estimate(guess)) => {
            (Found::Estimate(guess), Some((line(position), LINE_MILLIS)))
        }
        (Request::Estimate(position), _) => (found, Some((line(position), LONG_SHOT_MILLIS))),
        (Request::Hint { position, with_reason }, Reply::Hint(Some(hint))) => {
            let reason = (Request::Hint { position, with_reason: true }, REASON_MILLIS);
            (Found::Proven(hint), (!with_reason).then_some(reason))
        }
        _ => (found, None),
    };
    app.study.hint = Some(Advice { is_final: next.is_none(), found });
    if let Some((request, millis)) = next {
        return jobs::start(app, request, millis);
    }
    if !matches!(found, Found::Nothing) {
        app.mark_helped();
    }
    speak(app);
}

pub(super) fn forget(app: &mut App) {
    app.study.hint = None;
    jobs::stop(app, |request| matches!(request, Request::Hint { .. } | Request::Estimate(_)));
}

pub(super) fn decorate(app: &App, view: &mut BoardView) {
    match shown(app) {
        Some(Found::Proven(hint)) => view.marks.extend(words::hint_marks(&hint, &app.texts)),
        Some(Found::Estimate(guess)) => view.marks.push(words::mark_guess(guess.line, &app.texts)),
        Some(Found::Nothing) | None => {}
    }
}

pub(super) fn note(app: &App) -> Option<Note> {
    app.study.hint?;
    let (view, texts) = (shown_board(app)?, &app.texts);
    let position = &view.position;
    let (headline, sentences) = match shown(app) {
        None => (String::new(), vec![texts.get("hint-thinking")]),
        Some(Found::Nothing) => (texts.get("too-early"), vec![texts.get(plain_fact(position))]),
        Some(Found::Estimate(guess)) => {
            let advice = texts.with("estimate-line", &[("line", words::signed(words::GUESS, guess.line))]);
            (advice, vec![words::likely(&view, guess.outcome, texts), texts.get("estimate")])
        }
        Some(Found::Proven(hint)) => {
            let reason = words::reason(&hint, texts);
            // An exercise has said what can be reached.
            let outlook = (reason.is_none() || matches!(app.study.screen, Screen::NoBoard))
                .then(|| words::outlook(&view, position.turn(), position.lead() + hint.value, texts));
            let headline = texts.with("hint-line", &[("line", words::signed(words::BEST, hint.line))]);
            (headline, reason.into_iter().chain(outlook).collect())
        }
    };
    Some(Note::new("note", headline, sentences))
}

/// Something useful that needs no proof.
fn plain_fact(position: &Position) -> &'static str {
    if !position.captures().is_empty() {
        "early-box"
    } else if position.safe_lines().is_empty() {
        "early-give"
    } else {
        "early-safe"
    }
}

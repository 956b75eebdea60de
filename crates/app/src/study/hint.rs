//! The hint, in a game or in an exercise.

use super::{Note, Screen, TEXTS, jobs, shown_board, speak, words};
use crate::{App, board::BoardView};
use dotbox_coach::Hint;
use dotbox_rules::Position;
use dotbox_worker::study::{Reply, Request};

/// How long to look for a best line, and then for its reason.
const LINE_MILLIS: u32 = 2500;
const REASON_MILLIS: u32 = 2000;

#[derive(Clone, Copy)]
pub(super) enum Advice {
    /// With the line, once only its reason is missing.
    Thinking(Option<Hint>),
    Proven(Hint),
    TooEarly,
}

pub(super) fn request(app: &mut App) {
    let Some(view) = shown_board(app).filter(|view| !view.playable.is_empty()) else { return };
    if matches!(app.study.hint, Some(Advice::Proven(_) | Advice::TooEarly)) {
        return forget(app);
    }
    app.need_texts(TEXTS);
    app.study.hint = Some(Advice::Thinking(None));
    let position = view.position;
    jobs::start(app, Request::Hint { position, with_reason: false }, jobs::patience(&position, LINE_MILLIS));
}

pub(super) fn receive(app: &mut App, request: Request, reply: Reply) {
    let advice = match (request, reply, app.study.hint) {
        (Request::Hint { position, with_reason: false }, Reply::Hint(Some(hint)), _) => {
            jobs::start(app, Request::Hint { position, with_reason: true }, REASON_MILLIS);
            Advice::Thinking(Some(hint))
        }
        (_, Reply::Hint(Some(hint)), _) | (_, _, Some(Advice::Thinking(Some(hint)))) => Advice::Proven(hint),
        _ => Advice::TooEarly,
    };
    app.study.hint = Some(advice);
    if matches!(advice, Advice::Proven(_)) {
        app.mark_helped();
    }
    if !matches!(advice, Advice::Thinking(_)) {
        speak(app);
    }
}

pub(super) fn forget(app: &mut App) {
    app.study.hint = None;
    jobs::stop(app, |request| matches!(request, Request::Hint { .. }));
}

pub(super) fn decorate(app: &App, view: &mut BoardView) {
    if let Some(Advice::Proven(hint)) = &app.study.hint {
        view.marks.extend(words::hint_marks(hint, &app.texts));
    }
}

pub(super) fn note(app: &App) -> Option<Note> {
    let (advice, texts) = (app.study.hint?, &app.texts);
    let view = shown_board(app)?;
    let position = &view.position;
    let (headline, sentences) = match advice {
        Advice::Thinking(_) => (String::new(), vec![texts.get("hint-thinking")]),
        Advice::TooEarly => (texts.get("too-early"), vec![texts.get(plain_fact(position))]),
        Advice::Proven(hint) => {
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

//! The hint, in a game or in an exercise.

use super::{
    Services,
    jobs::{Answer, Job, patience},
};
use crate::{
    Action, Texts,
    board::{BoardView, Mark},
    coaching::words,
    icon, key,
    panel::{Control, Note, Tone},
    text::Key,
};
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

/// A hint that was asked for. Dropping it stops the search.
pub(crate) struct Advice {
    position: Position,
    job: Option<Job>,
    asked: Asked,
    found: Found,
}

#[derive(Clone, Copy, PartialEq)]
enum Asked {
    Estimate,
    Line,
    Reason,
}

/// The best that is known so far.
#[derive(Clone, Copy)]
enum Found {
    Nothing,
    Estimate(Estimate),
    Proven(Hint),
}

pub(crate) fn button(enabled: bool, texts: &Texts) -> Control {
    Control::tool(texts.get(key::HINT), icon::HINT, Action::Hint).only_if(enabled)
}

impl Advice {
    pub fn ask(position: Position, services: &mut Services) -> Advice {
        let job = services.ask_coach(Request::Estimate(position), patience(&position, ESTIMATE_MILLIS));
        Advice { position, job, asked: Asked::Estimate, found: Found::Nothing }
    }

    pub fn is_shown(&self) -> bool {
        self.job.is_none()
    }

    fn shown(&self) -> Option<Found> {
        self.is_shown().then_some(self.found)
    }

    pub fn names_a_line(&self) -> bool {
        !matches!(self.found, Found::Nothing)
    }

    /// Returns whether the answer completes the hint.
    pub fn receive(&mut self, answer: Answer, services: &mut Services) -> bool {
        if !answer.ends(&mut self.job) {
            return false;
        }
        let next = match (self.asked, answer.of_coach()) {
            (Asked::Estimate, Reply::Estimate(guess)) => {
                self.found = Found::Estimate(guess);
                Some((Asked::Line, LINE_MILLIS))
            }
            (Asked::Estimate, _) => Some((Asked::Line, LONG_SHOT_MILLIS)),
            (asked, Reply::Hint(Some(hint))) => {
                self.found = Found::Proven(hint);
                (asked == Asked::Line).then_some((Asked::Reason, REASON_MILLIS))
            }
            _ => None,
        };
        let Some((asked, millis)) = next else { return true };
        self.asked = asked;
        self.job =
            services.ask_coach(Request::Hint { position: self.position, with_reason: asked == Asked::Reason }, millis);
        false
    }

    pub fn marks(&self, texts: &Texts) -> Vec<Mark> {
        match self.shown() {
            Some(Found::Proven(hint)) => words::hint_marks(&hint, texts),
            Some(Found::Estimate(guess)) => vec![words::mark_guess(guess.line, texts)],
            Some(Found::Nothing) | None => Vec::new(),
        }
    }

    pub fn note(&self, view: &BoardView, with_outlook: bool, texts: &Texts) -> Note {
        let position = &self.position;
        let (headline, sentences) = match self.shown() {
            None => (String::new(), vec![texts.get(key::HINT_THINKING)]),
            Some(Found::Nothing) => (texts.get(key::TOO_EARLY), vec![texts.get(plain_fact(position))]),
            Some(Found::Estimate(guess)) => {
                let advice = texts.with(key::ESTIMATE_LINE, &[("line", words::signed(words::GUESS, guess.line))]);
                (advice, vec![words::likely(view, guess.outcome, texts), texts.get(key::ESTIMATE)])
            }
            Some(Found::Proven(hint)) => {
                let reason = words::reason(&hint, texts);
                let outlook = (reason.is_none() || with_outlook)
                    .then(|| words::outlook(view, position.turn(), position.lead() + hint.value, texts));
                let headline = texts.with(key::HINT_LINE, &[("line", words::signed(words::BEST, hint.line))]);
                (headline, reason.into_iter().chain(outlook).collect())
            }
        };
        Note::new(Tone::Plain, headline, sentences)
    }
}

/// Something useful that needs no proof.
fn plain_fact(position: &Position) -> Key {
    if !position.captures().is_empty() {
        key::EARLY_BOX
    } else if position.safe_lines().is_empty() {
        key::EARLY_GIVE
    } else {
        key::EARLY_SAFE
    }
}

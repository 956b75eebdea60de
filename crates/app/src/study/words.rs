//! Turns what the coach has proven into sentences and marks.

use crate::{
    Texts,
    board::{BoardView, Mark, Seat},
    text::{Language, Value},
};
use dotbox_coach::{Hint, Wording};
use dotbox_rules::{Line, Outcome, Player};

/// The signs that tie a line's name in a sentence to its mark on the board.
pub(super) const BEST: &str = "★";
pub(super) const GUESS: &str = "☆";
pub(super) const RIVAL: &str = "✕";

pub fn wording(wording: &Wording, texts: &Texts) -> String {
    match texts.language() {
        Language::English => wording.en.clone(),
        Language::Japanese => wording.ja.clone(),
    }
}

pub(super) fn signed(sign: &str, line: Line) -> Value<'static> {
    format!("{sign}{line}").into()
}

/// A message about a player, which can speak of `$name` and choose by `$who`.
pub(super) fn about(seat: &Seat, key: &str, arguments: &[(&str, Value<'_>)], texts: &Texts) -> String {
    let who = [("name", seat.name.as_str().into()), ("who", if seat.is_you { "you" } else { "other" }.into())];
    texts.with(key, &[&who[..], arguments].concat())
}

/// The final score of a player who ends `margin` ahead, that player's boxes first.
pub(super) fn score(view: &BoardView, margin: i32, texts: &Texts) -> Value<'static> {
    let boxes = view.position.size().squares().len() as i32;
    let [mine, theirs] = [boxes + margin, boxes - margin].map(|twice| (twice / 2).to_string());
    texts.with("study-score", &[("mine", mine.into()), ("theirs", theirs.into())]).into()
}

/// How the game ends under perfect play, in which `player` ends `margin` ahead.
pub(super) fn outlook(view: &BoardView, player: Player, margin: i32, texts: &Texts) -> String {
    let winner = if margin < 0 { player.other() } else { player };
    let key = if margin == 0 { "outlook-draw" } else { "outlook-win" };
    about(&view.seats[winner], key, &[("score", score(view, margin.abs(), texts))], texts)
}

/// How an estimate expects the game to end.
pub(super) fn likely(view: &BoardView, outcome: Outcome, texts: &Texts) -> String {
    match outcome {
        Outcome::Win(winner) => about(&view.seats[winner], "estimate-win", &[], texts),
        Outcome::Draw => texts.get("estimate-draw"),
    }
}

pub(super) fn reason(hint: &Hint, texts: &Texts) -> Option<String> {
    let why = hint.why?;
    let rival = why.rival.map_or("".into(), |rival| signed(RIVAL, rival.line));
    let parity = if why.count % 2 == 0 { "even" } else { "odd" };
    let arguments = [("count", why.count.into()), ("rival", rival), ("parity", parity.into())];
    Some(texts.with(&format!("reason-{}", why.reason.name()), &arguments))
}

pub(super) fn mark_best(line: Line, texts: &Texts) -> Mark {
    Mark { line, class: "best", label: BEST.into(), spoken: texts.get("mark-best") }
}

pub(super) fn mark_guess(line: Line, texts: &Texts) -> Mark {
    Mark { line, class: "guess", label: GUESS.into(), spoken: texts.get("mark-guess") }
}

pub(super) fn mark_worse(line: Line, texts: &Texts) -> Mark {
    Mark { line, class: "worse", label: RIVAL.into(), spoken: texts.get("mark-worse") }
}

/// Marks the hint's rival, if the reason speaks of it.
pub(super) fn rival_mark(hint: &Hint, texts: &Texts) -> Option<Mark> {
    let rival = hint.why?.rival?;
    reason(hint, texts)?.contains(RIVAL).then(|| mark_worse(rival.line, texts))
}

pub(super) fn hint_marks(hint: &Hint, texts: &Texts) -> Vec<Mark> {
    rival_mark(hint, texts).into_iter().chain([mark_best(hint.line, texts)]).collect()
}

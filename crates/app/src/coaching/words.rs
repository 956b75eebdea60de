//! Turns what the coach has proven into sentences and marks.

use crate::{
    Texts,
    board::{BoardView, Mark, Nameplate, speech::who},
    key,
    text::{Key, Language, Value},
};
use dotbox_coach::{Hint, Reason, Wording};
use dotbox_rules::{Line, Outcome, Player};

/// The signs that tie a line's name in a sentence to its mark on the board.
pub const BEST: char = '★';
pub const GUESS: char = '☆';
pub const WORSE: char = '✕';
pub const SIGNS: [char; 3] = [BEST, GUESS, WORSE];

pub fn wording(wording: &Wording, texts: &Texts) -> String {
    match texts.language() {
        Language::English => wording.en.clone(),
        Language::Japanese => wording.ja.clone(),
    }
}

pub fn signed(sign: char, line: Line) -> Value {
    format!("{sign}{line}").into()
}

/// A message about a player, which can speak of `$name` and choose by `$who`.
pub fn about(seat: &Nameplate, key: Key, arguments: &[(&str, Value)], texts: &Texts) -> String {
    texts.with(key, &[&who(seat)[..], arguments].concat())
}

/// The final score of a player who ends `margin` ahead, that player's boxes first.
pub fn score(view: &BoardView, margin: i32, texts: &Texts) -> Value {
    let boxes = view.position.size().squares().len() as i32;
    let [mine, theirs] = [boxes + margin, boxes - margin].map(|twice| (twice / 2).to_string());
    texts.with(key::STUDY_SCORE, &[("mine", mine.into()), ("theirs", theirs.into())]).into()
}

/// How the game ends under perfect play, in which `player` ends `margin` ahead.
pub fn outlook(view: &BoardView, player: Player, margin: i32, texts: &Texts) -> String {
    let winner = if margin < 0 { player.other() } else { player };
    let key = if margin == 0 { key::OUTLOOK_DRAW } else { key::OUTLOOK_WIN };
    about(&view.seats[winner], key, &[("score", score(view, margin.abs(), texts))], texts)
}

/// How an estimate expects the game to end.
pub fn likely(view: &BoardView, outcome: Outcome, texts: &Texts) -> String {
    match outcome {
        Outcome::Win(winner) => about(&view.seats[winner], key::ESTIMATE_WIN, &[], texts),
        Outcome::Draw => texts.get(key::ESTIMATE_DRAW),
    }
}

pub fn reason(hint: &Hint, texts: &Texts) -> Option<String> {
    let why = hint.why?;
    let rival = why.rival.map_or("".into(), |rival| signed(WORSE, rival.line));
    let parity = if why.count % 2 == 0 { "even" } else { "odd" };
    let arguments = [("count", why.count.into()), ("rival", rival), ("parity", parity.into())];
    let key = match why.reason {
        Reason::FreeBox => key::REASON_FREE_BOX,
        Reason::TakeAll => key::REASON_TAKE_ALL,
        Reason::TakeThenLeave => key::REASON_TAKE_THEN_LEAVE,
        Reason::LeaveTwo => key::REASON_LEAVE_TWO,
        Reason::LeaveFour => key::REASON_LEAVE_FOUR,
        Reason::SafeLine => key::REASON_SAFE_LINE,
        Reason::ChainCount => key::REASON_CHAIN_COUNT,
        Reason::LastSafeLine => key::REASON_LAST_SAFE_LINE,
        Reason::Sacrifice => key::REASON_SACRIFICE,
        Reason::OpenMiddle => key::REASON_OPEN_MIDDLE,
        Reason::GiveLeast => key::REASON_GIVE_LEAST,
        Reason::OpenLoop => key::REASON_OPEN_LOOP,
        Reason::GrowChains => key::REASON_GROW_CHAINS,
        Reason::ShrinkChains => key::REASON_SHRINK_CHAINS,
        _ => return None,
    };
    Some(texts.with(key, &arguments))
}

pub fn mark_best(line: Line, texts: &Texts) -> Mark {
    Mark { line, class: "best", label: BEST.into(), spoken: texts.get(key::MARK_BEST) }
}

pub fn mark_guess(line: Line, texts: &Texts) -> Mark {
    Mark { line, class: "guess", label: GUESS.into(), spoken: texts.get(key::MARK_GUESS) }
}

pub fn mark_worse(line: Line, texts: &Texts) -> Mark {
    Mark { line, class: "worse", label: WORSE.into(), spoken: texts.get(key::MARK_WORSE) }
}

/// Marks the hint's rival, if the reason speaks of it.
pub fn rival_mark(hint: &Hint, texts: &Texts) -> Option<Mark> {
    let rival = hint.why?.rival?;
    reason(hint, texts)?.contains(WORSE).then(|| mark_worse(rival.line, texts))
}

pub fn hint_marks(hint: &Hint, texts: &Texts) -> Vec<Mark> {
    rival_mark(hint, texts).into_iter().chain([mark_best(hint.line, texts)]).collect()
}

//! Turns what the coach has proven into sentences and marks.

use crate::{
    Texts,
    board::{BoardView, Mark, Nameplate, speech::who},
    key,
    text::{Key, Language, Value},
};
use dotbox_coach::{Hint, Reason, Theme, Wording};
use dotbox_rules::{Line, Outcome, Player};

pub use super::names::{BEST, GUESS, WORSE, signed};

pub fn wording(wording: &Wording, texts: &Texts) -> String {
    match texts.language() {
        Language::English => wording.en.clone(),
        Language::Japanese => wording.ja.clone(),
    }
}

/// A message about a player, which can speak of `$name` and choose by `$who`.
pub fn about(seat: &Nameplate, key: Key, arguments: &[(&str, Value)], texts: &Texts) -> String {
    texts.with(key, &[&who(seat)[..], arguments].concat())
}

/// A player's name in the middle of a sentence.
pub fn called(seat: &Nameplate, texts: &Texts) -> Value {
    if seat.is_you { texts.get(key::CALLED_YOU).into() } else { seat.name.as_str().into() }
}

/// A final score with its winner, where `player` ends `margin` ahead.
pub fn result(view: &BoardView, player: Player, margin: i32, texts: &Texts) -> Value {
    let winner = if margin < 0 { player.other() } else { player };
    let arguments = [("name", called(&view.seats[winner], texts)), ("score", score(view, margin.abs(), texts))];
    texts.with(if margin == 0 { key::RESULT_DRAW } else { key::RESULT_WIN }, &arguments).into()
}

/// The final score of a player who ends `margin` ahead, that player's boxes first.
fn score(view: &BoardView, margin: i32, texts: &Texts) -> Value {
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

/// How a guess expects the game to end.
pub fn likely(view: &BoardView, outcome: Outcome, texts: &Texts) -> String {
    match outcome {
        Outcome::Win(winner) => about(&view.seats[winner], key::GUESS_WIN, &[], texts),
        Outcome::Draw => texts.get(key::GUESS_DRAW),
    }
}

/// Whether a reason tells the reader what to do, or tells of anybody's line.
#[derive(Clone, Copy)]
pub enum Voice {
    Advice,
    Account,
}

/// Why a line of `mover`'s is best.
pub fn reason(hint: &Hint, view: &BoardView, mover: Player, voice: Voice, texts: &Texts) -> Option<String> {
    let why = hint.why?;
    let arguments = [
        ("count", why.count.into()),
        ("rival", why.rival.map_or("".into(), |rival| signed(WORSE, rival.line))),
        ("parity", if why.count % 2 == 0 { "even" } else { "odd" }.into()),
        ("mover", called(&view.seats[mover], texts)),
        ("other", called(&view.seats[mover.other()], texts)),
    ];
    let keys = match why.reason {
        Reason::FreeBox => [key::REASON_FREE_BOX, key::WHY_FREE_BOX],
        Reason::TakeAll => [key::REASON_TAKE_ALL, key::WHY_TAKE_ALL],
        Reason::TakeThenLeave => [key::REASON_TAKE_THEN_LEAVE, key::WHY_TAKE_THEN_LEAVE],
        Reason::LeaveTwo => [key::REASON_LEAVE_TWO, key::WHY_LEAVE_TWO],
        Reason::LeaveFour => [key::REASON_LEAVE_FOUR, key::WHY_LEAVE_FOUR],
        Reason::OpenMiddle => [key::REASON_OPEN_MIDDLE, key::WHY_OPEN_MIDDLE],
        Reason::OpenLoop => [key::REASON_OPEN_LOOP, key::WHY_OPEN_LOOP],
        Reason::SafeLine => [key::REASON_SAFE_LINE; 2],
        Reason::ChainCount => [key::REASON_CHAIN_COUNT; 2],
        Reason::LastSafeLine => [key::REASON_LAST_SAFE_LINE; 2],
        Reason::Sacrifice => [key::REASON_SACRIFICE; 2],
        Reason::GiveLeast => [key::REASON_GIVE_LEAST; 2],
        Reason::GrowChains => [key::REASON_GROW_CHAINS; 2],
        Reason::ShrinkChains => [key::REASON_SHRINK_CHAINS; 2],
        Reason::StaySafe => [key::REASON_STAY_SAFE; 2],
        Reason::Control => [key::REASON_CONTROL; 2],
        Reason::LongChains => [key::REASON_LONG_CHAINS; 2],
        Reason::EarlyBoxes => [key::REASON_EARLY_BOXES; 2],
        _ => return None,
    };
    Some(texts.with(keys[voice as usize], &arguments))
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
    use Reason::{ChainCount, GrowChains, LastSafeLine, ShrinkChains};
    let why = hint.why.filter(|why| matches!(why.reason, ChainCount | LastSafeLine | GrowChains | ShrinkChains))?;
    Some(mark_worse(why.rival?.line, texts))
}

pub fn hint_marks(hint: &Hint, texts: &Texts) -> Vec<Mark> {
    rival_mark(hint, texts).into_iter().chain([mark_best(hint.line, texts)]).collect()
}

pub fn idea_name(theme: Option<Theme>, texts: &Texts) -> String {
    texts.get(match theme {
        Some(Theme::TakeBox) => key::IDEA_TAKE_BOX,
        Some(Theme::SafeLine) => key::IDEA_SAFE_LINE,
        Some(Theme::GiveLeast) => key::IDEA_GIVE_LEAST,
        Some(Theme::TakeAll) => key::IDEA_TAKE_ALL,
        Some(Theme::LeaveTwo) => key::IDEA_LEAVE_TWO,
        Some(Theme::LeaveFour) => key::IDEA_LEAVE_FOUR,
        Some(Theme::OpenMiddle) => key::IDEA_OPEN_MIDDLE,
        Some(Theme::OpenLoop) => key::IDEA_OPEN_LOOP,
        Some(Theme::ChainCount) => key::IDEA_CHAIN_COUNT,
        Some(Theme::Sacrifice) => key::IDEA_SACRIFICE,
        _ => key::IDEA_ANY,
    })
}

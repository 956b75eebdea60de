//! The hint, in a game or in an exercise.

use super::{
    Services,
    aids::Aid,
    jobs::{Answer, Job, is_beyond_proof},
};
use crate::{
    Action, Texts,
    board::{BoardView, Mark},
    coaching::words::{self, BEST, GUESS, Voice},
    icon, key,
    panel::{Control, Note, Tone},
    text::Key,
};
use dotbox_coach::{GuessedHint, Hint, Resistance, Sureness};
use dotbox_rules::{Line, Position};
use dotbox_worker::coach::{Reply, Request, SLICE_MILLIS};

/// A proof gets the first part of a hint's time. The second goes to its reason, or else to a guess.
const PART_MILLIS: u32 = 500;
/// An exercise is small enough to be proven, however slow the phone.
const EXERCISE_MILLIS: u32 = 10_000;
const MOST_LINES_NAMED: usize = 4;

#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) enum Occasion {
    #[default]
    Game,
    /// It has said what can be reached, so its hints do not.
    Exercise,
    /// An exercise that is too large to solve at once, and one of its stored winning lines.
    Stored(Line),
}

/// A hint that was asked for. Dropping it stops the search.
pub(crate) struct Hinting {
    position: Position,
    occasion: Occasion,
    job: Option<Job>,
    asked: Asked,
    found: Found,
}

#[derive(Clone, Copy, PartialEq)]
enum Asked {
    Line,
    Reason,
    Resistance,
    /// With this many milliseconds to go.
    Guess(u32),
}

/// The best that is known so far.
#[derive(Clone, Copy)]
enum Found {
    Nothing,
    Guess(GuessedHint),
    Proven(Hint),
    /// The position has this value and is lost, but one line is hard to answer.
    Trap(Resistance, i32),
    Stored(Line),
}

pub(crate) fn button(enabled: bool, texts: &Texts) -> Control<Aid> {
    Control::tool(texts.get(key::HINT), icon::HINT, Action::Screen(Aid::Hint)).only_if(enabled)
}

impl Hinting {
    pub fn ask(position: Position, occasion: Occasion, services: &mut Services) -> Hinting {
        let mut hinting = Hinting { position, occasion, job: None, asked: Asked::Line, found: Found::Nothing };
        match occasion {
            Occasion::Stored(line) => hinting.found = Found::Stored(line),
            _ if is_beyond_proof(&position) => hinting.go_on(Asked::Guess(PART_MILLIS), services),
            _ => hinting.go_on(Asked::Line, services),
        }
        hinting
    }

    fn go_on(&mut self, asked: Asked, services: &mut Services) {
        let (position, millis) =
            (self.position, if self.occasion == Occasion::Game { PART_MILLIS } else { EXERCISE_MILLIS });
        self.asked = asked;
        self.job = match asked {
            Asked::Line => services.ask_coach(Request::Hint { position, with_reason: false }, millis),
            Asked::Reason => services.ask_coach(Request::Hint { position, with_reason: true }, millis),
            Asked::Resistance => services.ask_coach(Request::Resistance(position), millis / 2),
            Asked::Guess(millis) => services.ask_coach(Request::Guess(position), millis),
        };
    }

    pub fn is_shown(&self) -> bool {
        self.job.is_none()
    }

    pub fn names_a_line(&self) -> bool {
        !matches!(self.found, Found::Nothing)
    }

    /// Returns whether the answer completes the hint.
    pub fn receive(&mut self, answer: Answer, services: &mut Services) -> bool {
        if !answer.ends(&mut self.job) {
            return false;
        }
        let next = match (self.asked, answer.of_coach(), self.found) {
            (asked, Some(Reply::Hint(Some(hint))), _) => {
                self.found = Found::Proven(hint);
                let is_lost = self.position.lead() + hint.value < 0 && self.occasion == Occasion::Game;
                (asked == Asked::Line).then_some(if is_lost { Asked::Resistance } else { Asked::Reason })
            }
            (Asked::Line, ..) => Some(Asked::Guess(PART_MILLIS)),
            (_, Some(Reply::Resistance(Some(trap))), Found::Proven(hint)) if trap.winning_replies < trap.replies => {
                self.found = Found::Trap(trap, hint.value);
                None
            }
            (_, Some(Reply::Resistance(_)), _) => Some(Asked::Reason),
            (Asked::Guess(millis), Some(Reply::Guess(Some(guess))), _) => {
                self.found = Found::Guess(guess);
                (millis > SLICE_MILLIS).then(|| Asked::Guess(millis - SLICE_MILLIS))
            }
            _ => None,
        };
        next.map(|asked| self.go_on(asked, services)).is_none()
    }

    pub fn marks(&self, texts: &Texts) -> Vec<Mark> {
        match self.found {
            _ if !self.is_shown() => Vec::new(),
            Found::Nothing => Vec::new(),
            Found::Guess(guess) => named_lines(&guess).into_iter().map(|line| words::mark_guess(line, texts)).collect(),
            Found::Proven(hint) => words::hint_marks(&hint, texts),
            Found::Trap(trap, _) => {
                vec![Mark { spoken: texts.get(key::MARK_TRAP), ..words::mark_best(trap.line, texts) }]
            }
            Found::Stored(line) => vec![Mark { spoken: texts.get(key::MARK_WINNING), ..words::mark_best(line, texts) }],
        }
    }

    pub fn note(&self, view: &BoardView, texts: &Texts) -> Note {
        let (position, mover) = (&self.position, self.position.turn());
        let name = |key, sign, line: Line| texts.with(key, &[("line", words::signed(sign, line))]);
        let outlook = |value| words::outlook(view, mover, position.lead() + value, texts);
        let lost = |value| (position.lead() + value < 0).then(|| texts.get(key::HINT_LOST));
        let (headline, sentences) = match self.found {
            _ if !self.is_shown() => (String::new(), vec![texts.get(key::HINT_THINKING)]),
            Found::Nothing => (texts.get(key::TOO_EARLY), vec![texts.get(plain_fact(position))]),
            Found::Guess(guess) if guess.sureness == Sureness::AnyWillDo => {
                let lines = words::signed(GUESS, texts.list(named_lines(&guess).iter().map(Line::to_string)));
                (
                    texts.with(key::GUESS_ANY, &[("lines", lines)]),
                    vec![texts.get(sureness(&guess)), texts.get(key::GUESS)],
                )
            }
            Found::Guess(guess) => {
                (name(key::GUESS_LINE, GUESS, guess.line), vec![texts.get(sureness(&guess)), texts.get(key::GUESS)])
            }
            Found::Proven(hint) => {
                let (reason, is_game) =
                    (words::reason(&hint, view, mover, Voice::Advice, texts), self.occasion == Occasion::Game);
                let outlook = (reason.is_none() || is_game).then(|| outlook(hint.value));
                let sentences = [reason, lost(hint.value).filter(|_| is_game), outlook];
                (name(key::HINT_LINE, BEST, hint.line), sentences.into_iter().flatten().collect())
            }
            Found::Trap(trap, value) => (
                name(key::HINT_LINE, BEST, trap.line),
                vec![texts.get(key::HINT_LOST), outlook(value), texts.get(key::HINT_TRAP)],
            ),
            Found::Stored(line) => (name(key::HINT_LINE, BEST, line), Vec::new()),
        };
        Note::new(Tone::Plain, headline, sentences)
    }
}

/// Where many lines are as good, a few of them from all over the board.
fn named_lines(guess: &GuessedHint) -> Vec<Line> {
    let others = guess.as_good.without(guess.line);
    let spread = others.iter().step_by((others.len() / (MOST_LINES_NAMED - 1)).max(1));
    let count = if guess.sureness == Sureness::AnyWillDo { MOST_LINES_NAMED } else { 1 };
    [guess.line].into_iter().chain(spread).take(count).collect()
}

fn sureness(guess: &GuessedHint) -> Key {
    match guess.sureness {
        _ if guess.chance.draw() > 0.5 => key::GUESS_DRAW,
        Sureness::AlmostSure => key::GUESS_ALMOST_SURE,
        Sureness::FairlySure => key::GUESS_FAIRLY_SURE,
        Sureness::Unsure | Sureness::AnyWillDo => key::GUESS_OPEN,
        Sureness::BestTry => key::GUESS_BEST_TRY,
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

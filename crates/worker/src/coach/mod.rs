//! The coach's requests. Each is worked on for one slice of time; asking again goes on from where that ended.

mod evaluation;

pub use evaluation::{Continuation, Evaluation};

use dotbox_coach::{
    Advice, Answer, Coach, Goal, GuessedHint, Hint, MissedWin, Resistance, Review, Theme, Unproven, can_be_guessed,
};
use dotbox_engine::{Budget, Chance, ladder::Rung};
use dotbox_party::Match;
use dotbox_rules::{Line, Player, Position};
use serde::{Deserialize, Serialize};

/// A busy worker reads no messages, so this is also the longest that the computer's move waits for the coach.
pub const SLICE_MILLIS: u32 = 100;

#[derive(Clone, Serialize, Deserialize)]
pub enum Request {
    Hint { position: Position, with_reason: bool },
    Resistance(Position),
    Guess(Position),
    Review { review: Review, pass: Pass },
    Continuation { position: Position, line: Line },
    Evaluate(Evaluation),
    Chances(Position),
    Answer { position: Position, line: Line, goal: Goal },
    Advise { played: Match, player: Player, rung: Rung },
    MissingTheme { lost: Vec<(Match, Player)>, rung: Rung },
    MissedWin { played: Match, player: Player, earliest: usize },
}

/// One way of working through a review.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Pass {
    Prove,
    /// A quick guess at every position that is not proven.
    Guess,
    /// The network's first impression of those that are still left.
    Glance,
    /// Longer guesses just before the proofs begin.
    Refine,
}

#[derive(Clone, Serialize, Deserialize)]
pub enum Reply {
    Hint(Option<Hint>),
    Resistance(Option<Resistance>),
    /// Asking again makes it better. There is none without the network.
    Guess(Option<GuessedHint>),
    /// Further on than the review that was sent, or at the end of its pass.
    Review {
        review: Review,
        is_pass_over: bool,
    },
    Continuation(Vec<Line>),
    Evaluation(Evaluation),
    /// For [`Evaluation::chances`]. Asking again makes them better.
    Chances(Vec<(Line, Chance)>),
    Answer(Answer),
    Advice(Advice),
    MissingTheme(Option<Theme>),
    MissedWin(Option<MissedWin>),
}

impl Request {
    pub fn wants_network(&self) -> bool {
        match self {
            Request::Guess(position) | Request::Chances(position) | Request::Evaluate(Evaluation { position, .. }) => {
                can_be_guessed(position)
            }
            Request::Review { pass, .. } => *pass != Pass::Prove,
            _ => false,
        }
    }
}

pub(crate) fn answer(coach: &mut Coach, request: Request, budget: &mut Budget) -> Result<Reply, Unproven> {
    Ok(match request {
        Request::Hint { position, with_reason: true } => Reply::Hint(coach.hint(&position, budget)?),
        Request::Hint { position, with_reason: false } => Reply::Hint(coach.bare_hint(&position, budget)?),
        Request::Resistance(position) => Reply::Resistance(coach.resistance(&position, budget)?),
        Request::Guess(position) => Reply::Guess(coach.guess_hint(&position, budget)),
        Request::Review { review, pass } => go_on_reviewing(coach, review, pass, budget)?,
        Request::Continuation { position, line } => Reply::Continuation(coach.continuation(&position, line, budget)?),
        Request::Evaluate(mut evaluation) => {
            evaluation.go_on(coach, budget);
            Reply::Evaluation(evaluation)
        }
        Request::Chances(position) => Reply::Chances(evaluation::chances(coach, &position, budget)),
        Request::Answer { position, line, goal } => Reply::Answer(coach.answer(&position, line, goal, budget)?),
        Request::Advise { played, player, rung } => Reply::Advice(coach.advise(&played, player, rung, budget)?),
        Request::MissingTheme { lost, rung } => {
            let advice = lost.iter().map(|(played, player)| coach.advise(played, *player, rung, budget));
            Reply::MissingTheme(Advice::missing_theme(&advice.collect::<Result<Vec<_>, _>>()?))
        }
        Request::MissedWin { played, player, earliest } => {
            Reply::MissedWin(coach.prove_missed_win(&played, player, earliest, budget)?)
        }
    })
}

fn go_on_reviewing(coach: &mut Coach, sent: Review, pass: Pass, budget: &mut Budget) -> Result<Reply, Unproven> {
    let mut review = sent.clone();
    let finished = match pass {
        Pass::Prove => coach.review(&mut review, budget),
        Pass::Guess => coach.guess_review(&mut review, budget),
        Pass::Glance => {
            coach.finish_review(&mut review);
            Ok(())
        }
        Pass::Refine => coach.refine_review(&mut review, budget),
    };
    if review == sent {
        finished?;
    }
    Ok(Reply::Review { review, is_pass_over: finished.is_ok() })
}

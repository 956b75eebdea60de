//! The coach's requests. Each is worked on for one slice of time; asking again goes on from where that ended.

use crate::{Clock, TABLE_MEGABYTES};
use dotbox_coach::{Answer, Coach, Goal, Hint, Review, Unproven};
use dotbox_engine::{Budget, Estimate, Solver};
use dotbox_rules::{Game, Line, Player, Position};
use serde::{Deserialize, Serialize};

/// A busy worker reads no messages, so this is also the longest that the computer's move waits for the coach.
pub const SLICE_MILLIS: u32 = 100;

#[derive(Clone, Serialize, Deserialize)]
pub enum Request {
    Hint { position: Position, with_reason: bool },
    Estimate(Position),
    Review { review: Review, by_estimate: bool },
    Continuation { position: Position, line: Line },
    Values { position: Position, known: Vec<(Line, i32)> },
    Answer { position: Position, line: Line, goal: Goal },
    MissedWin { game: Game, player: Player },
}

#[derive(Clone, Serialize, Deserialize)]
pub enum Reply {
    /// The slice ended with nothing new proven.
    Unproven,
    Hint(Option<Hint>),
    Estimate(Estimate),
    /// Further on than the review that was sent, but perhaps not complete.
    Review(Review),
    Continuation(Vec<Line>),
    /// More than were known, but perhaps not all.
    Values(Vec<(Line, i32)>),
    Answer(Answer),
    MissedWin(Option<usize>),
}

/// The coach and its table, made when first needed.
#[derive(Default)]
pub(crate) struct State(Option<Coach>);

pub(crate) fn answer(state: &mut State, request: Request, clock: Clock) -> Reply {
    let coach = state.0.get_or_insert_with(|| Coach::new(Solver::new(TABLE_MEGABYTES)));
    let deadline = clock() + f64::from(SLICE_MILLIS);
    let out_of_time = |_nodes| clock() >= deadline;
    prove(coach, request, &mut Budget::unlimited().until(&out_of_time)).unwrap_or(Reply::Unproven)
}

fn prove(coach: &mut Coach, request: Request, budget: &mut Budget) -> Result<Reply, Unproven> {
    Ok(match request {
        Request::Hint { position, with_reason: true } => Reply::Hint(coach.hint(&position, budget)?),
        Request::Hint { position, with_reason: false } => Reply::Hint(coach.bare_hint(&position, budget)?),
        Request::Estimate(position) => Reply::Estimate(coach.estimate(&position, budget)?),
        Request::Review { mut review, by_estimate } => {
            let before = (review.unjudged(), review.unestimated());
            let finished = if by_estimate {
                coach.estimate_review(&mut review, budget)
            } else {
                coach.review(&mut review, budget)
            };
            if (review.unjudged(), review.unestimated()) == before {
                finished?;
            }
            Reply::Review(review)
        }
        Request::Continuation { position, line } => Reply::Continuation(coach.continuation(&position, line, budget)?),
        Request::Values { position, mut known } => {
            let before = known.len();
            let finished = coach.line_values(&position, &mut known, budget);
            if known.len() == before {
                finished?;
            }
            Reply::Values(known)
        }
        Request::Answer { position, line, goal } => Reply::Answer(coach.answer(&position, line, goal, budget)?),
        Request::MissedWin { game, player } => Reply::MissedWin(coach.missed_win(&game, player, budget)?),
    })
}

//! How easy a line is to answer.

use super::casual::normal_choices;
use crate::Budget;
use dotbox_rules::{Line, Position};

/// The share when every natural reply is good.
pub(super) const ALL: usize = 1000;

/// How many in a thousand natural replies are good, where natural is how Normal plays: taking everything, then a safe
/// line or the smallest gift. Counting stops at `enough`. `None` if the budget runs out.
pub(super) fn share_of_good_replies(
    position: &Position,
    enough: usize,
    budget: &mut Budget,
    mut is_good: impl FnMut(&Position, Line, &mut Budget) -> Option<bool>,
) -> Option<usize> {
    let mut position = *position;
    while let Some(taken) = position.captures().first().and_then(|line| position.after(line).ok())
        && !taken.is_over()
    {
        position = taken;
    }
    let replies = normal_choices(&position);
    let (mut good, mut share) = (0, 0);
    for reply in replies {
        // Replies that the table knows cost no search, but still take time.
        budget.spend()?;
        good += usize::from(is_good(&position, reply, budget)?);
        share = ALL * good / replies.len();
        if share >= enough {
            break;
        }
    }
    Some(share)
}

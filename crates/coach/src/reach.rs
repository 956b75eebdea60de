//! How far proofs and guesses reach. Going by the position, and not by nodes, gives the same answer on every machine.

use dotbox_rules::{Position, Size};

/// Solved positions bear out the network's chances up to this [`earliness`].
const CHECKED_EARLINESS: usize = 18;

/// How many more lines are free than boxes are open. On any board, it says how far off a proof is.
pub(crate) fn earliness(position: &Position) -> usize {
    position.free().len().saturating_sub(position.open_squares().len())
}

/// Whether a proof is quick.
pub fn is_within_reach(position: &Position) -> bool {
    const WHOLE_SMALL_BOARD: usize = 24;
    const MOST_SAFE_LINES: usize = 11;
    let (free, safe) = (position.free().len(), position.safe_lines().len());
    let most_free_and_safe = (position.size().squares().len() + 17).max(46);
    let is_late = safe <= MOST_SAFE_LINES && free + safe <= most_free_and_safe;
    // Boxes that were given away early make a large board look later than it is.
    free <= WHOLE_SMALL_BOARD || is_late && earliness(position) <= CHECKED_EARLINESS
}

/// Whether a guess's chances may be given as numbers. Earlier they only rank the lines.
pub fn are_chances_checked(position: &Position) -> bool {
    earliness(position) <= CHECKED_EARLINESS
}

/// Up to 7x7 the network has won matches from the first line on. A larger board is guessed at only near the proofs.
pub fn can_be_guessed(position: &Position) -> bool {
    let size = position.size();
    size.width().max(size.height()) <= Size::LARGE.width() || are_chances_checked(position)
}

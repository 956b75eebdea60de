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

/// Whether the network was calibrated on boards like this one.
fn is_familiar(size: Size) -> bool {
    size.width().max(size.height()) <= Size::LARGE.width()
}

/// Whether a guess's chances may be given as numbers. Elsewhere they only rank the lines.
pub fn are_chances_checked(position: &Position) -> bool {
    is_familiar(position.size()) && earliness(position) <= CHECKED_EARLINESS
}

/// On familiar boards the network has won matches from the first line on. A larger one is guessed at only near the
/// proofs, and only once few enough boxes are open for the network to name the winner as well as it does there.
pub fn can_be_guessed(position: &Position) -> bool {
    const MOST_OPEN_BOXES: usize = 64;
    let is_near_proofs = earliness(position) <= CHECKED_EARLINESS && position.open_squares().len() <= MOST_OPEN_BOXES;
    is_familiar(position.size()) || is_near_proofs
}

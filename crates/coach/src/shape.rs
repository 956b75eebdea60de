//! What a line does, as far as can be seen without a search.

use dotbox_rules::{Group, GroupKind, Line, Lines, Position, Symmetry};

/// The position after a free line. A line that is not free changes nothing.
pub(crate) fn after(position: &Position, line: Line) -> Position {
    position.after(line).unwrap_or(*position)
}

/// `line`, and the lines that it becomes when the board is turned or mirrored onto the same position.
pub fn mirror_images(position: &Position, line: Line) -> Lines {
    let free = position.free();
    Symmetry::all(position.size()).filter(|it| it.lines(free) == free).map(|it| it.line(line)).collect()
}

/// How many boxes can be taken in a row once `line` is drawn.
pub(crate) fn gift(position: &Position, line: Line) -> usize {
    after(position, line).boxes_on_offer()
}

/// The position once everything on offer has been taken.
pub(crate) fn after_captures(mut position: Position) -> Position {
    while let Some(line) = position.captures().first() {
        position = after(&position, line);
    }
    position
}

/// The free lines, those that a person would think of first at the front.
pub(crate) fn by_plainness(position: &Position) -> Vec<Line> {
    let (captures, declining, safe) = (position.captures(), decline(position), position.safe_lines());
    let mut ranked = Vec::new();
    for line in position.free() {
        let can_be_declined = short_chain_middle(position, line).is_some_and(|middle| middle != line);
        let kind = (!captures.contains(line), declining != Some(line), !safe.contains(line));
        let rank = (kind, gift(position, line), can_be_declined);
        // The standard sort would add several kilobytes to the worker.
        ranked.insert(ranked.partition_point(|&(earlier, _)| earlier <= rank), (rank, line));
    }
    ranked.into_iter().map(|(_, line)| line).collect()
}

/// The line that hands over the last two boxes of a chain, or the last four of a loop, if nothing else is on offer.
pub(crate) fn decline(position: &Position) -> Option<Line> {
    let group = Group::through(position, position.captures().first()?)?;
    let is_tail = matches!((group.kind, group.squares.len()), (GroupKind::OpenChain, 2) | (GroupKind::OpenLoop, 4));
    let is_all = position.boxes_on_offer() == group.squares.len();
    (group.lines - position.captures()).first().filter(|_| is_tail && is_all)
}

/// The middle line of the unopened 2-chain that `line` belongs to.
pub(crate) fn short_chain_middle(position: &Position, line: Line) -> Option<Line> {
    let chain = Group::through(position, line).filter(|it| it.kind == GroupKind::Chain && it.squares.len() == 2)?;
    chain.lines.iter().find(|&line| position.size().beside(line) == chain.squares)
}

/// A group that can be declined once it is opened.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum LongGroup {
    Chain,
    Loop,
}

/// What `line` opens, in a position with nothing on offer. Safe lines and short chains are `None`.
pub(crate) fn long_group_opened(position: &Position, line: Line) -> Option<LongGroup> {
    if !position.captures().is_empty() || gift(position, line) < 3 {
        return None;
    }
    let is_loop = Group::through(position, line)?.kind == GroupKind::Loop;
    Some(if is_loop { LongGroup::Loop } else { LongGroup::Chain })
}

/// Whether the mover takes the last long chain if `long_chains` are still to be opened and all others are declined.
///
/// The turn passes once for each line that closes nothing. Of those there will be as many as free lines, less the open
/// boxes, plus the lines that close two: one for each chain but the last, and an even number for each loop.
pub(crate) fn count_suits_mover(position: &Position, long_chains: usize) -> bool {
    (position.free().len() + position.open_squares().len() + long_chains) % 2 == 1
}

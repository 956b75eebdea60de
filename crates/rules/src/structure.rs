//! Chains, loops and junctions.

use crate::{Line, Lines, Position, Squares};

/// How the boxes of a position hang together.
///
/// ```
/// use dotbox_rules::{Game, GroupKind, Structure};
///
/// let game: Game = "3x1 b1 d1 f1 b3 d3 f3".parse()?;
/// let structure = Structure::of(game.position());
/// assert_eq!(structure.groups[0].kind, GroupKind::Chain);
/// assert_eq!(structure.groups[0].squares.len(), 3);
/// assert_eq!(structure.long_chains(), 1);
/// # Ok::<(), dotbox_rules::ParseGameError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Structure {
    /// Every box with two or three sides drawn is in exactly one group.
    pub groups: Vec<Group>,
    /// The boxes with three or four free sides at which two or more ends of groups meet.
    pub junctions: Squares,
}

/// A run of boxes that fall one after another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Group {
    pub kind: GroupKind,
    pub squares: Squares,
    /// The free sides of those boxes.
    pub lines: Lines,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "snake_case"))]
pub enum GroupKind {
    /// Boxes with two sides drawn each. Both ends lead to the edge or to a box with more free sides.
    Chain,
    /// A chain closed on itself.
    Loop,
    /// A chain whose box at one end can be taken.
    OpenChain,
    /// Boxes that can be taken from both ends, as those of an opened loop can.
    OpenLoop,
}

impl Group {
    /// The group that `line` runs through or ends, unless it is safe or drawn.
    pub fn through(position: &Position, line: Line) -> Option<Group> {
        Group::among(position, position.squares_with_sides(2), position.squares_with_sides(3), line)
    }

    fn among(position: &Position, two_sided: Squares, takeable: Squares, line: Line) -> Option<Group> {
        let (size, links) = (position.size(), two_sided | takeable);
        let (mut squares, mut lines) = (Squares::EMPTY, position.free() & line.into());
        while size.touching(lines) & links != squares {
            squares = size.touching(lines) & links;
            lines = squares.sides() & position.free();
        }
        let kind = match (squares & takeable).len() {
            0 if lines.len() == squares.len() => GroupKind::Loop,
            0 => GroupKind::Chain,
            1 => GroupKind::OpenChain,
            _ => GroupKind::OpenLoop,
        };
        (!squares.is_empty()).then_some(Group { kind, squares, lines })
    }

    /// Whether this is an unopened chain of three boxes or more.
    pub fn is_long_chain(&self) -> bool {
        self.kind == GroupKind::Chain && self.squares.len() >= 3
    }
}

impl Structure {
    pub fn of(position: &Position) -> Structure {
        let mut groups = Vec::new();
        let mut grouped = Lines::EMPTY;
        let [two_sided, takeable] = [2, 3].map(|sides| position.squares_with_sides(sides));
        let in_groups = (two_sided | takeable).sides() & position.free();
        while let Some(group) =
            (in_groups - grouped).first().and_then(|line| Group::among(position, two_sided, takeable, line))
        {
            grouped |= group.lines;
            groups.push(group);
        }
        let branching = position.squares_with_sides(0) | position.squares_with_sides(1);
        let junctions = branching.iter().filter(|square| (square.sides() & grouped).len() >= 2).collect();
        Structure { groups, junctions }
    }

    /// The number of unopened chains of three boxes or more. Loops do not count.
    pub fn long_chains(&self) -> usize {
        self.groups.iter().filter(|group| group.is_long_chain()).count()
    }
}

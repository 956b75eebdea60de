//! Play by the lessons' rules of thumb, with no search.

use crate::Random;
use crate::graph::Offer;
use crate::levels::counting;
use crate::solver::sensible_lines;
use dotbox_rules::{Line, Lines, Position, Structure};

/// What a player notices, and which ideas it has learned. The score plays no part.
#[derive(Clone, Copy, Debug)]
pub struct Habits {
    /// How often, in percent, it looks for a box to take.
    pub sees_boxes: u32,
    pub sides: Sides,
    pub endgame: Endgame,
}

/// What a player thinks of third sides. The rest of the time it draws anywhere.
#[derive(Clone, Copy, Debug)]
pub enum Sides {
    /// This often, in percent, it goes on with a box that it wants, and so draws its third side.
    Builds(u32),
    /// This often, in percent, it checks that its line is safe.
    Checks(u32),
}

/// What a player knows once no line is safe. Each kind knows more than the one before.
#[derive(Clone, Copy, Debug)]
pub enum Endgame {
    /// Opens any chain.
    Careless,
    /// Gives the fewest boxes, but all groups of this many boxes or more look alike to it.
    CountsTo(usize),
    /// Gives the fewest boxes, opens a chain of two in the middle, and leaves two whenever a long group is waiting.
    LeavesTwo,
    /// Adds up the chains and loops, to choose what to open and whether control is worth its price.
    WeighsControl,
}

impl Habits {
    pub const fn new(sees_boxes: u32, sides: Sides, endgame: Endgame) -> Habits {
        Habits { sees_boxes, sides, endgame }
    }

    /// Never overlooks a box or a third side.
    pub const fn careful(endgame: Endgame) -> Habits {
        Habits::new(100, Sides::Checks(100), endgame)
    }

    pub fn choose(self, position: &Position, random: &mut Random) -> Option<Line> {
        let (captures, safe) = (position.captures(), position.safe_lines());
        let others = position.free() - captures;
        if !captures.is_empty() && (others.is_empty() || random.chance(self.sees_boxes)) {
            self.endgame.take_or_leave(position, random)
        } else if !safe.is_empty() {
            let lines = match self.sides {
                Sides::Builds(percent) if safe != others && random.chance(percent) => others - safe,
                Sides::Checks(percent) if random.chance(percent) => safe,
                _ => others,
            };
            random.pick(lines)
        } else if captures.is_empty() {
            self.endgame.open(position, random)
        } else {
            random.pick(others)
        }
    }
}

impl Endgame {
    fn take_or_leave(self, position: &Position, random: &mut Random) -> Option<Line> {
        let is_endgame = position.safe_lines().is_empty();
        match self {
            Endgame::WeighsControl if is_endgame => counting::best_of(position, &sensible_lines(position)),
            Endgame::LeavesTwo if is_endgame && largest_waiting(position) >= 3 => {
                random.pick(keeping_two_back(position)).or_else(|| random.pick(position.captures()))
            }
            _ => random.pick(position.captures()),
        }
    }

    fn open(self, position: &Position, random: &mut Random) -> Option<Line> {
        match self {
            Endgame::Careless => random.pick(position.free()),
            Endgame::CountsTo(most) => {
                let gifts = || position.successors().map(|(line, next)| (line, next.boxes_on_offer().min(most)));
                let fewest = gifts().map(|(_, boxes)| boxes).min()?;
                random.pick(gifts().filter(|&(_, boxes)| boxes == fewest).map(|(line, _)| line).collect())
            }
            Endgame::LeavesTwo => sensible_lines(position).first().copied(),
            Endgame::WeighsControl => counting::best_of(position, &sensible_lines(position)),
        }
    }
}

/// The size of the largest group that will be left once everything on offer is taken.
fn largest_waiting(position: &Position) -> usize {
    let mut rest = *position;
    while let Some(taken) = rest.captures().first().and_then(|line| rest.after(line).ok()) {
        rest = taken;
    }
    Structure::of(&rest).groups.iter().map(|group| group.squares.len()).max().unwrap_or(0)
}

/// The captures that keep the last two of a chain back, or else the line that leaves them. Empty if there are no two.
fn keeping_two_back(position: &Position) -> Lines {
    let (offer, rest) = Offer::in_position(position);
    match (offer.handout, offer.boxes) {
        (2, 2) => position.free() - rest - position.captures(),
        (2, _) => {
            let keeps_two =
                |&line: &Line| position.after(line).is_ok_and(|next| Offer::in_position(&next).0.handout == 2);
            position.captures().iter().filter(keeps_two).collect()
        }
        _ => Lines::EMPTY,
    }
}

//! The ways in which a rung can play.

use super::habits::{Endgame, Habits};
use crate::levels::{hard, master};
use crate::solver::sensible_lines;
use crate::{Budget, Computer, Level};
use dotbox_rules::{Line, Position};

/// What a rung may spend on a line once it reads to the end.
pub const READING_NODES: u64 = 50_000;

/// The strongest style that needs no network. Those that do play so when it is missing.
pub const FIGHTS_HARDEST: Style = Style::Fights(10_000);

/// The more boxes, the more control decides, and the less a short search by the network adds to the fight for it.
const FORESEES_UP_TO_BOXES: usize = 49;

const WEIGHS_CONTROL: Habits = Habits::careful(Endgame::WeighsControl);

#[derive(Clone, Copy, Debug)]
pub enum Style {
    /// Exactly as the level plays, on the caller's budget.
    Level(Level),
    Habits(Habits),
    /// Plays Nimstring, and never adds up the boxes ahead, once no more than this many safe lines are left.
    CountsChainsFrom(usize),
    /// Reads to the end, as Hard does, once no more than this many safe lines are left.
    ReadsFrom(usize),
    /// Fights for control with this many nodes a line, until Hard would read to the end.
    Fights(u64),
    /// Searches by the network with this many nodes a line, once no more than this many safe lines are left. While
    /// too many boxes are open for the network, it `fights` with that many instead.
    Foresees {
        safe_lines: usize,
        nodes: u64,
        fights: u64,
    },
}

impl Style {
    /// The most that one line costs, unless that is left to the caller.
    pub const fn nodes(self) -> Option<u64> {
        match self {
            Style::Level(Level::Easy | Level::Normal) | Style::Habits(_) => Some(0),
            Style::Level(_) => None,
            Style::CountsChainsFrom(_) | Style::ReadsFrom(_) | Style::Fights(_) | Style::Foresees { .. } => {
                Some(READING_NODES)
            }
        }
    }

    pub fn choose(self, computer: &mut Computer, position: &Position, budget: &mut Budget) -> Option<Line> {
        let safe_lines = position.safe_lines().len();
        let nodes = match self {
            Style::Level(level) => return computer.choose_at(level, position, budget),
            Style::Habits(habits) => return habits.choose(position, computer.random()),
            Style::CountsChainsFrom(most) | Style::ReadsFrom(most) if safe_lines > most => {
                return WEIGHS_CONTROL.choose(position, computer.random());
            }
            Style::Foresees { fights, .. } if position.open_squares().len() > FORESEES_UP_TO_BOXES => {
                return Style::Fights(fights).choose(computer, position, budget);
            }
            Style::Foresees { safe_lines: most, .. } if safe_lines > most || !computer.has_network() => {
                return FIGHTS_HARDEST.choose(computer, position, budget);
            }
            Style::Foresees { nodes, .. } => {
                let nodes = if hard::reads_to_the_end(position) { READING_NODES } else { nodes };
                return budget.part(nodes, || false, |budget| computer.choose_at(Level::Master, position, budget));
            }
            Style::Fights(nodes) if !hard::reads_to_the_end(position) => nodes,
            _ => self.nodes()?,
        };
        let (solver, random) = computer.parts();
        let search = |budget: &mut Budget| match self {
            Style::CountsChainsFrom(_) => {
                let is_open = safe_lines > 0 && position.captures().is_empty();
                let cheap = |&line: &Line| is_open && position.after(line).is_ok_and(|next| next.boxes_on_offer() <= 2);
                let lines: Vec<Line> = sensible_lines(position).into_iter().filter(cheap).collect();
                let keeping = solver.first_keeping_control(position, &lines, budget).ok().flatten();
                keeping.or_else(|| WEIGHS_CONTROL.choose(position, random))
            }
            Style::ReadsFrom(_) => hard::choose(position, solver, random, budget),
            _ => master::choose(position, master::Opening::Brisk, solver, None, random, budget),
        };
        budget.part(nodes, || false, search)
    }
}

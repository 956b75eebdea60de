//! What the network's search makes of positions that are not proven yet.

use crate::shape::after;
use crate::{Coach, Unproven, can_be_guessed};
use dotbox_engine::{Budget, Chance, Guess, Guesser, Network};
use dotbox_rules::{Line, Lines, Position};
use serde::{Deserialize, Serialize};

/// Lines whose expected results are this near cannot be told apart.
const AS_GOOD_WITHIN: f64 = 0.05;
/// With fewer lines than this to choose from, the choice matters.
const MANY_LINES: usize = 3;
/// What each line of a guessed continuation gets.
const CONTINUING_NODES: u64 = 8_000;

/// A line that seems best. It must be shown as a guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct GuessedHint {
    pub line: Line,
    /// The mover's, after `line`.
    pub chance: Chance,
    pub sureness: Sureness,
    /// The lines that seem as good, `line` among them.
    pub as_good: Lines,
}

/// How sure a guessed hint is, in steps that a child can be told.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Sureness {
    /// The line wins nine times in ten, or more.
    AlmostSure,
    /// It wins about two times in three, or more.
    FairlySure,
    /// The game could go either way, and this line stands out.
    Unsure,
    /// The game could go either way, and any of [`GuessedHint::as_good`] will do.
    AnyWillDo,
    /// The game is probably lost, and this line is the best try.
    BestTry,
}

impl GuessedHint {
    fn of(guess: &Guess) -> GuessedHint {
        let chance = guess.chance_after_line();
        let expected = chance.expected();
        let near = guess.lines.iter().filter(|(_, chance)| chance.expected() >= expected - AS_GOOD_WITHIN);
        let as_good = near.map(|&(line, _)| line).collect::<Lines>().with(guess.line);
        let sureness = match expected {
            0.9.. => Sureness::AlmostSure,
            0.65.. => Sureness::FairlySure,
            0.35.. if as_good.len() >= MANY_LINES => Sureness::AnyWillDo,
            0.35.. => Sureness::Unsure,
            _ => Sureness::BestTry,
        };
        GuessedHint { line: guess.line, chance, sureness, as_good }
    }
}

impl Coach {
    /// Lets it guess. Without a network it has only proofs.
    pub fn set_network(&mut self, network: Network) {
        self.guesser = Some(Guesser::new(network));
    }

    pub fn has_network(&self) -> bool {
        self.guesser.is_some()
    }

    /// The chances of a position and of each of its lines, as far as the budget reaches. Asked again, it goes on.
    /// `None` without a network, where it is too early to guess, or once the game is over.
    pub fn guess(&mut self, position: &Position, budget: &mut Budget) -> Option<Guess> {
        self.guesser.as_mut().filter(|_| can_be_guessed(position))?.guess(&mut self.solver, position, budget)
    }

    /// A hint from [`Coach::guess`], for when [`Coach::hint`] takes too long.
    pub fn guess_hint(&mut self, position: &Position, budget: &mut Budget) -> Option<GuessedHint> {
        self.guess(position, budget).as_ref().map(GuessedHint::of)
    }

    /// Adds the play that seems best to `lines`, which are drawn from `position`, until there are `length` or the game
    /// is over. What was added stays if the budget ends first. Without a network it does nothing.
    ///
    /// [`Coach::continuation`] is the proven one.
    pub fn guess_continuation(
        &mut self,
        position: &Position,
        lines: &mut Vec<Line>,
        length: usize,
        budget: &mut Budget,
    ) -> Result<(), Unproven> {
        let Some(guesser) = &mut self.guesser else { return Ok(()) };
        let mut rest = lines.iter().fold(*position, |rest, &line| after(&rest, line));
        while lines.len() < length && !rest.is_over() && can_be_guessed(&rest) {
            let line = guesser.guess_after(CONTINUING_NODES, &mut self.solver, &rest, budget).ok_or(Unproven)?.line;
            lines.push(line);
            rest = after(&rest, line);
        }
        Ok(())
    }
}

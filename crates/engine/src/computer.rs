//! A computer player: a level or a rung, with what it needs in order to search.

use crate::levels::master::{self, Opening};
use crate::levels::{casual, hard};
use crate::share::Merit;
use crate::{Budget, Guesser, Level, Network, Proposal, Random, Share, Solver, ladder::Rung};
use dotbox_rules::{Line, Position};
use std::cmp::Ordering;

/// A computer player. The same seed, table size and node budgets give the same game on every machine.
///
/// ```
/// use dotbox_engine::{Budget, Computer, Level};
/// use dotbox_rules::{Game, Size};
///
/// let mut game = Game::new(Size::SMALL);
/// let mut computer = Computer::new(Level::Hard, 7);
/// while let Some(line) = computer.choose(game.position(), &mut Budget::nodes(100_000)) {
///     game.play(line)?;
/// }
/// assert!(game.position().is_over());
/// # Ok::<(), dotbox_rules::IllegalLine>(())
/// ```
#[derive(Debug)]
pub struct Computer {
    level: Level,
    rung: Option<Rung>,
    random: Random,
    solver: Option<Solver>,
    foresight: Foresight,
}

/// A computer's network, and its search by it.
#[derive(Debug)]
enum Foresight {
    None,
    Unread(fn() -> Network),
    Ready(Box<Guesser>),
}

impl Foresight {
    fn by(network: Network) -> Foresight {
        Foresight::Ready(Box::new(Guesser::new(network)))
    }

    fn guesser(&mut self) -> Option<&mut Guesser> {
        if let Foresight::Unread(read) = self {
            *self = Foresight::by(read());
        }
        if let Foresight::Ready(guesser) = self { Some(guesser) } else { None }
    }
}

impl Computer {
    /// The size of the table that a computer makes for itself when it first needs one.
    pub const TABLE_MEGABYTES: usize = 16;

    /// Master plays by the [built-in network](Network::built_in), which is read when it is first needed.
    pub fn new(level: Level, seed: u64) -> Computer {
        Computer::of_parts(level, seed, None, Foresight::Unread(Network::built_in))
    }

    /// A computer that searches with this solver, with its table and threads.
    pub fn with_solver(level: Level, seed: u64, solver: Solver) -> Computer {
        Computer { solver: Some(solver), ..Computer::new(level, seed) }
    }

    /// [`Computer::with_solver`], but with no network until one is [set](Computer::set_network). A program that makes
    /// its computers only so does not carry the network's file.
    pub fn without_network(level: Level, seed: u64, solver: Solver) -> Computer {
        Computer::of_parts(level, seed, Some(solver), Foresight::None)
    }

    /// Left out of line, it is compiled with the one network that any caller names, and every caller then carries the file.
    #[inline(always)]
    fn of_parts(level: Level, seed: u64, solver: Option<Solver>, foresight: Foresight) -> Computer {
        Computer { level, rung: None, random: Random::new(seed), solver, foresight }
    }

    /// A computer that plays as a rung of the ladder.
    pub fn on_rung(rung: Rung, seed: u64) -> Computer {
        Computer { rung: Some(rung), ..Computer::new(rung.level().unwrap_or(Level::Hard), seed) }
    }

    pub const fn rung(&self) -> Option<Rung> {
        self.rung
    }

    /// While it has a rung, it plays as that, whatever its level.
    pub const fn set_rung(&mut self, rung: Option<Rung>) {
        self.rung = rung;
    }

    /// Gives Master another network to play by, or takes it away. Without one it is much weaker. No other level uses it,
    /// but [the top rungs](Rung::uses_network) do.
    pub fn set_network(&mut self, network: Option<Network>) {
        self.foresight = network.map_or(Foresight::None, Foresight::by);
    }

    pub const fn has_network(&self) -> bool {
        !matches!(self.foresight, Foresight::None)
    }

    pub const fn level(&self) -> Level {
        self.level
    }

    /// Changes the level, restarts the random choices and forgets its guesses, but keeps what the solver has proven.
    pub fn reset(&mut self, level: Level, seed: u64) {
        (self.level, self.random) = (level, Random::new(seed));
        self.forget_guesses();
    }

    pub(crate) fn forget_guesses(&mut self) {
        if let Foresight::Ready(guesser) = &mut self.foresight {
            guesser.clear();
        }
    }

    /// The solver that it searches with, for other work between moves.
    pub fn solver(&mut self) -> &mut Solver {
        self.parts().0
    }

    /// The next line, or `None` if the game is over. A level that searches stops when `budget` ends, and then plays
    /// the best that it has found.
    pub fn choose(&mut self, position: &Position, budget: &mut Budget) -> Option<Line> {
        match self.rung {
            Some(rung) => rung.choose(self, position, budget),
            None => self.choose_at(self.level, position, budget),
        }
    }

    /// [`Computer::choose`] for analysis: Master spends the whole budget in the opening too.
    pub fn choose_thoroughly(&mut self, position: &Position, budget: &mut Budget) -> Option<Line> {
        match self.rung.map_or(Some(self.level), Rung::level) {
            Some(Level::Master) => self.choose_as_master(position, Opening::Thorough, budget),
            _ => self.choose(position, budget),
        }
    }

    /// Whether [`Computer::propose`] has lines to divide here. Elsewhere every share would do the same work.
    pub fn gains_by_sharing(position: &Position) -> bool {
        !master::has_many_boxes(position)
    }

    /// Master's line among a share of the lines. Give each share to a computer of its own, and draw the
    /// [best](Proposal::or_better) of their proposals. Threads that can share memory do [better](Solver::set_threads).
    pub fn propose(&mut self, position: &Position, share: Share, budget: &mut Budget) -> Option<Proposal> {
        if !Computer::gains_by_sharing(position) {
            return Some(Proposal {
                line: self.choose_as_master(position, Opening::Brisk, budget)?,
                merit: Merit::FINAL,
            });
        }
        if let Some(guesser) = self.foresight.guesser() {
            guesser.set_share(share);
        }
        let line = self.choose_as_master(position, Opening::Brisk, budget);
        let searched = self.foresight.guesser().and_then(|guesser| {
            let merit = guesser.merit();
            guesser.set_share(Share::WHOLE);
            merit
        });
        // Master spends what its share leaves over on the whole position, so the solver may know more than the search.
        let (line, level, solver) = (line?, -position.lead(), self.solver());
        let value = solver.solve_line(position, line, &mut Budget::nodes(0)).ok()?.low();
        let merit = match (searched, value.cmp(&level)) {
            (None, _) | (_, Ordering::Greater) => Merit::FINAL,
            (_, Ordering::Equal) if solver.known(position).high() <= level => Merit::FINAL,
            (Some(merit), Ordering::Equal) => merit.max(Merit::proven(Ordering::Equal)),
            (Some(merit), Ordering::Less) => merit,
        };
        Some(Proposal { line, merit })
    }

    fn choose_as_master(&mut self, position: &Position, opening: Opening, budget: &mut Budget) -> Option<Line> {
        let solver = self.solver.get_or_insert_with(Computer::own_solver);
        master::choose(position, opening, solver, self.foresight.guesser(), &mut self.random, budget)
    }

    pub(crate) fn choose_at(&mut self, level: Level, position: &Position, budget: &mut Budget) -> Option<Line> {
        match level {
            Level::Easy => casual::easy(position, &mut self.random),
            Level::Hard if hard::reads_to_the_end(position) => {
                let (solver, random) = self.parts();
                hard::choose(position, solver, random, budget)
            }
            Level::Master => self.choose_as_master(position, Opening::Brisk, budget),
            Level::Normal | Level::Hard => casual::normal(position, &mut self.random),
        }
    }

    pub(crate) fn random(&mut self) -> &mut Random {
        &mut self.random
    }

    pub(crate) fn parts(&mut self) -> (&mut Solver, &mut Random) {
        (self.solver.get_or_insert_with(Computer::own_solver), &mut self.random)
    }

    fn own_solver() -> Solver {
        Solver::new(Computer::TABLE_MEGABYTES)
    }
}

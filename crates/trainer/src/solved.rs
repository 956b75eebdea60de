//! Solved positions from whole games, to measure the search's guesses against.

use anyhow::{Context, bail, ensure};
use dotbox_engine::{Budget, Chance, Computer, Guesser, Level, Network, Solver};
use dotbox_rules::{Game, Position, Size};
use rayon::prelude::*;
use std::cmp::Ordering;
use std::io::{self, Write};
use std::{fmt, fs, path::Path, str::FromStr};

/// What Master has for a line in the games, and for finding the line to try to prove first.
const PLAYING_NODES: u64 = 3_000;
const LEADING_NODES: u64 = 60_000;
const RESULTS: [(Ordering, &str); 3] =
    [(Ordering::Greater, "wins"), (Ordering::Equal, "draws"), (Ordering::Less, "loses")];

#[derive(clap::Args)]
pub struct Options {
    size: Size,
    /// The free lines of each position
    free_lines: usize,
    /// The level that plays both sides up to there
    level: Level,
    #[arg(long, default_value_t = 100)]
    count: u32,
    /// The first game's seed
    #[arg(long, default_value_t = 1)]
    seed: u32,
}

/// What the search makes of a solved position.
pub struct Answer {
    pub row: Solved,
    pub nodes: u64,
    /// The mover's.
    pub chance: Chance,
}

/// Searches each row of `file` whose game is not over, and stops for an answer at each of the `budgets`.
pub fn answers(file: &Path, network: &Network, budgets: &[u64]) -> anyhow::Result<Vec<Answer>> {
    ensure!(budgets.is_sorted(), "the budgets must be in rising order, as one search goes through them all");
    let text = fs::read_to_string(file).with_context(|| format!("cannot read {}", file.display()))?;
    let rows = text.lines().zip(1..).map(|(row, number)| row.parse().with_context(|| format!("row {number}")));
    let rows: Vec<Solved> = rows.collect::<anyhow::Result<_>>()?;
    let search = |row: Solved| {
        let (mut guesser, mut solver) = (Guesser::new(network.clone()), Solver::new(4));
        budgets.iter().filter_map(move |&nodes| {
            let guess = guesser.guess_after(nodes, &mut solver, row.game.position(), &mut Budget::unlimited())?;
            Some(Answer { row: row.clone(), nodes, chance: guess.chance })
        })
    };
    Ok(rows.into_par_iter().flat_map_iter(search).collect())
}

/// A row of a file: size, lines, level and the mover's result, between tabs.
#[derive(Clone)]
pub struct Solved {
    pub game: Game,
    pub level: Level,
    pub result: Ordering,
}

pub fn run(&Options { size, free_lines, level, count, seed }: &Options) -> anyhow::Result<()> {
    let solve = |solver: &mut Solver, number: u32| {
        let mut game = Game::new(size);
        let mut computer = Computer::with_solver(level, u64::from(seed) + u64::from(number), Solver::new(1));
        while game.position().free().len() > free_lines.max(1)
            && let Some(line) = computer.choose(game.position(), &mut Budget::nodes(PLAYING_NODES))
            && game.play(line).is_ok()
        {}
        writeln!(io::stdout(), "{}", Solved { result: proven_result(solver, game.position()), game, level })
    };
    Ok((0..count).into_par_iter().try_for_each_init(|| Solver::new(256), solve)?)
}

/// The solver's word alone. A guess only says which line to try first.
fn proven_result(solver: &mut Solver, position: &Position) -> Ordering {
    let (mut guesser, budget) = (Guesser::new(Network::built_in()), &mut Budget::unlimited());
    let guess = guesser.guess(solver, position, &mut Budget::nodes(LEADING_NODES));
    if guess.is_some_and(|guess| solver.line_reaches(position, guess.line, 1 - position.lead(), budget) == Some(true)) {
        return Ordering::Greater;
    }
    match solver.outcome(position, budget).and_then(|outcome| outcome.winner()) {
        Some(winner) if winner == position.turn() => Ordering::Greater,
        Some(_) => Ordering::Less,
        None => Ordering::Equal,
    }
}

impl fmt::Display for Solved {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let lines: Vec<_> = self.game.lines().map(|line| line.to_string()).collect();
        let result = RESULTS.iter().find(|(result, _)| *result == self.result).map_or("", |(_, word)| word);
        write!(f, "{}\t{}\t{}\t{result}", self.game.size(), lines.join(" "), self.level)
    }
}

impl FromStr for Solved {
    type Err = anyhow::Error;

    fn from_str(row: &str) -> anyhow::Result<Solved> {
        let [size, lines, level, result] = row.split('\t').collect::<Vec<_>>()[..] else {
            bail!("a row has a size, lines, a level and a result, between tabs")
        };
        let result = RESULTS.iter().find(|(_, word)| *word == result).context("a result is wins, draws or loses")?.0;
        Ok(Solved { game: format!("{size} {lines}").parse()?, level: level.parse()?, result })
    }
}

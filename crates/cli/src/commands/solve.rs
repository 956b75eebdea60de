//! `dotbox solve`.

use crate::options::{self, SolverArgs};
use crate::watch::{self, Watch};
use crate::{input, position_rows};
use anyhow::{Context, Result};
use dotbox_engine::{Bounds, Budget, Solver};
use dotbox_rules::{Game, Outcome, Position};
use std::io::{BufRead, BufReader, BufWriter, Seek, Write, stdout};
use std::path::{Path, PathBuf};
use std::time::Duration;
use tempfile::SpooledTempFile;

#[derive(clap::Args)]
#[command(after_help = "The value is the mover's boxes minus the opponent's from here on, under perfect play.
When the time runs out, or on Ctrl-C, the bounds proven so far are printed instead.")]
pub struct Args {
    /// The size and the lines drawn so far, such as `3x3 b1 a2`
    #[arg(required_unless_present = "file", conflicts_with = "file")]
    game: Vec<String>,
    /// Solve each row (size, then lines, after a tab, comma or semicolon) from an empty table, and print value, nodes and milliseconds
    #[arg(long, value_name = "F")]
    file: Option<PathBuf>,
    /// Prove only who wins, boxes already taken included, which is quicker than proving the value
    #[arg(long)]
    winner: bool,
    /// Give up on a position after this long: seconds, or with a unit, as in 200ms
    #[arg(long, value_parser = options::duration)]
    time: Option<Duration>,
    #[command(flatten)]
    solver: SolverArgs,
}

pub fn run(args: Args) -> Result<()> {
    match &args.file {
        Some(path) => solve_rows(path, &args),
        None => solve_one(options::game(&args.game)?.position(), &args),
    }
}

fn solve_one(position: &Position, args: &Args) -> Result<()> {
    let mut solver = args.solver.solver()?;
    let boxes = position.open_squares().len() as i32;
    let watch = Watch::new(2 * boxes as u64, args.time);
    let stop = |nodes| watch.should_stop(nodes);
    let budget = &mut Budget::unlimited().until(&stop);
    let mut report = Vec::new();
    if args.winner {
        solver.outcome(position, budget);
    } else {
        let narrowed = |bounds: Bounds, _| {
            watch.show((2 * boxes - (bounds.high() - bounds.low())) as u64, format!("value {bounds}"));
        };
        let bounds = solver.solve_reporting(position, budget, narrowed);
        report.push(match bounds.exact() {
            Some(value) => format!("value: {value}"),
            None => unproven(bounds),
        });
        if bounds.exact().is_some() && !position.is_over() {
            let play = solver.best_play(position, budget);
            let names: String = play.iter().map(|line| format!(" {line}")).collect();
            report.push(format!("best play:{names}{}", if play.len() < position.free().len() { " ..." } else { "" }));
        }
    }
    match solver.outcome(position, &mut Budget::nodes(0)) {
        Some(Outcome::Win(player)) => report.push(format!("winner: {player} player")),
        Some(Outcome::Draw) => report.push("winner: none, it is a draw".to_owned()),
        None if args.winner => report.extend(["winner: not proven".to_owned(), unproven(solver.known(position))]),
        None => {}
    }
    report.push(standing(position));
    report.push(format!("searched: {} nodes in {:.3} s", budget.spent(), watch.elapsed().as_secs_f64()));
    Ok(watch.aside(|| writeln!(stdout(), "{}", report.join("\n")))?)
}

fn unproven(bounds: Bounds) -> String {
    format!("value: not proven, at least {} and at most {}", bounds.low(), bounds.high())
}

/// Whose turn it is, and the score.
pub fn standing(position: &Position) -> String {
    let score = format!("score {}-{}", position.score().first, position.score().second);
    if position.is_over() {
        format!("game over: {score}")
    } else {
        format!("to move: {} player, {score}", position.turn())
    }
}

/// Checks every row before any is solved. Returns their positions, one to a row, and how many there are.
fn checked_rows(path: &Path) -> Result<(impl BufRead + use<>, u64)> {
    let (mut positions, mut count) = (BufWriter::new(SpooledTempFile::new(input::SPOOL_BYTES)), 0);
    let keep = |game: Game| {
        count += 1;
        writeln!(positions, "{}", game.position()).context("cannot write a temporary file")
    };
    position_rows::read(input::open(path)?, keep).with_context(|| input::name(path))?;
    let mut positions = positions.into_inner()?;
    positions.rewind()?;
    Ok((BufReader::new(positions), count))
}

fn solve_rows(path: &Path, args: &Args) -> Result<()> {
    let (rows, count) = checked_rows(path)?;
    let mut solver = args.solver.solver()?;
    let watch = Watch::new(count, args.time);
    let stop = |nodes| watch.should_stop(nodes);
    for (row, done) in rows.lines().zip(0..) {
        let position: Position = row?.parse()?;
        watch.show(done, format!("row {} of {count}", done + 1));
        solver.clear();
        let budget = &mut Budget::unlimited().until(&stop);
        watch.restart();
        let answer = answer(&mut solver, &position, args.winner, budget);
        let milliseconds = watch.elapsed().as_secs_f64() * 1e3;
        watch.aside(|| {
            writeln!(stdout(), "{}\t{}\t{milliseconds:.3}", answer.as_deref().unwrap_or("?"), budget.spent())
        })?;
        if watch::interrupted() {
            watch.aside(|| eprintln!("stopped at row {}, with the value {}", done + 1, solver.known(&position)));
            break;
        }
    }
    Ok(())
}

fn answer(solver: &mut Solver, position: &Position, winner: bool, budget: &mut Budget) -> Option<String> {
    if winner {
        solver.outcome(position, budget).map(|outcome| outcome.name().to_owned())
    } else {
        solver.solve(position, budget).exact().map(|value| value.to_string())
    }
}

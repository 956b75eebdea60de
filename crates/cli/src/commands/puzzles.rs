//! `dotbox puzzles`.

use crate::options::SolverArgs;
use crate::watch::Watch;
use anyhow::Result;
use dotbox_coach::{Coach, Miner};
use dotbox_engine::Budget;
use dotbox_rules::Size;
use std::io::{Write, stdout};

const PUZZLES: &str = include_str!("../../../../content/puzzles.tsv");

#[derive(clap::Args)]
#[command(after_help = "Both print a row a puzzle, with tabs between its size, moves, winning lines, theme and grade.")]
pub struct Args {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Print the puzzles that come with the game
    List,
    /// Find puzzles in seeded games; the defaults find those that come with the game
    Mine(MineArgs),
}

#[derive(clap::Args)]
struct MineArgs {
    /// The same seed finds the same puzzles
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// A board to mine; may be given more than once
    #[arg(long = "size", value_name = "WxH", default_values = ["3x3", "5x5", "7x7"])]
    sizes: Vec<Size>,
    /// Games to play on each board; each gives at most one puzzle
    #[arg(long, default_value_t = 4000)]
    games: u32,
    /// The most puzzles to keep of each board, theme and grade
    #[arg(long, value_name = "COUNT", default_value_t = 14)]
    per_kind: usize,
    #[command(flatten)]
    solver: SolverArgs,
}

pub fn run(args: Args) -> Result<()> {
    match args.command {
        Command::List => Ok(stdout().write_all(PUZZLES.as_bytes())?),
        Command::Mine(args) => mine(&args),
    }
}

/// Ctrl-C prints what has been found so far.
fn mine(args: &MineArgs) -> Result<()> {
    let (mut coach, mut miner) = (Coach::new(args.solver.solver()?), Miner::new(args.seed, args.per_kind));
    let watch = Watch::new(u64::from(args.games) * args.sizes.len() as u64, None);
    let stop = |nodes| watch.should_stop(nodes);
    let budget = &mut Budget::unlimited().until(&stop);
    let boards = args.sizes.iter().flat_map(|&size| std::iter::repeat_n(size, args.games as usize));
    for (size, done) in boards.zip(0..) {
        watch.show(done, size.to_string());
        if watch.should_stop(budget.spent()) || miner.dig(&mut coach, size, budget).is_err() {
            break;
        }
    }
    Ok(watch.aside(|| miner.finish().iter().try_for_each(|puzzle| writeln!(stdout(), "{puzzle}")))?)
}

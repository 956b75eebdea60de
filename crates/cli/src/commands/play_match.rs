//! `dotbox match`.

use crate::matches::{Allowance, Openings, Schedule, Sprt};
use crate::pgn_file::PgnFile;
use crate::{input, options};
use anyhow::{Context, Result, ensure};
use dotbox_rules::Size;
use std::path::PathBuf;
use std::time::Duration;

const DEFAULT_GAMES: u32 = 100;

#[derive(clap::Args)]
#[command(after_help = "Example: dotbox match hard \"dotbox ugi,level=normal\" --size 5x5 --games 200")]
pub struct Args {
    /// Each is a level, a rung such as `rung=7`, or the command of a UGI engine followed by any `,option=value`. More than two play a round robin
    #[arg(required = true, num_args = 2.., value_name = "PLAYER")]
    players: Vec<String>,
    /// The board [default: 5x5, or that of the openings]
    #[arg(long)]
    size: Option<Size>,
    /// Start from each game or position text of this file in turn, instead of from random lines
    #[arg(long, value_name = "FILE")]
    openings: Option<PathBuf>,
    /// Add every game to this file as PGN
    #[arg(long, value_name = "FILE")]
    pgn: Option<PathBuf>,
    /// Games for each two players: an even number, as each opening is played from both sides [default: 100, or with
    /// --sprt until it is decided]
    #[arg(long)]
    games: Option<u32>,
    /// Time for each line: seconds, or with a unit, as in 200ms. A list, as in 50ms,200ms, gives each player its own
    #[arg(long, default_value = "200ms", value_delimiter = ',', value_parser = options::duration)]
    time: Vec<Duration>,
    /// Nodes for each line instead of a time, which makes the match repeatable. It may be a list too
    #[arg(long, value_delimiter = ',', conflicts_with = "time")]
    nodes: Vec<u64>,
    /// Time for each player's whole game instead, and any time added for each line, as in 10s+100ms. It may be a list too
    #[arg(long, value_name = "T[+INC]", value_delimiter = ',', conflicts_with_all = ["time", "nodes"], value_parser = clock)]
    clock: Vec<Allowance>,
    /// How late an engine may be before it counts as hung
    #[arg(long, value_name = "T", default_value = "10s", value_parser = options::duration)]
    patience: Duration,
    /// Stop once a sequential test shows that the first player is ELO1 stronger rather than ELO0, or the reverse
    #[arg(long, value_name = "ELO0,ELO1", num_args = 0..=1, default_missing_value = "0,20", value_parser = hypotheses)]
    sprt: Option<[f64; 2]>,
    /// The test's chance of accepting ELO1 when ELO0 is true
    #[arg(long, default_value = "0.05", requires = "sprt", value_parser = error_rate)]
    alpha: f64,
    /// The test's chance of accepting ELO0 when ELO1 is true
    #[arg(long, default_value = "0.05", requires = "sprt", value_parser = error_rate)]
    beta: f64,
    /// Seeds the openings and the players
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Also print every game
    #[arg(long)]
    verbose: bool,
}

fn clock(text: &str) -> Result<Allowance, String> {
    let (time, increment) = text.split_once('+').unwrap_or((text, "0"));
    let time = Some(options::duration(time.trim())?).filter(|time| !time.is_zero());
    Ok(Allowance::Clock {
        start: time.ok_or("a clock starts above 0")?,
        increment: options::duration(increment.trim())?,
    })
}

fn hypotheses(text: &str) -> Result<[f64; 2], &'static str> {
    let elo = |text: &str| text.trim().parse().ok().filter(|elo: &f64| elo.abs() <= 1000.0);
    let both = text.split_once(',').and_then(|(h0, h1)| Some([elo(h0)?, elo(h1)?]));
    both.filter(|[h0, h1]| h0 < h1).ok_or("give two Elo differences from -1000 to 1000, the lower first, as in 0,20")
}

fn error_rate(text: &str) -> Result<f64, &'static str> {
    text.parse().ok().filter(|&rate| rate > 0.0 && rate < 0.5).ok_or("a chance of error is above 0 and below 0.5")
}

impl Args {
    fn allowances(&self) -> Result<Vec<Allowance>> {
        let given: Vec<Allowance> = match (&self.clock[..], &self.nodes[..]) {
            ([], []) => self.time.iter().copied().map(Allowance::Time).collect(),
            ([], nodes) => nodes.iter().copied().map(Allowance::Nodes).collect(),
            (clocks, _) => clocks.to_vec(),
        };
        let (count, players) = (given.len(), self.players.len());
        ensure!(
            count == 1 || count == players,
            "give one limit for all, or one for each of the {players} players, not {count}"
        );
        // `--nodes 10,000` and `--time 0,5` are one number each, written with a comma.
        let is_nothing = |it: &Allowance| matches!(it, Allowance::Nodes(0) | Allowance::Time(Duration::ZERO));
        ensure!(
            count == 1 || !given.iter().any(is_nothing),
            "a comma parts the players' limits, and none of those may be 0"
        );
        Ok(given.into_iter().cycle().take(players).collect())
    }
}

pub fn run(args: Args) -> Result<()> {
    let games = args.games.unwrap_or(if args.sprt.is_some() { u32::MAX - 1 } else { DEFAULT_GAMES });
    ensure!(games > 0 && games.is_multiple_of(2), "--games must be even and above 0, not {games}");
    ensure!(args.sprt.is_none() || args.players.len() == 2, "--sprt compares two players, not {}", args.players.len());
    let openings = match &args.openings {
        Some(file) => {
            Openings::listed(&input::records(file, args.size)?).with_context(|| file.display().to_string())?
        }
        None => Openings::Random(args.size.unwrap_or(Size::MEDIUM)),
    };
    let schedule = Schedule {
        allowances: args.allowances()?,
        sprt: args.sprt.map(|elo| Sprt { elo, alpha: args.alpha, beta: args.beta }),
        players: args.players,
        openings,
        rounds: games / 2,
        patience: args.patience,
        seed: args.seed,
        verbose: args.verbose,
    };
    schedule.run(args.pgn.as_deref().map(PgnFile::open).transpose()?)
}

//! `dotbox match`.

use crate::matches::{Contestant, Limit, Tally};
use crate::options;
use crate::watch::{self, Watch};
use anyhow::{Context, Result, ensure};
use dotbox_engine::{Random, bench::sample_game};
use dotbox_rules::{Game, Player, Size};
use std::io::{Write, stdout};
use std::time::Duration;

const OPENING_LINES: usize = 4;

#[derive(clap::Args)]
#[command(after_help = "Example: dotbox match hard \"dotbox ugi,level=normal\" --size 5x5 --games 200")]
pub struct Args {
    /// A level, or the command of a UGI engine followed by any `,option=value`
    a: String,
    /// Its opponent, written the same way
    b: String,
    /// The board
    #[arg(long, default_value = "5x5")]
    size: Size,
    /// How many games: an even number, as each random opening is played from both sides
    #[arg(long, default_value_t = 100)]
    games: u32,
    /// Time for each line: seconds, or with a unit, as in 200ms
    #[arg(long, default_value = "200ms", value_parser = options::duration)]
    time: Duration,
    /// Nodes for each line instead of a time, which makes the match repeatable
    #[arg(long, conflicts_with = "time")]
    nodes: Option<u64>,
    /// Seeds the openings and the levels
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Also print every game
    #[arg(long)]
    verbose: bool,
}

pub fn run(args: Args) -> Result<()> {
    ensure!(args.games > 0 && args.games.is_multiple_of(2), "--games must be even and above 0, not {}", args.games);
    let limit = args.nodes.map_or(Limit::Time(args.time), Limit::Nodes);
    let mut random = Random::new(args.seed);
    let mut contestants = [
        Contestant::new(&args.a, args.size, random.next_u64())?,
        Contestant::new(&args.b, args.size, random.next_u64())?,
    ];
    let (watch, mut tally) = (Watch::new(args.games.into(), None), Tally::default());
    let free_lines = args.size.lines().len();
    'pairs: for _ in 0..args.games / 2 {
        let opening = sample_game(args.size, free_lines - OPENING_LINES.min(free_lines / 4), random.next_u64());
        for a_plays in Player::BOTH {
            let played = play(opening.clone(), &mut contestants, a_plays, limit);
            // Ctrl-C reaches external engines too, so a failure that comes with it is not theirs.
            if watch::interrupted() {
                break 'pairs;
            }
            let game = played?;
            let score = game.position().score();
            tally.add(i32::from(score[a_plays]) - i32::from(score[a_plays.other()]));
            watch.show(tally.games().into(), tally.record());
            if args.verbose {
                watch.aside(|| writeln!(stdout(), "{game}\tA is {a_plays}\t{}-{}", score.first, score.second))?;
            }
        }
    }
    Ok(watch.aside(|| writeln!(stdout(), "{} against {} on {}\n{tally}", args.a, args.b, args.size))?)
}

fn play(mut game: Game, contestants: &mut [Contestant; 2], a_plays: Player, limit: Limit) -> Result<Game> {
    contestants.iter_mut().try_for_each(Contestant::new_game)?;
    while !game.position().is_over() && !watch::interrupted() {
        let mover = &mut contestants[usize::from(game.position().turn() != a_plays)];
        let played = mover.choose(&game, limit).and_then(|line| Ok(game.play(line)?));
        played.with_context(|| format!("`{}` made no legal move after `{game}`", mover.name()))?;
    }
    Ok(game)
}

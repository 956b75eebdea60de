//! `dotbox match`.

use crate::matches::{self, Contestant, MatchTally, Played, Sprt};
use crate::options;
use crate::ugi::Limits;
use crate::watch::{self, Watch};
use anyhow::{Result, ensure};
use dotbox_engine::{Random, bench::sample_game};
use dotbox_rules::{ByPlayer, Line, Player, Position, Size};
use std::io::{Write, stdout};
use std::time::Duration;

const OPENING_LINES: usize = 4;
const DEFAULT_GAMES: u32 = 100;

#[derive(clap::Args)]
#[command(after_help = "Example: dotbox match hard \"dotbox ugi,level=normal\" --size 5x5 --games 200")]
pub struct Args {
    /// Each is a level, or the command of a UGI engine followed by any `,option=value`. More than two play a round robin
    #[arg(required = true, num_args = 2.., value_name = "PLAYER")]
    players: Vec<String>,
    /// The board
    #[arg(long, default_value = "5x5")]
    size: Size,
    /// Games for each two players: an even number, as each opening is played from both sides [default: 100, or with
    /// --sprt until it is decided]
    #[arg(long)]
    games: Option<u32>,
    /// Time for each line: seconds, or with a unit, as in 200ms
    #[arg(long, default_value = "200ms", value_parser = options::duration)]
    time: Duration,
    /// Nodes for each line instead of a time, which makes the match repeatable
    #[arg(long, conflicts_with = "time")]
    nodes: Option<u64>,
    /// Time for each player's whole game instead, and any time added for each line, as in 10s+100ms
    #[arg(long, value_name = "T[+INC]", conflicts_with_all = ["time", "nodes"], value_parser = clock)]
    clock: Option<(Duration, Duration)>,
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

fn clock(text: &str) -> Result<(Duration, Duration), String> {
    let (time, increment) = text.split_once('+').unwrap_or((text, "0"));
    let time = Some(options::duration(time.trim())?).filter(|time| !time.is_zero());
    Ok((time.ok_or("a clock starts above 0")?, options::duration(increment.trim())?))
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
    fn limits(&self) -> Limits {
        match (self.clock, self.nodes) {
            (Some((time, increment)), _) => Limits {
                clock: ByPlayer { first: Some(time), second: Some(time) },
                increment: ByPlayer { first: increment, second: increment },
                ..Limits::default()
            },
            (None, None) => Limits { move_time: Some(self.time), ..Limits::default() },
            (None, nodes) => Limits { nodes, ..Limits::default() },
        }
    }

    fn sprt(&self) -> Option<Sprt> {
        self.sprt.map(|elo| Sprt { elo, alpha: self.alpha, beta: self.beta })
    }

    /// Every two players, by their places on the command line.
    fn pairings(&self) -> impl Iterator<Item = (usize, usize)> {
        let count = self.players.len();
        (0..count).flat_map(move |a| (a + 1..count).map(move |b| (a, b)))
    }
}

struct Match<'a> {
    args: &'a Args,
    watch: Watch,
    contestants: Vec<Contestant>,
    /// `tallies[a][b]` is how `a` has done against `b`.
    tallies: Vec<Vec<MatchTally>>,
    games_played: u64,
}

pub fn run(args: Args) -> Result<()> {
    let games = args.games.unwrap_or(if args.sprt.is_some() { u32::MAX - 1 } else { DEFAULT_GAMES });
    ensure!(games > 0 && games.is_multiple_of(2), "--games must be even and above 0, not {games}");
    let count = args.players.len();
    ensure!(args.sprt.is_none() || count == 2, "--sprt compares two players, not {count}");
    let watch = Watch::new(u64::from(games) * args.pairings().count() as u64, None);
    let tallies = vec![vec![MatchTally::default(); count]; count];
    let mut state = Match { args: &args, watch, contestants: Vec::new(), tallies, games_played: 0 };
    // Whatever ends the match, the games so far are reported.
    let ended = state.play(games / 2);
    if state.games_played > 0 || watch::interrupted() {
        state.watch.aside(|| writeln!(stdout(), "{}", state.report()))?;
    }
    if watch::interrupted() { Ok(()) } else { ended }
}

impl Match<'_> {
    fn play(&mut self, rounds: u32) -> Result<()> {
        let (args, mut random) = (self.args, Random::new(self.args.seed));
        for player in &args.players {
            self.contestants.push(Contestant::new(player, args.size, random.next_u64(), args.patience)?);
        }
        let free_lines = args.size.lines().len();
        for _ in 0..rounds {
            let opening = sample_game(args.size, free_lines - OPENING_LINES.min(free_lines / 4), random.next_u64());
            let opening: Vec<Line> = opening.lines().collect();
            args.pairings().try_for_each(|(a, b)| self.play_pair(a, b, Position::new(args.size), &opening))?;
            if args.sprt().is_some_and(|sprt| sprt.accepted(self.tallies[0][1].pairs()).is_some()) {
                break;
            }
        }
        Ok(())
    }

    /// Half a pair would favour one side, so nothing is counted or printed until both games are over.
    fn play_pair(&mut self, a: usize, b: usize, start: Position, opening: &[Line]) -> Result<()> {
        let seatings = [ByPlayer { first: a, second: b }, ByPlayer { first: b, second: a }];
        let [there, back] =
            [self.play_game(seatings[0], start, opening)?, self.play_game(seatings[1], start, opening)?];
        self.tallies[a][b].add_pair([(&there, Player::First), (&back, Player::Second)]);
        self.tallies[b][a].add_pair([(&there, Player::Second), (&back, Player::First)]);
        for (game, seats) in [there, back].iter().zip(seatings) {
            self.games_played += 1;
            self.watch.aside(|| self.announce(game, seats))?;
        }
        let tally = &self.tallies[a][b];
        let test = self.args.sprt().map(|sprt| format!(", {}", sprt.progress(tally.pairs())));
        self.watch.show(self.games_played, tally.record() + &test.unwrap_or_default());
        Ok(())
    }

    fn play_game(&mut self, seats: ByPlayer<usize>, start: Position, opening: &[Line]) -> Result<Played> {
        let [first, second] = self.contestants.get_disjoint_mut([seats.first, seats.second])?;
        matches::play(start, opening, ByPlayer { first, second }, self.args.limits())
    }

    fn announce(&self, game: &Played, seats: ByPlayer<usize>) -> Result<()> {
        let name = |player| self.contestants[seats[player]].name();
        let lines: String = game.lines.iter().map(|line| format!(" {line}")).collect();
        let text = format!("{}{lines}", game.start.size());
        if let Some(forfeit) = &game.forfeit {
            let (number, loser) = (self.games_played, name(forfeit.loser));
            eprintln!("game {number}: `{loser}` loses by forfeit after `{text}`: {:#}", forfeit.cause);
        }
        if self.args.verbose {
            let sides = match (self.contestants.len(), seats.first) {
                (2, 0) => "A is first".to_owned(),
                (2, _) => "A is second".to_owned(),
                _ => format!("{} against {}", name(Player::First), name(Player::Second)),
            };
            let forfeit = game.forfeit.as_ref().map(|forfeit| format!("\t{} forfeits", forfeit.loser));
            let ByPlayer { first, second } = game.end.score();
            writeln!(stdout(), "{text}\t{sides}\t{first}-{second}{}", forfeit.unwrap_or_default())?;
        }
        Ok(())
    }

    fn report(&self) -> String {
        let Args { players, size, .. } = self.args;
        let pairing =
            |(a, b): (usize, usize)| format!("{} against {} on {size}\n{}", players[a], players[b], self.tallies[a][b]);
        let report = self.args.pairings().map(pairing).collect::<Vec<_>>().join("\n\n");
        match self.args.sprt() {
            Some(sprt) => format!("{report}\n{}", sprt.report(self.tallies[0][1].pairs())),
            None if players.len() > 2 => format!("{report}\n\n{}", matches::rating_table(players, &self.tallies)),
            None => report,
        }
    }
}

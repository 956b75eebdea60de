//! UGI commands, from text. A command is checked whole before anything acts on it.

use anyhow::{Context, Error, Result, anyhow, bail, ensure};
use dotbox_engine::{Level, Solver, ladder::Rung};
use dotbox_rules::{ByPlayer, Line, Position, Size};
use std::{fmt::Display, ops::RangeInclusive, str::FromStr, time::Duration};

pub const MOST_HASH_MEGABYTES: u32 = 131_072;

#[derive(Debug)]
pub enum Command {
    Ugi,
    IsReady,
    NewGame,
    Set(Setting),
    /// `start` is `None` for the empty board of the size that is set.
    Position {
        start: Option<Position>,
        moves: Vec<Line>,
    },
    Go(Limits),
    Stop,
    Quit,
    Query(Query),
}

#[derive(Debug)]
pub enum Setting {
    Width(u8),
    Height(u8),
    Level(Level),
    /// `None` plays by the level.
    Rung(Option<Rung>),
    /// `None` draws a new seed for each game.
    Seed(Option<u64>),
    Hash(u32),
    /// `built-in`, `none` or a file.
    Network(String),
    Threads(usize),
}

#[derive(Debug)]
pub enum Query {
    FirstToMove,
    GameOver,
    Result,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Limits {
    pub move_time: Option<Duration>,
    pub nodes: Option<u64>,
    pub depth: Option<u32>,
    pub infinite: bool,
    pub clock: ByPlayer<Option<Duration>>,
    pub increment: ByPlayer<Duration>,
}

impl FromStr for Command {
    type Err = Error;

    fn from_str(text: &str) -> Result<Command> {
        Ok(match text.split_whitespace().collect::<Vec<_>>()[..] {
            ["ugi"] => Command::Ugi,
            ["isready"] => Command::IsReady,
            ["uginewgame"] => Command::NewGame,
            ["stop"] => Command::Stop,
            ["quit"] => Command::Quit,
            [name @ ("ugi" | "isready" | "uginewgame" | "stop" | "quit"), ..] => bail!("`{name}` takes no arguments"),
            // A file's name may have spaces.
            ["setoption", "name", name, "value", _, _, ..] if name.eq_ignore_ascii_case("network") => {
                Command::Set(Setting::Network(text.split_once("value").unwrap_or_default().1.trim().to_owned()))
            }
            ["setoption", "name", name, "value", value] => Command::Set(setting(name, value)?),
            ["setoption", ..] => bail!("an option is set with `setoption name NAME value VALUE`"),
            ["position", ref words @ ..] => position(words)?,
            ["go", ref words @ ..] => Command::Go(limits(words)?),
            ["query", "p1turn"] => Command::Query(Query::FirstToMove),
            ["query", "gameover"] => Command::Query(Query::GameOver),
            ["query", "result"] => Command::Query(Query::Result),
            ["query", ref words @ ..] => {
                bail!("`query` asks p1turn, gameover or result, not {}", quote(&words.join(" ")))
            }
            [name, ..] => bail!("unknown command {}", quote(name)),
            [] => bail!("the command is empty"),
        })
    }
}

fn quote(word: &str) -> String {
    format!("`{}`", word.chars().take(32).flat_map(char::escape_debug).collect::<String>())
}

fn number<T: FromStr + PartialOrd + Display>(name: &str, value: &str, range: RangeInclusive<T>) -> Result<T> {
    let number = value.parse().ok().filter(|number| range.contains(number));
    number.ok_or_else(|| anyhow!("{name} is a number from {} to {}, not {}", range.start(), range.end(), quote(value)))
}

fn setting(name: &str, value: &str) -> Result<Setting> {
    Ok(match name.to_ascii_lowercase().as_str() {
        "width" => Setting::Width(number(name, value, 1..=Size::LONGEST_SIDE)?),
        "height" => Setting::Height(number(name, value, 1..=Size::LONGEST_SIDE)?),
        "level" => Setting::Level(value.parse()?),
        "rung" => Setting::Rung(Rung::new(number(name, value, 0..=Rung::LAST.number())?)),
        "seed" if value.eq_ignore_ascii_case("random") => Setting::Seed(None),
        "seed" => Setting::Seed(Some(number(name, value, 0..=u64::MAX)?)),
        "hash" => Setting::Hash(number(name, value, 1..=MOST_HASH_MEGABYTES)?),
        "network" => Setting::Network(value.to_owned()),
        "threads" => Setting::Threads(number(name, value, 1..=Solver::MOST_THREADS)?),
        _ => bail!(
            "unknown option {}: there are width, height, level, rung, seed, hash, network and threads",
            quote(name)
        ),
    })
}

fn position(words: &[&str]) -> Result<Command> {
    let (start, moves) = words.split_at(words.iter().position(|&word| word == "moves").unwrap_or(words.len()));
    let start = match start {
        ["startpos"] => None,
        ["fen", fen @ ..] => Some(fen.join(" ").parse()?),
        _ => bail!(
            "`position` takes `startpos` or `fen TEXT`, then `moves` and the lines, not {}",
            quote(&start.join(" "))
        ),
    };
    let read = |(number, name): (usize, &&str)| name.parse().with_context(|| format!("move {number}"));
    Ok(Command::Position { start, moves: moves.iter().enumerate().skip(1).map(read).collect::<Result<_>>()? })
}

fn limits(words: &[&str]) -> Result<Limits> {
    let (mut limits, mut words) = (Limits::default(), words.iter());
    while let Some(&name) = words.next() {
        let mut value = || words.next().with_context(|| format!("`go {name}` needs a number"));
        let mut time = |least: i64| {
            Ok::<_, Error>(Duration::from_millis(number(name, value()?, least..=i64::MAX)?.max(0).unsigned_abs()))
        };
        match name {
            "infinite" => limits.infinite = true,
            "movetime" => limits.move_time = Some(time(0)?),
            // A clock that has run over is sent as a negative time.
            "p1time" => limits.clock.first = Some(time(i64::MIN)?),
            "p2time" => limits.clock.second = Some(time(i64::MIN)?),
            "p1inc" => limits.increment.first = time(0)?,
            "p2inc" => limits.increment.second = time(0)?,
            "nodes" => limits.nodes = Some(number(name, value()?, 0..=u64::MAX)?),
            "depth" => limits.depth = Some(number(name, value()?, 0..=u32::MAX)?),
            _ => bail!(
                "`go` takes movetime, nodes, depth, infinite, p1time, p2time, p1inc and p2inc, not {}",
                quote(name)
            ),
        }
    }
    let limited = limits.move_time.is_some() || limits.nodes.is_some() || limits.depth.is_some();
    ensure!(!(limits.infinite && limited), "`go infinite` takes no other limit");
    Ok(limits)
}

//! The load benchmark, run by `cargo xtask load`. It starts copies of itself as the servers and as the relay.

mod players;
mod relay;
mod tournaments;

use std::io::{BufRead, BufReader, Write};
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use clap::Parser;
use dotbox_server::{Options, Site};
use tempfile::TempDir;

use players::{Figures, Target};

const MOST_MEGABYTES: u64 = 500;
const MOST_RATIO: f64 = 5.0;
/// In the messages that the busiest server handles, from two servers to four.
const MOST_GROWTH: f64 = 1.1;

/// Of a tournament's 99th percentile to that of as many plain rooms.
const MOST_TOURNAMENT_RATIO: f64 = 2.0;
/// In what a pupil is sent for each game, from the first size of arena to any other.
const MOST_PUPIL_GROWTH: f64 = 1.25;

#[derive(Parser)]
enum Role {
    /// Measure the server, and then a bare relay, at each number of games
    Measure {
        /// The Redis or Valkey program
        redis: PathBuf,
        #[arg(long, value_delimiter = ',', default_value = "500,5000")]
        games: Vec<usize>,
        /// How many games there are for each server, when two servers are compared with four
        #[arg(long, default_value_t = 1000)]
        games_each: usize,
        /// How long each is measured for, once all its games are under way
        #[arg(long, default_value_t = 30, value_parser = clap::value_parser!(u64).range(2..=120))]
        seconds: u64,
        /// How many arenas there are at once, and how many play in each
        #[arg(long, value_delimiter = ',', default_value = "100x40,1x1000", value_parser = arenas)]
        arenas: Vec<(usize, usize)>,
        #[arg(long)]
        only: Option<Part>,
    },
    Server(Options),
    Relay(Options),
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Part {
    Rooms,
    Tournaments,
}

fn arenas(text: &str) -> Result<(usize, usize)> {
    let (count, size) = text.split_once('x').context("arenas look like 100x40")?;
    let (count, size) = (count.parse()?, size.parse()?);
    ensure!((1..=1000).contains(&count) && (2..=1000).contains(&size), "up to 1000 arenas of 2 to 1000 players");
    Ok((count, size))
}

struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

impl Process {
    fn of_role(role: &str, store: &[String; 2]) -> Result<(Process, SocketAddr)> {
        let mut command = Command::new(std::env::current_exe()?);
        command.args([role, "--port", "0", "--behind-proxy"]).args(store).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut process = Process(command.spawn()?);
        let greeting = BufReader::new(process.0.stdout.as_mut().context("no output")?).lines().next();
        let address =
            greeting.context("the server did not start")??.split('/').nth(2).context("no address")?.parse()?;
        Ok((process, address))
    }

    fn redis(program: &Path, folder: &TempDir) -> Result<(Process, String)> {
        let address = TcpListener::bind("127.0.0.1:0")?.local_addr()?;
        let settings = format!("--bind 127.0.0.1 --port {} --appendonly yes --appendfsync always", address.port());
        let mut process =
            Process(Command::new(program).args(settings.split(' ')).current_dir(folder).stdout(Stdio::null()).spawn()?);
        while TcpStream::connect(address).is_err() {
            ensure!(process.0.try_wait()?.is_none(), "Redis did not start");
            std::thread::sleep(Duration::from_millis(20));
        }
        Ok((process, format!("redis://{address}")))
    }

    /// The most memory that it has held. Only Linux tells.
    fn peak_megabytes(&self) -> Option<u64> {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.0.id())).ok()?;
        Some(status.split("VmHWM:").nth(1)?.split_whitespace().next()?.parse::<u64>().ok()? * 1024 / 1_000_000)
    }
}

/// What a run cost.
struct Costs {
    /// Of all the servers together.
    megabytes: Option<u64>,
    /// For each server: its messages from pages, and from Redis.
    messages: Vec<[u64; 2]>,
    /// The processor time that Redis took.
    redis_seconds: Option<f64>,
}

fn run(target: Target, redis: Option<&Path>, count: usize, games: usize, seconds: u64) -> Result<(Figures, Costs)> {
    let length = Duration::from_secs(seconds);
    on_servers(target, redis, count, async |addresses| players::measure(target, addresses, games, length).await)
}

fn on_servers<T>(
    target: Target,
    redis: Option<&Path>,
    count: usize,
    play: impl AsyncFnOnce(&[SocketAddr]) -> Result<T>,
) -> Result<(T, Costs)> {
    let folder = TempDir::new()?;
    let redis = redis.map(|program| Process::redis(program, &folder)).transpose()?;
    let store = match &redis {
        Some((_, url)) => ["--redis".into(), url.clone()],
        None => ["--data".into(), folder.path().display().to_string()],
    };
    let role = if target == Target::Relay { "relay" } else { "server" };
    let (servers, addresses): (Vec<_>, Vec<_>) =
        (0..count).map(|_| Process::of_role(role, &store)).collect::<Result<_>>()?;
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let figures = runtime.block_on(play(&addresses))?;
    let costs = Costs {
        megabytes: servers.iter().map(Process::peak_megabytes).sum(),
        messages: addresses.iter().filter(|_| target == Target::Rooms).map(messages).collect::<Result<_>>()?,
        redis_seconds: redis.map(|(_, url)| processor_seconds(&url)).transpose()?,
    };
    Ok((figures, costs))
}

fn messages(server: &SocketAddr) -> Result<[u64; 2]> {
    let mut stream = TcpStream::connect(server)?;
    stream.write_all(b"GET /metrics HTTP/1.0\r\n\r\n")?;
    let report = std::io::read_to_string(stream)?;
    let count = |name: &str| report.lines().find_map(|row| row.strip_prefix(name)?.parse().ok()).context("no count");
    Ok([count("dotbox_messages_total ")?, count("dotbox_notices_total ")?])
}

fn processor_seconds(url: &str) -> Result<f64> {
    let info: redis::InfoDict = redis::cmd("INFO").arg("cpu").query(&mut redis::Client::open(url)?)?;
    ["used_cpu_sys", "used_cpu_user"].iter().map(|name| info.get::<f64>(name).context("Redis does not say")).sum()
}

/// Twice the servers, with twice the games. Returns whether no server had more to do.
fn measure_growth(redis: &Path, games_each: usize, seconds: u64) -> Result<bool> {
    println!("\n| servers | games | lines a second | lost | from pages | from Redis | Redis's time for a line |");
    println!("| --- | --- | --- | --- | --- | --- | --- |");
    let mut busiest = Vec::new();
    for count in [2, 4] {
        let games = count * games_each;
        let (Figures { rate, lost, .. }, costs) = run(Target::Rooms, Some(redis), count, games, seconds)?;
        let [pages, notices] = [0, 1].map(|kind| costs.messages.iter().map(|it| it[kind]).max().unwrap_or(0));
        let micros = costs.redis_seconds.unwrap_or_default() * 1e6 / (rate * seconds as f64);
        println!("| {count} | {games} | {rate:.0} | {lost} | {pages} | {notices} | {micros:.0} µs |");
        ensure!(lost == 0, "lines were lost");
        busiest.push((pages + notices) as f64);
    }
    Ok(busiest[1] <= MOST_GROWTH * busiest[0])
}

fn measure(redis: &Path, all_games: &[usize], games_each: usize, seconds: u64) -> Result<()> {
    println!("| servers | games | lines a second | lost | memory | median | 99th percentile | the relay's | ratio |");
    println!("| --- | --- | --- | --- | --- | --- | --- | --- | --- |");
    let mut is_on_target = true;
    for (title, redis, count) in [("one, embedded", None, 1), ("two, on Redis", Some(redis), 2)] {
        for &games in all_games {
            let (rooms, Costs { megabytes, .. }) = run(Target::Rooms, redis, count, games, seconds)?;
            let (relay, _) = run(Target::Relay, redis, 1, games, seconds)?;
            let (ratio, memory) =
                (rooms.p99 / relay.p99, megabytes.map_or("not known".into(), |it| format!("{it} MB")));
            let Figures { rate, lost, median, p99 } = rooms;
            let times = format!("{median:.1} ms | {p99:.1} ms | {:.1} ms", relay.p99);
            println!("| {title} | {games} | {rate:.0} | {lost} | {memory} | {times} | {ratio:.1} |");
            let keeps_up = rate >= 0.98 * games as f64 / players::PACE.as_secs_f64();
            is_on_target &= keeps_up && lost == 0 && ratio <= MOST_RATIO && megabytes < Some(MOST_MEGABYTES);
        }
    }
    let is_level = measure_growth(redis, games_each, seconds)?;
    ensure!(
        is_level,
        "among four servers, each handles more than {MOST_GROWTH} times the messages that it does among two"
    );
    ensure!(
        is_on_target,
        "the targets are full pace, no line lost, under {MOST_MEGABYTES} MB and a ratio of {MOST_RATIO}"
    );
    Ok(())
}

fn measure_tournaments(redis: &Path, arenas: &[(usize, usize)], seconds: u64) -> Result<()> {
    println!(
        "\n| servers | arenas | players in each | games | miscounted | memory | bytes a game | 99th percentile | plain rooms' | ratio |"
    );
    println!("| --- | --- | --- | --- | --- | --- | --- | --- | --- | --- |");
    let mut is_on_target = true;
    for (title, redis, count) in [("one, embedded", None, 1), ("two, on Redis", Some(redis), 2)] {
        let mut received = Vec::new();
        for &(classes, size) in arenas {
            let play = async |addresses: &[SocketAddr]| tournaments::measure(addresses, classes, size).await;
            let (arenas, Costs { megabytes, .. }) = on_servers(Target::Rooms, redis, count, play)?;
            let (rooms, _) = run(Target::Rooms, redis, count, classes * size / 2, seconds)?;
            let tournaments::Figures { games, miscounted, p99, bytes } = arenas;
            let (ratio, memory) = (p99 / rooms.p99, megabytes.map_or("not known".into(), |it| format!("{it} MB")));
            let times = format!("{p99:.1} ms | {:.1} ms | {ratio:.1}", rooms.p99);
            println!("| {title} | {classes} | {size} | {games} | {miscounted} | {memory} | {bytes} | {times} |");
            is_on_target &= miscounted == 0 && ratio <= MOST_TOURNAMENT_RATIO && megabytes < Some(MOST_MEGABYTES);
            received.push(bytes as f64);
        }
        is_on_target &= received.iter().all(|&bytes| bytes <= MOST_PUPIL_GROWTH * received[0]);
    }
    ensure!(
        is_on_target,
        "the targets are no result miscounted, under {MOST_MEGABYTES} MB, a ratio of {MOST_TOURNAMENT_RATIO}, and \
         {MOST_PUPIL_GROWTH} times the bytes of the first arenas"
    );
    Ok(())
}

fn main() -> Result<()> {
    rlimit::increase_nofile_limit(u64::MAX)?;
    match Role::parse() {
        Role::Measure { redis, games, games_each, seconds, arenas, only } => {
            let rooms = (only != Some(Part::Tournaments)).then(|| measure(&redis, &games, games_each, seconds));
            let tournaments = (only != Some(Part::Rooms)).then(|| measure_tournaments(&redis, &arenas, seconds));
            rooms.into_iter().chain(tournaments).collect()
        }
        Role::Server(options) => dotbox_server::serve(Site::Embedded(&[]), &options),
        Role::Relay(options) => tokio::runtime::Runtime::new()?.block_on(relay::serve(options)),
    }
}

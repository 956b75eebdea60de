//! The load benchmark, run by `cargo xtask load`. It starts copies of itself as the servers and as the relay.

mod players;
mod relay;

use std::io::{BufRead, BufReader};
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

#[derive(Parser)]
enum Role {
    /// Measure the server, and then a bare relay, at each number of games
    Measure {
        /// The Redis or Valkey program
        redis: PathBuf,
        #[arg(long, value_delimiter = ',', default_value = "500,5000")]
        games: Vec<usize>,
        /// How long each is measured for, once all its games are under way
        #[arg(long, default_value_t = 30, value_parser = clap::value_parser!(u64).range(2..=120))]
        seconds: u64,
    },
    Server(Options),
    Relay(Options),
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

/// The figures, and the memory of all its servers together.
fn run(target: Target, redis: Option<&Path>, games: usize, seconds: u64) -> Result<(Figures, Option<u64>)> {
    let folder = TempDir::new()?;
    let redis = redis.map(|program| Process::redis(program, &folder)).transpose()?;
    let store = match &redis {
        Some((_, url)) => ["--redis".into(), url.clone()],
        None => ["--data".into(), folder.path().display().to_string()],
    };
    let roles = match target {
        Target::Relay => &["relay"][..],
        Target::Rooms if redis.is_some() => &["server"; 2],
        Target::Rooms => &["server"],
    };
    let servers = roles.iter().map(|role| Process::of_role(role, &store)).collect::<Result<Vec<_>>>()?;
    let addresses = [servers[0].1, servers[servers.len() - 1].1];
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let figures = runtime.block_on(players::measure(target, addresses, games, Duration::from_secs(seconds)))?;
    Ok((figures, servers.iter().map(|(process, _)| process.peak_megabytes()).sum()))
}

fn measure(redis: &Path, all_games: &[usize], seconds: u64) -> Result<()> {
    println!("| servers | games | lines a second | lost | memory | median | 99th percentile | the relay's | ratio |");
    println!("| --- | --- | --- | --- | --- | --- | --- | --- | --- |");
    let mut is_on_target = true;
    for (title, redis) in [("one, embedded", None), ("two, on Redis", Some(redis))] {
        for &games in all_games {
            let (rooms, megabytes) = run(Target::Rooms, redis, games, seconds)?;
            let (relay, _) = run(Target::Relay, redis, games, seconds)?;
            let (ratio, memory) =
                (rooms.p99 / relay.p99, megabytes.map_or("not known".into(), |it| format!("{it} MB")));
            let Figures { rate, lost, median, p99 } = rooms;
            let times = format!("{median:.1} ms | {p99:.1} ms | {:.1} ms", relay.p99);
            println!("| {title} | {games} | {rate:.0} | {lost} | {memory} | {times} | {ratio:.1} |");
            let keeps_up = rate >= 0.98 * games as f64 / players::PACE.as_secs_f64();
            is_on_target &= keeps_up && lost == 0 && ratio <= MOST_RATIO && megabytes < Some(MOST_MEGABYTES);
        }
    }
    ensure!(
        is_on_target,
        "the targets are full pace, no line lost, under {MOST_MEGABYTES} MB and a ratio of {MOST_RATIO}"
    );
    Ok(())
}

fn main() -> Result<()> {
    rlimit::increase_nofile_limit(u64::MAX)?;
    match Role::parse() {
        Role::Measure { redis, games, seconds } => measure(&redis, &games, seconds),
        Role::Server(options) => dotbox_server::serve(Site::Embedded(&[]), &options),
        Role::Relay(options) => tokio::runtime::Runtime::new()?.block_on(relay::serve(options)),
    }
}

//! Arenas on 3x3, in which each game has a line about every two seconds, timed on its way to the opponent.

use std::collections::HashMap;
use std::net::SocketAddr;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use anyhow::{Context, Result, bail};
use dotbox_engine::{Random, ladder::Rung};
use dotbox_party::live::{self, Client, Code, Secret, Wish};
use dotbox_party::made_up::Tongue;
use dotbox_party::tournament::*;
use dotbox_rules::Size;
use futures_util::future::try_join_all;
use futures_util::{SinkExt, StreamExt};
use tokio::time::{Instant, sleep, timeout};
use tungstenite::Message;

use crate::players::{GAMES_AT_AN_ADDRESS, PACE, Socket, connect_with};

/// An arena of a minute is over well before this.
const LONGEST_RUN: Duration = Duration::from_secs(300);
/// The classes begin at different moments within this.
const SPREAD: Duration = Duration::from_secs(10);

pub struct Figures {
    pub games: usize,
    /// Players whose points or number of games in the standings are not what their rooms told them.
    pub miscounted: usize,
    /// In milliseconds.
    pub p99: f64,
    /// What a pupil's page is sent about the tournament, for each game.
    pub bytes: usize,
}

#[derive(Default)]
struct Stopwatch {
    /// When the line that follows a step was sent.
    sent: HashMap<(Code, u32), Instant>,
    times: Vec<Duration>,
}

#[derive(Clone)]
struct Pupil {
    address: SocketAddr,
    class: usize,
    secret: u128,
    stopwatch: Arc<Mutex<Stopwatch>>,
}

/// What a pupil saw.
struct Account {
    member: MemberId,
    /// Of each game.
    points: Vec<u32>,
    bytes: usize,
}

async fn text(socket: &mut Socket) -> Result<tungstenite::Utf8Bytes> {
    loop {
        if let Message::Text(text) = socket.next().await.context("the connection ended")?? {
            return Ok(text);
        }
    }
}

/// Each class has an address of its own.
async fn greet(address: SocketAddr, class: usize, query: &str, greeting: String) -> Result<Socket> {
    let mut socket = connect_with(address, class * GAMES_AT_AN_ADDRESS, query).await?;
    socket.send(Message::text(greeting)).await?;
    Ok(socket)
}

impl Pupil {
    /// Returns the points that the game brought.
    async fn play(self, code: Code) -> Result<u32> {
        let mut client = Client::joining(code, Wish::Play, Secret::new(self.secret), String::new());
        let mut socket = greet(self.address, self.class, "", client.greeting().write()).await?;
        let mut random = Random::new(self.secret as u64);
        loop {
            if let live::Heard::Refused(why) = client.hear(live::ToPage::read(&text(&mut socket).await?)?) {
                bail!(why);
            }
            let Some(room) = client.room().filter(|_| !client.is_awaiting_answer()) else { continue };
            let (step, seat) = (room.step, client.seat().context("no seat")?);
            if room.sheet().played().last().is_some_and(|stroke| room.seat(stroke.player) != seat) {
                let mut stopwatch = self.stopwatch.lock().unwrap();
                let time = stopwatch.sent.remove(&(code, step - 1)).map(|sent| sent.elapsed());
                stopwatch.times.extend(time);
            }
            if room.played().is_over() {
                return Ok(room.sheet().winner().map_or(WIN / 2, |winner| WIN * u32::from(room.seat(winner) == seat)));
            }
            if room.mover() == Some(seat) {
                let line = random.pick(room.game().position().free()).context("no line")?;
                sleep(PACE.mul_f64(0.5 + f64::from(random.below(1000)) / 1000.0)).await;
                client.give(live::Command::Draw(line));
                // A line that was drawn before the opponent came was not on its way to them.
                if client.presence().seats[1 - seat] {
                    self.stopwatch.lock().unwrap().sent.insert((code, step), Instant::now());
                }
                socket.send(Message::text(client.outgoing().context("no command")?.write())).await?;
            }
        }
    }

    async fn take_part(self, pin: Pin) -> Result<Account> {
        let newcomer = Newcomer { rung: Rung::FIRST, tongue: Tongue::English };
        let greeting = ToServer::Join { protocol: PROTOCOL, secret: Secret::new(self.secret), pin, newcomer };
        let mut socket = greet(self.address, self.class, "?for=tournament", serde_json::to_string(&greeting)?).await?;
        let (mut games, mut bytes) = (HashMap::new(), 0);
        loop {
            let text = text(&mut socket).await?;
            bytes += text.len();
            let ToPage::Member { view, .. } = serde_json::from_str(&text)? else { bail!("a pupil was told {text}") };
            if let Some(code) = view.room {
                games.entry(code).or_insert_with(|| tokio::spawn(self.clone().play(code)));
            }
            if view.overview.phase == Phase::Over {
                let points = try_join_all(games.into_values()).await?.into_iter().collect::<Result<_>>()?;
                return Ok(Account { member: view.member, points, bytes });
            }
        }
    }
}

/// Reads only the views that have `word` in them, so that the host's reading delays no line's timing.
async fn host_view(socket: &mut Socket, word: &str, holds: impl Fn(&HostView) -> bool) -> Result<(Pin, HostView)> {
    loop {
        let text = text(socket).await?;
        match text.contains(word).then(|| serde_json::from_str(&text)).transpose()? {
            Some(ToPage::Host { pin, view, .. }) if holds(&view) => return Ok((pin, *view)),
            _ if text.starts_with("{\"refused\"") => bail!("the host was told {text}"),
            _ => {}
        }
    }
}

/// Returns what each pupil saw, with their row of the last standings.
async fn run_class(pupils: Vec<Pupil>, delay: Duration) -> Result<Vec<(Account, Row)>> {
    sleep(delay).await;
    let (Pupil { address, class, .. }, count) = (pupils[0].clone(), pupils.len());
    let rules = Rules { format: Format::Arena { minutes: 1 }, size: Size::SMALL, ..Rules::default() };
    let greeting = ToServer::Open { protocol: PROTOCOL, secret: Secret::new(u128::MAX - class as u128), rules };
    let mut socket = greet(address, class, "?for=tournament", serde_json::to_string(&greeting)?).await?;
    let (pin, _) = host_view(&mut socket, "gathering", |_| true).await?;
    let hosting = async {
        host_view(&mut socket, "gathering", |view| view.rows.len() == count).await?;
        socket.send(Message::text(serde_json::to_string(&ToServer::Do { id: 1, command: Command::Start })?)).await?;
        host_view(&mut socket, "\"phase\":\"over\"", |_| true).await
    };
    let taking_part =
        try_join_all(pupils.into_iter().map(|pupil| async move { tokio::spawn(pupil.take_part(pin)).await? }));
    let ((_, last), accounts) = tokio::try_join!(hosting, taking_part)?;
    let with_row = |account: Account| {
        let row = last.rows.iter().find(|row| row.member == account.member).context("a pupil has no row")?;
        Ok((account, row.clone()))
    };
    accounts.into_iter().map(with_row).collect()
}

pub async fn measure(addresses: &[SocketAddr], classes: usize, size: usize) -> Result<Figures> {
    let stopwatch = Arc::new(Mutex::new(Stopwatch::default()));
    let class = |class: usize| {
        let pupil = |index: usize| Pupil {
            address: addresses[(class + index) % addresses.len()],
            class,
            secret: (class * size + index) as u128,
            stopwatch: stopwatch.clone(),
        };
        let running = run_class((0..size).map(pupil).collect(), SPREAD.mul_f64(class as f64 / classes as f64));
        async { tokio::spawn(running).await? }
    };
    let all = timeout(LONGEST_RUN, try_join_all((0..classes).map(class))).await.context("the arenas did not end")??;
    let (mut seats, mut bytes, mut miscounted) = (0, 0, 0);
    for (Account { points, bytes: received, .. }, Row { tally, .. }) in all.iter().flatten() {
        (seats, bytes) = (seats + points.len(), bytes + received);
        miscounted += usize::from((tally.games() as usize, tally.points) != (points.len(), points.iter().sum()));
    }
    let mut times = std::mem::take(&mut stopwatch.lock().unwrap().times);
    times.sort();
    let p99 = times.get(times.len() * 99 / 100).context("no line was timed")?.as_secs_f64() * 1e3;
    Ok(Figures { games: seats.div_ceil(2), miscounted, p99, bytes: bytes / seats })
}

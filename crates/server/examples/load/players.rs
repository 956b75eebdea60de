//! Pairs of players, each drawing a line every two seconds on 7x7 and timing its way to the opponent.

use std::net::{Ipv4Addr, SocketAddr};
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use dotbox_engine::Random;
use dotbox_party::live::*;
use dotbox_rules::{Game, Size};
use futures_util::{SinkExt, StreamExt, TryStreamExt, stream};
use tokio::net::TcpStream;
use tokio::time::{Instant, sleep_until, timeout};
use tokio_tungstenite::{WebSocketStream, client_async_with_config};
use tungstenite::Message;
use tungstenite::client::IntoClientRequest;
use tungstenite::protocol::WebSocketConfig;

pub const PACE: Duration = Duration::from_secs(2);
const PATIENCE: Duration = Duration::from_secs(30);
/// About the length of a stored room, so that the relay writes as much.
const RELAYED_BYTES: usize = 520;
/// A class shares an address, and the server's limits are the usual ones.
pub const GAMES_AT_AN_ADDRESS: usize = 20;

#[derive(Clone, Copy, PartialEq)]
pub enum Target {
    Rooms,
    Relay,
}

#[derive(Clone, Copy)]
pub struct Figures {
    pub rate: f64,
    /// Lines that an opponent saw and the store does not have.
    pub lost: usize,
    /// In milliseconds.
    pub median: f64,
    pub p99: f64,
}

pub type Socket = WebSocketStream<TcpStream>;

struct Pair {
    index: usize,
    sockets: [Socket; 2],
    /// `None` at the relay.
    code: Option<Code>,
    game: Game,
}

pub fn small_buffers() -> WebSocketConfig {
    WebSocketConfig::default().read_buffer_size(512).write_buffer_size(0)
}

async fn connect(address: SocketAddr, index: usize) -> Result<Socket> {
    connect_with(address, index, "").await
}

pub async fn connect_with(address: SocketAddr, index: usize, query: &str) -> Result<Socket> {
    let mut request = format!("ws://{address}/live{query}").into_client_request()?;
    let class = Ipv4Addr::from_bits(10 << 24 | (index / GAMES_AT_AN_ADDRESS) as u32);
    request.headers_mut().insert("x-forwarded-for", class.to_string().parse()?);
    let stream = TcpStream::connect(address).await?;
    stream.set_nodelay(true)?;
    Ok(client_async_with_config(request, stream, Some(small_buffers())).await?.0)
}

async fn text(socket: &mut Socket) -> Result<String> {
    loop {
        if let Message::Text(text) = timeout(PATIENCE, socket.next()).await?.context("the connection ended")?? {
            return Ok(text.to_string());
        }
    }
}

/// The next room that has reached this step.
async fn room(socket: &mut Socket, step: u32) -> Result<(Code, Box<Room>)> {
    loop {
        match ToPage::read(&text(socket).await?)? {
            ToPage::Room { code, room, .. } if room.step >= step => return Ok((code, room)),
            ToPage::Refused { why, .. } => bail!(why),
            _ => {}
        }
    }
}

impl Pair {
    /// The two are on different servers, where there is more than one.
    async fn seat(target: Target, addresses: &[SocketAddr], index: usize) -> Result<Pair> {
        let [one, other] = [index, index + 1].map(|server| addresses[server % addresses.len()]);
        let mut sockets = [connect(one, index).await?, connect(other, index).await?];
        let (mut code, game) = (None, Game::new(Size::LARGE));
        for (socket, player) in sockets.iter_mut().zip(2 * index..) {
            if target == Target::Relay {
                socket.send(Message::text(player.to_string())).await?;
                text(socket).await?;
                continue;
            }
            let (secret, name) = (Secret::new(player as u128), "Player".to_owned());
            let client = match code {
                None => Client::opening(Opening::new(0, game.clone(), 2), secret, name),
                Some(code) => Client::joining(code, Wish::Play, secret, name),
            };
            socket.send(Message::text(client.greeting().write())).await?;
            code = Some(room(socket, 0).await?.0);
        }
        Ok(Pair { index, sockets, code, game })
    }

    /// Returns how long each line took.
    async fn play(mut self, mut due: Instant, end: Instant) -> Result<(Pair, Vec<Duration>)> {
        let (mut random, mut times) = (Random::new(self.index as u64), Vec::new());
        while due < end && Instant::now() < end + PACE {
            sleep_until(due).await;
            due += PACE;
            let (step, sent) = (self.game.moves().len() as u32, Instant::now());
            let played = self.game.play(random.pick(self.game.position().free()).context("the game is over")?)?;
            if self.code.is_some() {
                let (mover, command) = (played.player as usize, Command::Draw(played.line));
                self.sockets[mover].send(Message::text(ToServer::Do { id: step, step, command }.write())).await?;
                ensure!(
                    room(&mut self.sockets[1 - mover], step + 1).await?.1.game() == &self.game,
                    "another game came"
                );
                times.push(sent.elapsed());
                room(&mut self.sockets[mover], step + 1).await?;
            } else {
                let mover = step as usize % 2;
                self.sockets[mover].send(Message::text("x".repeat(RELAYED_BYTES))).await?;
                text(&mut self.sockets[1 - mover]).await?;
                times.push(sent.elapsed());
            }
        }
        Ok((self, times))
    }

    /// A look reads the store, not the server's memory. It needs a connection that hears nothing else.
    async fn lost_lines(self, addresses: &[SocketAddr]) -> Result<usize> {
        let Some(code) = self.code else { return Ok(0) };
        let mut socket = connect(addresses[self.index % addresses.len()], self.index).await?;
        socket.send(Message::text(ToServer::Look { revision: REVISION, secret: Secret::new(0), code }.write())).await?;
        let kept = room(&mut socket, 0).await?.1.game().clone();
        Ok(self.game.moves().len()
            - kept.lines().zip(self.game.lines()).take_while(|(kept, drawn)| kept == drawn).count())
    }
}

pub async fn measure(target: Target, addresses: &[SocketAddr], games: usize, length: Duration) -> Result<Figures> {
    let seating = stream::iter(0..games).map(|index| Pair::seat(target, addresses, index));
    let pairs: Vec<Pair> = seating.buffer_unordered(64).try_collect().await?;
    let start = Instant::now() + Duration::from_millis(500);
    let begin = |pair: Pair| {
        let due = start + PACE.mul_f64(pair.index as f64 / games as f64);
        tokio::spawn(pair.play(due, start + length))
    };
    let (mut finished, mut times) = (Vec::new(), Vec::new());
    for playing in pairs.into_iter().map(begin).collect::<Vec<_>>() {
        let (pair, more) = playing.await??;
        finished.push(pair);
        times.extend(more);
    }
    let rate = times.len() as f64 / start.elapsed().max(length).as_secs_f64();
    let checks = stream::iter(finished).map(|pair| pair.lost_lines(addresses));
    let lost: Vec<usize> = checks.buffer_unordered(64).try_collect().await?;
    times.sort();
    let percentile = |rank: usize| times.get(times.len() * rank / 100).map_or(0.0, |time| time.as_secs_f64() * 1e3);
    Ok(Figures { rate, lost: lost.iter().sum(), median: percentile(50), p99: percentile(99) })
}

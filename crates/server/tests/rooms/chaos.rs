//! Whole games while messages are dropped, repeated and delayed, and servers are killed.
//!
//! The seed, `CHAOS_SEED`, fixes each player's luck. The order in which their messages meet is the machine's.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::time::Duration;

use dotbox_engine::Random;
use dotbox_party::live::*;
use futures_util::future::join_all;
use tempfile::TempDir;
use tokio::time::{sleep, timeout};

use crate::support::*;

/// The seats of each room. Each has a watcher too.
const ROOMS: [usize; 3] = [2, 3, 4];
const LINES_BETWEEN_KILLS: usize = 15;
/// After this long a player reminds the server, and whatever was delayed arrives.
const SILENCE: Duration = Duration::from_millis(30);

struct World {
    servers: RefCell<Vec<Spawned>>,
    store: [String; 2],
    lines_drawn: Cell<usize>,
    /// Every event that anyone has seen.
    events: RefCell<BTreeMap<(Code, u32), Room>>,
}

/// One direction of a bad connection.
struct Wire<T> {
    delayed: Vec<T>,
}

impl<T: Clone> Wire<T> {
    /// What comes out when `message` goes in.
    fn pass(&mut self, message: T, random: &mut Random) -> Vec<T> {
        match random.below(10) {
            0 => Vec::new(),
            1 => vec![message.clone(), message],
            2 => {
                self.delayed.push(message);
                Vec::new()
            }
            3 => {
                self.delayed.push(message.clone());
                vec![message]
            }
            4 => [message].into_iter().chain(self.delayed.drain(..)).collect(),
            _ => vec![message],
        }
    }
}

impl World {
    fn note_line(&self, random: &mut Random) {
        self.lines_drawn.set(self.lines_drawn.get() + 1);
        if self.lines_drawn.get().is_multiple_of(LINES_BETWEEN_KILLS) {
            let mut servers = self.servers.borrow_mut();
            let victim = random.below(servers.len() as u32) as usize;
            drop(servers.remove(victim));
            servers.push(Spawned::with(&self.store));
        }
    }

    /// Two different events under one number would mean that the first was shown and then lost.
    fn witness(&self, message: &ToPage) {
        if let ToPage::Room { code, room, .. } = message {
            assert_eq!(self.events.borrow_mut().entry((*code, room.number)).or_insert(*room.clone()), &**room);
        }
    }

    async fn play(&self, mut client: Client, seed: u64, code: &Cell<Option<Code>>) -> Client {
        let random = &mut Random::new(seed);
        let mut up = Wire { delayed: Vec::new() };
        while client.room().is_none_or(|room| room.mover().is_some()) {
            let addresses: Vec<_> = self.servers.borrow().iter().map(|server| server.address).collect();
            let Ok(mut socket) = Socket::connect(addresses[random.below(addresses.len() as u32) as usize], &[]).await
            else {
                continue;
            };
            client.lose_connection();
            let mut down = Wire { delayed: Vec::new() };
            let mut next = Some(client.greeting());
            while client.room().is_none_or(|room| room.mover().is_some()) && !random.chance(1) {
                for message in next.map(|message| up.pass(message, random)).unwrap_or_default() {
                    socket.say(&message).await;
                }
                let Ok(heard) = timeout(SILENCE, socket.hear()).await else {
                    next = Some(client.reminder());
                    continue;
                };
                let Some(message) = heard else { break };
                self.witness(&message);
                down.pass(message, random).into_iter().for_each(|message| _ = client.hear(message));
                code.set(code.get().or(client.code()));
                self.decide(&mut client, random);
                next = client.outgoing();
            }
        }
        client
    }

    fn decide(&self, client: &mut Client, random: &mut Random) {
        if client.give(Command::AnswerUndo(random.chance(70))) || random.chance(2) && client.give(Command::AskUndo) {
            return;
        }
        let line = client.foreseen().and_then(|room| random.pick(room.game().position().free()));
        if line.is_some_and(|line| client.give(Command::Draw(line))) {
            self.note_line(random);
        }
    }

    async fn room(&self, players: usize, seed: u64) {
        let code = Cell::new(None);
        let visitor = async |index: u64| {
            let (secret, name) = (Secret::new((seed + index).into()), format!("P{index}"));
            while index > 0 && code.get().is_none() {
                sleep(SILENCE).await;
            }
            let client = match code.get() {
                Some(code) => Client::joining(code, Wish::Play, secret, name),
                None => Client::opening(opening("3x3", players), secret, name),
            };
            self.play(client, seed + index, &code).await
        };
        let clients = join_all((0..=players as u64).map(visitor)).await;
        let mut seats: Vec<_> = clients.iter().filter_map(Client::seat).collect();
        seats.sort();
        assert_eq!(seats, Vec::from_iter(0..players));
        assert!(clients.iter().all(|client| client.room() == clients[0].room()));
        assert!(clients[0].room().unwrap().game().position().is_over());
    }
}

async fn everyone_ends_with_the_same_game(store: [String; 2], servers: usize) {
    let seed: u64 = std::env::var("CHAOS_SEED").map_or(1, |seed| seed.parse().expect("CHAOS_SEED is a number"));
    let servers = RefCell::new((0..servers).map(|_| Spawned::with(&store)).collect());
    let world = World { servers, store, lines_drawn: Cell::new(0), events: RefCell::default() };
    let rooms = ROOMS.map(|players| world.room(players, seed * 100 + players as u64 * 10));
    timeout(STUCK, join_all(rooms)).await.expect("a game is stuck");
    assert!(world.lines_drawn.get() / LINES_BETWEEN_KILLS >= 4);
}

#[tokio::test]
async fn on_the_embedded_store() {
    let folder = TempDir::new().unwrap();
    everyone_ends_with_the_same_game(data_flag(&folder), 1).await;
}

#[tokio::test]
#[ignore = "needs Redis"]
async fn on_three_servers_that_share_redis() {
    let redis = Redis::start().await;
    everyone_ends_with_the_same_game(redis_flag(&redis), 3).await;
}
